<script lang="ts">
  import { untrack } from "svelte";
  import { Kept } from "../../device/kept.svelte";
  import type { LiveRoom } from "../../net/room.svelte";
  import { categoryLabel } from "../../text/categories";
  import { t } from "../../text/language.svelte";
  import { funPrompts } from "../../text/prompts";
  import CheckField from "../../ui/CheckField.svelte";
  import { offerField } from "../../ui/fields.svelte";
  import Icon from "../../ui/Icon.svelte";
  import LoadFailure from "../../ui/LoadFailure.svelte";
  import { SETS, shuffled, splitList } from "./library";
  import { lobbyOf } from "./wire";

  interface Props {
    room: LiveRoom;
    chosen: string[];
    listsOff: string[];
    onchange: (change: { categories?: string[]; listsOff?: string[] }) => Promise<boolean>;
  }
  let { room, chosen, listsOff, onchange }: Props = $props();

  const editable = $derived(room.state.youLead);
  const language = $derived(room.state.language);
  const official = $derived(lobbyOf(room.state)?.officialCategories ?? []);
  const classic = $derived(lobbyOf(room.state)?.classicCategories ?? []);
  const switchable = $derived(chosen.filter((category) => official.includes(category)));
  const prompts = $derived(funPrompts(language));
  const typed = untrack(() => new Kept(room.storageKey("category"), ""));

  const choose = (categories: string[]) => onchange({ categories });
  const hasList = (category: string) => official.includes(category) && !listsOff.includes(category);

  function switchList(category: string, on: boolean) {
    const others = listsOff.filter((other) => other !== category);
    void onchange({ listsOff: on ? others : [...others, category] });
  }

  async function addTyped() {
    const text = typed.value;
    const added = splitList(text);
    if (added.length === 0) return true;
    typed.value = "";
    const accepted = await choose([...chosen, ...added]);
    if (!accepted) typed.value ||= text;
    return accepted;
  }

  offerField(addTyped);

  async function shuffle() {
    // If the prompts did not come, the note in their place says so.
    const all = await prompts.catch(() => []);
    if (all.length > 0) void choose(shuffled(all).slice(0, chosen.length));
  }

  function addOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    void addTyped();
  }
</script>

{#snippet shelf(title: string, categories: string[])}
  <details>
    <summary>{title}</summary>
    <div class="row">
      {#each categories.filter((category) => !chosen.includes(category)) as category (category)}
        <button
          class="button slim"
          aria-label={t("cdf-add-category", { category: categoryLabel(category) })}
          onclick={() => choose([...chosen, category])}
        >
          <Icon name="plus" />{categoryLabel(category)}
        </button>
      {/each}
    </div>
  </details>
{/snippet}

<div class="stack tight">
  <h3>{t("cdf-categories")}</h3>
  <ul class="row" aria-label={t("cdf-categories")}>
    {#each chosen as category, index (index)}
      <li>
        <button
          class="button slim {hasList(category) ? 'mint' : 'lilac'}"
          aria-label={t("cdf-remove-category", { category: categoryLabel(category) })}
          onclick={() => choose(chosen.filter((_, at) => at !== index))}
        >
          {categoryLabel(category)}
          {#if editable}<Icon name="cross" />{/if}
        </button>
        {#if !hasList(category)}<span class="small faint">{t("cdf-no-list")}</span>{/if}
      </li>
    {/each}
  </ul>
  <p class="small faint">{t("cdf-lists-note")}</p>
  {#if editable}
    <div class="row" role="group" aria-label={t("cdf-sets")}>
      <button class="button slim" onclick={() => choose(classic)}>{t("cdf-classic")}</button>
      {#each SETS as set (set)}
        <button class="button slim" onclick={() => choose(set.categories)}>{set.name()}</button>
      {/each}
      <button class="button slim sky" onclick={shuffle}>
        <Icon name="shuffle" />{t("cdf-shuffle")}
      </button>
    </div>
    <div class="entry">
      <label class="field">
        {t("cdf-own-categories")}
        <!-- A text area, because a one-line box would run a pasted list together. -->
        <textarea
          class="box"
          rows={Math.min(typed.value.split("\n").length, 6)}
          maxlength="1200"
          bind:value={typed.value}
          onkeydown={addOnEnter}></textarea>
      </label>
      <button class="button" onclick={addTyped}>{t("cdf-add")}</button>
    </div>
    <div class="ruled">
      {#if official.length > 0}{@render shelf(t("cdf-with-lists"), official)}{/if}
      {#await prompts then all}
        {@render shelf(t("cdf-library"), all)}
      {:catch}
        <LoadFailure />
      {/await}
      {#if switchable.length > 0}
        <details>
          <summary>{t("cdf-switch-lists")}</summary>
          {#each switchable as category (category)}
            <CheckField
              label={t("cdf-use-list", { category: categoryLabel(category) })}
              checked={hasList(category)}
              onchange={(on) => switchList(category, on)}
            />
          {/each}
        </details>
      {/if}
    </div>
  {/if}
</div>

<style>
  textarea {
    padding-block: 0.5rem;
    font-weight: 550;
    resize: none;
  }
  details .row {
    padding-bottom: 0.75rem;
  }
</style>

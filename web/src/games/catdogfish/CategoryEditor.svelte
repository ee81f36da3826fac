<script lang="ts">
  import { categoryLabel } from "../../text/categories";
  import { interfaceLanguage, t } from "../../text/language.svelte";
  import { funPrompts } from "../../text/prompts";
  import Icon from "../../ui/Icon.svelte";
  import LoadFailure from "../../ui/LoadFailure.svelte";
  import { SETS, shuffled, splitList } from "./library";

  interface Props {
    chosen: string[];
    official: string[];
    editable: boolean;
    onchange: (categories: string[]) => Promise<boolean>;
  }
  let { chosen, official, editable, onchange }: Props = $props();

  const prompts = $derived(funPrompts(interfaceLanguage()));
  let typed = $state("");

  async function addTyped() {
    const text = typed;
    const added = splitList(text);
    if (added.length === 0) return;
    typed = "";
    if (!(await onchange([...chosen, ...added]))) typed ||= text;
  }

  async function shuffle() {
    // If the prompts did not come, the note in their place says so.
    const all = await prompts.catch(() => []);
    if (all.length > 0) void onchange(shuffled(all).slice(0, chosen.length));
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
          onclick={() => onchange([...chosen, category])}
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
          class="button slim {official.includes(category) ? 'mint' : 'lilac'}"
          aria-label={t("cdf-remove-category", { category: categoryLabel(category) })}
          onclick={() => onchange(chosen.filter((_, at) => at !== index))}
        >
          {categoryLabel(category)}
          {#if editable}<Icon name="cross" />{/if}
        </button>
        {#if !official.includes(category)}<span class="small faint">{t("cdf-no-list")}</span>{/if}
      </li>
    {/each}
  </ul>
  <p class="small faint">{t("cdf-lists-note")}</p>
  {#if editable}
    <div class="row" role="group" aria-label={t("cdf-sets")}>
      {#each SETS as set (set)}
        <button class="button slim" onclick={() => onchange(set.categories)}>{set.name()}</button>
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
          rows={Math.min(typed.split("\n").length, 6)}
          maxlength="1200"
          bind:value={typed}
          onkeydown={addOnEnter}></textarea>
      </label>
      <button class="button" onclick={addTyped}>{t("cdf-add")}</button>
    </div>
    <div class="ruled">
      {@render shelf(t("cdf-with-lists"), official)}
      {#await prompts then all}
        {@render shelf(t("cdf-library"), all)}
      {:catch}
        <LoadFailure />
      {/await}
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

<script lang="ts">
  import { untrack } from "svelte";
  import type { LiveRoom } from "../../net/room.svelte";
  import { categoryLabel } from "../../text/categories";
  import { listed } from "../../text/format";
  import { t } from "../../text/language.svelte";
  import { funPrompts } from "../../text/prompts";
  import CheckField from "../../ui/CheckField.svelte";
  import Icon from "../../ui/Icon.svelte";
  import LoadFailure from "../../ui/LoadFailure.svelte";
  import { categoryId, lookUp } from "./category-ids.svelte";
  import CategoryBox from "./CategoryBox.svelte";
  import CategoryShelf from "./CategoryShelf.svelte";
  import { draftOf } from "./draft";
  import { setsAmong, shuffled } from "./library";
  import { listKind } from "./lists";
  import OwnListDialog from "./OwnListDialog.svelte";
  import { lobbyOf } from "./wire";

  let { room }: { room: LiveRoom } = $props();

  const draft = untrack(() => draftOf(room));
  const { categories: chosen, listsOff } = $derived(draft.values);
  const editable = $derived(room.state.youLead);
  const language = $derived(room.state.language);
  const official = $derived(lobbyOf(room.state)?.officialCategories ?? []);
  const classic = $derived(lobbyOf(room.state)?.classicCategories ?? []);
  const isOwn = (category: string) => listKind(room, category) === "own";
  const switchable = $derived(chosen.filter((each) => official.includes(each) && !isOwn(each)));
  const open = $derived(chosen.filter((category) => listKind(room, category) === "open"));
  const loading = $derived(editable ? loadPrompts(language) : Promise.resolve([]));
  let prompts = $state.raw<string[]>([]);
  let listFor = $state<string>();

  const isFree = (category: string) =>
    !chosen.some((each) => each.toLowerCase() === category.toLowerCase());
  // "A film" is the list Film, which is on the other shelf.
  const isFun = (prompt: string) => !categoryId(room, prompt);
  const byLabel = (a: string, b: string) => categoryLabel(a).localeCompare(categoryLabel(b));
  const freeLists = $derived(official.filter(isFree).sort(byLabel));
  const freePrompts = $derived(prompts.filter(isFun).filter(isFree));

  const choose = (categories: string[]) => draft.change({ categories });
  const add = (category: string) => choose([...chosen, category]);
  const hasList = (category: string) =>
    isOwn(category) || (official.includes(category) && !listsOff.includes(category));

  async function loadPrompts(code: string) {
    const live = room;
    const all = await funPrompts(code);
    await lookUp(live, all);
    return (prompts = all);
  }

  function switchList(category: string, on: boolean) {
    const others = listsOff.filter((other) => other !== category);
    void draft.change({ listsOff: on ? others : [...others, category] });
  }

  async function shuffle() {
    // If the prompts did not come, the note in their place says so.
    const all = await loading.catch(() => []);
    if (all.length > 0) void choose(shuffled(all.filter(isFun)).slice(0, chosen.length));
  }
</script>

{#snippet shelf(title: string, categories: string[])}
  <details>
    <summary>{title}</summary>
    <div class="shelf"><CategoryShelf {categories} onadd={add} /></div>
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
        {#if isOwn(category)}<span class="small faint">{t("cdf-hosts-list")}</span>
        {:else if !hasList(category)}<span class="small faint">{t("cdf-no-list")}</span>{/if}
      </li>
    {/each}
  </ul>
  <p class="small faint">
    {t("cdf-lists-note")}
    {#if open.length > 0}{t("cdf-open-note", { categories: listed(open.map(categoryLabel)) })}{/if}
  </p>
  {#if editable}
    <div class="row" role="group" aria-label={t("cdf-sets")}>
      <button class="button slim" onclick={() => choose(classic)}>{t("cdf-classic")}</button>
      {#each setsAmong(official) as set (set)}
        <button class="button slim" onclick={() => choose(set.categories)}>{set.name()}</button>
      {/each}
      <button class="button slim sky" onclick={shuffle}>
        <Icon name="shuffle" />{t("cdf-shuffle")}
      </button>
    </div>
    <CategoryBox {room} offered={[...freeLists, ...freePrompts]} />
    <div class="ruled">
      {#if official.length > 0}{@render shelf(t("cdf-with-lists"), freeLists)}{/if}
      {#await loading then}
        {@render shelf(t("cdf-library"), freePrompts)}
      {:catch}
        <LoadFailure />
      {/await}
      <details>
        <summary>{t("cdf-own-lists")}</summary>
        <div class="row shelf">
          {#each chosen as category, index (index)}
            <button
              class={["button slim", { mint: isOwn(category) }]}
              aria-label={t("cdf-own-list-for", { category: categoryLabel(category) })}
              onclick={() => (listFor = category)}
            >
              <Icon name={isOwn(category) ? "tick" : "pencil"} />{categoryLabel(category)}
            </button>
          {/each}
        </div>
      </details>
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
    {#if listFor}
      <OwnListDialog {room} category={listFor} onclose={() => (listFor = undefined)} />
    {/if}
  {/if}
</div>

<style>
  .shelf {
    padding-bottom: 0.75rem;
  }
</style>

<!-- One box to search, type or paste in. It shows what its text will become before it is sent. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { Kept } from "../../device/kept.svelte";
  import type { LiveRoom } from "../../net/room.svelte";
  import { categoryLabel } from "../../text/categories";
  import { t } from "../../text/language.svelte";
  import CheckField from "../../ui/CheckField.svelte";
  import { offerField } from "../../ui/fields.svelte";
  import { categoryId, lookUp } from "./category-ids.svelte";
  import CategoryShelf from "./CategoryShelf.svelte";
  import { draftOf } from "./draft";
  import { matchesSearch } from "./library";
  import { listKind } from "./lists";
  import { categoriesOf, plan, readCategories, type Planned } from "./pasted-categories";

  let { room: given, offered }: { room: LiveRoom; offered: string[] } = $props();

  const TYPING_PAUSE_MS = 250;
  const MOST_FOUND = 8;
  const MOST_PREVIEWED = 40;

  // An addition may finish after the dialog has closed, when its props are gone.
  const room = untrack(() => given);
  const draft = draftOf(room);
  const typed = new Kept(room.storageKey("category"), "");
  const { categories: most = 0, categoryBytes = 0 } = room.state.limits ?? {};
  const planFor = (names: string[]) =>
    plan(names, draft.values.categories, (name) => categoryId(room, name), categoryBytes);

  let otherWay = $state(false);
  /** What was just added under a list's name, and not as it was typed. */
  let renamed = $state.raw<Planned[]>([]);
  let preview = $state<HTMLElement>();
  const reading = $derived(readCategories(typed.value, otherWay));
  const planned = $derived(planFor(reading.names));
  const several = $derived(planned.length > 1);
  const free = $derived(most - draft.values.categories.length);
  const fitsBeside = $derived(categoriesOf(planned, "new").length <= free);
  const count = $derived(categoriesOf(planned, "new", "onSheet").length);
  const found = $derived(
    offered.filter((each) => !several && matchesSearch(categoryLabel(each), typed.value)),
  );

  $effect(() => {
    const { names } = reading;
    if (names.length === 0) otherWay = false;
    const timer = setTimeout(() => lookUp(room, names), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });

  function fateText({ name, category, fate }: Planned): string {
    if (fate === "tooLong") return t("cdf-skip-too-long");
    if (fate === "repeat") return t("cdf-skip-repeat");
    if (fate === "onSheet") return t("cdf-on-sheet");
    if (categoryId(room, name) === undefined) return "…";
    if (listKind(room, category) === "none") return t("cdf-no-list");
    return t("cdf-uses-list", { list: categoryLabel(category) });
  }

  /** False if anything is left in the box. */
  async function use(how: "add" | "replace"): Promise<boolean> {
    const [text, { names }] = [typed.value, reading];
    if (names.length === 0) return true;
    await lookUp(room, names);
    const rows = planFor(names);
    const categories =
      how === "add"
        ? [...draft.values.categories, ...categoriesOf(rows, "new")]
        : categoriesOf(rows, "new", "onSheet");
    const tooLong = categoriesOf(rows, "tooLong").join("\n");
    if (categories.length > most || rows.every(({ fate }) => fate === "tooLong")) {
      preview?.scrollIntoView({ block: "end" });
      return false;
    }
    if (typed.value === text) typed.value = tooLong;
    if (!(await draft.change({ categories }))) {
      if (typed.value === tooLong) typed.value = text;
      return false;
    }
    renamed =
      rows.length === 1 ? rows.filter((row) => row.name !== categoryLabel(row.category)) : [];
    return tooLong === "";
  }

  offerField(() => use("add"));

  async function addFound(category: string) {
    if (await draft.change({ categories: [...draft.values.categories, category] }))
      typed.value = "";
  }

  /** On a phone the box is at the foot of the dialog, and what it finds would be out of sight. */
  async function showResults({ currentTarget: box }: { currentTarget: HTMLElement }) {
    renamed = [];
    await tick();
    preview?.scrollIntoView({ block: "nearest" });
    box.scrollIntoView({ block: "nearest" });
  }

  function addOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    void use("add");
  }
</script>

{#snippet addButton()}
  <button class="button" aria-disabled={!fitsBeside} onclick={() => use("add")}>
    {t("cdf-add")}
  </button>
{/snippet}

<div class="entry">
  <label class="field">
    {t("cdf-own-categories")}
    <!-- A text area, because a one-line box would run a pasted list together. -->
    <textarea
      class="box"
      rows={Math.min(typed.value.split("\n").length, 4)}
      bind:value={typed.value}
      oninput={showResults}
      onkeydown={addOnEnter}></textarea>
  </label>
  {#if !several}{@render addButton()}{/if}
</div>
{#if found.length > 0}<CategoryShelf
    categories={found.slice(0, MOST_FOUND)}
    onadd={addFound}
  />{/if}
{#if planned.length + renamed.length > 0}
  <div class="stack tight" bind:this={preview}>
    <ul class="small ruled" aria-label={t("cdf-preview")}>
      {#each [...renamed, ...planned].slice(0, MOST_PREVIEWED) as row, index (index)}
        <li class="row spread">
          <b class={{ faint: row.fate !== "new" }}><bdi>{row.name}</bdi></b>
          <span class={row.fate === "tooLong" ? "bad" : "faint"}>{fateText(row)}</span>
        </li>
      {/each}
    </ul>
    {#if reading.heading}
      <p class="small faint">{t("cdf-heading-skipped", { text: reading.heading })}</p>
    {/if}
    {#if reading.ambiguous}
      <CheckField
        label={t("cdf-split-commas")}
        checked={reading.splitsAtCommas}
        onchange={() => (otherWay = !otherWay)}
      />
    {/if}
    {#if !fitsBeside}
      <p class="note small" role="status">
        {#if count > most}{t("cdf-paste-too-many", { n: count, most })}
        {:else if several}{t("cdf-paste-no-room", { most })}
        {:else}{t("refusal-too-many-categories", { most })}{/if}
      </p>
    {/if}
    {#if several}
      <div class="row">
        {@render addButton()}
        <button class="button sky" aria-disabled={count > most} onclick={() => use("replace")}>
          {t("cdf-replace")}
        </button>
      </div>
    {/if}
  </div>
{/if}

<style>
  textarea {
    padding-block: 0.5rem;
    font-weight: 550;
    resize: none;
  }
  li {
    row-gap: 0;
    padding-block: 0.15rem;
  }
</style>

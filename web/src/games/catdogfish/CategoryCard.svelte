<script lang="ts">
  import {
    Verdict,
    type AnswerView,
    type CatDogFishView,
    type CategoryReveal,
  } from "../../gen/parlour/wire/v2/catdogfish_pb";
  import type { MotionView } from "../../gen/parlour/wire/v2/votes_pb";
  import { onChange } from "../../room/announcer.svelte";
  import { isCrowd, ownFirst } from "../../room/crowd";
  import { categoryLabel } from "../../text/categories";
  import { listed } from "../../text/format";
  import Icon from "../../ui/Icon.svelte";
  import MotionLine from "../../votes/MotionLine.svelte";
  import type { Voting } from "../../votes/voting";
  import AnswerPile from "./AnswerPile.svelte";
  import AnswerRow from "./AnswerRow.svelte";
  import Authors from "./Authors.svelte";
  import type { ListKind } from "./lists";
  import MotionDialog from "./MotionDialog.svelte";
  import { pilesOf, rowsOf, type Row } from "./rows";
  import { t } from "../../text/language.svelte";
  import { verdictText } from "./text";

  interface Props {
    voting: Voting;
    view: CatDogFishView;
    category: number;
    column: CategoryReveal;
    list: ListKind;
    motions: MotionView[];
  }
  let { voting, view, category, column, list, motions }: Props = $props();

  const CRAYONS = ["yellow", "mint", "sky", "lilac", "coral"];

  const label = $derived(categoryLabel(view.categories[category] ?? ""));
  const rows = $derived(rowsOf(column.answers));
  const blanks = $derived(column.answers.filter(({ verdict }) => verdict === Verdict.EMPTY));
  const blankNames = $derived(listed(blanks.map(({ seatId }) => voting.nameOf(seatId))));
  const crowd = $derived(isCrowd(column.answers));
  const piles = $derived(crowd ? pilesOf(column.answers) : []);
  const isOwn = ({ seatId }: AnswerView) => seatId === voting.room.state.yourId;
  const ownRow = $derived.by(() => {
    const row = rows.find((each) => each.some(isOwn));
    return row && (ownFirst(row, isOwn) as Row);
  });
  let disputedId = $state<number>();
  const disputed = $derived(column.answers.find(({ seatId }) => seatId === disputedId));
  const disputedRow = $derived(
    piles.flatMap((pile) => pile.rows).find((row) => row.some((answer) => answer === disputed)),
  );
  const dispute = (seatId: number) => (disputedId = seatId);

  // Somebody else may ask the same thing first, and then the dialog would only cover their vote.
  onChange(
    () => motions.length,
    () => {
      if (!disputed?.canProtest && !disputed?.canChallenge) disputedId = undefined;
    },
  );
</script>

{#snippet leftBlank(names: string)}
  <li class="small faint aside">
    <div class="whole">
      <p><b>{names}</b>{t("label", { label: "", text: verdictText(Verdict.EMPTY) })}</p>
    </div>
  </li>
{/snippet}

<section class="card" aria-label={label} style:--wait="{Math.min(category * 0.35, 2)}s">
  <h2 class={CRAYONS[category % CRAYONS.length]}>{label}</h2>
  <ul class="ruled">
    {#if crowd}
      {#if ownRow}
        <AnswerRow {voting} {list} row={ownRow} named={1} ondispute={dispute} />
      {:else if blanks.some(isOwn)}
        {@render leftBlank(voting.nameOf(voting.room.state.yourId))}
      {/if}
      {#each piles as pile (`${pile.kind} ${pile.points}`)}
        <AnswerPile {voting} {pile} onopen={dispute} />
      {/each}
      {#if !blanks.every(isOwn)}
        <li class="small faint blanks">
          <details>
            <summary>
              {t("label", { label: verdictText(Verdict.EMPTY), text: `${blanks.length}` })}
            </summary>
            <div class="whole"><p>{blankNames}</p></div>
          </details>
        </li>
      {/if}
    {:else}
      {#each rows as row (row[0].seatId)}<AnswerRow
          {voting}
          {list}
          {row}
          ondispute={dispute}
        />{/each}
      {#if blanks.length > 0}{@render leftBlank(blankNames)}{/if}
    {/if}
    {#if column.hint}
      <li class="small aside">
        <Icon name="bulb" />
        {t("cdf-hint")} <b class="marked">{column.hint}</b>
      </li>
    {/if}
    {#each motions as motion (motion.id)}<li class="aside motion">
        <MotionLine {voting} {motion} />
      </li>{/each}
  </ul>
  {#if disputed}
    <MotionDialog
      room={voting.room}
      roundId={view.roundId}
      {category}
      {label}
      answer={disputed}
      {rows}
      onclose={() => (disputedId = undefined)}
    >
      {#if disputedRow}<Authors {voting} {list} row={disputedRow} />{/if}
    </MotionDialog>
  {/if}
</section>

<style>
  section {
    padding: 0;
    overflow: hidden;
  }
  h2 {
    padding: 0.25rem 0.75rem;
    border-bottom: var(--line);
    font-size: 1.4rem;
  }
  .aside {
    padding: 0.4rem 0.75rem;
  }
  .blanks {
    padding-inline: 0.75rem;
  }
  .motion {
    padding-block: 0;
    background: var(--tint);
  }
</style>

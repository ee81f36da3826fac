<script lang="ts">
  import { Verdict } from "../../gen/parlour/wire/v2/catdogfish_pb";
  import Face from "../../room/Face.svelte";
  import { signed } from "../../text/format";
  import Icon from "../../ui/Icon.svelte";
  import type { Voting } from "../../votes/voting";
  import type { Row } from "./rows";
  import { t } from "../../text/language.svelte";
  import { verdictText } from "./text";

  let {
    voting,
    row,
    ondispute,
  }: { voting: Voting; row: Row; ondispute: (seatId: number) => void } = $props();

  const first = $derived(row[0]);
  const own = $derived(row.some(({ seatId }) => seatId === voting.room.state.yourId));
  const counts = $derived(first.group > 0);
  const verdicts = $derived([...new Set(row.map(({ verdict }) => verdict))]);
  const disputable = $derived(
    row.find((answer) => answer.canChallenge) ??
      row.find((answer) => answer.canMerge || answer.canSplit),
  );
</script>

<li class={{ own }}>
  <div class="grow">
    <p class="row word">
      <bdi class={["hand", { rejected: !counts }]}>{first.text}</bdi>
      {#if counts}
        <span class="tag stamp {row.length > 1 ? 'sky' : 'yellow'}">
          <Icon name={row.length > 1 ? "same" : "star"} />{row.length > 1
            ? t("cdf-snap")
            : t("cdf-only-one")}
        </span>
      {/if}
    </p>
    <p class="row small who">
      {#each row as { seatId, text, reading } (seatId)}
        <span>
          <span class="author">
            <Face room={voting.room} {seatId} />
            <b class="whole"><bdi>{voting.nameOf(seatId)}</bdi></b>
          </span>
          {#if text.toLowerCase() !== first.text.toLowerCase()}<span class="faint">
              {t("cdf-wrote", { text })}
            </span>{/if}
          {#if reading}<i>{t("cdf-read-as", { word: reading })}</i>{/if}
        </span>
      {/each}
      {#each verdicts as verdict (verdict)}
        <span class={verdict === Verdict.COMMUNITY ? "tag lilac" : counts ? "faint" : "bad"}>
          {verdictText(verdict)}
        </span>
      {/each}
    </p>
  </div>
  {#if first.canProtest}
    <button
      class="button slim coral"
      aria-label={t("cdf-protest-answer", { word: first.text })}
      onclick={() => ondispute(first.seatId)}
    >
      {t("cdf-protest")}
    </button>
  {:else if disputable}
    <button
      class="button round quiet flag"
      aria-label={t("cdf-question-answer", { word: first.text })}
      title={t("cdf-question")}
      onclick={() => ondispute(disputable.seatId)}
    >
      <Icon name="flag" />
    </button>
  {/if}
  {#key first.points}
    <p class="points hand stamp {counts ? 'good' : 'bad'}">
      {signed(first.points)} <span class="unseen">{t("cdf-points")}</span>
    </p>
  {/key}
</li>

<style>
  li {
    --face: 1.4rem;
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0 0.2rem;
    padding: 0.35rem 0.6rem 0.4rem 0.75rem;
  }
  li > div {
    flex-basis: 8rem;
  }
  .own {
    box-shadow: inset 5px 0 var(--pen);
  }
  .row {
    row-gap: 0;
  }
  .author {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    vertical-align: bottom;
  }
  bdi.hand {
    color: var(--pen);
    font-size: 1.6rem;
    animation: write 0.5s var(--wait) backwards;
  }
  bdi.rejected {
    color: var(--faint);
    text-decoration: line-through 1.5px var(--bad);
  }
  .tag {
    font-size: 0.75rem;
  }
  .stamp {
    rotate: -3deg;
    animation: pop 0.4s calc(var(--wait) + 0.4s) backwards;
  }
  .flag {
    color: var(--faint);
  }
  .points {
    min-width: 2.1rem;
    font-size: 1.6rem;
    text-align: end;
    white-space: nowrap;
  }
</style>

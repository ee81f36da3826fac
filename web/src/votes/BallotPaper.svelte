<script lang="ts">
  import { Ballot, MotionKind, type MotionView } from "../gen/parlour/wire/v2/votes_pb";
  import Countdown from "../room/Countdown.svelte";
  import { busyElsewhere } from "../room/focus";
  import LookUp from "../room/LookUp.svelte";
  import Icon from "../ui/Icon.svelte";
  import { t } from "../text/language.svelte";
  import { question } from "./text";
  import type { Voting } from "./voting";

  interface Props {
    voting: Voting;
    motion: MotionView;
    more: number;
    onvote: (motionId: number, ballot: Ballot) => void;
  }
  let { voting, motion, more, onvote }: Props = $props();

  // A tap meant for what was here a moment ago must not become a vote on something unread.
  const SETTLE_MS = 400;

  const id = $derived(motion.id);
  const word = $derived(
    motion.kind === MotionKind.PROTEST ? motion.otherWord || motion.word : motion.word,
  );
  let settledId = $state<number>();
  // The server waits a little longer, but only for a ballot that was sent in time.
  const timeUp = $derived(voting.room.nowMs >= Number(motion.deadlineMs));
  const locked = $derived(settledId !== id || timeUp);

  $effect(() => {
    const shownId = id;
    const timer = setTimeout(() => (settledId = shownId), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  // A vote is short, and may be a long way off by keyboard.
  function takeFocus(paper: HTMLElement) {
    if (!busyElsewhere()) paper.focus({ preventScroll: true });
  }

  const vote = (ballot: Ballot) => () => locked || onvote(id, ballot);
</script>

<section class="paper" aria-label={t("vote")} tabindex="-1" {@attach takeFocus}>
  <div class="head">
    <div class="grow">
      <p class="small faint">
        <b>{voting.topicOf(motion)}</b> · {t("vote-asks", { name: voting.nameOf(motion.raisedBy) })}
      </p>
      <h2>{question(motion)}</h2>
    </div>
    {#if motion.kind !== MotionKind.SPLIT}<LookUp {word} language={voting.language} />{/if}
    <Countdown room={voting.room} endMs={motion.deadlineMs} />
  </div>
  <div class="row">
    <button class="button mint grow" aria-disabled={locked} onclick={vote(Ballot.YES)}>
      <Icon name="tick" />{t("vote-yes")}
    </button>
    <button class="button coral grow" aria-disabled={locked} onclick={vote(Ballot.NO)}>
      <Icon name="cross" />{t("vote-no")}
    </button>
    <button class="button" aria-disabled={locked} onclick={vote(Ballot.ABSTAIN)}>
      {t("vote-abstain")}
    </button>
  </div>
  <p class="small faint">
    {motion.conceding ? t("vote-conceding") : t("vote-threshold")}
  </p>
  <p class="row spread small faint">
    {#if timeUp}<b class="bad" role="status">{t("time-up")}</b>{:else}{t("vote-voted", {
        n: motion.voted,
        of: motion.voters,
      })}{/if}
    {#if more}<b class="tag yellow">{t("vote-more", { n: more })}</b>{/if}
  </p>
</section>

<style>
  .paper {
    --clock: 0.95rem;
    display: grid;
    gap: 0.1rem;
    animation: rise 0.2s;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .head div {
    flex-basis: 9rem;
  }
  h2 {
    font-size: 1.5rem;
  }
  .button {
    margin-block: 0.3rem;
    padding-inline: 0.6em;
  }
</style>

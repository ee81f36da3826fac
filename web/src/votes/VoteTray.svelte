<!-- However many votes are open, a voter is asked one at a time, the soonest to close first. -->
<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import { Outcome, type Ballot, type MotionView } from "../gen/parlour/wire/v2/votes_pb";
  import { announce, onChange } from "../room/announcer.svelte";
  import BallotPaper from "./BallotPaper.svelte";
  import MotionLine from "./MotionLine.svelte";
  import { t } from "../text/language.svelte";
  import { question, ruling } from "./text";
  import type { Voting } from "./voting";

  let { voting, motions }: { voting: Voting; motions: MotionView[] } = $props();

  const LINES_SHOWN = 2;
  const OUTCOME_MS = 6_000;

  const cast = new SvelteSet<number>();
  const open = $derived(motions.filter((motion) => motion.outcome === Outcome.OPEN));
  const closed = $derived(motions.filter((motion) => motion.outcome !== Outcome.OPEN));
  const toVote = $derived(open.filter((motion) => motion.canVote && !cast.has(motion.id)));
  let latest = $state.raw<MotionView>();

  async function vote(motionId: number, ballot: Ballot) {
    cast.add(motionId);
    if (!(await voting.cast(motionId, ballot))) cast.delete(motionId);
  }

  onChange(
    () => toVote[0]?.id,
    () => toVote[0] && announce(`${t("vote")}: ${question(toVote[0])}`, "vote"),
  );
  onChange(
    () => closed,
    (now, before) => {
      for (const motion of now.filter(({ id }) => before && !before.some((old) => old.id === id))) {
        announce(`${question(motion)} ${ruling(motion, voting)}`);
        latest = motion;
      }
    },
  );
  $effect(() => {
    const timer = latest && setTimeout(() => (latest = undefined), OUTCOME_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if toVote[0]}
  <BallotPaper {voting} motion={toVote[0]} more={toVote.length - 1} onvote={vote} />
{:else if open.length > 0 || latest}
  <section class="ruled" aria-label={t("votes")}>
    {#if latest}<MotionLine {voting} motion={latest} />{/if}
    {#each open.slice(0, LINES_SHOWN) as motion (motion.id)}<MotionLine {voting} {motion} />{/each}
    {#if open.length > 0}
      <p class="small faint">
        {t("vote-threshold")}
        {#if open.length > LINES_SHOWN}<b>
            {t("vote-still-open", { n: open.length - LINES_SHOWN })}
          </b>{/if}
      </p>
    {/if}
  </section>
{/if}

<script lang="ts">
  import { onMount } from "svelte";
  import type { CatDogFishView, Reveal } from "../../gen/parlour/wire/v2/catdogfish_pb";
  import type { LiveRoom } from "../../net/room.svelte";
  import { announce } from "../../room/announcer.svelte";
  import { isCrowd } from "../../room/crowd";
  import { arrive } from "../../room/focus";
  import { nameIn } from "../../room/names";
  import { categoryLabel } from "../../text/categories";
  import { listed } from "../../text/format";
  import { t } from "../../text/language.svelte";
  import { refusalText } from "../../text/refusals";
  import Dock from "../../ui/Dock.svelte";
  import Icon from "../../ui/Icon.svelte";
  import VoteTray from "../../votes/VoteTray.svelte";
  import type { Voting } from "../../votes/voting";
  import CategoryCard from "./CategoryCard.svelte";
  import Latecomer from "./Latecomer.svelte";
  import Letter from "./Letter.svelte";
  import type { ListKind } from "./lists";
  import NextBar from "./NextBar.svelte";
  import { unscoredAnswers } from "./saver.svelte";
  import SettingsDialog from "./SettingsDialog.svelte";
  import Standings from "./Standings.svelte";
  import { move } from "./wire";

  interface Props {
    room: LiveRoom;
    view: CatDogFishView;
    reveal: Reveal;
    lists: ListKind[];
  }
  let { room, view, reveal, lists }: Props = $props();

  const voting: Voting = $derived({
    room,
    language: room.state.language,
    nameOf: (seatId) => nameIn(room.state, view.standings, seatId),
    topicOf: (motion) => categoryLabel(view.categories[motion.category] ?? ""),
    unkept: () => t("vote-accepted"),
    cast: (motionId, ballot) => room.act(move({ case: "castBallot", value: { motionId, ballot } })),
  });
  const own = $derived(view.standings.find(({ seatId }) => seatId === room.state.yourId));
  const crowd = $derived(isCrowd(view.standings));
  const scored = $derived(own ? t("cdf-you-scored", { points: own.roundPoints }) : "");
  const unscored = $derived(unscoredAnswers(room, view.roundId, reveal));
  let editing = $state(false);
  let standings: HTMLElement;

  onMount(() => announce(`${t("cdf-answers")}. ${scored}`, "reveal"));
</script>

<div class="head">
  <Letter letter={view.letter} />
  <div class="grow">
    <h1 tabindex="-1" {@attach arrive}>{t("cdf-answers")}</h1>
    <p class="small">{t("cdf-round", { n: view.roundNumber, of: view.rounds })}. <b>{scored}</b></p>
    {#if own && crowd}
      <p class="small">{t("your-place", { place: own.place, of: view.standings.length })}</p>
    {/if}
  </div>
  {#if room.state.youLead && view.roundNumber < view.rounds}
    <button
      class="button round"
      aria-label={t("change-settings")}
      title={t("change-settings")}
      onclick={() => (editing = true)}
    >
      <Icon name="pencil" />
    </button>
  {/if}
</div>

<Latecomer {room} {view} />
{#if unscored.length > 0}
  <p class="note coral">{t("cdf-never-sent", { answers: listed(unscored) })}</p>
{/if}
{#if reveal.communityUnreachable}<p class="note">{t("cdf-unreachable")}</p>{/if}
{#if crowd && !room.watching}<p class="small">{t("cdf-tap-a-word")}</p>{/if}

{#if !room.watching}<button class="button skip" onclick={() => standings.focus()}>
    {t("cdf-skip-answers")}
  </button>{/if}
<div class="cards">
  {#each reveal.categories as column, category (category)}
    <CategoryCard
      {voting}
      {view}
      {category}
      {column}
      list={lists[category] ?? "closed"}
      motions={reveal.motions.filter((motion) => motion.category === category)}
    />
  {/each}
</div>
<div tabindex="-1" bind:this={standings}><Standings {room} standings={view.standings} /></div>

<Dock>
  {#if reveal.cannotRaise}<p class="small centred">
      {refusalText({ refusal: reveal.cannotRaise })}
    </p>{/if}
  <VoteTray {voting} motions={reveal.motions} />
  <NextBar {room} {view} {reveal} />
</Dock>

{#if editing}<SettingsDialog {room} onclose={() => (editing = false)} />{/if}

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 min(0.75rem, 3vw);
  }
  .head div {
    flex-basis: 7rem;
  }
  h1 {
    font-size: min(1.9rem, 10vw);
  }
  .skip:not(:focus) {
    position: absolute;
    translate: 0 -200vh;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17.5rem), 1fr));
    gap: var(--gap);
  }
</style>

<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { Kept } from "../../device/kept.svelte";
  import type { AnswerView } from "../../gen/parlour/wire/v2/catdogfish_pb";
  import type { Command } from "../../net/frames";
  import type { Refused } from "../../net/room-connection";
  import type { LiveRoom } from "../../net/room.svelte";
  import LookUp from "../../room/LookUp.svelte";
  import { isAlone } from "../../room/names";
  import NotSent from "../../room/NotSent.svelte";
  import RefusalNote from "../../room/RefusalNote.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import TextBox from "../../ui/TextBox.svelte";
  import { t } from "../../text/language.svelte";
  import { disputableIn, type Row } from "./rows";
  import { move, viewOf } from "./wire";

  interface Props {
    room: LiveRoom;
    roundId: number;
    category: number;
    label: string;
    answer: AnswerView;
    rows: Row[];
    onclose: () => void;
    /** Who wrote the answer, where the reveal has no room to say. */
    children: Snippet;
  }
  let { room, roundId, category, label, answer, rows, onclose, children }: Props = $props();

  const MOST_BUTTONS = 6;

  const about = $derived({ roundId, category, seatId: answer.seatId });
  const others = $derived(
    rows.map(([first]) => first).filter((other) => other.canMerge && other.group !== answer.group),
  );
  const alphabetical = $derived([...others].sort((a, b) => a.text.localeCompare(b.text)));
  let otherId = $state(0);
  const picked = $derived(others.find(({ seatId }) => seatId === otherId));
  const spellings = $derived(
    rows
      .flat()
      .filter((other) => other.canSplit && other.group === answer.group)
      .filter(({ text }, index, all) => all.findIndex((other) => other.text === text) === index),
  );
  // Of two spellings, to part either is the same motion.
  const parted = $derived(spellings.length === 2 ? spellings.slice(1) : spellings);
  const ballotWaits = $derived.by(() => {
    const phase = viewOf(room.state)?.phase;
    return phase?.case === "reveal" && phase.value.motions.some(({ canVote }) => canVote);
  });
  const alone = $derived(isAlone(room.state));
  const meant = untrack(() => {
    const occasion = `${room.state.gameNumber}.${roundId}.${category}`;
    return new Kept(room.storageKey("meant"), "", () => occasion);
  });
  let refused = $state.raw<Refused>();

  async function raise(command: Command) {
    refused = await room.attempt(command);
    if (!refused) onclose();
  }

  const protest = () =>
    raise(move({ case: "protestAnswer", value: { roundId, category, meant: meant.value } }));
  const split = (seatId: number) =>
    raise(move({ case: "splitAnswer", value: { ...about, seatId } }));
  const challenge = () => raise(move({ case: "challengeAnswer", value: about }));
  const merge = (otherSeatId: number) =>
    raise(move({ case: "mergeAnswers", value: { ...about, otherSeatId } }));
</script>

<Dialog title={t("label", { label, text: t("quoted", { text: answer.text }) })} {onclose}>
  <RefusalNote {refused} />
  <NotSent {room} />
  {#if ballotWaits}<button class="button sky" onclick={onclose}>
      {t("cdf-ballot-waits")}
    </button>{/if}
  {#if answer.canProtest}
    <p>{alone ? t("cdf-protest-alone") : t("cdf-protest-help")}</p>
    <label class="field">
      {t("cdf-meant")}
      <TextBox
        bind:value={meant.value}
        maxBytes={room.state.limits?.answerBytes ?? 0}
        onenter={protest}
      />
    </label>
    <button class="button big yellow" onclick={protest}>{t("cdf-ask-table")}</button>
  {/if}
  {#if answer.canChallenge}<button class="button coral" onclick={challenge}>
      {t("cdf-challenge")}
    </button>{/if}
  {#if answer.canMerge && others.length > MOST_BUTTONS}
    <label class="field">
      {t("cdf-or-merge")}
      <select class="box" bind:value={otherId}>
        <option value={0}>{t("cdf-pick-answer")}</option>
        {#each alphabetical as { seatId, text } (seatId)}<option value={seatId}>
            {text}
          </option>{/each}
      </select>
    </label>
    {#if picked}
      <button class="button yellow" onclick={() => merge(otherId)}>
        {t("cdf-same-as", { word: picked.text })}
      </button>
    {/if}
  {:else if answer.canMerge && others.length > 0}
    <p>{t("cdf-or-merge")}</p>
    <div class="row">
      {#each others as other (other.seatId)}
        <button class="button slim" onclick={() => merge(other.seatId)}>
          {t("cdf-same-as", { word: other.text })}
        </button>
      {/each}
    </div>
  {/if}
  {#if parted.length > 0}
    <p>{t("cdf-or-split")}</p>
    <div class="row">
      {#each parted as other (other.seatId)}
        <button class="button slim" onclick={() => split(other.seatId)}>
          {t("cdf-differs", { word: other.text })}
        </button>
      {/each}
    </div>
  {/if}
  {#if disputableIn([answer])}<p class="small faint">{t("vote-threshold")}</p>{/if}
  {@render children()}
  <LookUp
    labelled
    language={room.state.language}
    word={meant.value || answer.reading || answer.text}
  />
</Dialog>

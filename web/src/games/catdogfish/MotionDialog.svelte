<script lang="ts">
  import type { AnswerView } from "../../gen/parlour/wire/v2/catdogfish_pb";
  import type { Command } from "../../net/frames";
  import type { Refused } from "../../net/line";
  import type { LiveRoom } from "../../net/room.svelte";
  import LookUp from "../../room/LookUp.svelte";
  import RefusalNote from "../../room/RefusalNote.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import TextBox from "../../ui/TextBox.svelte";
  import { t } from "../../text/language.svelte";
  import type { Row } from "./rows";
  import { move } from "./wire";

  interface Props {
    room: LiveRoom;
    roundId: number;
    category: number;
    label: string;
    answer: AnswerView;
    rows: Row[];
    onclose: () => void;
  }
  let { room, roundId, category, label, answer, rows, onclose }: Props = $props();

  const about = $derived({ roundId, category, seatId: answer.seatId });
  const others = $derived(
    rows.map(([first]) => first).filter((other) => other.canMerge && other.group !== answer.group),
  );
  let meant = $state("");
  let refused = $state.raw<Refused>();
  let asking = false;

  async function raise(command: Command) {
    if (asking) return;
    asking = true;
    const reply = (await room.send(command))?.reply;
    asking = false;
    if (reply?.refusal) refused = reply;
    else onclose();
  }

  const protest = () => raise(move({ case: "protestAnswer", value: { roundId, category, meant } }));
  const challenge = () => raise(move({ case: "challengeAnswer", value: about }));
  const merge = (otherSeatId: number) =>
    raise(move({ case: "mergeAnswers", value: { ...about, otherSeatId } }));
</script>

<Dialog title={t("label", { label, text: t("quoted", { text: answer.text }) })} {onclose}>
  <RefusalNote {refused} />
  {#if answer.canProtest}
    <p>{t("cdf-protest-help")}</p>
    <label class="field">
      {t("cdf-meant")}
      <TextBox
        bind:value={meant}
        maxBytes={room.state.limits?.answerBytes ?? 0}
        onenter={protest}
      />
    </label>
    <button class="button big yellow" onclick={protest}>{t("cdf-ask-table")}</button>
  {/if}
  {#if answer.canChallenge}<button class="button coral" onclick={challenge}>
      {t("cdf-challenge")}
    </button>{/if}
  {#if answer.canMerge && others.length > 0}
    <p>{t("cdf-or-merge")}</p>
    <div class="row">
      {#each others as other (other.seatId)}
        <button class="button slim" onclick={() => merge(other.seatId)}>
          {t("cdf-same-as", { word: other.text })}
        </button>
      {/each}
    </div>
  {/if}
  <p class="small faint">{t("vote-threshold")}</p>
  <LookUp labelled word={meant || answer.reading || answer.text} />
</Dialog>

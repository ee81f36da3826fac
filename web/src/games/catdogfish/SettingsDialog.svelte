<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { LiveRoom } from "../../net/room.svelte";
  import SettingsFrame from "../../room/SettingsFrame.svelte";
  import { t } from "../../text/language.svelte";
  import CheckField from "../../ui/CheckField.svelte";
  import NumberField from "../../ui/NumberField.svelte";
  import CategoryEditor from "./CategoryEditor.svelte";
  import { draftOf } from "./draft";
  import LetterPicker from "./LetterPicker.svelte";
  import { sendKeptLists } from "./own-lists";
  import ThinWarnings from "./ThinWarnings.svelte";
  import { lobbyOf } from "./wire";

  let { room, onclose }: { room: LiveRoom; onclose: () => void } = $props();

  const lobby = $derived(lobbyOf(room.state));
  const draft = untrack(() => draftOf(room));
  const settings = $derived(draft.values);

  onDestroy(() => (draft.refused = undefined));
  $effect(() => sendKeptLists(room));
</script>

{#snippet number(
  key: "rounds" | "roundS" | "countdownS" | "uniquePoints" | "sharedPoints" | "penaltyPoints",
  label: string,
)}
  <NumberField {label} value={settings[key]} onchange={(value) => draft.change({ [key]: value })} />
{/snippet}

{#snippet check(
  key: "repeatLetters" | "forgiveTypos" | "communityWords" | "latecomers",
  label: string,
)}
  <CheckField
    {label}
    checked={settings[key]}
    onchange={(value) => draft.change({ [key]: value })}
  />
{/snippet}

<SettingsFrame {room} {draft} {onclose}>
  <CategoryEditor {room} />
  <div class="stack tight">
    {#if !room.state.running}{@render number("rounds", t("cdf-rounds"))}{/if}
    {@render number("roundS", t("cdf-round-seconds"))}
    {#if !room.state.running}
      {@render number("countdownS", t("cdf-countdown-seconds"))}
      {@render number("uniquePoints", t("cdf-unique-points"))}
      {@render number("sharedPoints", t("cdf-shared-points"))}
      {@render number("penaltyPoints", t("cdf-penalty-points"))}
    {/if}
  </div>
  {#if !room.state.running}
    <LetterPicker
      alphabet={lobby?.alphabet ?? ""}
      letters={settings.letters}
      onchange={(letters) => draft.change({ letters })}
    />
  {/if}
  <ThinWarnings thin={lobby?.thin ?? []} />
  <div>
    {#if !room.state.running}
      {@render check("repeatLetters", t("cdf-repeat-letters"))}
      {@render check("forgiveTypos", t("cdf-forgive-typos"))}
      {@render check("communityWords", t("community-words"))}
    {/if}
    {@render check("latecomers", t("cdf-latecomers"))}
  </div>
</SettingsFrame>

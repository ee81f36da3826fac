<!-- Tells the room of touches and wake-ups, and the player of trouble. -->
<script lang="ts">
  import { keepAwake } from "../device/awake";
  import { unlockSound } from "../device/sound";
  import { Presence } from "../gen/parlour/wire/v2/room_pb";
  import type { LiveRoom } from "../net/room.svelte";
  import { refusalText } from "../text/refusals";
  import { t } from "../text/language.svelte";
  import Icon from "../ui/Icon.svelte";
  import { announce, onChange, spoken } from "./announcer.svelte";

  let { room }: { room: LiveRoom } = $props();

  const BLIP_MS = 1_000; // The gateway closes every socket after two hours. Nobody need see that.
  const REFUSAL_MS = 7_000;

  const presence = $derived(room.you?.presence);
  const inPlay = $derived((room.state.running || room.watching) && room.status !== "asleep");
  const troubled = $derived(room.status === "lost" || room.status === "connecting");
  let showTrouble = $state(false);

  function touch() {
    room.touch();
    unlockSound();
  }

  function wake() {
    if (document.hidden) return;
    room.check();
    room.touch();
  }

  function after(waitMs: number, action: () => void) {
    const timer = setTimeout(action, waitMs);
    return () => clearTimeout(timer);
  }

  $effect(() => (inPlay ? keepAwake() : undefined));
  $effect(() => {
    showTrouble = false;
    if (troubled) return after(BLIP_MS, () => (showTrouble = true));
  });
  $effect(() => room.refused && after(REFUSAL_MS, () => (room.refused = undefined)));
  $effect(() => () => (spoken.lines = []));
  onChange(
    () => presence === Presence.CALLED,
    (called) => called && announce(t("still-there"), "call"),
  );
</script>

<svelte:window
  onpointerdowncapture={touch}
  onclickcapture={touch}
  onkeydowncapture={touch}
  oninputcapture={touch}
  ononline={() => room.check()}
  onpageshow={wake}
/>
<svelte:document onvisibilitychange={wake} />

<div class="notices stack tight">
  <div role="status">
    {#if room.status === "asleep"}
      <p class="note lilac">{t("asleep")}</p>
    {:else if showTrouble}
      <p class="note coral">{t("offline")}</p>
    {/if}
  </div>
  {#if room.status === "live" && (presence === Presence.CALLED || presence === Presence.AWAY)}
    <div class="card stack tight">
      <p class="centred">
        <b>{presence === Presence.CALLED ? t("still-there") : t("you-are-away")}</b>
      </p>
      <button class="button big mint here" onclick={touch}>{t("im-here")}</button>
    </div>
  {/if}
  {#if room.refused}
    <div class="note coral refusal">
      <p class="grow" role="alert">{refusalText(room.refused)}</p>
      <button
        class="button round coral"
        aria-label={t("close")}
        onclick={() => (room.refused = undefined)}
      >
        <Icon name="cross" />
      </button>
    </div>
  {/if}
</div>

<div class="unseen" aria-live="polite">
  {#each spoken.lines as line (line.id)}<p>{line.text}</p>{/each}
</div>

<style>
  .notices {
    position: fixed;
    inset: var(--viewport-top, 0) var(--gap) auto;
    z-index: 9;
    max-width: 28rem;
    margin: auto;
    pointer-events: none;
  }
  .notices > :not([role="status"]) {
    pointer-events: auto;
    animation: rise 0.2s;
  }
  .note {
    border: 2px solid var(--on-crayon);
    font-weight: 750;
  }
  [role="status"] .note {
    margin-top: 0.4rem;
    text-align: center;
  }
  .refusal {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  .here {
    min-height: 5rem;
    font-size: 1.8rem;
  }
</style>

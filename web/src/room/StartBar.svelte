<script lang="ts">
  import { Refusal } from "../gen/parlour/wire/v2/refusal_pb";
  import { Presence } from "../gen/parlour/wire/v2/room_pb";
  import type { LiveRoom } from "../net/room.svelte";
  import { refusalText } from "../text/refusals";
  import { t } from "../text/language.svelte";
  import Dock from "../ui/Dock.svelte";
  import { chosenGame, playedGame, waitingFor } from "./names";

  let { room }: { room: LiveRoom } = $props();

  const { cannotStart, youLead, yourId, ownerId, seats } = $derived(room.state);
  const owner = $derived(yourId === ownerId);
  const ready = $derived(room.you?.ready ?? false);
  const rematch = $derived(playedGame(room.state) === chosenGame(room.state));
  const canStart = $derived(youLead && !cannotStart);
  // A first game waits for the owner's word. A rematch starts by itself, so it takes one tap each.
  const starts = $derived(canStart || (owner && !rematch && !ready));
  const label = $derived.by(() => {
    if (ready && !starts) return t("wait-for-me");
    return rematch ? t("play-again") : starts ? t("start") : t("im-ready");
  });

  const status = $derived.by(() => {
    if (cannotStart === Refusal.NOT_ALL_READY) {
      return waitingFor(
        seats.filter(
          (seat) =>
            !seat.ready &&
            seat.presence !== Presence.AWAY &&
            seat.id !== ownerId &&
            seat.id !== yourId,
        ),
      );
    }
    if (cannotStart) return refusalText({ refusal: cannotStart });
    return !youLead ? t("host-will-start") : owner ? "" : t("standing-in");
  });

  function press() {
    if (!starts) void room.act({ case: "setReady", value: { ready: !ready } }, { lane: "lobby" });
    else if (canStart) void room.act({ case: "startGame", value: {} }, { lane: "lobby" });
  }
</script>

<Dock>
  <p class="small centred" role="status">
    {status}{#if owner && ready}<br />{t("starts-when-ready")}{/if}
  </p>
  <button
    class={["button big", { yellow: starts || !ready }]}
    aria-disabled={starts && !canStart}
    onclick={press}
  >
    {label}
  </button>
</Dock>

<script lang="ts">
  import type { CatDogFishView } from "../../gen/parlour/wire/v2/catdogfish_pb";
  import type { LiveRoom } from "../../net/room.svelte";
  import { t } from "../../text/language.svelte";

  let { room, view }: { room: LiveRoom; view: CatDogFishView } = $props();
</script>

{#if room.you && !room.you.sitsOut && !view.standings.some(({ seatId }) => seatId === room.state.yourId)}
  <p class="note">
    {view.roundNumber < view.rounds ? t("cdf-next-round-for-you") : t("cdf-next-game-for-you")}
  </p>
{/if}

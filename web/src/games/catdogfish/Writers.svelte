<script lang="ts">
  import type { CatDogFishView } from "../../gen/parlour/wire/v2/catdogfish_pb";
  import type { LiveRoom } from "../../net/room.svelte";
  import Face from "../../room/Face.svelte";
  import { absence, shownName } from "../../room/names";
  import Icon from "../../ui/Icon.svelte";
  import { t } from "../../text/language.svelte";

  let { room, view, doneIds }: { room: LiveRoom; view: CatDogFishView; doneIds: number[] } =
    $props();

  const seated = $derived(
    room.state.seats.filter((seat) => view.standings.some(({ seatId }) => seatId === seat.id)),
  );
</script>

<ul class={["row centred", { large: room.watching }]}>
  {#each seated as seat (seat.id)}
    {const done = $derived(doneIds.includes(seat.id))}
    <li class={["tag", { mint: done }]}>
      <Face {room} seatId={seat.id} />
      <span class="whole"><bdi>{shownName(room.state, seat.id, seat.name)}</bdi></span>
      <Icon name={done ? "tick" : "pencil"} />
      <span class="unseen">{done ? t("cdf-is-done") : t("cdf-writing")}</span>
      {#if absence(seat)}<span class="absence">{absence(seat)}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  .absence {
    flex: none;
  }
  li {
    --face: 1.9em;
    position: relative;
    padding-block: 0.2em;
  }
  li:not(.mint) {
    background: var(--sheet);
  }
  .large li {
    font-size: 1.3rem;
  }
</style>

<!-- A seat's animal. It is decoration: a name always stands beside it. -->
<script lang="ts">
  import type { LiveRoom } from "../net/room.svelte";
  import Animal from "../ui/Animal.svelte";
  import { avatarOf } from "./avatars";
  import MoreAnimals from "./MoreAnimals.svelte";

  let { room, seatId }: { room: LiveRoom; seatId: number } = $props();

  const seat = $derived(room.seat(seatId));
  const { kind, crayon, model } = $derived(avatarOf(seat?.avatar || seatId, Boolean(seat?.bot)));
</script>

<span><Animal {kind} {crayon}><MoreAnimals {kind} {model} /></Animal></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: min(var(--face, 2rem), 22vw);
    vertical-align: middle;
  }
</style>

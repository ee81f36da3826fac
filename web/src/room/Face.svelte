<!-- A seat's animal. It is decoration: a name always stands beside it. -->
<script lang="ts">
  import type { LiveRoom } from "../net/room.svelte";
  import Animal, { ANIMALS } from "../ui/Animal.svelte";

  let { room, seatId }: { room: LiveRoom; seatId: number } = $props();

  // Six animals and seven crayons, so that no two of any 42 seats look alike.
  const CRAYONS = ["yellow", "peach", "sky", "pink", "mint", "lilac", "white"];

  const index = $derived(Math.max((room.seat(seatId)?.avatar || seatId) - 1, 0));
  const kind = $derived(room.seat(seatId)?.bot ? "robot" : ANIMALS[index % ANIMALS.length]);
</script>

<span><Animal kind={kind ?? "cat"} crayon={CRAYONS[index % CRAYONS.length] ?? "white"} /></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: min(var(--face, 2rem), 22vw);
    vertical-align: middle;
  }
</style>

<script lang="ts">
  import type { ChainView } from "../../gen/parlour/wire/v2/chain_pb";
  import type { LiveRoom } from "../../net/room.svelte";
  import Face from "../../room/Face.svelte";
  import { absence, shownName } from "../../room/names";
  import { t } from "../../text/language.svelte";
  import { fitWords } from "../../ui/fit";
  import { endingText } from "./text";

  let { room, view, turnId }: { room: LiveRoom; view: ChainView; turnId: number } = $props();
</script>

<ol aria-label={t("chain-turn-order")}>
  {#each view.players as { seatId, name, score, out } (seatId)}
    {const ending = $derived(
      view.eliminations.find((elimination) => elimination.seatId === seatId)?.ending,
    )}
    <li class={{ yellow: seatId === turnId, out }} aria-current={seatId === turnId}>
      <Face {room} {seatId} />
      <p class="small">
        <b {@attach fitWords(name)}><bdi>{shownName(room.state, seatId, name)}</bdi></b>
        {score}
        {#if ending}· <span class="unseen">{t("chain-out")}:</span>
          {endingText(ending)}{:else if absence(room.seat(seatId))}· {absence(
            room.seat(seatId),
          )}{/if}
      </p>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(45%, 8.5rem), 1fr));
    gap: 0.4rem;
  }
  li {
    --face: min(2rem, 10vw);
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.45rem;
    padding: 0.2rem 0.5rem;
    border: 2px solid transparent;
    border-radius: var(--wobble-small);
    line-height: 1.15;
  }
  li:not(.yellow) {
    background: var(--sheet);
  }
  .yellow {
    border-color: var(--on-crayon);
  }
  p {
    flex: 1;
    min-width: 0;
  }
  b {
    display: block;
  }
  .out {
    color: var(--faint);
    filter: grayscale(1);
  }
  .out b {
    text-decoration: line-through;
  }
</style>

<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../text/language.svelte";

  let { letters, letter, leftMs }: { letters: string; letter: string; leftMs: number } = $props();

  const ADMIRE_MS = 900; // The wheel rests on its letter for this long before the sheet opens.
  const TURNS_A_SECOND = 1.2;
  const CRAYONS = ["yellow", "coral", "sky", "mint", "lilac"];

  // Read once: a snapshot that arrives mid-spin must not jolt the wheel.
  const spinMs = untrack(() => Math.max(0, leftMs - ADMIRE_MS));
  const slices = untrack(() => [...new Set([...letters, letter])]);
  const sliceDeg = 360 / slices.length;
  const restDeg = untrack(() => -slices.indexOf(letter) * sliceDeg);
  const fromDeg = -360 * Math.ceil((spinMs / 1000) * TURNS_A_SECOND + 1);

  const half = (Math.min(sliceDeg, 359.9) * Math.PI) / 360;
  const [x, y] = [96 * Math.sin(half), -96 * Math.cos(half)];
  const wedge = `M0 0L${-x} ${y}A96 96 0 ${sliceDeg > 180 ? 1 : 0} 1 ${x} ${y}z`;

  // The last slice touches the first, so it must not repeat its colour.
  const crayon = (index: number) =>
    CRAYONS[index > 0 && index === slices.length - 1 && index % 5 === 0 ? 2 : index % 5];

  let landed = $state(false);
  $effect(() => {
    const timer = setTimeout(() => (landed = true), spinMs);
    return () => clearTimeout(timer);
  });
</script>

<div
  class="wheel"
  role="img"
  aria-label={landed ? t("cdf-letter-is", { letter }) : t("cdf-spinning")}
>
  <svg
    class={["disc", { landed }]}
    viewBox="-100 -100 200 200"
    style:--from="{fromDeg}deg"
    style:--rest="{restDeg}deg"
    style:animation-duration="{spinMs}ms"
  >
    {#each slices as slice, index (slice)}
      <g transform="rotate({index * sliceDeg})">
        <path d={wedge} fill="var(--{crayon(index)})" />
        <text y="-76" font-size={Math.min(18, sliceDeg)}>{slice}</text>
      </g>
    {/each}
    <circle r="96" />
  </svg>
  <svg viewBox="-100 -100 200 200">
    <path class="pointer" d="M-9-109h18L0-92z" />
    <circle class="hub" r="36" />
    {#key landed}<text class="chosen" y="17">{landed ? letter : "?"}</text>{/key}
  </svg>
</div>

<style>
  .wheel {
    display: grid;
    width: min(100%, 58dvh);
    margin: 0 auto;
    padding: 5% 2% 2%;
    overflow: clip;
  }
  svg {
    grid-area: 1 / 1;
    position: relative;
    overflow: visible;
    stroke: var(--on-crayon);
    stroke-linejoin: round;
  }
  .disc {
    rotate: 0deg;
    animation: spin cubic-bezier(0.15, 0.55, 0.15, 1) both;
  }
  .landed {
    rotate: var(--rest);
  }
  circle {
    fill: none;
    stroke-width: 3;
  }
  text {
    fill: var(--on-crayon);
    stroke: none;
    font-weight: 900;
    text-anchor: middle;
  }
  .hub,
  .pointer {
    fill: var(--white);
    stroke-width: 2.5;
  }
  .chosen {
    font-size: 48px;
    animation: pop 0.4s;
  }
  @keyframes spin {
    from {
      rotate: var(--from);
    }
    to {
      rotate: var(--rest);
    }
  }
</style>

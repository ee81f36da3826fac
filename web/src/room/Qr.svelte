<script lang="ts">
  import { t } from "../text/language.svelte";
  import Lazy from "../ui/Lazy.svelte";

  let { url }: { url: string } = $props();

  const load = () => import("uqr");

  function squares(rows: boolean[][]): string {
    return rows
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
      .join("");
  }
</script>

<Lazy {load}>
  {#snippet children({ encode })}
    {const { size, data } = $derived(encode(url, { border: 3, ecc: "M" }))}
    <svg
      viewBox="0 0 {size} {size}"
      role="img"
      aria-label={t("qr-code")}
      shape-rendering="crispEdges"
    >
      <path d={squares(data)} />
    </svg>
  {/snippet}
</Lazy>

<style>
  /* Dark on light in both themes, which is all that some scanners read. */
  svg {
    width: min(100%, 17rem);
    margin-inline: auto;
    border-radius: 10px;
    background: var(--white);
    fill: var(--on-crayon);
  }
</style>

<script lang="ts">
  import type { ThinLetters } from "../../gen/parlour/wire/v2/catdogfish_pb";
  import { categoryLabel } from "../../text/categories";
  import { listed } from "../../text/format";
  import { t } from "../../text/language.svelte";

  let { thin }: { thin: ThinLetters[] } = $props();
</script>

{#if thin.length > 0}
  <ul class="note small">
    {#each thin as { category, letters } (category)}
      <li>{t("cdf-thin", { category: categoryLabel(category), letters: listed([...letters]) })}</li>
    {/each}
  </ul>
{/if}

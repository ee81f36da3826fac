<script lang="ts">
  import type { LiveRoom } from "../../net/room.svelte";
  import { categoryLabel } from "../../text/categories";
  import { t } from "../../text/language.svelte";
  import ThinWarnings from "./ThinWarnings.svelte";
  import { lobbyOf } from "./wire";

  let { room }: { room: LiveRoom } = $props();

  const lobby = $derived(lobbyOf(room.state));
</script>

{#if lobby?.settings}
  {const { categories, rounds, roundS, uniquePoints, sharedPoints, penaltyPoints } = $derived(
    lobby.settings,
  )}
  <ul class="row" aria-label={t("cdf-categories")}>
    {#each categories as category (category)}<li class="tag hand">
        {categoryLabel(category)}
      </li>{/each}
  </ul>
  <p>
    {t("cdf-pace", { rounds, seconds: roundS })}
    {t("cdf-scoring", { unique: uniquePoints, shared: sharedPoints })}
    {#if penaltyPoints}{t("cdf-penalty", { points: penaltyPoints })}{/if}
  </p>
  <ThinWarnings thin={lobby.thin} />
{/if}

<style>
  li {
    color: var(--pen);
    font-size: 1.25rem;
    font-weight: 400;
  }
</style>

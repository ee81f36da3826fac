<script lang="ts">
  import type { LiveRoom } from "../../net/room.svelte";
  import Podium from "../../room/Podium.svelte";
  import { card } from "./card";
  import { t } from "../../text/language.svelte";
  import { viewOf } from "./wire";

  let { room }: { room: LiveRoom } = $props();

  const view = $derived(viewOf(room.state));
</script>

{#if view?.phase.case === "final"}
  {const { stopped, letters } = $derived(view.phase.value)}
  <Podium
    {room}
    {stopped}
    title={card.name()}
    placings={view.standings.map((standing) => ({ ...standing, points: standing.total }))}
  >
    {#if letters}<p class="small faint centred">
        {t("label", { label: t("cdf-letters-played"), text: "" })}<b>{[...letters].join(" ")}</b>
      </p>{/if}
  </Podium>
{/if}

<script lang="ts" generics="Loaded">
  import type { Snippet } from "svelte";
  import { loadAllText, t } from "../text/language.svelte";
  import LoadFailure from "./LoadFailure.svelte";

  let { load, children }: { load: () => Promise<Loaded>; children: Snippet<[Loaded]> } = $props();

  // Only a different loader starts again: a new snapshot must not rebuild what is on screen.
  const loader = $derived(load);
  const loading = $derived(Promise.all([loader(), loadAllText()]));
</script>

{#await loading}
  <p class="faint centred">{t("loading")}</p>
{:then [loaded]}
  {@render children(loaded)}
{:catch}
  <LoadFailure />
{/await}

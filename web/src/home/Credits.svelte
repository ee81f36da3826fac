<script lang="ts">
  import { t } from "../text/language.svelte";
  import { SOURCES } from "./credits";
</script>

<div class="card stack">
  <h1>{t("credits")}</h1>
  <p>{t("credits-intro")}</p>
  <ul class="ruled">
    {#each SOURCES as source (source.name)}
      <li>
        {#if source.url}
          <a href={source.url} rel="noreferrer"><b>{source.name}</b></a>
        {:else}
          <b>{source.name}</b>
        {/if}
        <p>{source.gave()} <span class="tag">{source.licence}</span></p>
      </li>
    {/each}
  </ul>
  <p>{t("credits-ours")}</p>
  <p>{t("credits-translations")}</p>
  <a href="font-licences.txt">{t("credits-font-licences")}</a>
</div>

<style>
  li {
    padding: 0.5rem 0;
  }
</style>

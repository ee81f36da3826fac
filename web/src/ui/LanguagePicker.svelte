<script lang="ts">
  import { preferences } from "../device/preferences.svelte";
  import { interfaceLanguage, showLanguage, t } from "../text/language.svelte";
  import { LANGUAGES } from "../text/languages";
  import Dialog from "./Dialog.svelte";
  import LoadFailure from "./LoadFailure.svelte";

  let failed = $state(false);

  async function choose({ currentTarget: box }: { currentTarget: HTMLSelectElement }) {
    // Kept even if the catalogue does not come, so that a reload tries it again.
    preferences.choose({ language: box.value });
    try {
      await showLanguage(box.value);
    } catch {
      box.value = interfaceLanguage();
      failed = true;
    }
  }
</script>

<select
  class="button slim"
  aria-label={t("language")}
  value={interfaceLanguage()}
  onchange={choose}
>
  {#each LANGUAGES as { code, name } (code)}<option value={code} lang={code}>{name}</option>{/each}
</select>

{#if failed}
  <Dialog title={t("language")} onclose={() => (failed = false)}><LoadFailure /></Dialog>
{/if}

<style>
  /* An iPhone zooms in on a field whose text is smaller than this. */
  select.slim {
    padding-left: 0.4em;
    font-size: 1rem;
  }
</style>

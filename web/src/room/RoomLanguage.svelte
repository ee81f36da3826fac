<!-- The language of the answers, which need not be that of anyone's buttons. -->
<script lang="ts">
  import type { LiveRoom } from "../net/room.svelte";
  import { t } from "../text/language.svelte";
  import { LANGUAGES } from "../text/languages";
  import { languageName } from "./names";

  let { room }: { room: LiveRoom } = $props();

  const OTHER = "other";

  async function choose({ currentTarget: box }: { currentTarget: HTMLSelectElement }) {
    await room.act({ case: "chooseLanguage", value: { language: box.value } }, { lane: "lobby" });
    box.value = room.state.language;
  }
</script>

{#if room.state.youLead}
  <label class="field">
    {t("room-language")}
    <select class="box" value={room.state.language} onchange={choose}>
      {#each LANGUAGES as { code, name } (code)}<option value={code} lang={code}>
          {name}
        </option>{/each}
      <option value={OTHER}>{t("other-language")}</option>
    </select>
  </label>
{:else}
  <p>
    {t("label", { label: t("room-language"), text: "" })}<b>{languageName(room.state.language)}</b>
  </p>
{/if}

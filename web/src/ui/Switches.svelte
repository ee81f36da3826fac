<script lang="ts">
  import { preferences } from "../device/preferences.svelte";
  import { t } from "../text/language.svelte";
  import Icon from "./Icon.svelte";
  import LanguagePicker from "./LanguagePicker.svelte";
</script>

<div class="row switches">
  <LanguagePicker />
  <button
    class="button round quiet"
    aria-label={t("dark-theme")}
    aria-pressed={preferences.dark}
    onclick={() => preferences.choose({ dark: !preferences.dark })}
  >
    <Icon name="moon" />
  </button>
  <button
    class="button round quiet"
    aria-label={t("sound")}
    aria-pressed={!preferences.muted}
    onclick={() => preferences.choose({ muted: !preferences.muted })}
  >
    <Icon name={preferences.muted ? "muted" : "sound"} />
  </button>
</div>

<style>
  .switches {
    gap: 2px;
  }
</style>

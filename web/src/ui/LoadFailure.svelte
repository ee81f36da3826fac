<script lang="ts">
  import { t } from "../text/language.svelte";
</script>

<div class="note row spread" role="alert">
  {t("could-not-load")}
  <button class="button" onclick={() => location.reload()}>{t("reload")}</button>
</div>

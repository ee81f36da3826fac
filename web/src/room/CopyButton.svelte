<script lang="ts">
  import { copy } from "../device/share";
  import { t } from "../text/language.svelte";
  import Icon from "../ui/Icon.svelte";
  import { announce } from "./announcer.svelte";

  let { label, text }: { label: string; text: string } = $props();

  const SHOWN_MS = 2_000;
  let outcome = $state("");

  async function copyText() {
    outcome = (await copy(text)) ? t("copied") : t("copy-failed");
    announce(outcome);
    setTimeout(() => (outcome = ""), SHOWN_MS);
  }
</script>

<button class="button slim" onclick={copyText}><Icon name="copy" />{outcome || label}</button>

<!-- A plain link: nothing is sent to the dictionary unless somebody follows it. -->
<script lang="ts">
  import { t } from "../text/language.svelte";
  import Icon from "../ui/Icon.svelte";

  let {
    word,
    language = "en",
    labelled = false,
  }: { word: string; language?: "en" | "vi"; labelled?: boolean } = $props();

  const href = $derived(
    `https://${language}.wiktionary.org/w/index.php?search=${encodeURIComponent(word.toLowerCase())}`,
  );
</script>

<a
  class={["button quiet link", { round: !labelled }]}
  {href}
  target="_blank"
  rel="noreferrer"
  aria-label={t("look-up", { word })}
>
  <Icon name="search" />{#if labelled}{t("look-up", { word })}{/if}
</a>

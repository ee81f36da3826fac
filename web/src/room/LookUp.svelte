<!-- A plain link: nothing is sent to the dictionary unless somebody follows it. -->
<script lang="ts">
  import { interfaceLanguage, t } from "../text/language.svelte";
  import { languageTag } from "../text/languages";
  import Icon from "../ui/Icon.svelte";

  let {
    word,
    language,
    labelled = false,
  }: { word: string; language: string; labelled?: boolean } = $props();

  // Each edition of Wiktionary defines words of every language.
  const edition = $derived(languageTag(language) || interfaceLanguage());
  // German nouns keep their capital, and the search finds the other case by itself.
  const href = $derived(
    `https://${edition}.wiktionary.org/w/index.php?search=${encodeURIComponent(word)}`,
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

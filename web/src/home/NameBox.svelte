<script lang="ts">
  import { preferences } from "../device/preferences.svelte";
  import { inTab } from "../device/storage";
  import { t } from "../text/language.svelte";
  import TextBox from "../ui/TextBox.svelte";
  import { visit } from "../visit.svelte";

  let { onenter }: { onenter: () => void } = $props();

  // Kept for this tab as it is typed, so that a reload does not lose it.
  let name = $state(String(inTab.read("name") ?? preferences.name));
  $effect(() => inTab.write("name", name === preferences.name ? undefined : name));
  let box: TextBox;

  /** The typed name, now remembered, or else `fallback`. With neither, asks for one. */
  export function take(fallback = ""): string {
    const typed = name.trim();
    if (typed) preferences.choose({ name: typed });
    else if (!fallback) {
      visit.problem = { text: () => t("name-first") };
      box.focus();
    }
    return typed || fallback;
  }
</script>

<label class="field">
  {t("your-name")}
  <TextBox
    bind:this={box}
    bind:value={name}
    maxBytes={160}
    autocapitalize="words"
    enterkeyhint="go"
    {onenter}
  />
</label>

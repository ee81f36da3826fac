<script lang="ts">
  import { tidyCode } from "../route";
  import { t } from "../text/language.svelte";
  import TextBox from "../ui/TextBox.svelte";
  import { visit } from "../visit.svelte";

  interface Props {
    action: string;
    typed?: string;
    oncode: (code: string) => void;
  }
  let { action, typed = $bindable(""), oncode }: Props = $props();

  function submit() {
    const code = tidyCode(typed);
    if (code) oncode(code);
    else visit.problem = { text: () => t("code-first") };
  }
</script>

<div class="entry">
  <label class="field">
    {t("room-code")}
    <TextBox
      bind:value={typed}
      maxBytes={300}
      autocapitalize="characters"
      enterkeyhint="go"
      onenter={submit}
    />
  </label>
  <button class="button mint" onclick={submit}>{action}</button>
</div>

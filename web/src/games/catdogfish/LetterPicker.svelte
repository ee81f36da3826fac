<script lang="ts">
  import TextBox from "../../ui/TextBox.svelte";
  import { t } from "../../text/language.svelte";

  let { letters, onchange }: { letters: string; onchange: (letters: string) => void } = $props();

  const offered = $derived([...new Set([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ", ...letters])]);
  // Two steps, so that a snapshot with the same letters leaves what is being typed alone.
  const agreed = $derived(letters);
  let typed = $derived(agreed);

  const toggle = (letter: string) =>
    onchange(letters.includes(letter) ? letters.replace(letter, "") : letters + letter);
  const commit = () => typed !== letters && onchange(typed);
</script>

<div class="stack tight">
  <label class="field">
    {t("cdf-letters")}
    <TextBox
      class="box"
      bind:value={typed}
      maxBytes={400}
      autocapitalize="characters"
      onenter={commit}
      onblur={commit}
    />
  </label>
  <div class="letters">
    {#each offered as letter (letter)}
      {const on = $derived(letters.includes(letter))}
      <button
        class={["button slim", { yellow: on }]}
        aria-pressed={on}
        onclick={() => toggle(letter)}
      >
        {letter}
      </button>
    {/each}
  </div>
</div>

<style>
  .letters {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(2.3rem, 1fr));
    gap: 0.3rem;
  }
  .letters .button {
    padding: 0;
    box-shadow: none;
  }
  [aria-pressed="false"] {
    border-color: transparent;
    color: var(--faint);
    text-decoration: line-through 2px;
  }
</style>

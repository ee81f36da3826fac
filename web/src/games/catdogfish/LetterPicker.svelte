<script lang="ts">
  import { t } from "../../text/language.svelte";
  import { Field } from "../../ui/fields.svelte";
  import TextBox from "../../ui/TextBox.svelte";

  interface Props {
    alphabet: string;
    letters: string;
    onchange: (letters: string) => Promise<boolean>;
  }
  let { alphabet, letters, onchange }: Props = $props();

  const offered = $derived([...new Set([...alphabet, ...letters])]);
  const field = new Field((text) => onchange(text));

  function toggle(letter: string) {
    field.typed = undefined;
    void onchange(letters.includes(letter) ? letters.replace(letter, "") : letters + letter);
  }
</script>

<div class="stack tight">
  <label class="field">
    {t("cdf-letters")}
    <TextBox
      class="box"
      bind:value={() => field.typed ?? letters, (text) => (field.typed = text)}
      maxBytes={400}
      autocapitalize="characters"
      onenter={field.commit}
      onblur={field.commit}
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
    grid-template-columns: repeat(auto-fill, minmax(2.6rem, 1fr));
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

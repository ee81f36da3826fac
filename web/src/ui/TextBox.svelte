<script lang="ts">
  import { onMount } from "svelte";
  import type { HTMLInputAttributes } from "svelte/elements";
  import { Typing } from "./typing";

  interface Props extends Omit<HTMLInputAttributes, "value"> {
    value: string;
    maxBytes: number;
    onenter: () => void;
  }
  let { value = $bindable(), maxBytes, onenter, ...attributes }: Props = $props();

  let box: HTMLInputElement;
  let typing = $state.raw<Typing>();

  onMount(() => {
    typing = new Typing(box, {
      maxBytes: () => maxBytes,
      typed: (text) => {
        value = text;
        // If that was refused, as it is after the buzzer, the box goes back to what counts.
        typing?.write(value);
      },
      entered: () => onenter(),
    });
  });

  $effect(() => typing?.write(value));

  // A locked box must not go on showing a word that the keyboard is still changing.
  $effect(() => {
    if (attributes.readonly) typing?.stopComposing();
  });

  export function focus() {
    box.focus();
  }

  export function finishWord() {
    typing?.finishWord();
  }
</script>

<!-- Autocorrect would rewrite answers, and spell-check would give them away. -->
<input
  bind:this={box}
  type="text"
  class="box hand"
  autocomplete="off"
  autocorrect="off"
  autocapitalize="off"
  spellcheck="false"
  writingsuggestions="false"
  {...attributes}
/>

<script lang="ts">
  import { t } from "../../text/language.svelte";

  let { letter }: { letter: string } = $props();
</script>

<b class="yellow" role="img" aria-label={t("cdf-letter-is", { letter })}>{letter}</b>

<style>
  b {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.5em;
    height: 1.5em;
    border: 2px solid var(--on-crayon);
    border-radius: var(--blob);
    font-size: calc(min(var(--letter, 3.4rem), 20vw) / 1.5);
    font-weight: 900;
    line-height: 1;
    rotate: -5deg;
    animation: pop 0.4s;
  }
</style>

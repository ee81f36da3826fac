<!-- A refusal beside its cause, for dialogs, which cover the page's own notices. -->
<script lang="ts">
  import type { Refused } from "../net/room-connection";
  import { refusalText } from "../text/refusals";

  let { refused }: { refused: Refused | undefined } = $props();
</script>

{#if refused}<p class="note coral" role="alert">{refusalText(refused)}</p>{/if}

<script lang="ts">
  import type { LiveRoom } from "../net/room.svelte";
  import { t } from "../text/language.svelte";
  import { lasting } from "../ui/lasting.svelte";

  let { room }: { room: LiveRoom } = $props();

  const USUAL_ANSWER_MS = 800;

  const waiting = lasting(() => room.unsent.commands.length > 0, USUAL_ANSWER_MS);
</script>

{#if waiting.shown}<p class="note small" role="status">{t("not-sent-help")}</p>{/if}

<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Refused } from "../net/line";
  import type { LiveRoom } from "../net/room.svelte";
  import RefusalNote from "./RefusalNote.svelte";
  import { t } from "../text/language.svelte";
  import Dialog from "../ui/Dialog.svelte";

  interface Props {
    room: LiveRoom;
    refused: Refused | undefined;
    onclose: () => void;
    children: Snippet;
  }
  let { room, refused, onclose, children }: Props = $props();
</script>

<Dialog title={t("settings")} {onclose}>
  {#if !room.state.youLead}<p class="note">{t("host-decides")}</p>{/if}
  <fieldset class="stack" disabled={!room.state.youLead}>{@render children()}</fieldset>
  {#snippet footer()}
    <RefusalNote {refused} />
    <button class="button yellow" onclick={onclose}>{t("done")}</button>
  {/snippet}
</Dialog>

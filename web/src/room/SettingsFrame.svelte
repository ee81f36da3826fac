<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Refused } from "../net/room-connection";
  import type { LiveRoom } from "../net/room.svelte";
  import NotSent from "./NotSent.svelte";
  import RefusalNote from "./RefusalNote.svelte";
  import { t } from "../text/language.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { gatherFields } from "../ui/fields.svelte";

  interface Props {
    room: LiveRoom;
    draft: { refused: Refused | undefined; settled(): Promise<boolean> };
    onclose: () => void;
    children: Snippet;
  }
  let { room, draft, onclose, children }: Props = $props();

  const commitFields = gatherFields();

  async function finish() {
    if (!room.state.youLead || ((await commitFields()) && (await draft.settled()))) onclose();
  }
</script>

<Dialog title={t("settings")} {onclose}>
  {#if !room.state.youLead}<p class="note">{t("host-decides")}</p>{/if}
  <fieldset class="stack" disabled={!room.state.youLead}>{@render children()}</fieldset>
  {#snippet footer()}
    <RefusalNote refused={draft.refused} />
    <NotSent {room} />
    <button class="button yellow" onclick={finish}>{t("done")}</button>
  {/snippet}
</Dialog>

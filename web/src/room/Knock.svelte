<!-- One line for the host, so that a knock interrupts nobody's writing until they choose to look. -->
<script lang="ts">
  import { type KnockView, Presence } from "../gen/parlour/wire/v2/room_pb";
  import type { Refused } from "../net/room-connection";
  import type { LiveRoom } from "../net/room.svelte";
  import { t } from "../text/language.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import { announce, onChange } from "./announcer.svelte";
  import NotSent from "./NotSent.svelte";
  import RefusalNote from "./RefusalNote.svelte";

  let { room, knock }: { room: LiveRoom; knock: KnockView } = $props();

  const title = $derived(t("knock-by", { name: knock.name }));
  const isNamesake = (name: string) => name.toLowerCase() === knock.name.toLowerCase();
  const vacant = $derived(
    room.state.seats
      .filter((seat) => seat.canGive)
      .sort((a, b) => Number(isNamesake(b.name)) - Number(isNamesake(a.name))),
  );
  const reconnecting = $derived(
    room.state.seats.find(
      (seat) => seat.presence === Presence.RECONNECTING && isNamesake(seat.name),
    ),
  );
  let open = $state(false);
  let refused = $state.raw<Refused>();

  async function answer(letIn: boolean, seatId = 0) {
    const value = { knockId: knock.id, letIn, seatId };
    refused = await room.attempt({ case: "answerKnock", value });
  }

  onChange(
    () => knock.id,
    () => announce(title, "call"),
  );
</script>

<div class="note sky notice">
  <p class="grow">{title}</p>
  <button class="button slim yellow" onclick={() => (open = true)}>{t("knock-answer")}</button>
</div>

{#if open}
  <Dialog {title} onclose={() => (open = false)}>
    <RefusalNote {refused} />
    <NotSent {room} />
    {#if reconnecting}<p>{t("knock-seat-soon", { name: reconnecting.name })}</p>{/if}
    {#each vacant as { id, name } (id)}
      <button class={["button", { yellow: isNamesake(name) }]} onclick={() => answer(true, id)}>
        {t("knock-give-seat", { name })}
      </button>
    {/each}
    <button class="button mint" onclick={() => answer(true)}>{t("knock-let-in")}</button>
    <button class="button" onclick={() => answer(false)}>{t("knock-turn-away")}</button>
  </Dialog>
{/if}

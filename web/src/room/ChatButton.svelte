<!-- The chat on a small screen: behind a button, with each new line shown in passing. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Kept } from "../device/kept.svelte";
  import type { ChatLine } from "../gen/parlour/wire/v2/room_pb";
  import type { LiveRoom } from "../net/room.svelte";
  import { t } from "../text/language.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import { announce } from "./announcer.svelte";
  import Chat from "./Chat.svelte";

  let { room }: { room: LiveRoom } = $props();

  const PEEK_MS = 5_000;

  let open = $state(false);
  const read = untrack(() => new Kept(room.storageKey("read"), 0));
  const unread = $derived(
    room.chat.filter((line) => line.number > read.value && line.seatId !== room.state.yourId),
  );
  const latest = $derived(unread.at(-1));
  let peek = $state.raw<ChatLine>();

  $effect(() => {
    if (open) read.value = room.chat.at(-1)?.number ?? 0;
  });
  $effect(() => {
    // Lines that come with a reload are not news.
    const news =
      latest && room.clock.nowMs() < Number(latest.sentMs) + PEEK_MS ? latest : undefined;
    peek = news;
    if (!news) return;
    announce(`${news.name}: ${news.text}`, "chat");
    const timer = setTimeout(() => (peek = undefined), PEEK_MS);
    return () => clearTimeout(timer);
  });
</script>

<button
  class="button round quiet"
  aria-label={unread.length ? `${t("chat")}, ${t("unread", { n: unread.length })}` : t("chat")}
  onclick={() => (open = true)}
>
  <Icon name="chat" />
  {#if unread.length}<span class="count coral" aria-hidden="true">{unread.length}</span>{/if}
</button>

{#if open}
  <Dialog title={t("chat")} onclose={() => (open = false)}>
    <div class="stack tight chat"><Chat {room} /></div>
  </Dialog>
{:else if peek}
  <p class="peek small" aria-hidden="true"><b><bdi>{peek.name}</bdi>:</b> <bdi>{peek.text}</bdi></p>
{/if}

<style>
  button {
    position: relative;
  }
  .count {
    position: absolute;
    top: 0;
    right: 0;
    min-width: 19px;
    border-radius: 10px;
    font-size: 13px;
    line-height: 19px;
  }
  .chat {
    height: min(24rem, 100dvh - 8rem);
  }
  .peek {
    position: absolute;
    inset: 0.4rem calc(2 * var(--tap)) auto 0;
    overflow: hidden;
    padding: 0.55rem 0.7rem;
    border: var(--line);
    border-radius: 14px 14px 2px;
    background: var(--sheet);
    text-overflow: ellipsis;
    white-space: nowrap;
    pointer-events: none;
    animation: rise 0.2s;
  }
</style>

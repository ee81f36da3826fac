<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../text/language.svelte";
  import Icon from "./Icon.svelte";

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    /** Stays in view while the rest scrolls. */
    footer?: Snippet;
  }
  let { title, onclose, children, footer }: Props = $props();

  const id = $props.id();

  function show(dialog: HTMLDialogElement) {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => {
      dialog.close();
      // The browser gives focus back only when a dialog is closed while still on the page.
      if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
    };
  }

  function closeOnBackdrop(event: MouseEvent & { currentTarget: HTMLDialogElement }) {
    if (event.target === event.currentTarget) event.currentTarget.close();
  }
</script>

<dialog class="card" aria-labelledby={id} {onclose} onclick={closeOnBackdrop} {@attach show}>
  <div class="head">
    <h2 {id}>{title}</h2>
    <button class="button round quiet" aria-label={t("close")} onclick={onclose}>
      <Icon name="cross" />
    </button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (What scrolls must be reachable by keyboard.) -->
  <div class="body stack" tabindex="0">{@render children()}</div>
  {#if footer}<div class="foot stack tight">{@render footer()}</div>{/if}
</dialog>

<style>
  dialog[open] {
    display: flex;
    flex-direction: column;
    width: min(36rem, 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - 24px);
    padding: 0;
    color: inherit;
    text-align: start;
    animation: rise 0.15s;
  }
  dialog::backdrop {
    background: rgb(20 20 30 / 0.6);
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 0.5rem 0.5rem 0.25rem var(--gap);
  }
  .body {
    padding: 0.25rem var(--gap) var(--gap);
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
    position: relative;
  }
  .foot {
    padding: 0.6rem var(--gap);
    border-top: var(--line);
  }
  @media (width < 40rem) {
    dialog[open] {
      margin-bottom: 12px;
    }
  }
</style>

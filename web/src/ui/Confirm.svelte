<!-- A button for what cannot be undone. -->
<script lang="ts">
  import { t } from "../text/language.svelte";
  import Dialog from "./Dialog.svelte";

  interface Props {
    label: string;
    warning: string;
    onconfirm: () => void;
    slim?: boolean;
  }
  let { label, warning, onconfirm, slim = false }: Props = $props();

  let asking = $state(false);

  function confirm() {
    asking = false;
    onconfirm();
  }
</script>

<button class={["button", { slim }]} onclick={() => (asking = true)}>{label}</button>

{#if asking}
  <Dialog title={label} onclose={() => (asking = false)}>
    <p>{warning}</p>
    <div class="row">
      <button class="button coral grow" onclick={confirm}>{t("sure")}</button>
      <button class="button grow" onclick={() => (asking = false)}>{t("cancel")}</button>
    </div>
  </Dialog>
{/if}

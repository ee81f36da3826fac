<!-- A crowd's list shows its first few and your own line, until you ask for the rest. -->
<script lang="ts" generics="Item">
  import type { Snippet } from "svelte";
  import type { LiveRoom } from "../net/room.svelte";
  import { t } from "../text/language.svelte";
  import { isCrowd } from "./crowd";

  interface Props {
    room: LiveRoom;
    items: Item[];
    isOwn: (item: Item) => boolean;
    children: Snippet<[Item[]]>;
  }
  let { room, items, isOwn, children }: Props = $props();

  const FIRST_FEW = 5;

  let opened = $state(false);
  // Nobody can press a button on a television.
  const folds = $derived(isCrowd(items) && !room.watching);
  const few = $derived(items.filter((item, index) => index < FIRST_FEW || isOwn(item)));
</script>

{@render children(folds && !opened ? few : items)}
{#if folds}
  <div class="row centred">
    <button
      class="button slim quiet link"
      aria-expanded={opened}
      onclick={() => (opened = !opened)}
    >
      {opened ? t("show-fewer") : t("show-all", { n: items.length })}
    </button>
  </div>
{/if}

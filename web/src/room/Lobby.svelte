<script lang="ts">
  import type { LiveRoom } from "../net/room.svelte";
  import { t } from "../text/language.svelte";
  import Lazy from "../ui/Lazy.svelte";
  import { arrive } from "./focus";
  import GameChoice from "./GameChoice.svelte";
  import Invite from "./Invite.svelte";
  import { playedGame } from "./names";
  import Seats from "./Seats.svelte";
  import StartBar from "./StartBar.svelte";

  let { room }: { room: LiveRoom } = $props();

  const played = $derived(playedGame(room.state));
</script>

<h1 class="unseen" tabindex="-1" {@attach arrive}>{t("lobby")}</h1>

{#if played}
  <Lazy load={played.load}>
    {#snippet children(game)}<game.Result {room} />{/snippet}
  </Lazy>
{/if}

<div class="columns">
  <div class="stack">
    <section class="card" aria-label={t("invite")}><Invite {room} /></section>
    <div class="card"><Seats {room} /></div>
  </div>
  <GameChoice {room} />
</div>

<StartBar {room} />

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    align-items: start;
    gap: var(--gap);
  }
</style>

<!-- A watcher's view, for a television or a video call. -->
<script lang="ts">
  import type { LiveRoom } from "../net/room.svelte";
  import { t } from "../text/language.svelte";
  import Lazy from "../ui/Lazy.svelte";
  import Switches from "../ui/Switches.svelte";
  import Trio from "../ui/Trio.svelte";
  import DeviceEvents from "./DeviceEvents.svelte";
  import GameChoice from "./GameChoice.svelte";
  import { inviteLink, playedGame } from "./names";
  import { panPage } from "./pan";
  import Qr from "./Qr.svelte";
  import RoomCode from "./RoomCode.svelte";
  import Seats from "./Seats.svelte";

  let { room }: { room: LiveRoom } = $props();

  const played = $derived(playedGame(room.state));

  const phase = $derived(room.state.game.value?.phase.case);

  // Each phase starts at its top, and rests there before the page turns.
  $effect(() => {
    void phase;
    return panPage();
  });
</script>

<div class={["big-screen", { inviting: !played }]}>
  <main class="stack">
    <DeviceEvents {room} />
    {#if !room.state.running}<h1 class={{ unseen: played }}>{t("invited")}</h1>{/if}
    {#if played}
      {#key room.state.gameNumber}
        <Lazy load={played.load}>
          {#snippet children(game)}
            {#if room.state.running}<game.Play {room} />{:else}<game.Result {room} />{/if}
          {/snippet}
        </Lazy>
      {/key}
    {/if}
    {#if !room.state.running}
      <div class="card"><Seats {room} /></div>
      <GameChoice {room} />
    {/if}
  </main>
  <aside class="stack tight centred">
    <div class="trio"><Trio /></div>
    <div class="card stack tight">
      <h2>{room.state.running ? t("scan-to-return") : t("scan-to-join")}</h2>
      <Qr url={inviteLink(room)} />
      <RoomCode code={room.state.code} />
      <p class="small">{room.config.inviteUrl.replace(/^https?:\/\/|\/$/g, "")}</p>
    </div>
    <div class="row centred"><Switches /><a href="#/">{t("home")}</a></div>
  </aside>
</div>

<style>
  .big-screen {
    --code: 1.3rem;
    display: grid;
    gap: 1.25rem;
    min-height: 100dvh;
    padding: 0 var(--gap);
  }
  main {
    justify-content: center;
    padding-block: var(--gap);
  }
  h1 {
    font-size: min(3.6rem, 14vw);
  }
  .trio {
    margin-bottom: -0.9rem;
    font-size: 3.2rem;
  }
  .card {
    position: relative;
  }
  aside {
    align-self: start;
  }
  @media (width >= 56rem) {
    :global(html):has(.big-screen) {
      font-size: max(100%, min(1.35vw, 2.4vh));
    }
    .big-screen {
      grid-template-columns: 1fr 14rem;
    }
    .inviting {
      --code: 2.3rem;
      grid-template-columns: 1fr 23rem;
      padding-inline: 3rem;
    }
    .inviting .trio {
      font-size: 5rem;
    }
    aside {
      position: sticky;
      top: 0;
      height: 100dvh;
    }
  }
</style>

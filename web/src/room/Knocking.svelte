<!-- Where someone waits who has asked to come into a running game. -->
<script lang="ts">
  import type { LiveRoom } from "../net/room.svelte";
  import { t } from "../text/language.svelte";
  import Trio from "../ui/Trio.svelte";
  import DeviceEvents from "./DeviceEvents.svelte";
  import { arrive } from "./focus";

  let { room }: { room: LiveRoom } = $props();
</script>

<main class="stack">
  <DeviceEvents {room} />
  <div class="trio"><Trio /></div>
  <div class="card stack centred">
    <h1 tabindex="-1" {@attach arrive}>{t("knock-title")}</h1>
    <p>{t("room")} <b class="marked">{room.state.code}</b></p>
    <p role="status">{room.state.running ? t("knock-waiting") : t("knock-full")}</p>
    <button class="button" onclick={() => room.leave()}>{t("cancel")}</button>
  </div>
</main>

<style>
  main {
    max-width: 27rem;
    margin: auto;
    padding: 4vh var(--gap);
  }
  .trio {
    margin-bottom: calc(-8px - var(--gap));
    font-size: 76px;
  }
</style>

<script lang="ts">
  import type { GameCard } from "../games/game";
  import { GAMES } from "../games/all";
  import type { LiveRoom } from "../net/room.svelte";
  import { t } from "../text/language.svelte";
  import Icon from "../ui/Icon.svelte";
  import Lazy from "../ui/Lazy.svelte";
  import { chosenGame } from "./names";
  import RoomLanguage from "./RoomLanguage.svelte";

  let { room }: { room: LiveRoom } = $props();

  const chosen = $derived(chosenGame(room.state));
  const offered = $derived(GAMES.filter((card) => room.state.youLead || card === chosen));
  let editing = $state(false);

  function choose(card: GameCard) {
    if (card === chosen) return;
    void room.act({ case: "chooseGame", value: { gameKind: card.kind } }, { lane: "lobby" });
  }
</script>

<section class="card stack" aria-label={t("game")}>
  <div class="games">
    {#each offered as card (card.id)}
      {#if room.state.youLead}
        <button
          class={["button game", { yellow: card === chosen }]}
          aria-pressed={card === chosen}
          onclick={() => choose(card)}
        >
          <span class="art"><card.Art /></span>
          <span>
            {#if card === chosen}<Icon name="tick" />{/if}
            {card.name()}
          </span>
        </button>
      {:else}
        <div class="row">
          <span class="art"><card.Art /></span>
          <h2>{card.name()}</h2>
        </div>
      {/if}
    {/each}
  </div>
  <RoomLanguage {room} />
  {#if chosen}
    <Lazy load={chosen.load}>
      {#snippet children(game)}
        <game.Summary {room} />
        {#if !room.watching}
          <button class="button" onclick={() => (editing = true)}>
            <Icon name="pencil" />{room.state.youLead ? t("change-settings") : t("see-settings")}
          </button>
        {/if}
        {#if editing}<game.SettingsDialog {room} onclose={() => (editing = false)} />{/if}
      {/snippet}
    </Lazy>
  {/if}
</section>

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 7.5rem), 1fr));
    gap: 0.6rem;
  }
  .game {
    flex-direction: column;
    gap: 0.1rem;
    padding: 0.4rem;
    font-size: 1rem;
  }
  .art {
    width: 3.25rem;
  }
</style>

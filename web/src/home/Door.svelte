<!-- Where an invite link lands: one field and one tap. -->
<script lang="ts">
  import { t } from "../text/language.svelte";
  import Trio from "../ui/Trio.svelte";
  import { visit } from "../visit.svelte";
  import NameBox from "./NameBox.svelte";
  import Progress from "./Progress.svelte";

  let { code }: { code: string } = $props();

  let nameBox = $state<NameBox>();

  function join() {
    const name = nameBox?.take();
    if (name && !visit.waitingOn) void visit.join(code, name);
  }
</script>

<div class="door">
  <div class="trio"><Trio /></div>
  <div class="card stack">
    <div class="centred">
      <h1>{t("invited")}</h1>
      <p>{t("room")} <b class="marked">{code}</b></p>
    </div>
    <Progress />
    {#if visit.waitingOn !== "resume" && !visit.problem?.remedy}
      {#each visit.offers as seat (seat.token)}
        <button class="button big sky" onclick={() => visit.resume(seat)}>
          {t("continue-as", { name: seat.name })}
        </button>
      {/each}
      {#if visit.offers.length > 0}<p class="faint">{t("or-someone-new")}</p>{/if}
      <NameBox bind:this={nameBox} onenter={join} />
      <button class="button big yellow" onclick={join}>{t("join")}</button>
      <a class="button quiet link" href="#tv/{code}">{t("just-watch")}</a>
    {/if}
  </div>
</div>

<style>
  .door {
    width: min(100%, 25rem);
    margin: 4vh auto 0;
  }
  .trio {
    margin-bottom: -8px;
    font-size: 76px;
  }
  b {
    letter-spacing: 0.12em;
  }
</style>

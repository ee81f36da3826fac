<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { byTouch } from "../../device/pointer";
  import type { CatDogFishView, OwnSheet } from "../../gen/parlour/wire/v2/catdogfish_pb";
  import type { LiveRoom } from "../../net/room.svelte";
  import { onChange } from "../../room/announcer.svelte";
  import { busyElsewhere } from "../../room/focus";
  import { categoryLabel } from "../../text/categories";
  import Icon from "../../ui/Icon.svelte";
  import TextBox from "../../ui/TextBox.svelte";
  import { Saver } from "./saver.svelte";
  import { t } from "../../text/language.svelte";
  import { languageTag } from "../../text/languages";

  interface Props {
    room: LiveRoom;
    view: CatDogFishView;
    sheet: OwnSheet;
    deadlineMs: number;
    noCountdown: boolean;
  }
  let { room, view, sheet, deadlineMs, noCountdown }: Props = $props();

  const saver = untrack(() => new Saver(room, view.roundId, view.categories.length));
  const timeUp = $derived(room.nowMs >= deadlineMs);
  const locked = $derived(saver.done || saver.closed);
  const untouched = $derived(byTouch.current && !locked && !saver.answers.some(Boolean));
  const status = $derived.by(() => {
    if (locked && !saver.saved) return t("not-sent");
    return saver.closed ? t("cdf-pencils-down") : saver.done ? t("cdf-handed-in") : "";
  });
  let paper: HTMLElement;

  // Enter in the last box goes to Done without pressing it, since Done cannot be taken back.
  const focusStop = (index: number) =>
    paper.querySelectorAll<HTMLElement>("input, button")[index]?.focus();
  const save = () => void saver.save();

  onChange(
    () => sheet,
    () => saver.hear(sheet),
  );
  onChange(
    () => deadlineMs,
    () => saver.closeAt(deadlineMs),
  );
  onChange(
    () => room.status === "live",
    (live) => live && save(),
  );
  // A phone that slept through the deadline wakes with the saver's own timer still to run.
  onChange(
    () => timeUp,
    () => timeUp && saver.close(),
  );
  onMount(() => {
    if (!locked && !busyElsewhere()) focusStop(Math.max(0, saver.answers.indexOf("")));
    return () => saver.stop();
  });
</script>

<svelte:window onpagehide={save} />
<svelte:document onvisibilitychange={save} />

<section class={["card", { locked }]} aria-label={t("cdf-sheet")} bind:this={paper}>
  {#each view.categories as category, index (index)}
    <label>
      <span>{categoryLabel(category)}</span>
      <TextBox
        class="hand"
        bind:value={() => saver.answers[index] ?? "", (text) => saver.write(index, text)}
        maxBytes={room.state.limits?.answerBytes ?? 0}
        lang={languageTag(room.state.language)}
        placeholder={untouched && index === 0
          ? t("tap-to-write", { start: view.letter })
          : `${view.letter}…`}
        readonly={locked}
        enterkeyhint="next"
        onenter={() => focusStop(index + 1)}
      />
    </label>
  {/each}
  <div class="stack tight end">
    <button
      class="button big yellow"
      aria-disabled={locked}
      onclick={() => locked || saver.finish()}
    >
      <Icon name="tick" />{t("cdf-done")}
    </button>
    <p class="centred" role="status">
      {status}
    </p>
    {#if noCountdown && !saver.closed}<p class="small faint">{t("cdf-no-countdown")}</p>{/if}
  </div>
</section>

<style>
  section {
    --indent: min(1.9rem, 7vw);
    padding: 0.5rem 0 0.4rem;
    background: linear-gradient(var(--margin), var(--margin)) var(--indent) 0 / 2px 100% no-repeat
      var(--sheet);
  }
  label {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.5rem;
    padding: 0.3rem 0.6rem 0.2rem calc(var(--indent) + 0.7rem);
    border-bottom: 1.5px solid var(--rule);
    cursor: text;
  }
  /* The holes of a page from a ring binder. */
  label::before {
    position: absolute;
    top: calc(50% - 5px);
    left: calc(var(--indent) / 2 - 5px);
    width: 10px;
    height: 10px;
    border: 1.5px solid var(--rule);
    border-radius: 50%;
    background: var(--paper);
    content: "";
  }
  label:focus-within {
    background: var(--marker);
    box-shadow: inset 0 -3px var(--pen);
  }
  span {
    flex: 0 0 min(100%, 12rem);
    font-size: 0.95rem;
    font-weight: 800;
    line-height: 1.2;
  }
  label :global(input) {
    flex: 1 1 14rem;
    width: 100%;
    margin-top: -0.2rem;
    padding: 0 0 0.15rem;
    border: 0;
    outline: none;
    background: none;
    color: var(--pen);
    font-family: var(--hand);
    font-size: 1.7rem;
  }
  .locked label :global(input) {
    color: var(--faint);
  }
  .end {
    padding: 0.9rem var(--gap) 0 calc(var(--indent) + 0.7rem);
  }
  @media (width >= 40rem) {
    label {
      padding-block: 0.6rem 0.3rem;
    }
  }
</style>

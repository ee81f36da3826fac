<script lang="ts" module>
  export interface Placing {
    seatId: number;
    name: string;
    place: number;
    points: number;
    note?: string;
  }
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import { canShare, share } from "../device/share";
  import type { LiveRoom } from "../net/room.svelte";
  import { t } from "../text/language.svelte";
  import { listed } from "../text/format";
  import { fitWords } from "../ui/fit";
  import Icon from "../ui/Icon.svelte";
  import { announce, onChange } from "./announcer.svelte";
  import CopyButton from "./CopyButton.svelte";
  import { isCrowd } from "./crowd";
  import { shownName } from "./names";
  import Shortlist from "./Shortlist.svelte";
  import Steps from "./Steps.svelte";

  interface Props {
    room: LiveRoom;
    title: string;
    placings: Placing[];
    stopped: boolean;
    children?: Snippet;
  }
  let { room, title, placings: given, stopped, children }: Props = $props();

  const placings = $derived(
    given.map((each) => ({ ...each, name: shownName(room.state, each.seatId, each.name) })),
  );
  const crowd = $derived(isCrowd(placings));
  const own = $derived(placings.find(({ seatId }) => seatId === room.state.yourId));
  const headline = $derived.by(() => {
    const names = placings.filter(({ place }) => place === 1).map(({ name }) => name);
    if (stopped || !names[0]) return t("stopped");
    if (names.length === 1) return t("winner", { name: names[0] });
    return names.length > 3
      ? t("many-winners", { n: names.length })
      : t("winners", { names: listed(names) });
  });
  const text = $derived(
    [
      t("label", { label: title, text: headline }),
      ...placings.map(
        ({ place, name, points }) => `${place ? `${place}.` : "–"} ${name} (${points})`,
      ),
      room.config.inviteUrl,
    ].join("\n"),
  );

  onChange(
    () => room.state.gameNumber,
    () => announce(headline, stopped ? undefined : "finish"),
  );
</script>

<section class={["card result", { crowd }]} aria-label={t("results")}>
  <div class="stack tight centred">
    <p class="small faint">{title}</p>
    <h2 {@attach fitWords(headline)}><span class="marked">{headline}</span></h2>
    {#if crowd && own?.place}<p>
        <b>{t("your-place", { place: own.place, of: placings.length })}</b>
      </p>{/if}
    {#if !stopped}<Steps
        {room}
        {crowd}
        placings={placings.filter(({ place }) => place <= 3)}
      />{/if}
  </div>
  <div class="stack tight">
    <Shortlist {room} items={placings} isOwn={({ seatId }) => seatId === room.state.yourId}>
      {#snippet children(shown)}
        <table aria-label={t("results")}>
          <thead>
            <tr class="small faint">
              <th scope="col">{t("place")}</th><th scope="col">{t("player-column")}</th><th
                scope="col"
              >
                {t("points")}
              </th>
            </tr>
          </thead>
          <tbody>
            {#each shown as { seatId, name, place, points, note } (seatId)}
              <tr class={{ own: seatId === room.state.yourId }}>
                <td>{place || "–"}</td>
                <th scope="row">
                  <p {@attach fitWords(name)}>
                    <bdi>{name}</bdi>
                    {#if note}<span class="small faint">{note}</span>{/if}
                  </p>
                </th>
                <td>{points}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      {/snippet}
    </Shortlist>
    {@render children?.()}
    {#if !room.watching}
      <div class="row centred">
        {#if canShare}
          <button class="button slim" onclick={() => share({ text })}>
            <Icon name="share" />{t("share-result")}
          </button>
        {:else}
          <CopyButton label={t("share-result")} {text} />
        {/if}
      </div>
    {/if}
  </div>
</section>

<style>
  .result {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    align-items: center;
    gap: var(--gap) 2rem;
  }
  .crowd {
    align-items: start;
  }
  h2 {
    font-size: min(2.3rem, 13vw);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-weight: 800;
  }
  th,
  td {
    padding: 0.25rem min(0.4rem, 1.5vw);
    border-bottom: 1.5px solid var(--rule);
    text-align: start;
  }
  tr > :is(:first-child, :last-child) {
    width: 1%;
    white-space: nowrap;
  }
  tbody th {
    max-width: 0; /* Or a long name would widen the table, and not be made to fit it. */
  }
  thead th {
    font-size: min(1em, 5vw);
  }
  tr > :last-child {
    text-align: end;
  }
  th span {
    font-weight: 550;
  }
  .own {
    background: var(--tint);
  }
</style>

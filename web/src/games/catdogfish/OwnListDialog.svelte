<!-- Where the host pastes or uploads the words on which one category is judged. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { Kept } from "../../device/kept.svelte";
  import type { Refused } from "../../net/room-connection";
  import type { LiveRoom } from "../../net/room.svelte";
  import NotSent from "../../room/NotSent.svelte";
  import RefusalNote from "../../room/RefusalNote.svelte";
  import { categoryLabel } from "../../text/categories";
  import { t } from "../../text/language.svelte";
  import CheckField from "../../ui/CheckField.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { listKind } from "./lists";
  import { byteSize } from "./markers";
  import { keptWords, removeList, sendList } from "./own-lists";
  import { asText, decodeText, EVERY_COLUMN, readWords } from "./pasted-words";

  interface Props {
    room: LiveRoom;
    category: string;
    onclose: () => void;
  }
  let { room, category, onclose }: Props = $props();

  const MOST_FILE_BYTES = 1_000_000;
  const WORDS_SHOWN = 6;
  const clipped = (text: string) => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

  const saved = untrack(() => asText(keptWords(room, category)));
  const typed = untrack(
    () => new Kept<string | undefined>(room.storageKey(`words.${category}`), undefined),
  );
  const text = $derived(typed.value ?? saved);
  let skipsHeading = $state<boolean>();
  let column = $state<number>();
  let badFile = $state<{ name: string; tooLarge: boolean }>();
  let refused = $state.raw<Refused>();
  let sending = $state(false);

  const label = $derived(categoryLabel(category));
  // The first line of a list that was in use is a word, however much it looks like a heading.
  const startsAsSaved = $derived(saved !== "" && text.split("\n")[0] === saved.split("\n")[0]);
  const reading = $derived(
    readWords(text, label, {
      skipsHeading: skipsHeading ?? (startsAsSaved ? false : undefined),
      column,
    }),
  );
  const words = $derived(reading.words);
  const most = $derived(room.state.limits?.ownWords ?? 0);
  const problem = $derived.by(() => {
    const long = words.find((word) => byteSize(word) > (room.state.limits?.answerBytes ?? 0));
    if (long) return t("cdf-word-too-long", { word: clipped(long) });
    return words.length > most ? t("cdf-too-many-words", { n: words.length, most }) : "";
  });
  const blocked = $derived(sending || words.length === 0 || problem !== "");

  async function upload({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (!file) return;
    const bytes = await file
      .slice(0, MOST_FILE_BYTES)
      .arrayBuffer()
      .catch(() => undefined);
    const read = bytes && decodeText(new Uint8Array(bytes));
    input.value = "";
    badFile = undefined;
    if (read === undefined || file.size > MOST_FILE_BYTES) {
      badFile = { name: file.name, tooLarge: read !== undefined };
      return;
    }
    // A file takes the place of the last list, but not of words that were typed since.
    typed.value = text === saved || !text.trim() ? read : `${text.trimEnd()}\n${read}`;
    skipsHeading = column = undefined;
  }

  async function finish(request: Promise<Refused | undefined>, leftInBox?: string) {
    const close = onclose;
    sending = true;
    refused = await request;
    sending = false;
    if (refused) return;
    typed.value = leftInBox;
    close();
  }
</script>

<Dialog title={t("cdf-own-list-for", { category: label })} {onclose}>
  <p class="small">{t("cdf-own-list-help", { most })}</p>
  <label class="field">
    {t("cdf-words")}
    <textarea
      class="box"
      rows="4"
      spellcheck="false"
      autocapitalize="off"
      oninput={() => (badFile = undefined)}
      bind:value={() => text, (value) => (typed.value = value)}></textarea>
  </label>
  <label class="button slim file">
    {t("cdf-upload")}
    <input class="unseen" type="file" onchange={upload} />
  </label>
  {#if reading.heading && !startsAsSaved}
    <CheckField
      label={t("cdf-skip-heading", { text: clipped(reading.heading) })}
      checked={reading.skipsHeading}
      onchange={(on) => (skipsHeading = on)}
    />
  {/if}
  {#if reading.columns.length > 1}
    <label class="field">
      {t("cdf-column")}
      <select class="box" bind:value={() => reading.column, (value) => (column = value)}>
        <option value={EVERY_COLUMN}>{t("cdf-every-column")}</option>
        {#each reading.columns as { index, first } (index)}
          <option value={index}>{clipped(first)}…</option>
        {/each}
      </select>
    </label>
  {/if}
  {#if listKind(room, category) === "own"}
    <button class="button slim coral" onclick={() => finish(removeList(room, category), text)}>
      {t("cdf-remove-list")}
    </button>
  {/if}
  {#snippet footer()}
    {#if badFile}
      <p class="note small coral" role="alert">
        {badFile.tooLarge
          ? t("cdf-file-too-large", { name: badFile.name })
          : t("cdf-not-text", { name: badFile.name })}
      </p>
    {/if}
    {#if problem}<p class="note small coral" role="alert">{problem}</p>{/if}
    <p class="small" role="status">
      <b>{t("cdf-word-count", { n: words.length })}</b>
      {words.slice(0, WORDS_SHOWN).map(clipped).join(" · ")}{words.length > WORDS_SHOWN ? " …" : ""}
      {#if reading.repeats}<span class="faint">
          {t("cdf-repeats", { n: reading.repeats })}
        </span>{/if}
    </p>
    <RefusalNote {refused} />
    <NotSent {room} />
    <button
      class="button yellow"
      aria-disabled={blocked}
      onclick={() => blocked || finish(sendList(room, category, words))}
    >
      {t("cdf-use-words")}
    </button>
  {/snippet}
</Dialog>

<style>
  textarea {
    font-weight: 550;
    resize: vertical;
  }
  .file {
    position: relative;
    flex: none;
  }
  .file:has(:focus-visible) {
    outline: 3px solid var(--pen);
    outline-offset: 2px;
  }
</style>

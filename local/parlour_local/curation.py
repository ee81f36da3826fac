"""An operator's changes to the community dictionary. It prints nothing and reads no file."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from parlour import limits
from parlour.service.entries import OPERATOR, Entry, Voice
from parlour.service.ports import Entries
from parlour.words import vietnamese, vietnamese_list
from parlour.words.categories import CATEGORY_IDS
from parlour.words.clean import clean, size
from parlour.words.community import WordId
from parlour.words.identity import identity
from parlour.words.languages import DEFAULT_LANGUAGE, language_of_community_list
from parlour.words.lists import official_list
from parlour.words.offensive import is_offensive
from parlour_local.dictionary import DictionaryError

LIST_IDS = tuple(sorted((*CATEGORY_IDS, "en", "vi")))
# Tables go on voting while an operator works, and any of them may write first.
_TRIES = 5
_BUSY = "Tables kept changing these words. Try again."


class Named(NamedTuple):
    """A word, under the key that a game would look it up by."""

    id: WordId
    spelling: str

    def __str__(self) -> str:
        return f"{self.spelling} ({self.id.list_id})"


class Offered(Struct, frozen=True):
    """One row of an import."""

    line: int
    word: Named
    blocked: bool
    first_ms: int | None
    last_ms: int | None
    voices: dict[str, Voice]


class Imported(NamedTuple):
    """Counts of words, but of rows for `skipped`."""

    added: int
    updated: int
    unchanged: int
    skipped: int
    notes: list[str]


def find_list(name: str) -> str:
    """The list that `name` means: its id, or anything a host may call that category."""
    name = name.strip()
    if list_id := name.lower() if name.lower() in LIST_IDS else DEFAULT_LANGUAGE.category_id(name):
        return list_id
    fault = f"There is no list {name!r}" if name else "No list is named"
    raise DictionaryError(f"{fault}. The lists: {', '.join(LIST_IDS)}.")


def name_word(list_id: str, text: str) -> Named:
    spelling = clean(text)
    if size(spelling) > limits.ANSWER_BYTES:
        raise DictionaryError(f"{spelling[:30]!r}... is longer than {limits.ANSWER_BYTES} bytes.")
    key = (
        vietnamese.word_key(spelling)
        if list_id == "vi"
        else identity(DEFAULT_LANGUAGE, list_id, spelling)
    )
    if not key:
        raise DictionaryError(f"{spelling!r} is not a word." if spelling else "The word is empty.")
    return Named(WordId(list_id, key), spelling)


def all_entries(entries: Entries) -> Iterator[Entry]:
    """By list and key. The table is never scanned."""
    for list_id in LIST_IDS:
        yield from entries.starting_with(list_id, "")


def remove(entries: Entries, word: Named) -> Entry:
    """Forget a word, its votes and any block, and return what was forgotten."""
    # By spelling too, because a key can change when the official lists do.
    found = entries.get_many([word.id]) or [
        entry
        for entry in entries.starting_with(word.id.list_id, "")
        if entry.spelling.casefold() == word.spelling.casefold()
    ]
    if not found:
        raise DictionaryError(f"{word} is not in the community dictionary.")
    entries.delete(found[0].id)
    return found[0]


def block(entries: Entries, word: Named, now_ms: int) -> None:
    for _ in range(_TRIES):
        if found := entries.get_many([word.id]):
            if found[0].blocked:
                return
            blocked = replace(found[0], blocked=True, version=found[0].version + 1)
        elif _is_official(word):
            raise DictionaryError(f"{word} is on the official list, which a block does not change.")
        else:
            blocked = Entry(*word.id, word.spelling, now_ms, now_ms, blocked=True)
        if entries.put(blocked):
            return
    raise DictionaryError(_BUSY)


def import_rows(entries: Entries, rows: Sequence[Offered], now_ms: int) -> Imported:
    """Merge all the rows in, or none."""
    skipped = {row: why for row, why in enumerate(map(_why_not, rows)) if why}
    kept = [row for index, row in enumerate(rows) if index not in skipped]
    for _ in range(_TRIES):
        stored = {entry.id: entry for entry in entries.get_many({row.word.id for row in kept})}
        merged: dict[WordId, Entry] = {}
        for row in kept:
            word_id = row.word.id
            merged[word_id] = _merged(merged.get(word_id) or stored.get(word_id), row, now_ms)
        changed = [entry for entry in merged.values() if entry != stored.get(entry.id)]
        if entries.put_all([replace(entry, version=entry.version + 1) for entry in changed]):
            notes = [
                f"Line {row.line}: {row.word} {note}."
                for index, row in enumerate(rows)
                if (note := skipped.get(index) or _why_unplayable(merged[row.word.id], row))
            ]
            added, unchanged = len(merged) - len(stored), len(merged) - len(changed)
            return Imported(added, len(changed) - added, unchanged, len(skipped), notes)
    raise DictionaryError(_BUSY)


def _merged(entry: Entry | None, row: Offered, now_ms: int) -> Entry:
    """`entry` with whatever the row adds. Each table's later say wins, and a block always does."""
    offered = row.voices
    if not offered and not row.blocked and not (entry and _has_operators_say(entry)):
        offered = {OPERATOR: Voice(1, now_ms)}
    dates = [when for when in (row.first_ms, row.last_ms) if when is not None]
    dates = dates or [voice.decided_ms for voice in offered.values()]
    dates += [entry.first_ms, entry.last_ms] if entry else []
    voices = dict(entry.voices) if entry else {}
    for table, voice in offered.items():
        if table not in voices or voice.decided_ms > voices[table].decided_ms:
            voices[table] = voice
    return Entry(
        *row.word.id,
        spelling=entry.spelling if entry else row.word.spelling,
        first_ms=min(dates, default=now_ms),
        last_ms=max(dates, default=now_ms),
        voices=voices,
        blocked=row.blocked or bool(entry and entry.blocked),
        version=entry.version if entry else 0,
    )


def _has_operators_say(entry: Entry) -> bool:
    return entry.blocked or OPERATOR in entry.voices


def _why_not(row: Offered) -> str:
    # A block is always kept: lists change, and the word may need it again.
    if row.blocked:
        return ""
    if _is_official(row.word):
        return "is on the official list already, so it was skipped"
    if is_offensive(row.word.spelling, language_of_community_list(row.word.id.list_id)):
        return "is on the list of offensive words, so it was skipped"
    if row.word.id.list_id == "vi" and " " not in row.word.id.key:
        return "has one syllable and could never be played, so it was skipped"
    return ""


def _why_unplayable(entry: Entry, row: Offered) -> str:
    """Why a word that the operator asked for will not count even now."""
    if entry.blocked and not row.blocked:
        return "stays blocked; remove it to lift the block"
    if not row.blocked and not row.voices and not entry.recognised(1):
        return "was struck by tables and does not count; remove it to clear their votes"
    return ""


def _is_official(word: Named) -> bool:
    if word.id.list_id == "vi":
        return vietnamese_list.find(word.id.key) is not None
    return official_list(DEFAULT_LANGUAGE, word.id.list_id).find(word.spelling) is not None

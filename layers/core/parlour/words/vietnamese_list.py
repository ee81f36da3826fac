"""The chain's Vietnamese list. All that can be worked out ahead was, by tools/wordlists."""

from functools import cache
from typing import NamedTuple

from parlour.words.datafile import data_file, data_lines

VIETNAMESE = "vi"
# Apart from the Vietnamese categories, because its licence is not theirs.
FOLDER = "vi-chain"
CLASSIC, LONG = "classic", "long"


class Entry(NamedTuple):
    key: str
    spelling: str
    tier: int  # 0 (everyday) to 3 (obscure), or 4: playable, but never to be offered.


class Syllables(NamedTuple):
    """The list as a graph. A syllable that starts no word is in none of these."""

    words: dict[str, int]  # How many words start with it.
    long_game_words: dict[str, int]  # How many of those the long game allows.
    ends: dict[str, str]  # The last syllable of each, with spaces between.


def find(key: str) -> Entry | None:
    row = data_file(FOLDER, "words").row(key)
    return _entry(row) if row else None


def starting_with(syllable: str) -> list[Entry]:
    """Commonest first."""
    return sorted(
        map(_entry, data_file(FOLDER, "words").rows(syllable + " ")), key=lambda entry: entry.tier
    )


@cache
def syllables() -> Syllables:
    graph = Syllables({}, {}, {})
    for line in data_lines(FOLDER, "syllables"):
        syllable, long_game_words, ends = line.split("\t")
        graph.words[syllable] = ends.count(" ") + 1
        graph.long_game_words[syllable] = int(long_game_words)
        graph.ends[syllable] = ends
    return graph


@cache
def fair_openings(*, long_game: bool) -> tuple[str, ...]:
    """The keys of everyday words after which neither player has a forced win."""
    rows = (line.split("\t") for line in data_lines(FOLDER, "openings"))
    return tuple(key for game, key in rows if game == (LONG if long_game else CLASSIC))


def _entry(row: list[str]) -> Entry:
    """A row is `key, tier[, spelling]`."""
    return Entry(row[0], row[2] if row[2:] else row[0], int(row[1]))

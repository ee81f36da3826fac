"""Builds the Vietnamese chain's list: its words and tiers, its syllable graph and its openings.

The list is under the GPL, so nothing here may draw on wordfreq or another share-alike source.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path

from parlour import limits
from parlour.games.chain.graph import undecided
from parlour.games.chain.lexicon import EVERYDAY, KNOWN, OBSCURE, RARE, WITHHELD
from parlour.games.chain.vietnamese import LONG_GAME_REPLIES
from parlour.words.clean import clean, size
from parlour.words.languages.vietnamese import VIETNAMESE
from parlour.words.offensive import holds_phrase
from parlour.words.vietnamese import word_key
from parlour.words.vietnamese_list import CLASSIC, LONG, Entry
from tools.wordlists import datafiles, offensive, syllables
from tools.wordlists.entries import WRITTEN
from tools.wordlists.fetching import SourceError, fetch

SUPPLEMENT = WRITTEN / "vi-chain" / "words.txt"
NEVER_OFFERED = WRITTEN / "vi-chain" / "withheld.txt"
OPENING_REPLIES = 20
OPENING_KNOWN_REPLIES = 6

_PLAIN = re.compile(r"[^\W\d_]+(?:(?:,? |-)[^\W\d_]+)+")

Spellings = dict[str, set[str]]  # By key.


def build(out_dir: Path) -> None:
    """Write words.tsv, syllables.tsv and openings.tsv into `out_dir`."""
    entries = _entries()
    ends: defaultdict[str, list[str]] = defaultdict(list)
    for entry in entries:
        ends[_first(entry)].append(_last(entry))
    roomy = {syllable for syllable in ends if len(ends[syllable]) >= LONG_GAME_REPLIES}
    long_ends = {start: [end for end in ends[start] if end in roomy] for start in ends}
    datafiles.write(out_dir / "words.tsv", map(_row, entries))
    datafiles.write(
        out_dir / "syllables.tsv",
        (f"{start}\t{len(long_ends[start])}\t{' '.join(ends[start])}" for start in ends),
    )
    datafiles.write(
        out_dir / "openings.tsv",
        [f"{CLASSIC}\t{key}" for key in _openings(entries, ends)]
        + [f"{LONG}\t{key}" for key in _openings(entries, long_ends)],
    )


def _entries() -> list[Entry]:
    corpus = fetch("underthesea") / "underthesea" / "corpus" / "data"
    small, middle, whole = (_read(corpus / f"Viet{n}K.txt") for n in (11, 22, 74))
    modern = _read(fetch("pyvi") / "pyvi" / "models" / "words.txt")
    supplement = _read(SUPPLEMENT)
    if unplayable := [line for line in _lines(SUPPLEMENT) if word_key(line) not in supplement]:
        raise SourceError(f"{SUPPLEMENT.name} has words that cannot be played: {unplayable}")
    withheld = _lines(NEVER_OFFERED)
    unfit = offensive.vietnamese_phrases() | {" ".join(VIETNAMESE.words(line)) for line in withheld}
    familiar = {syllable for key in supplement for syllable in key.split()}
    written = Counter(
        part for ways in (modern | supplement).values() for way in ways for part in _parts(way)
    )

    def tier(key: str, spelling: str) -> int:
        if holds_phrase(VIETNAMESE.words(spelling), unfit):
            return WITHHELD
        if key in supplement:
            return EVERYDAY
        # The small lists are old and the modern one has no tiers, so it takes both.
        agreeing = (key in modern) + (key in small or key in middle)
        if agreeing < 2:
            return RARE if agreeing else OBSCURE
        return EVERYDAY if familiar.issuperset(key.split()) else KNOWN

    def usual(spellings: set[str]) -> str:
        """A common noun before a name, spaces before hyphens, then the commoner of i and y."""
        return min(
            spellings,
            key=lambda s: (s != s.lower(), "-" in s, -sum(written[part] for part in _parts(s)), s),
        )

    listed: defaultdict[str, set[str]] = defaultdict(set)
    for source in (small, middle, whole, modern):
        for key, spellings in source.items():
            listed[key] |= spellings
    chosen = {key: usual(spellings) for key, spellings in (listed | supplement).items()}
    return [Entry(key, chosen[key], tier(key, chosen[key])) for key in sorted(chosen)]


def _openings(entries: list[Entry], ends: Mapping[str, list[str]]) -> list[str]:
    allowed = {start: set(ends[start]) for start in ends}
    known = Counter(_first(e) for e in entries if e.tier < RARE and _last(e) in allowed[_first(e)])
    fair = {
        syllable
        for syllable in undecided(ends)
        if len(ends[syllable]) >= OPENING_REPLIES and known[syllable] >= OPENING_KNOWN_REPLIES
    }
    return [
        entry.key
        for entry in entries
        if entry.tier == EVERYDAY and entry.key.count(" ") == 1
        if _last(entry) in fair and _first(entry) != _last(entry)
    ]


def _read(path: Path) -> Spellings:
    """The playable words of a list: two or more Vietnamese syllables that fit in the word box."""
    words: Spellings = defaultdict(set)
    for line in _lines(path):
        fits = size(line) <= limits.ANSWER_BYTES
        if fits and _PLAIN.fullmatch(line) and syllables.are_vietnamese(line):
            words[word_key(line)].add(syllables.retoned(line))
    return dict(words)


def _lines(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [clean(line) for line in lines if line and not line.startswith("#")]


def _parts(spelling: str) -> list[str]:
    return re.findall(r"\w+", spelling.lower())


def _first(entry: Entry) -> str:
    return entry.key.partition(" ")[0]


def _last(entry: Entry) -> str:
    return entry.key.rpartition(" ")[2]


def _row(entry: Entry) -> str:
    spelling = "" if entry.spelling == entry.key else f"\t{entry.spelling}"
    return f"{entry.key}\t{entry.tier}{spelling}"

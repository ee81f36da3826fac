"""An entry on its way into a list, and the text files in which the project writes its own."""

import re
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from parlour.words.fold import is_blank
from parlour.words.language import Language
from tools.wordlists.fetching import SourceError

WRITTEN = Path(__file__).parent / "written"
_ITEM = re.compile(r"[^,\s](?:[^,\n]*[^,\s])?")


class Entry(NamedTuple):
    spellings: tuple[str, ...]  # Ways to write one answer. The first is shown.
    tier: int
    commonness: int | None = None  # Orders a tier, highest first. None: by word frequency.
    aliases: tuple[str, ...] = ()  # More spellings, which give way to any other word of the list.


def listed_text(language: Language, spelling: str) -> str:
    """The part of a spelling that a list is keyed by: all of Le Havre, but not all of The Hague."""
    return spelling if language.names_keep_articles else language.without_article(spelling)


@cache
def words_of(language: Language, spelling: str) -> tuple[str, ...]:
    return tuple(language.words(listed_text(language, spelling)))


def key_of(language: Language, spelling: str) -> str:
    return "".join(words_of(language, spelling))


def read_entries(path: Path) -> list[Entry]:
    """Comma-separated entries: `*` marks tier 0, and `a = b` gives spellings of one answer."""
    entries = []
    for number, line in enumerate(_text(path).splitlines(), start=1):
        for item in filter(None, map(str.strip, line.split(","))):
            spellings = tuple(" ".join(part.strip(" *").split()) for part in item.split("="))
            if any(map(is_blank, spellings)):
                raise SourceError(f"{path}, line {number}: {item!r} has an empty spelling.")
            entries.append(Entry(spellings, 0 if item.startswith("*") else 1))
    return entries


def read_combinations(path: Path, *, compounds: bool = False) -> list[Entry]:
    """Blocks of `a, b + c, d` between empty lines, each giving "a c", "a d", "b c" and "b d"."""
    found = []
    for block in filter(str.strip, _text(path).split("\n\n")):
        parts = [_ITEM.findall(part) for part in block.split("+")]
        for words in product(*parts):
            is_compound = compounds and all(word.isalpha() and word.islower() for word in words[1:])
            text = ("" if is_compound else " ").join(words)
            spellings = tuple(" ".join(each.split()) for each in text.split("="))
            if any(map(is_blank, spellings)):
                raise SourceError(f"{path}: {text!r} has an empty spelling.")
            found.append(Entry(spellings, 2))
    return found


def supplement(language: Language, list_id: str) -> list[Entry]:
    return read_entries(WRITTEN / language.code / "supplements" / f"{list_id}.txt")


def combinations(language: Language, list_id: str, *, compounds: bool = False) -> list[Entry]:
    path = WRITTEN / language.code / "combinations" / f"{list_id}.txt"
    return read_combinations(path, compounds=compounds)


def prompts(language: Language) -> list[tuple[str, list[str]]]:
    """Lines of `A prompt: answer, answer`."""
    lines = filter(str.strip, _text(WRITTEN / language.code / "prompts.txt").splitlines())
    parted = (line.rpartition(":") for line in lines)
    return [(prompt, _ITEM.findall(answers)) for prompt, _, answers in parted]


def exclusions(language: Language, list_id: str) -> list[str]:
    """What a package offers for this list and the list must not take."""
    entries = read_entries(WRITTEN / language.code / "exclusions" / f"{list_id}.txt")
    return [spelling for entry in entries for spelling in entry.spellings]


def excluded_keys(language: Language, list_id: str) -> set[str]:
    return {key_of(language, spelling) for spelling in exclusions(language, list_id)}


def _text(path: Path) -> str:
    """With its comment lines emptied. A file that nobody has written yet is empty."""
    text = path.read_text(encoding="utf-8") if path.is_file() else ""
    return re.sub(r"(?m)^[ \t]*#.*", "", text)

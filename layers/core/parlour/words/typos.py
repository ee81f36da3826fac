"""Reads a misspelling as the listed word that was meant, when there is just one."""

import re

from parlour.words.datafile import data_file
from parlour.words.language import Language
from parlour.words.lists import DICTIONARY, OfficialList, Word

# The fewest letters that a listed word needs, by its tier, to be reached by a typo.
# Short and rare words need more, or mashing the keyboard would hit one.
_SHORTEST_FOR_ONE_SLIP = (3, 5, 7)
_SHORTEST_FOR_TWO_ALIKE = (5, 6, 8)  # Two slips that leave the sound as it was: "gerble".
_SHORTEST_FOR_TWO_SLIPS = (7, 8, 11)
_FEWEST_TYPED = 4


def meant_word(words: OfficialList, text: str) -> Word | None:
    """The word within a slip or two of `text`, which the list lacks, on the same letter."""
    typed = words.language.words(text)
    key = "".join(typed)
    if len(key) < _FEWEST_TYPED or _is_real(words.language, typed):
        return None
    near = _near_words(words, key)
    best = min(near.values(), default=None)
    nearest = [word for word, rank in near.items() if rank == best]
    # Between equally good readings the table should decide, not the order of a file.
    return nearest[0] if len(nearest) == 1 else None


def _is_real(language: Language, typed: list[str]) -> bool:
    """A real word, name or phrase is a wrong answer, not a typo: "house" is no horse."""

    def is_known(key: str) -> bool:
        return any(data_file(language.code, f).row(key) for f in (DICTIONARY, "names-and-phrases"))

    return is_known("".join(typed)) or all(map(is_known, typed))


def _near_words(words: OfficialList, key: str) -> dict[Word, tuple[int, bool, int]]:
    """Each word in reach, ranked by slips, then by sounding the same, then by tier."""
    # Imported here so that a round without typos, and every other move, starts faster.
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extract

    near: dict[Word, tuple[int, bool, int]] = {}
    forms = words.forms(key[0])
    for typed in words.readings(key):
        if len(typed) < _FEWEST_TYPED:
            continue
        for form, distance, _ in extract(
            typed, forms, scorer=OSA.distance, score_cutoff=2, limit=None
        ):
            alike = _sound(words.language, form) == _sound(words.language, typed)
            for_two = _SHORTEST_FOR_TWO_ALIKE if alike else _SHORTEST_FOR_TWO_SLIPS
            shortest = _SHORTEST_FOR_ONE_SLIP if distance == 1 else for_two
            listed = words.by_form(form)
            for word in [listed] if listed else words.by_bare_form(form):
                if len(form) >= shortest[word.tier]:
                    rank = (int(distance), not alike, word.tier)
                    near[word] = min(rank, near.get(word, rank))
    return near


def _sound(language: Language, key: str) -> str:
    for spelling, sound in language.sounds:
        key = re.sub(spelling, sound, key)
    return key

"""Reads a misspelling as the listed word that was meant, when there is just one."""

import re
from collections.abc import Callable, Sequence

from parlour.words.datafile import data_file
from parlour.words.language import Language
from parlour.words.lists import DICTIONARY, OfficialList, Word

# The fewest letters that a listed word needs, by its tier, to be reached by a typo.
# Short and rare words need more, or mashing the keyboard would hit one.
_SHORTEST_FOR_ONE_SLIP = (3, 5, 7)
_SHORTEST_FOR_TWO_ALIKE = (5, 6, 8)  # Two slips that leave the sound as it was: "gerble".
_SHORTEST_FOR_TWO_SLIPS = (7, 8, 11)
_FEWEST_TYPED = 4
_KNOWN = 1  # The tier that a community word is given.


def meant_word(words: OfficialList, text: str) -> Word | None:
    """The word within a slip or two of `text`, which the list lacks, on the same letter."""
    if not could_be_typo(words.language, text):
        return None

    def listed(form: str) -> list[Word]:
        word = words.by_form(form)
        return [word] if word else words.by_bare_form(form)

    key = "".join(words.language.words(text))
    return _nearest(words.language, words.readings(key), words.forms(key[0]), listed)


def meant_community_word(language: Language, spellings: dict[str, str], key: str) -> Word | None:
    """The same among words that tables voted in, which are given by their keys."""
    if not spellings:
        return None
    return _nearest(language, [key], list(spellings), lambda k: [Word(k, spellings[k], _KNOWN)])


def could_be_typo(language: Language, text: str) -> bool:
    """A real word, name or phrase is a wrong answer, not a typo: "house" is no horse."""
    typed = language.words(text)
    key = "".join(typed)
    real = is_real(language, key) or all(is_real(language, word) for word in typed)
    return len(key) >= _FEWEST_TYPED and not real


def is_real(language: Language, key: str) -> bool:
    """Whether it is an ordinary word, or a name or phrase that some list has."""
    files = (DICTIONARY, "names-and-phrases") if language.has_lists else ()
    return any(data_file(language.code, name).row(key) for name in files)


def _nearest(
    language: Language,
    readings: Sequence[str],
    forms: Sequence[str],
    words_of: Callable[[str], list[Word]],
) -> Word | None:
    """The best word in reach: by slips, then by sounding the same, then by tier."""
    # Imported here so that a round without typos, and every other move, starts faster.
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extract

    near: dict[Word, tuple[int, bool, int]] = {}
    for typed in (reading for reading in readings if len(reading) >= _FEWEST_TYPED):
        for form, slips, _ in extract(
            typed, forms, scorer=OSA.distance, score_cutoff=2, limit=None
        ):
            alike = _sound(language, form) == _sound(language, typed)
            for_two = _SHORTEST_FOR_TWO_ALIKE if alike else _SHORTEST_FOR_TWO_SLIPS
            shortest = _SHORTEST_FOR_ONE_SLIP if slips == 1 else for_two
            for word in words_of(form):
                if len(form) >= shortest[word.tier]:
                    rank = (int(slips), not alike, word.tier)
                    near[word] = min(rank, near.get(word, rank))
    best = min(near.values(), default=None)
    nearest = [word for word, rank in near.items() if rank == best]
    # Between equally good readings the table should decide, not the order of a file.
    return nearest[0] if len(nearest) == 1 else None


def _sound(language: Language, key: str) -> str:
    for spelling, sound in language.sounds:
        key = re.sub(spelling, sound, key)
    return key

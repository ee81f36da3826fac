"""The chain by last letter: of the word as the chain shows it, and without its accent."""

from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cache, lru_cache
from math import isqrt
from random import Random
from string import ascii_lowercase

from msgspec import Struct

from parlour.games.chain.graph import Graph, undecided
from parlour.games.chain.lexicon import EVERYDAY, KNOWN, RARE, WITHHELD, Word
from parlour.words.fold import unaccented
from parlour.words.identity import identity
from parlour.words.language import Language
from parlour.words.lists import OfficialList, official_list

_SHORTEST = 2
_ORDINARY_LETTERS = 6
_LETTERS_A_SYLLABLE = 2
# Of each letter's commonest words, bots know a few, and openings come from them.
_COMMONEST = 60
_OPENING_REPLIES = 3


class LastLetter(Struct, frozen=True):
    language: Language
    list_id: str

    @property
    def community_list(self) -> str:
        return self.language.community_list(self.list_id)

    @property
    def _words(self) -> OfficialList:
        return official_list(self.language, self.list_id)

    def find(self, text: str) -> Word | None:
        found = self._words.find(text)
        if found is None or len(found.key) < _SHORTEST:
            return None
        return self.word(found.key, found.spelling, found.tier)

    def unlisted(self, text: str) -> Word | None:
        key = identity(self.language, self.list_id, text)
        return self.word(key, text) if len(key) >= _SHORTEST else None

    def word(self, key: str, spelling: str, tier: int = RARE) -> Word:
        # Not the key's last letter: a voted-in "quokkas" is kept under "quokka", but shows an s.
        shown = key if spelling == key and key.isascii() else self.language.bare(spelling)
        end = next((letter for letter in reversed(shown) if letter.isalpha()), key[-1])
        return Word(key, spelling, unaccented(key[0]), end, tier)

    def prefix(self, link: str) -> str:
        return link

    def starting_with(self, link: str) -> Iterator[Word]:
        offered = self._words.starting_with(link)
        yield from (
            self.word(w.key, w.spelling, w.tier) for w in offered if len(w.key) >= _SHORTEST
        )
        # The list never offers these, but while one is left the position is no dead end.
        for key in sorted(set(self._words.forms(link)) - {word.key for word in offered}):
            word = self._words.by_form(key)
            if word and word.key == key and len(key) >= _SHORTEST:
                yield self.word(key, word.spelling, WITHHELD)

    def end_spelling(self, word: Word) -> str:
        return word.end

    def extra_length(self, word: Word) -> int:
        return max(0, len(word.key) - _ORDINARY_LETTERS) // _LETTERS_A_SYLLABLE

    def with_accents(self, typed: Word, words: Iterable[Word]) -> list[Word]:
        return []  # The list itself reads a word that lacks its accents.

    def suits_long_game(self, word: Word) -> bool:
        return True

    def fair_openings(self, *, long_game: bool) -> Sequence[str]:
        return _fair_openings(self)

    def bot_words(self, link: str, opening: str) -> Iterable[Word]:
        return _sample(self, opening).get(link, ())

    def bot_graph(self, opening: str, *, long_game: bool) -> Graph:
        sample = _sample(self, opening)
        return Graph.of({link: [word.end for word in words] for link, words in sample.items()})

    def bot_steps(self, keys: Set[str], opening: str) -> Iterable[tuple[str, str]]:
        sample = _sample(self, opening).values()
        return [(word.start, word.end) for words in sample for word in words if word.key in keys]


@cache
def _common(lexicon: LastLetter, letter: str) -> list[Word]:
    """The words on a letter that everyone knows or, if there are none, that most people do."""
    words = official_list(lexicon.language, lexicon.list_id)
    common = words.starting_with(letter, EVERYDAY) or words.starting_with(letter, KNOWN)
    long_enough = (word for word in common[:_COMMONEST] if len(word.key) > _SHORTEST)
    return [lexicon.word(word.key, word.spelling, word.tier) for word in long_enough]


@lru_cache(maxsize=64)
def _sample(lexicon: LastLetter, opening: str) -> dict[str, list[Word]]:
    """A bot that knew every word could not be beaten. The opening picks this game's few."""
    rng = Random(opening)
    sample = {}
    for letter in ascii_lowercase:
        common = _common(lexicon, letter)
        # More on a letter that has more, so that a bot can still tell which letters are hard.
        sample[letter] = rng.sample(common, min(len(common), 2 * isqrt(len(common))))
    return sample


@cache
def _fair_openings(lexicon: LastLetter) -> tuple[str, ...]:
    common = {letter: _common(lexicon, letter) for letter in ascii_lowercase}
    fair = {end for end in _undecided(lexicon) if len(common[end]) >= _OPENING_REPLIES}
    words = (word for words in common.values() for word in words)
    return tuple(word.spelling for word in words if word.end in fair and word.tier == EVERYDAY)


def _undecided(lexicon: LastLetter) -> set[str]:
    words = official_list(lexicon.language, lexicon.list_id)
    # With no dead end to work back from, a list of 60,000 words need not be read.
    if all(_common(lexicon, letter) or words.starting_with(letter) for letter in ascii_lowercase):
        return set(ascii_lowercase)
    return undecided(
        {
            letter: [lexicon.word(w.key, w.spelling).end for w in words.starting_with(letter)]
            for letter in ascii_lowercase
        }
    )

"""Nối từ: a word has two or more syllables, and the link is a whole syllable with its tone."""

from collections.abc import Iterable, Sequence, Set
from functools import cache, lru_cache

from parlour.games.chain.graph import Graph
from parlour.games.chain.lexicon import RARE, Word
from parlour.words import vietnamese_list
from parlour.words.languages.vietnamese import VIETNAMESE
from parlour.words.vietnamese import spelling, without_accents, word_key

# The long game refuses a word whose last syllable starts fewer words than this.
LONG_GAME_REPLIES = 5


class Vietnamese:
    language = VIETNAMESE
    community_list = VIETNAMESE.code

    def find(self, text: str) -> Word | None:
        entry = vietnamese_list.find(word_key(text))
        return _word(*entry) if entry else None

    def unlisted(self, text: str) -> Word | None:
        key = word_key(text)
        return _word(key, spelling(text)) if " " in key else None

    def word(self, key: str, spelling: str) -> Word:
        return _word(key, spelling)

    def prefix(self, link: str) -> str:
        return link + " "

    def starting_with(self, link: str) -> Iterable[Word]:
        return _starting_with(link)

    def end_spelling(self, word: Word) -> str:
        last = word.spelling.replace("-", " ").rpartition(" ")[2].lower()
        return last if last.isalpha() else word.end

    def extra_length(self, word: Word) -> int:
        return word.key.count(" ") - 1

    def with_accents(self, typed: Word, words: Iterable[Word]) -> list[Word]:
        if not typed.key.isascii():
            return []
        plain = without_accents(typed.key)
        return [word for word in words if without_accents(word.key) == plain]

    def suits_long_game(self, word: Word) -> bool:
        return vietnamese_list.syllables().words.get(word.end, 0) >= LONG_GAME_REPLIES

    def fair_openings(self, *, long_game: bool) -> Sequence[str]:
        return vietnamese_list.fair_openings(long_game=long_game)

    def bot_words(self, link: str, opening: str) -> Iterable[Word]:
        return _starting_with(link)

    def bot_graph(self, opening: str, *, long_game: bool) -> Graph:
        return _graph(long_game)

    def bot_steps(self, keys: Set[str], opening: str) -> Iterable[tuple[str, str]]:
        return [(key.partition(" ")[0], key.rpartition(" ")[2]) for key in keys]


def _word(key: str, spelling: str, tier: int = RARE) -> Word:
    return Word(key, spelling, key.partition(" ")[0], key.rpartition(" ")[2], tier)


@lru_cache(maxsize=1024)
def _starting_with(link: str) -> tuple[Word, ...]:
    return tuple(_word(*entry) for entry in vietnamese_list.starting_with(link))


@cache
def _graph(long_game: bool) -> Graph:
    words, long_game_words, ends = vietnamese_list.syllables()
    if not long_game:
        return Graph(words, lambda link: ends[link].split())
    return Graph(
        long_game_words,
        lambda link: [end for end in ends[link].split() if words.get(end, 0) >= LONG_GAME_REPLIES],
    )

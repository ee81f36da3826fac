"""Picks chain words for scripted players, from the same official lists that the server has."""

from collections.abc import Sequence

from parlour.games.chain.lexicon import WITHHELD
from parlour.games.chain.position import Position, lexicon_of
from parlour.words.community import NoCommunityWords
from parlour.words.languages import language_of


def next_word(
    list_id: str, played: Sequence[str], *, long_game: bool, language: str = ""
) -> str | None:
    """The commonest word that leaves the next player a reply, so that the game goes on."""
    position = Position(lexicon_of(list_id, language_of(language)), NoCommunityWords(), long_game)
    for text in played:
        word = position.lexicon.find(text) or position.lexicon.unlisted(text)
        position = position.after(word) if word else position
    for word in position.official_words():
        if word.tier < WITHHELD and any(position.after(word).official_words()):
            return word.spelling
    return None

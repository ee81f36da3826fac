"""The languages that a room can be played in. A new one takes a module here, and a line below."""

from functools import cache

from parlour.words.language import Language
from parlour.words.languages.english import ENGLISH
from parlour.words.languages.french import FRENCH
from parlour.words.languages.german import GERMAN
from parlour.words.languages.other import OTHER
from parlour.words.languages.portuguese import PORTUGUESE
from parlour.words.languages.spanish import SPANISH
from parlour.words.languages.vietnamese import VIETNAMESE

LANGUAGES: dict[str, Language] = {
    language.code: language
    for language in (ENGLISH, GERMAN, FRENCH, SPANISH, PORTUGUESE, VIETNAMESE, OTHER)
}
# A room, frame, stored word or export that names no language is in this one.
DEFAULT_LANGUAGE = ENGLISH


def language_of(code: str) -> Language:
    return LANGUAGES[code] if code else DEFAULT_LANGUAGE


@cache
def community_lists() -> dict[str, tuple[Language, str]]:
    """Every list of the community dictionary by its stored name, with its language and its id."""
    return {
        language.community_list(list_id): (language, list_id)
        for language in LANGUAGES.values()
        if language.has_lists
        for list_id in (language.code, *language.categories)
    }


def language_of_community_list(name: str) -> Language:
    return community_lists().get(name, (DEFAULT_LANGUAGE, name))[0]

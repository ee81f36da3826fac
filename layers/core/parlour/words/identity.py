"""The key of a word that no category's list has, so that its plural and variants share it."""

from parlour.words.categories import CATEGORIES
from parlour.words.language import Language
from parlour.words.lists import official_list

_SHORTEST_LAST_WORD = 4
_LONGEST_LAST_WORD = 24


def identity(language: Language, list_id: str, text: str) -> str:
    """The key that `text` is stored under in one list of the community dictionary."""
    words = official_list(language, list_id)
    word = words.find(text)
    return word.key if word else unlisted_key(language, list_id, words.shortenings(text)[-1])


def unlisted_key(language: Language, category: str, text: str) -> str:
    """`category` is an id, or the host's own words. `text` has lost its article already."""
    words = language.words(text)
    inflects = language.has_lists and not language.accents_tell_words_apart
    if not words or not inflects or _is_of_names(language, category):
        return "".join(words)
    if known := _dictionary_key(language, "".join(words)):
        return known
    if language.inflects_every_word:
        return "".join(_dictionary_key(language, w) or language.usual_form(w) for w in words)
    return language.usual_form(_with_usual_last_word(language, "".join(words)))


def _is_of_names(language: Language, category: str) -> bool:
    if category in CATEGORIES:
        return CATEGORIES[category].of_names
    return not set(language.name_words).isdisjoint(language.folded_words(category))


def _dictionary_key(language: Language, form: str) -> str | None:
    dictionary = official_list(language, language.code)
    if word := dictionary.by_form(form):
        return word.key if word.key[0] == form[0] else None
    return next((word.key for word in dictionary.by_bare_form(form)), None)


def _with_usual_last_word(language: Language, key: str) -> str:
    """One key for "tractor tyres" and "tractor tire".

    The word is sought in the key, not after a space, because spaces must make no difference.
    """
    dictionary = official_list(language, language.code)
    for start in range(max(1, len(key) - _LONGEST_LAST_WORD), len(key) - _SHORTEST_LAST_WORD + 1):
        if word := dictionary.by_form(key[start:]):
            return key[:start] + word.key
    return key

"""A vocabulary for a language that has only bare lists of words under a licence that suits.

The words come from those lists and from wordfreq. simplemma only confirms that a counted word is
real, and that one word is a form of another.
"""

from collections import Counter
from collections.abc import Callable, Set

from parlour.words.language import Language
from tools.wordlists.fetching import fetch
from tools.wordlists.packages import first_names, places, simplemma
from tools.wordlists.packages.frequency import counted_words, is_foreign
from tools.wordlists.vocabulary import PLAIN_WORD, Vocabulary

_FEWEST_FORMS_OF_A_VERB = 15
_PEOPLE_IN_A_KNOWN_CITY = 500_000
_FUNCTION_WORD = 500  # Nothing this common is a name or a stray, though it may have no forms.


def vocabulary(
    language: Language, headwords: Set[str], doubtful: Set[str], given: Callable[[str], list[str]]
) -> Vocabulary:
    """`headwords` are real, `doubtful` words need confirming, and `given` gives first names."""
    code, lemma_of = language.code, simplemma.lemmas_by_form(language.code)
    counted = counted_words(code)
    forms = Counter(lemma_of.values())
    names = {name for sex in "MF" for name in given(sex) + first_names.international(sex)}
    names |= set(places.territories(language).values())
    names |= {town.name for town in places.towns() if town.population >= _PEOPLE_IN_A_KNOWN_CITY}
    name_keys = {name.lower() for name in names}
    lemmas = {word for word in headwords if word.islower() and PLAIN_WORD.fullmatch(word)}
    confirmed = {
        word
        for word in (counted.keys() | doubtful) & lemma_of.keys()
        if word.islower() and PLAIN_WORD.fullmatch(word)
        if word not in name_keys and not is_foreign(code, word)
    }
    # Its tables also list names and English words, but hardly ever with other forms.
    lemmas |= {
        word
        for word in confirmed
        if lemma_of[word] == word
        and (forms[word] > 1 or word.endswith("mente") or counted.get(word, 0) >= _FUNCTION_WORD)
    }
    inflected = {word for word in confirmed if lemma_of[word] != word and lemma_of[word] in lemmas}
    feminines = {word for word in inflected if forms[lemma_of[word]] < _FEWEST_FORMS_OF_A_VERB}
    by_key: dict[str, list[str]] = {}
    for word in sorted(lemmas | feminines):
        by_key.setdefault(language.fold(word), []).append(word)
    singulars: dict[str, str] = {}
    for word in sorted((counted.keys() | lemmas) & lemma_of.keys()):
        for key in language.singulars(language.fold(word)) if lemma_of[word] != word else ():
            for one in by_key.get(key, ()):
                if lemma_of[word] in (one, lemma_of.get(one)):
                    singulars.setdefault(word, one)
    return Vocabulary(lemmas, singulars, inflected - singulars.keys(), names)


def spanish_headwords() -> set[str]:
    return set((fetch("wspanish") / "usr/share/dict/spanish").read_text(encoding="utf-8").split())

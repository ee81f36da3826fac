"""A vocabulary for a language that has only bare lists of words under a licence that suits.

The words come from those lists and from wordfreq. simplemma only confirms that one of them is
real, and that one is a form of another.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Set

from parlour.words.language import Language
from tools.wordlists.entries import key_of
from tools.wordlists.fetching import fetch
from tools.wordlists.packages import first_names, places, simplemma
from tools.wordlists.packages.frequency import counted_words, is_foreign
from tools.wordlists.vocabulary import PLAIN_WORD, Vocabulary

_FEWEST_FORMS_OF_A_VERB = 15
# Zipf frequencies times 100.
_USED, _EVERYDAY = 250, 420


def vocabulary(
    language: Language, headwords: Set[str], doubtful: Set[str], given: Callable[[str], list[str]]
) -> Vocabulary:
    """`headwords` are real, `doubtful` words need confirming, and `given` gives first names."""
    code, lemma_of = language.code, simplemma.lemmas_by_form(language.code)
    counted = counted_words(code)
    forms = Counter(lemma_of.values())
    names = {name for sex in "MF" for name in given(sex) + first_names.international(sex)}
    names |= set(places.territories(language).values()) | places.known_cities()
    lower_names = {name.lower() for name in names}

    def is_native(word: str) -> bool:
        return word not in lower_names and not is_foreign(code, word)

    def is_lemma(word: str) -> bool:
        count, is_confirmed = counted.get(word, 0), lemma_of.get(word) == word
        if word in doubtful and is_confirmed:
            return True
        # Its tables also list names and English words, but hardly ever with other forms.
        is_word = forms[word] > 1 or word.endswith("mente") or count >= _EVERYDAY
        is_used = word in doubtful and word not in lemma_of and count >= _USED
        return (is_used or (is_confirmed and is_word)) and is_native(word)

    candidates = doubtful | (counted.keys() & forms.keys())
    lemmas = _plain(headwords | set(filter(is_lemma, candidates)))
    inflected = _plain(
        {
            word
            for word in (counted.keys() | doubtful | lemmas) & lemma_of.keys()
            if lemma_of[word] != word and (lemma_of[word] in lemmas or is_native(word))
        }
    )
    feminines = {word for word in inflected if forms[lemma_of[word]] < _FEWEST_FORMS_OF_A_VERB}
    singulars = _singulars(
        language, inflected, lemmas | feminines | (inflected & doubtful), lemma_of
    )
    return Vocabulary(lemmas, singulars, inflected - singulars.keys() - lemmas, names)


def spanish_headwords() -> set[str]:
    return set((fetch("wspanish") / "usr/share/dict/spanish").read_text(encoding="utf-8").split())


def _singulars(
    language: Language, forms: Set[str], words: Set[str], lemma_of: Mapping[str, str]
) -> dict[str, str]:
    """A form is the plural of a word if a rule says that it could be and they share a lemma."""
    families: dict[str, list[str]] = {}
    for word in sorted(words):
        for lemma in dict.fromkeys((word, lemma_of.get(word, word))):
            families.setdefault(lemma, []).append(word)
    singulars: dict[str, str] = {}
    for form in sorted(form for form in forms if form.endswith("s")):
        keys = language.singulars(key_of(language, form))
        for word in families.get(lemma_of[form], ()):
            if key_of(language, word) in keys:
                singulars.setdefault(form, word)
    return singulars


def _plain(words: Set[str]) -> set[str]:
    return {word for word in words if word.islower() and PLAIN_WORD.fullmatch(word)}

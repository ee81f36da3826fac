"""A language's ordinary words, from its lemma data: plurals as variants, other forms as words."""

from collections.abc import Set

from parlour.words.language import Language
from parlour.words.lists import DICTIONARY
from tools.wordlists.entries import Entry, excluded_keys, key_of, supplement
from tools.wordlists.packages.frequency import commonness, is_foreign
from tools.wordlists.vocabulary import PLAIN_WORD, Vocabulary

# Zipf frequencies times 100.
_KNOWN, _KNOWN_IF_NOT_BASIC = 310, 360
_COMMON_FORM = 250
_RARER, _FAR_RARER = 60, 150


def entries(
    language: Language, vocabulary: Vocabulary, basic: Set[str], things: list[Entry], rarest: int
) -> list[Entry]:
    """`basic` words are surely meant as they stand. Other lemmas below `rarest` are left out."""
    code = language.code
    written = supplement(language, DICTIONARY)
    written += [thing for thing in _common_nouns(vocabulary, things) if thing.tier < 2]
    vouched = {entry.spellings[0] for entry in written}
    lemmas = {w for w in vocabulary.lemmas if w in basic or commonness(code, w) >= rarest}
    plurals = _plurals(language, vocabulary, lemmas | vouched, basic | vouched)
    folded = {plural.lower() for each in plurals.values() for plural in each}
    # Of words that share a key, the likeliest gives the spelling: côté before côte.
    ranked = sorted(
        (lemma for lemma in lemmas if lemma.lower() not in folded),
        key=lambda word: (-commonness(code, word), word not in basic, not word.islower(), word),
    )
    words = written + [Entry((word,), _tier(code, vocabulary, basic, word)) for word in ranked]
    words = [word._replace(aliases=plurals.get(word.spellings[0], ())) for word in words]
    taken = {key_of(language, plural) for plural in folded}
    words += [
        Entry((form,), _tier(code, vocabulary, basic, form) if form in vocabulary.singulars else 2)
        for form in sorted(vocabulary.inflected | vocabulary.singulars.keys())
        if commonness(code, form) >= _COMMON_FORM and key_of(language, form) not in taken
    ]
    excluded = excluded_keys(language, DICTIONARY)
    return [
        word
        for word in words
        if len(key := key_of(language, word.spellings[0])) > 1 or not language.links_by_letter
        if key not in excluded
    ]


def _common_nouns(vocabulary: Vocabulary, things: list[Entry]) -> list[Entry]:
    """No brands, and no plurals, which would then be words apart from their singulars."""
    return [
        Entry((word,), thing.tier)
        for thing in things
        if (word := thing.spellings[0]) in vocabulary.lemmas
        or (word.islower() and PLAIN_WORD.fullmatch(word) and word not in vocabulary.singulars)
    ]


def _plurals(
    language: Language, vocabulary: Vocabulary, words: Set[str], basic: Set[str]
) -> dict[str, tuple[str, ...]]:
    """For each of `words`, the plurals that are nothing but that."""
    code = language.code
    own_words = {word.lower() for word in basic}
    lemmas = {word.lower() for word in words}
    found: dict[str, tuple[str, ...]] = {}
    for plural, singular in sorted(vocabulary.singulars.items()):
        if singular not in words or singular == plural or plural.lower() in own_words:
            continue
        # A plural much commoner than its singular is mostly another word: Kohle is not two Kohl.
        lead = commonness(code, plural) - commonness(code, singular)
        margin = _RARER if plural.lower() in lemmas else _FAR_RARER
        is_apart = lead > margin and commonness(code, plural) >= _COMMON_FORM
        # The chain goes by the first letter, so yeux cannot stand for œil.
        if not is_apart and key_of(language, plural)[0] == key_of(language, singular)[0]:
            found[singular] = (*found.get(singular, ()), plural)
    # Kleinen is no plural of Kleine, if that is itself only the plural of Kleiner.
    folded = {plural.lower() for plurals in found.values() for plural in plurals}
    return {one: plurals for one, plurals in found.items() if one.lower() not in folded}


def _tier(code: str, vocabulary: Vocabulary, basic: Set[str], word: str) -> int:
    if len(word) <= 2 or is_foreign(code, word):
        return 2
    if word in basic:
        return 1 if commonness(code, word) >= _KNOWN else 2
    # The count of a rare lemma may be that of its parts, or of a form or a name spelled like it.
    is_ambiguous = (
        " " in word
        or word.lower() in vocabulary.inflected
        or word in vocabulary.singulars
        or word.capitalize() in vocabulary.names
    )
    return 1 if not is_ambiguous and commonness(code, word) >= _KNOWN_IF_NOT_BASIC else 2

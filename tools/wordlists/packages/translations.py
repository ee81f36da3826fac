"""Takes the kinds of a thing from words that are keyed to WordNet's senses."""

import re
from collections.abc import Mapping, Set
from functools import cache

from parlour.words.language import Language
from parlour.words.languages.english import ENGLISH
from tools.wordlists.entries import excluded_keys
from tools.wordlists.fetching import fetch
from tools.wordlists.packages import wordnet
from tools.wordlists.packages.frequency import commonness
from tools.wordlists.vocabulary import PLAIN_NAME, Vocabulary

Senses = Mapping[str, Set[str]]  # Each word's synsets, written as "02084071-n".

_EVERYDAY = 300  # Anyone who writes a word this common means it in its usual sense.
_EVERYWHERE = 400  # One this common has senses that no source lists. The supplements decide.
_LONGEST_WORDS = 4


def wiktionary(iso_639_3: str) -> Senses:
    # The Spanish file also has rows in Albanian.
    return _read(f"extended_omw/wikt/wn-wikt-{iso_639_3}.tab", f"{iso_639_3}:lemma")


def open_wordnet(path: str) -> Senses:
    """One of the Open Multilingual Wordnet's files. Each has a licence of its own."""
    return _read(f"omw-1.4/{path}", "lemma")


def merged(*sources: Senses) -> Senses:
    senses: dict[str, set[str]] = {}
    for source in sources:
        for word, synsets in source.items():
            senses.setdefault(word, set()).update(synsets)
    return senses


def lower_cased(senses: Senses) -> Senses:
    """For a source that took page titles as they stood. Only names keep their capitals."""
    synsets = wordnet.translated().synsets

    def spelled(word: str, sense: str) -> str:
        english = synsets.get(sense.removesuffix("-n"))
        is_name = english and all(lemma[0].isupper() for lemma in english.lemmas)
        return word if is_name else word[0].lower() + word[1:]

    return merged(*({spelled(word, at): {at}} for word, found in senses.items() for at in found))


def kinds(language: Language, senses: Senses, vocabulary: Vocabulary, category: str) -> list[str]:
    """The words that could honestly be meant in a sense that belongs to the category."""
    branch = wordnet.BRANCHES[category]
    synsets = wordnet.translated().synsets
    # A sense that the English list turns away under every name is no better in translation.
    unfit = excluded_keys(ENGLISH, category)
    inside = {
        f"{offset}-n"
        for offset in wordnet.translated().under(branch)
        if not unfit.issuperset(map(ENGLISH.fold, synsets[offset].lemmas))
    }

    def is_kin(sense: str) -> bool:
        return sense.endswith("-n") and synsets[sense[:-2]].topic in branch.kin

    def is_fair(word: str, own: Set[str]) -> bool:
        if word not in vocabulary.lemmas and vocabulary.singulars.get(word) in senses:
            return False  # Its singular speaks for it.
        common = commonness(language.code, word)
        if " " in word or common < _EVERYDAY:
            return True
        fitting = sum(sense in inside or is_kin(sense) for sense in own)
        other = word.lower() if word[0].isupper() else word.capitalize()
        has_twin = other in senses or vocabulary.has(other) or word.capitalize() in vocabulary.names
        is_ambiguous = fitting < len(own) or has_twin or word in vocabulary.inflected
        return common < _EVERYWHERE and not is_ambiguous

    return sorted(
        word
        for word, own in senses.items()
        if not own.isdisjoint(inside) and (branch.instances or is_fair(word, own))
        if not _is_technical(word, {s for at in own & inside for s in synsets[at[:-2]].lemmas})
        or branch.instances
        or vocabulary.has(word)
    )


def _is_technical(word: str, english: set[str]) -> bool:
    """Latin names, untranslated phrases and abbreviations, which would only attract typos."""
    copied = {lemma.lower() for lemma in english if " " in lemma or lemma[0].isupper()}
    is_taxon = re.match(r"(?i)(g[eéê]n(ero|re|us)|fam[ií]lia) |.*(ae|ales)$", word)
    return word.lower() in copied or bool(is_taxon) or len(word) < 3 or word[1:2].isupper()


@cache
def _read(path: str, row_kind: str) -> Senses:
    text = (fetch("nltk_data") / "lib/nltk_data/corpora" / path).read_text(encoding="utf-8")
    synsets = wordnet.translated().synsets
    senses: dict[str, set[str]] = {}
    for sense, kind, word, *_ in (line.split("\t") for line in text.splitlines()[1:] if line):
        word = word.replace("_", " ").strip()
        is_plain = PLAIN_NAME.fullmatch(word) and len(word.split()) <= _LONGEST_WORDS
        if kind.endswith(row_kind) and is_plain and (sense[-1] != "n" or sense[:-2] in synsets):
            senses.setdefault(word, set()).add(sense)
    return senses

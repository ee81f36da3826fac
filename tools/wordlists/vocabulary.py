"""What a language's lemma data says: which words exist, and which are forms of others."""

import re
from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from functools import cached_property

PLAIN_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
PLAIN_NAME = re.compile(r"[^\W\d_]+([ .'’-]+[^\W\d_]+)*")


@dataclass(frozen=True)
class Vocabulary:
    """All by exact spelling, since folding would join pâtes and pâtés."""

    lemmas: Set[str]  # What a dictionary would list, without its names.
    singulars: Mapping[str, str] = field(
        default_factory=dict
    )  # For nouns' and adjectives' plurals.
    inflected: Set[str] = frozenset()  # Conjugated and declined forms.
    names: Set[str] = frozenset()

    def has(self, word: str) -> bool:
        return word in self.lemmas or word in self.singulars or word in self.inflected

    def singular(self, text: str) -> str:
        """`text` with each plural in it made singular, to tell that two entries are one answer."""
        return re.sub(r"\w+", lambda word: self._singular_of_word(word[0]), text)

    def plurals(self, word: str) -> list[str]:
        """Those that are no other word's singular, as Reise is though it is a plural of Reis."""
        return [plural for plural in self._plurals.get(word, ()) if plural not in self.lemmas]

    def _singular_of_word(self, word: str) -> str:
        if word in self.lemmas:
            return word
        # A word that the data lacks is most often a loan or a brand: nuggets, Smarties.
        return self.singulars.get(word, word) if self.has(word) else word.removesuffix("s")

    @cached_property
    def _plurals(self) -> dict[str, list[str]]:
        plurals: dict[str, list[str]] = {}
        for plural, singular in sorted(self.singulars.items()):
            plurals.setdefault(singular, []).append(plural)
        return plurals

"""Merges entries into one list: a row for each word, and one for each other way to write it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import product

from parlour.words.fold import lowered
from parlour.words.lists import BARE, VARIANT, WITHHELD
from parlour.words.offensive import holds_phrase
from tools.wordlists.entries import Entry, excluded_keys, key_of, listed_text, words_of
from tools.wordlists.packages.frequency import commonness
from tools.wordlists.recipe import Recipe

LONGEST_SPELLING_BYTES = 40

Row = list[str]


def fits(spelling: str) -> bool:
    """Whether it can be typed into an answer box."""
    return len(spelling.encode()) <= LONGEST_SPELLING_BYTES


class Listing:
    """Earlier entries decide a word's spelling; its tier is the best that any gives it."""

    def __init__(self, recipe: Recipe, entries: Iterable[Entry], *, inflects: bool) -> None:
        """With `inflects`, a plural or a regional spelling is the same answer as its word."""
        self._recipe = recipe
        self._language = recipe.language
        self._inflects = inflects
        self._vocabulary = recipe.vocabulary() if recipe.vocabulary and inflects else None
        self.words: dict[str, Entry] = {}
        self._keys: dict[str, str] = {}  # Every form, to its word's key.
        self._keys_by_singular: dict[str, str] = {}
        self._keys_by_bare_form: defaultdict[str, set[str]] = defaultdict(set)
        fitting = [entry for entry in entries if fits(entry.spellings[0])]
        keys = [self._add(entry) for entry in fitting]
        # These come last, so that none takes the place of a word that is listed in its own right.
        for entry, key in zip(fitting, keys, strict=True):
            for alias in self._aliases(entry, key):
                self._add_forms(alias, key, self._forms(alias))

    @classmethod
    def union(cls, recipe: Recipe, parts: Sequence["Listing"]) -> "Listing":
        """Every word of `parts` at its tier. One part's variant never hides another's word."""
        words = sorted((word for part in parts for word in part.words.values()), key=_tier)
        alone = (word._replace(spellings=word.spellings[:1], aliases=()) for word in words)
        whole = cls(recipe, alone, inflects=parts[0]._inflects)
        for part in parts:
            for form, key in part._keys.items():
                whole._keys.setdefault(form, whole._keys[key])
            for bare, keys in part._keys_by_bare_form.items():
                whole._keys_by_bare_form[bare] |= {whole._keys[key] for key in keys}
        return whole

    def rows(self, *, bare_beside_words: bool = True) -> list[Row]:
        unfit = excluded_keys(self._language, "hints")
        words = {key: self._word_row(key, unfit) for key in self.words}
        variants = [[form, VARIANT, key] for form, key in self._keys.items() if form != key]

        def likeliest(key: str) -> tuple[int, int, str]:
            return self.words[key].tier, -int(words[key][2]), key

        bare_rows = [
            [bare, BARE, *sorted(keys, key=likeliest)]
            for bare, keys in self._keys_by_bare_form.items()
            if bare not in self._keys or (bare_beside_words and keys != {self._keys[bare]})
        ]
        return [*words.values(), *variants, *bare_rows]

    def _add(self, entry: Entry) -> str:
        spelled = {spelling: self._forms(spelling) for spelling in entry.spellings}
        forms = [form for each in spelled.values() for form in each]
        key = self._listed_as(entry, forms) or forms[0]
        first = self.words.setdefault(key, entry)
        if key == forms[0]:
            known = entry.commonness if first.commonness is None else first.commonness
            self.words[key] = first._replace(tier=min(first.tier, entry.tier), commonness=known)
        for spelling, each in spelled.items():
            self._add_forms(spelling, key, each)
        for singular in self._singular_keys(entry):
            self._keys_by_singular.setdefault(singular, key)
        return key

    def _listed_as(self, entry: Entry, forms: list[str]) -> str | None:
        """The key of an earlier word that this entry is a form of."""
        language = self._language
        related = list(forms)
        if self._inflects and self._vocabulary is None:
            related += [
                f for form in forms for f in language.singulars(form) + language.plurals(form)
            ]
        found = [self._keys.get(form) for form in related]
        found += map(self._keys_by_singular.get, self._singular_keys(entry))
        return next(filter(None, found), None)

    def _singular_keys(self, entry: Entry) -> list[str]:
        if self._vocabulary is None:
            return []
        return [key_of(self._language, self._vocabulary.singular(s)) for s in entry.spellings]

    def _add_forms(self, spelling: str, key: str, forms: list[str]) -> None:
        for form in forms:
            self._keys.setdefault(form, key)
        if not spelling.isascii():
            bare = self._language.bare(listed_text(self._language, spelling))
            if bare != forms[0]:
                self._keys_by_bare_form[bare].add(self._keys[forms[0]])

    def _forms(self, spelling: str) -> list[str]:
        words = words_of(self._language, spelling)
        others = self._recipe.other_spellings() if self._inflects else {}
        choices = [(word, *others.get(word, ())) for word in words]
        forms = ["".join(choice) for choice in product(*choices)]
        if (in_words := self._language.with_numbers_in_words(spelling)) != spelling:
            forms.append(key_of(self._language, in_words))
        conjunction = self._language.conjunctions[0]
        if conjunction in words[1:-1]:
            forms.append("".join(word for word in words if word != conjunction))
        return forms

    def _aliases(self, entry: Entry, key: str) -> list[str]:
        aliases = list(entry.aliases)
        for spelling in entry.spellings + entry.aliases:
            rest = self._language.without_article(spelling)
            if self._language.names_keep_articles and rest != lowered(spelling):
                aliases.append(rest)
            plurals = self._vocabulary.plurals(spelling) if self._vocabulary else ()
            aliases += [plural for plural in plurals if self._read_by_rule(plural) != key]
        return aliases

    def _read_by_rule(self, plural: str) -> str | None:
        """The word that the judge would take a plural for, if it were not listed."""
        singulars = self._language.singulars(key_of(self._language, plural))
        return next(filter(None, map(self._keys.get, singulars)), None)

    def _word_row(self, key: str, unfit: set[str]) -> Row:
        entry = self.words[key]
        spelling = entry.spellings[0]
        words = list(words_of(self._language, spelling))
        withheld = key in unfit or holds_phrase(words, self._recipe.offensive())
        common = entry.commonness
        if common is None:
            common = commonness(self._language.code, spelling)
        row = [key, WITHHELD if withheld else str(entry.tier), str(common // 10)]
        return row if spelling == key else [*row, spelling]


def _tier(entry: Entry) -> int:
    return entry.tier

"""Chooses the towns that a language's list takes from GeoNames, and what it calls them."""

import math
import re
from typing import NamedTuple

from parlour.words.language import Language
from tools.wordlists.entries import Entry, key_of, supplement
from tools.wordlists.packages import places
from tools.wordlists.packages.frequency import commonness
from tools.wordlists.packages.places import Town
from tools.wordlists.vocabulary import PLAIN_NAME, Vocabulary

# The fewest people in a town that is listed, and in one whose name may also be something else.
_PEOPLE_NEARBY, _PEOPLE_ELSEWHERE = (1_000, 40_000), (20_000, 400_000)
_PEOPLE_FOR_A_SHORT_NAME, _PEOPLE_FOR_TWO_NAMES, _PEOPLE_FOR_AN_EXONYM = 5_000, 40_000, 100_000
# Zipf frequencies times 100.
_EVERYDAY_WORD, _KNOWN_CITY, _USED_EXONYM, _EXONYM_LEAD = 280, 330, 220, 60


class Homeland(NamedTuple):
    """Where a language is spoken. Players name the small towns near them."""

    regions: str  # Country codes, and "CA.10" for one of a country's provinces.
    qualifier: str = "$^"  # A pattern for what people leave off a name: "ob der Tauber".
    title: str = "$^"  # A pattern for what is no part of a name: "Town of".
    finds_exonyms: bool = True  # False where frequencies count syllables and not whole names.

    def has(self, town: Town) -> bool:
        regions = f" {self.regions} "
        country = town.countrycode
        return f" {country} " in regions or f" {country}.{town.admin1code} " in regions


class Cities:
    def __init__(
        self, language: Language, home: Homeland, vocabulary: Vocabulary, first_names: set[str]
    ) -> None:
        self._language = language
        self._home = home
        self._vocabulary = vocabulary
        self._regions = places.region_keys(language)
        self._first_names = {language.fold(name) for name in first_names}

    def entries(self) -> list[Entry]:
        language = self._language
        found = list(filter(None, map(self._entry, places.towns())))
        # GeoNames often drops accents, and its Zurich must not be a city apart from Zürich.
        accented = {
            language.bare(name)
            for entry in supplement(language, "city")
            for name in entry.spellings
            if language.bare(name) != key_of(language, name)
        }
        return [entry for entry in found if key_of(language, entry.spellings[0]) not in accented]

    def _entry(self, town: Town) -> Entry | None:
        nearby = self._home.has(town)
        fewest, large = _PEOPLE_NEARBY if nearby else _PEOPLE_ELSEWHERE
        if town.population < fewest:
            return None
        name, *aliases = self._nearby_names(town) if nearby else self._foreign_names(town)
        is_notable = town.is_capital or town.population >= large
        if not PLAIN_NAME.fullmatch(name) or (self._misleads(name) and not is_notable):
            return None
        aliases = [a for a in aliases if PLAIN_NAME.fullmatch(a) and not self._misleads(a)]
        is_known = (
            is_notable
            and (nearby or town.is_capital)
            and self._home.finds_exonyms
            and not self._misleads(name)
            and commonness(self._language.code, name) >= _KNOWN_CITY
        )
        return Entry((name,), 1 if is_known else 2, town.commonness, tuple(aliases))

    def _nearby_names(self, town: Town) -> list[str]:
        # After a slash, a city has a second name (Biel/Bienne) and a small town has a district.
        names = re.sub(r" \(.*", "", town.name).split("/")
        names = names if town.population >= _PEOPLE_FOR_TWO_NAMES else names[:1]
        names = [re.sub(self._home.title, "", self._with_accents(town, n.strip())) for n in names]
        if town.population >= _PEOPLE_FOR_A_SHORT_NAME:
            names.append(re.sub(self._home.qualifier, "", names[0]))
        # GeoNames has Munich and Lisbon under their English names.
        return self._exonyms(town) + names if town.name.isascii() else names

    def _foreign_names(self, town: Town) -> list[str]:
        return [*self._exonyms(town), town.name]

    def _with_accents(self, town: Town, name: str) -> str:
        """Can Tho is Cần Thơ, in a language where the two would be different words."""
        language = self._language
        if not language.accents_tell_words_apart:
            return name
        alike = [
            other for other in town.alternatenames if language.bare(other) == language.bare(name)
        ]
        return max([name, *alike], key=lambda each: sum(not char.isascii() for char in each))

    def _exonyms(self, town: Town) -> list[str]:
        """The alternate name that this language uses more than the usual one, if there is one."""
        code = self._language.code
        if not self._home.finds_exonyms or town.population < _PEOPLE_FOR_AN_EXONYM:
            return []
        usual = max(commonness(code, town.name) + 1, _USED_EXONYM)
        # A word far commoner than a foreign town's size explains is some other word.
        most = math.inf if self._home.has(town) else 100 * math.log10(town.population) - 200
        used = [
            name
            for name in town.alternatenames
            if name.isalpha() and name.istitle() and len(name) > 3
            # A former name or a nickname may be any common word, and seldom starts alike.
            if self._language.bare(name)[0] == self._language.bare(town.name)[0]
            if commonness(code, name) >= max(usual, commonness("en", name) + _EXONYM_LEAD)
            if commonness(code, name) <= most
            if not self._misleads(name) and name.lower() not in town.name.lower().split()
        ]
        return sorted(used, key=lambda name: (-commonness(code, name), name))[:1]

    def _misleads(self, name: str) -> bool:
        """Somewhere there is a town called Police, El Molino, Texas or María."""
        key = self._language.fold(name)
        word = self._language.without_article(name)
        is_word = self._vocabulary.has(word) or self._vocabulary.has(word.capitalize())
        is_everyday = is_word and commonness(self._language.code, word) >= _EVERYDAY_WORD
        return is_everyday or key in self._regions or key in self._first_names

"""Makes a recipe from the kinds of source that most languages have. English has richer ones."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from parlour.words.fold import lowered
from parlour.words.language import Language, phrases
from tools.wordlists import dictionary, offensive
from tools.wordlists.cities import Cities, Homeland
from tools.wordlists.entries import Entry
from tools.wordlists.packages import places, translations, wordnet
from tools.wordlists.packages.frequency import commonness, counted_words, is_foreign
from tools.wordlists.packages.translations import Senses
from tools.wordlists.recipe import Recipe
from tools.wordlists.vocabulary import Vocabulary

_SEXES = {"boy-name": "M", "girl-name": "F"}
# Zipf frequencies times 100.
_SEEN_WORD, _EVERYDAY_WORD = 150, 300
_SEEN_NAME, _KNOWN_NAME = 280, 370


@dataclass(frozen=True, kw_only=True)
class Sources:
    """All that they bring is rare, except names and cities that are plainly well known."""

    language: Language
    vocabulary: Callable[[], Vocabulary]
    wiktionary: Callable[[], Senses]  # Its words are also taken as the basic ones.
    wordnet: Callable[[], Senses] = dict
    first_names: Callable[[str], list[str]]  # Those given where it is spoken, for "M" or "F".
    more_first_names: Callable[[str], list[str]] = lambda _: []  # Foreign, or without accents.
    jobs: Callable[[], list[str]] = list
    colours: Callable[[], list[str]] = list
    homeland: Homeland
    offensive: Callable[[], frozenset[str]] | None = None  # None: naughty-words has a list.
    nouns_have_capitals: bool = False
    writes_compounds: bool = False
    classifiers: tuple[str, ...] = ()  # A source may put one before a noun, like an article.
    rarest_word: int = 0  # The least frequency in the dictionary, which keeps it quick to load.

    def recipe(self) -> Recipe:
        return Recipe(
            language=self.language,
            packaged=self._packaged,
            dictionary=self._dictionary,
            names=self._names,
            offensive=self.offensive or (lambda: offensive.phrases(self.language)),
            vocabulary=lambda: self._vocabulary,
            writes_compounds=self.writes_compounds,
        )

    def _packaged(self, category_id: str) -> list[Entry]:
        if category_id in _SEXES:
            return self._first_names(_SEXES[category_id])
        if category_id == "country":
            return places.countries(self.language)
        if category_id == "city":
            return Cities(self.language, self.homeland, self._vocabulary, self._given).entries()
        if category_id == "river":
            return self._rivers(self._kinds(self._basic, category_id))
        words = self._kinds(self._senses, category_id) if category_id in wordnet.BRANCHES else []
        more = {"job": self.jobs, "colour": self._colours}.get(category_id, list)()
        words += [word if self.nouns_have_capitals else word.lower() for word in more]
        return [Entry((self._bare_noun(word, category_id),), 2) for word in words]

    def _kinds(self, senses: Senses, category_id: str) -> list[str]:
        """The wordnets hold Latin, typos and other languages, so their words need confirming."""
        words = translations.kinds(self.language, senses, self._vocabulary, category_id)
        return [word for word in words if word in self._basic or self._is_real(word)]

    def _colours(self) -> list[str]:
        """Without the likes of Peru and Water, which only a style sheet takes for colours."""
        code = self.language.code
        return [
            name
            for name in self.colours()
            if " " in name or commonness(code, name) < _EVERYDAY_WORD
        ]

    def _bare_noun(self, text: str, category_id: str) -> str:
        """Without the article or the classifier that the judge would skip."""
        leads = phrases(self.language.categories[category_id].leads)
        first, _, rest = text.partition(" ")
        if rest and first in self.classifiers and first in leads:
            return rest
        return text[len(lowered(text)) - len(self.language.without_article(text)) :]

    def _rivers(self, names: list[str]) -> list[Entry]:
        leads = "|".join(phrases(self.language.categories["river"].leads))
        short = (re.sub(rf"(?i)^({leads}) | River$", "", name) for name in names)
        return [
            Entry((name,), 2) for name in short if name[0].isupper() and not self._is_word(name)
        ]

    def _first_names(self, sex: str) -> list[Entry]:
        code = self.language.code
        famous = places.region_keys(self.language) | set(
            map(self.language.fold, places.known_cities())
        )

        def misleads(name: str) -> bool:
            return self._is_word(name) or self.language.fold(name) in famous

        def tier(name: str) -> int:
            is_plain = name.isalpha() and len(name) > 3 and not misleads(name)
            is_known = commonness(code, name) >= _KNOWN_NAME and not is_foreign(code, name)
            return 1 if is_plain and is_known else 2

        more = [name for name in self.more_first_names(sex) if not misleads(name)]
        local = [Entry((name,), tier(name)) for name in self.first_names(sex)]
        return local + [Entry((name,), 2) for name in more]

    def _dictionary(self, things: list[Entry]) -> list[Entry]:
        basic = self._basic.keys()
        return dictionary.entries(self.language, self._vocabulary, basic, things, self.rarest_word)

    def _names(self) -> list[str]:
        """Whatever is written very often is something real, though no list may say what."""
        code = self.language.code
        names = self._vocabulary.names | self._given
        counted = [word for word, count in counted_words(code).items() if count >= _KNOWN_NAME]
        seen = [name for name in names if commonness(code, name) >= _SEEN_NAME]
        return seen + [word for word in counted if word.isalpha() and not is_foreign(code, word)]

    def _is_real(self, text: str) -> bool:
        code = self.language.code
        return all(
            self._vocabulary.has(word)
            or (commonness(code, word) >= _SEEN_WORD and not is_foreign(code, word))
            for word in re.findall(r"\w+", text)
        )

    def _is_word(self, name: str) -> bool:
        is_listed = self._vocabulary.has(name) or self._vocabulary.has(name.lower())
        return is_listed and commonness(self.language.code, name) >= _EVERYDAY_WORD

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return self.vocabulary()

    @cached_property
    def _basic(self) -> Senses:
        return self.wiktionary()

    @cached_property
    def _senses(self) -> Senses:
        return translations.merged(self._basic, self.wordnet())

    @cached_property
    def _given(self) -> set[str]:
        return {name for sex in _SEXES.values() for name in self.first_names(sex)}

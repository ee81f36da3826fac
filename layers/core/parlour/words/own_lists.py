"""A host's own words for a category, made into a list that the judge treats like any other."""

from functools import lru_cache
from typing import Protocol

from parlour.words.categories import Category
from parlour.words.datafile import DataFile
from parlour.words.language import Language, Wording
from parlour.words.lists import BARE, VARIANT, WITHHELD, OfficialList
from parlour.words.offensive import is_offensive


class OwnLists(Protocol):
    """The lists that have been sent to one room."""

    def words(self, list_id: int) -> tuple[str, ...] | None:
        """None unless the whole list is there."""


class NoOwnLists:
    def words(self, list_id: int) -> tuple[str, ...] | None:
        return None


NO_OWN_LISTS = NoOwnLists()


@lru_cache(maxsize=32)
def own_list(language: Language, spellings: tuple[str, ...]) -> OfficialList:
    rows: dict[str, list[str]] = {}
    other_forms: list[list[str]] = []
    for spelling in spellings:
        text = spelling if language.names_keep_articles else language.without_article(spelling)
        key = "".join(language.words(text))
        if not key or key in rows:
            continue
        rows[key] = [key, WITHHELD if is_offensive(spelling, language) else "0", "0", spelling]
        in_words = language.with_numbers_in_words(text)
        variants = {language.fold(spelling), "".join(language.words(in_words))} - {key}
        other_forms += [[variant, VARIANT, key] for variant in variants]
        if not text.isascii() and (bare := language.bare(text)) != key:
            other_forms.append([bare, BARE, key])
    # A variant never hides a word that is listed in its own right.
    other_forms = [row for row in other_forms if row[1] == BARE or row[0] not in rows]
    lines = sorted("\t".join(row) for row in (*rows.values(), *other_forms))
    return OfficialList(language, DataFile(lines), Category(), Wording())

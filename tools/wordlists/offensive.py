"""The words that bots and hints never offer and the community dictionary never stores."""

import ast
import json
from functools import cache

from parlour.words.language import Language
from parlour.words.languages.english import ENGLISH
from parlour.words.languages.vietnamese import VIETNAMESE
from tools.wordlists.entries import exclusions, supplement, words_of
from tools.wordlists.fetching import fetch


@cache
def phrases(language: Language) -> frozenset[str]:
    """The package's list for the language, as its written files amend it."""
    path = fetch("naughty-words") / "package" / f"{language.code}.json"
    return _amended(language, json.loads(path.read_bytes()))


@cache
def english_phrases() -> frozenset[str]:
    """With their plurals. The other languages' written files spell out every form."""
    ones = phrases(ENGLISH)
    plurals = {many for one in ones for many in ENGLISH.plurals(one) if many.endswith("s")}
    return (ones | plurals) - _comparable(ENGLISH, exclusions(ENGLISH, "offensive"))


@cache
def vietnamese_phrases() -> frozenset[str]:
    path = fetch("viet-badwords-filter") / "viet_badwords_filter" / "badwords_list.py"
    listed = ast.literal_eval(path.read_text(encoding="utf-8").partition("=")[2].strip())
    return _amended(VIETNAMESE, list(listed))


def _amended(language: Language, listed: list[str]) -> frozenset[str]:
    written = [each for entry in supplement(language, "offensive") for each in entry.spellings]
    innocent = _comparable(language, exclusions(language, "offensive"))
    # Without its punctuation, a package's entry such as "d'" would be a single innocent letter.
    plain = [text for text in listed if text.replace(" ", "").replace("-", "").isalnum()]
    return frozenset(_comparable(language, plain + written) - innocent)


def _comparable(language: Language, texts: list[str]) -> set[str]:
    """An article stays, or "la concha" would condemn every concha."""
    return {" ".join(words_of(language, text)) for text in texts}

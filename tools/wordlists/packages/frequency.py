"""How often words are used in each language, from wordfreq's data."""

import gzip
import re
from functools import cache

import msgspec

from parlour.words.languages import LANGUAGES
from tools.wordlists.fetching import fetch

_WORD = re.compile(r"\w+")
_ZIPF_OF_FIRST_BUCKET = 900
_PHRASE_PENALTY = 120
_FOREIGN_LEAD = 50
# These are counted by key, since one word has several spellings: café and cafe, hòa and hoà.
# Elsewhere an accent makes another word, which has a count of its own: côte and côté.
_COUNTED_BY_KEY = ("en", "vi")


@cache
def commonness(code: str, text: str) -> int:
    """The Zipf frequency times 100: about 480 for "cat", 230 for "aardvark", 0 if unseen.

    Phrases were not counted, so one ranks well below its rarest word.
    """
    by_key = code in _COUNTED_BY_KEY
    words = LANGUAGES[code].folded_words(text) if by_key else _WORD.findall(text.casefold())
    table = _table(code)
    rarest = min((table.get(word, 0) for word in words), default=0)
    return max(0, rarest - _PHRASE_PENALTY * max(0, len(words) - 1))


def is_foreign(code: str, text: str) -> bool:
    """Whether a word is so much commoner in English that its count is of English quotations."""
    return counted_words("en").get(text.lower(), 0) > commonness(code, text) + _FOREIGN_LEAD


@cache
def counted_words(code: str) -> dict[str, int]:
    """Everything that was counted, in lower case, with names, typos and foreign words."""
    folder = fetch("wordfreq") / "wordfreq" / "data"
    # The large list sorts first, where the language has one.
    packed = min(folder.glob(f"*_{code}.msgpack.gz")).read_bytes()
    _header, *buckets = msgspec.msgpack.decode(gzip.decompress(packed))
    return {
        word: _ZIPF_OF_FIRST_BUCKET - index
        for index, bucket in enumerate(buckets)
        for word in bucket
    }


@cache
def _table(code: str) -> dict[str, int]:
    if code not in _COUNTED_BY_KEY:
        return counted_words(code)
    table: dict[str, int] = {}
    for word, count in counted_words(code).items():
        table.setdefault(LANGUAGES[code].fold(word), count)
    return table

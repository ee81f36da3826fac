"""Tells Vietnamese text from the loans and foreign names that word lists mix with it."""

import re
from functools import cache

from parlour.words import vietnamese

# The shape of a Vietnamese syllable, without its accents. It keeps out "a-xphan" and "album ảnh".
_SYLLABLE = re.compile(
    "(?:ngh?|[cgknpt]h|tr|qu|gi|[bcdghklmnprstvx])?"
    "(?:[ou]?(?:a[iouy]?|e[ou]?|y[aeu]?)|[iy]eu?|i[au]?|o[io]?|u[iu]?|uo[iu]?)"
    "(?:n[gh]|ch|[cmnpt])?"
)


def are_vietnamese(text: str) -> bool:
    parts = vietnamese.without_accents(vietnamese.word_key(text)).split()
    return bool(parts) and all(map(_SYLLABLE.fullmatch, parts))


def retoned(text: str) -> str:
    """With each tone where a key has it, so that a whole list is spelled one way."""
    return re.sub(r"\w+", lambda syllable: _retoned(syllable[0]), text)


@cache
def _retoned(syllable: str) -> str:
    written = vietnamese.spelling(syllable)
    return written.capitalize() if syllable[0].isupper() else written

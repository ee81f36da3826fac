"""Takes case, accents and punctuation off typed text. Knows no language, list or category."""

import re
import unicodedata

_APOSTROPHES = "’‘`´ʼʻʹʽʾʿ"
# Hangul fillers are letters to Unicode but show nothing, so they could make a copy look unique.
_FILLERS = "\u115f\u1160\u3164\uffa0"
_TIDIED = str.maketrans(_APOSTROPHES, "'" * len(_APOSTROPHES), _FILLERS)
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "ħ": "h"}
)
_ACCENT = re.compile("[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe00-\ufe2f]")
# Cyrillic й, ў and ї decompose like accented letters but are letters of their own.
_OWN_LETTERS = {"и\u0306", "у\u0306", "і\u0308"}


def lowered(text: str) -> str:
    """In lower case, with one kind of apostrophe and nothing invisible. Accents stay."""
    if text.isascii():
        return text.lower().replace("`", "'")
    # Twice, because decomposing can expose a capital (™) and lowering can expose an accent (İ).
    for _ in range(2):
        text = unicodedata.normalize("NFKD", text.translate(_TIDIED)).casefold()
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    # Turkish İ lowers to an i with a second dot, which no keyboard gives.
    return unicodedata.normalize("NFC", visible).replace("i\u0307", "i")


def unaccented(lower: str, keep: str = "") -> str:
    """Lowered text without its accents, except on the letters in `keep`."""
    if lower.isascii():
        return lower
    if keep:
        # Split around the kept letters, which then stand at the odd places.
        parts = re.split(f"([{re.escape(keep)}])", lower)
        return "".join(part if at % 2 else unaccented(part) for at, part in enumerate(parts))
    kept: list[str] = []
    for char in unicodedata.normalize("NFD", lower).translate(_PLAIN_LETTERS):
        if unicodedata.category(char)[0] != "M" or (kept and _is_spelling(kept[-1], char)):
            kept.append(char)
    return unicodedata.normalize("NFC", "".join(kept))


def split_words(lower: str, ampersand: str = "") -> list[str]:
    """The runs of letters and digits. An apostrophe parts nothing, and "&" becomes `ampersand`."""
    kept = "".join(
        char if char == "&" or unicodedata.category(char)[0] in "LMN" else " "
        for char in lower.replace("'", "")
    )
    return kept.replace("&", f" {ampersand} ").split() if kept.strip("& ") else []


def is_blank(text: str) -> bool:
    """Whether there is no letter or digit, so that it is no attempt at an answer."""
    return not split_words(unaccented(lowered(text)))


def _is_spelling(before: str, mark: str) -> bool:
    """Whether a mark is part of its script's spelling, as Hindi and Thai vowels are."""
    if _ACCENT.match(mark):
        return before + mark in _OWN_LETTERS
    return before >= "\u0900" and unicodedata.category(before)[0] in "LM" and mark < "\U000e0000"

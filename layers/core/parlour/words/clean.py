"""Making a player's text safe to show beside other people's. It does not compare or judge."""

import re
import unicodedata

# Real writing stacks a few marks on a letter; a pile of them paints over the lines above.
MOST_MARKS = 3
# Letters and symbols by category, which nevertheless draw nothing.
INVISIBLE = frozenset("\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5\U0001d159")
# Emoji families, Persian and Indic scripts need these, but only between two visible characters.
JOINERS = "\u200c\u200d"
_DROPPED = frozenset({"Cc", "Cf", "Cs", "Co"})
# Unicode has assigned nothing here, and tells fonts to draw nothing. Other unassigned characters
# stay, because they may be emoji that are newer than this Python.
_RESERVED = re.compile(
    "[\u2065\ufdd0-\ufdef\ufff0-\ufff8\ufffe\uffff\U000e0000-\U000e00ff\U000e01f0-\U0010ffff]"
)
# What is drawn as part of the character before it: a joined emoji, or a skin tone.
_ATTACHED = re.compile(
    "\u200d[\u2190-\u2bff\U0001f000-\U0001faff]|[\u200c\u200d\U0001f3fb-\U0001f3ff]"
)
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")


def clean(text: str) -> str:
    """One line of visible text: no controls, direction overrides, blanks or piles of marks."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    if text.replace(" ", "").isalpha() and INVISIBLE.isdisjoint(text):
        return unicodedata.normalize("NFC", " ".join(text.split()))
    words = (
        _visible(word) for word in unicodedata.normalize("NFC", _RESERVED.sub("", text)).split()
    )
    return unicodedata.normalize("NFC", " ".join(word for word in words if word))


def _visible(word: str) -> str:
    kept: list[str] = []
    marks = 0
    for character in word:
        category = unicodedata.category(character)
        if character in JOINERS:
            if kept and kept[-1] not in JOINERS:
                kept.append(character)
        elif character in INVISIBLE or category in _DROPPED:
            continue
        elif category.startswith("M"):
            marks += 1
            if kept and marks <= MOST_MARKS:
                kept.append(character)
        else:
            marks = 0
            kept.append(character)
    return "".join(kept).rstrip(JOINERS)


def length(text: str) -> int:
    """In characters as a reader counts them."""
    single = _ATTACHED.sub("", _FLAG.sub("F", text))
    return sum(not unicodedata.category(character).startswith("M") for character in single)


def size(text: str) -> int:
    """In bytes of UTF-8."""
    return len(text.encode())

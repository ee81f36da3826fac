"""Reduces Vietnamese text to the key that it is compared by. Knows no list.

A syllable's key is its letters and its tone, written out in one fixed way, so a key reads as a
word. Keys are stored in rooms and in the community dictionary: they must never change.
"""

import re
import unicodedata
from functools import lru_cache

_TONE = re.compile("[\u0300\u0301\u0303\u0309\u0323]")
_MARK = re.compile("[\u0300-\u036f]")
_SYLLABLE = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+")
# The u of "qu" and the i of "gi" belong to the consonant, unless no other vowel follows.
_PARTS = re.compile("((?:qu|gi)(?=[aăâeêioôơuưy])|[^aăâeêioôơuưy]*)([aăâeêioôơuưy]*)(.*)")
_SHAPED = "ăâêôơư"
_TILDE = "\u0303"
_ALWAYS_I = ("hy", "ky", "ly", "my", "ty")
_I_WITH_TILDE = ("sy", "vy")
_LONE_Y = re.compile(r"\b([hklmtsv]|qu)y\b")


def word_key(text: str) -> str:
    """Its syllables' keys with a space between: "Sỹ  quan" and "sĩ-quan" are both "sĩ quan"."""
    return " ".join(_written(*_one_of_i_and_y(*syllable)) for syllable in _syllables(text))


def spelling(text: str) -> str:
    """As `word_key`, but keeping the writer's choice of i or y."""
    return " ".join(_written(*syllable) for syllable in _syllables(text))


def without_accents(key: str) -> str:
    """What a keyboard with no Vietnamese would make of a key, whichever of i and y it chose."""
    plain = _MARK.sub("", unicodedata.normalize("NFD", key)).replace("đ", "d")
    return _LONE_Y.sub(r"\1i", plain)


def _syllables(text: str) -> list[tuple[str, str]]:
    """The letters and the tone of each."""
    # The Icelandic Ð looks the same as Đ, and old fonts and keyboards put it there.
    plain = unicodedata.normalize("NFD", text.lower()).replace("ð", "đ")
    return [
        (unicodedata.normalize("NFC", _TONE.sub("", syllable)), "".join(_TONE.findall(syllable)))
        for syllable in _SYLLABLE.findall(plain)
    ]


def _one_of_i_and_y(letters: str, tone: str) -> tuple[str, str]:
    if letters in _ALWAYS_I or (letters in _I_WITH_TILDE and tone == _TILDE):
        return letters[0] + "i", tone
    return "quy" if letters == "qui" else letters, tone


@lru_cache(maxsize=8192)
def _written(letters: str, tone: str) -> str:
    """The syllable with its tone in the traditional place: hòa, hoàn, thúy, người."""
    parts = _PARTS.fullmatch(letters)
    if not tone or not parts or not parts[2]:
        return unicodedata.normalize("NFC", letters + tone)
    onset, vowels, final = parts.groups()
    at = max(map(vowels.rfind, _SHAPED))
    if at < 0:
        at = len(vowels) - 1 if final else max(0, len(vowels) - 2)
    return unicodedata.normalize("NFC", onset + vowels[: at + 1] + tone + vowels[at + 1 :] + final)

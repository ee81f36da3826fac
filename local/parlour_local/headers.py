"""Recognises a column by the names that people give it, in any of the game's languages."""

import re
from collections.abc import Sequence

from parlour.words.fold import unaccented

_CATEGORY = "category, categories, list, Kategorie, Kategorien, categoría, chủ đề"
_WORD = (
    "answer, word, Antwort, Antworten, Wort, Wörter, réponse, mot, respuesta, palabra, "
    "resposta, palavra, câu trả lời, đáp án"
)
_OTHER_NAMES = {
    "category": _CATEGORY,
    "list": f"{_CATEGORY}, list id, Liste, lista",
    "answer": _WORD,
    "word": _WORD,
    "letter": (
        "first letter, starting letter, initial letter, Buchstabe, Anfangsbuchstabe, lettre, "
        "letra, chữ cái"
    ),
    "blocked": "block, is blocked, ban, banned",
    "language": "lang, language code, Sprache, langue, idioma, ngôn ngữ",
}


def columns_named(cells: Sequence[str], columns: Sequence[str]) -> list[str]:
    """The column that each cell names, or "". A column's own name outranks its other names."""
    keys = [_key(cell) for cell in cells]
    by_key = {_key(column): column for column in columns}
    for column in columns:
        if column in _OTHER_NAMES and _key(column) not in keys:
            by_key |= {_key(name): column for name in _OTHER_NAMES[column].split(",")}
    return [by_key.get(key, "") for key in keys]


def _key(name: str) -> str:
    """Case, accents, punctuation and a plural's s make no difference."""
    return re.sub(r"[\W_]+", "", unaccented(name.casefold())).removesuffix("s")

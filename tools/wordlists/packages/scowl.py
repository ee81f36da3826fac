"""Reads SCOWL: which words exist, and which British and American spellings are one word."""

import re
from functools import cache

from parlour.words.languages.english import ENGLISH
from tools.wordlists.entries import supplement
from tools.wordlists.fetching import fetch

_LARGEST = 70
# British to American. A pair counts only if SCOWL marks a side as regional, so "four" is not "for".
_RESPELLINGS = (
    ("our", "or"),
    ("is(?=e|ing|a)", "iz"),
    ("ys(?=e|ing)", "yz"),
    ("re(?=s?$|[a-z]{4})", "er"),
    ("red$", "ered"),
    ("ll", "l"),
    ("l(?=s?$|ment|ful)", "ll"),
    ("[ao]e", "e"),
    ("ence", "ense"),
    ("ogue", "og"),
    ("mme(?=s?$)", "m"),
    ("oul", "ol"),
    ("grey", "gray"),
    ("ough", "ow"),
    ("sulph", "sulf"),
    ("scep", "skep"),
)


@cache
def sizes(
    kind: str, dialects: str = "english american british variant_1 british_variant_1"
) -> dict[str, int]:
    """Each word of a kind with the smallest dictionary that has it, from 10 to 70."""
    found: dict[str, int] = {}
    for dialect in dialects.split():
        for path in sorted((fetch("scowl") / "usr/share/dict/scowl").glob(f"{dialect}-{kind}.*")):
            if (size := int(path.suffix[1:])) <= _LARGEST:
                for word in path.read_text(encoding="utf-8").split():
                    if "'" not in word:
                        found[word] = min(size, found.get(word, size))
    return found


@cache
def other_spellings() -> dict[str, tuple[str, ...]]:
    """For a word that is spelled in more than one way, the other ways."""
    groups = [entry.spellings for entry in supplement(ENGLISH, "spellings")]
    american = sizes("words", "american")
    for word in sizes("words", "british"):
        respelled = {word}
        for british, plain in _RESPELLINGS:
            respelled |= {re.sub(british, plain, each) for each in respelled}
        groups += [(word, other) for other in sorted(respelled - {word}) if other in american]
    others: dict[str, set[str]] = {}
    for group in groups:
        for word in group:
            others.setdefault(word, set()).update(set(group) - {word})
    return {word: tuple(sorted(found)) for word, found in others.items()}

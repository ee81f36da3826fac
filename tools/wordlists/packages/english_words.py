"""The list of any English word, with plurals and regional spellings tied to one form."""

from collections.abc import Iterable

from parlour.words.languages.english import ENGLISH
from parlour.words.lists import DICTIONARY
from tools.wordlists.entries import Entry, excluded_keys, supplement
from tools.wordlists.packages import frequency, scowl, wordnet


def entries(things: Iterable[Entry]) -> list[Entry]:
    """SCOWL's words, and those of `things`, the categories' entries, that it is too old for."""
    sizes = scowl.sizes("words")
    words = {word for word, size in sizes.items() if size <= 60 or _commonness(word) >= 150}
    written = {
        form: entry.spellings[0]
        for entry in supplement(ENGLISH, DICTIONARY)
        for form in entry.spellings
    }
    words = (words | set(written)) - excluded_keys(ENGLISH, DICTIONARY)
    familiar = set()
    for entry in things:
        word = entry.spellings[0]
        if word.isalpha() and word.islower() and entry.tier <= 1:
            words.add(word)
            if entry.tier == 0:
                familiar.add(word)
    words = {word for word in words if word.isalpha() and len(word) > 1} | {"a"}
    settled = {word: word for word in excluded_keys(ENGLISH, "plurals")} | written
    groups: dict[str, list[str]] = {}
    for word in sorted(words):
        singular = settled.get(word) or _singular(word, words)
        spellings = [singular, *scowl.other_spellings().get(singular, ())]
        head = max(spellings, key=lambda each: (each in words, _commonness(each), each))
        groups.setdefault(head, [head]).append(word)
    return [
        Entry(tuple(group), 0 if head in familiar else _tier(head, sizes.get(head, 70)))
        for head, group in groups.items()
    ]


def _singular(word: str, words: set[str]) -> str:
    if word in wordnet.latest().lemmas("noun") and word.endswith(
        ("ics", "us", "is", "as", "os", "men")
    ):
        return word
    candidates = [
        one
        for one in ENGLISH.singulars(word)
        if one in words and (len(one) > 2 or one in ("ox", "go"))
    ]
    if any(word in wordnet.latest().lemmas(kind) for kind in ("adj", "adv", "verb")):
        # "Nuts" is still the plural of a noun; "sometimes" is not.
        candidates = [one for one in candidates if one in wordnet.latest().lemmas("noun")]
    # A singular far rarer than the word is a coincidence: "canvas" is not several "canva".
    return next((one for one in candidates if _commonness(one) >= _commonness(word) - 150), word)


def _tier(word: str, size: int) -> int:
    is_plain_noun = word in wordnet.latest().lemmas("noun") and not word.endswith(
        ("ing", "ed", "s")
    )
    if size <= 20 and is_plain_noun and len(word) > 2 and _commonness(word) >= 400:
        return 0
    return 1 if size <= 40 and len(word) > 2 and _commonness(word) >= 280 else 2


def _commonness(word: str) -> int:
    return frequency.commonness("en", word)

"""Takes the kinds of a thing from WordNet, leaving out senses that a table would laugh at."""

import re
from collections import Counter
from functools import cache

from tools.wordlists.entries import Entry
from tools.wordlists.packages import wordnet
from tools.wordlists.packages.frequency import commonness

_EVERYDAY = 290  # Anyone who writes a word this common means it in its usual sense.


def kinds(category_id: str) -> list[Entry]:
    branch = wordnet.BRANCHES[category_id]
    inside = wordnet.latest().under(branch)
    # All rare, because the supplements name whatever a bot or a hint should say.
    return [
        Entry((lemma,), 2)
        for lemma in sorted(wordnet.latest().names_under(branch), key=str.swapcase)
        if not _is_technical(lemma) and _is_fair(lemma, inside, branch.kin)
    ]


def rivers() -> list[Entry]:
    names = {re.sub(r"^River | River$", "", entry.spellings[0]) for entry in kinds("river")}
    return [Entry((name,), 2) for name in sorted(names) if name[0].isupper()]


def _is_fair(lemma: str, inside: set[str], kin: tuple[int, ...]) -> bool:
    """Whether someone who writes this word could honestly mean its sense in `inside`."""
    if " " in lemma or commonness("en", lemma) < _EVERYDAY:
        return True
    senses = wordnet.latest().lemmas("noun")[lemma.lower()]
    likelier = senses[: next(index for index, at in enumerate(senses) if at in inside)]
    usual = all(wordnet.latest().synsets[at].topic in kin for at in likelier)
    # A common word with a capital is first of all a name: Jonathan is no apple.
    return usual and lemma.islower() and _is_mostly_a_noun(lemma)


def _is_technical(lemma: str) -> bool:
    """Latin names and abbreviations, which no player writes and which would attract typos."""
    words = lemma.split()
    rarest = min(commonness("en", word) for word in words)
    latin = lemma[0].isupper() and words[-1].islower() and rarest < 200
    return latin or words[0] == "genus" or len(lemma) < 3 or lemma.isupper()


def _is_mostly_a_noun(lemma: str) -> bool:
    return _uses()[lemma.lower(), True] >= _uses()[lemma.lower(), False]


@cache
def _uses() -> Counter[tuple[str, bool]]:
    return wordnet.latest().uses()

"""Plurals and genders by rule, on folded words. Only a list can say which candidate is a word."""

from collections.abc import Callable

Forms = Callable[[str], list[str]]  # A word's possible other forms, likeliest first.


def no_forms(word: str) -> list[str]:
    return []


def swapping(*endings: tuple[str, str], shortest: int = 3) -> Forms:
    """Swaps each pair's first ending for its second, wherever `shortest` letters then remain."""

    def forms(word: str) -> list[str]:
        found = (word.removesuffix(old) + new for old, new in endings if word.endswith(old))
        return [form for form in found if len(form) >= shortest]

    return forms


def reversing(singulars: Forms, *endings: tuple[str, str]) -> Forms:
    """The plurals that `singulars`, with these (plural, singular) endings, would undo."""
    guess = swapping(*((one, many) for many, one in endings), shortest=0)
    return lambda word: [plural for plural in guess(word) if word in singulars(plural)]

"""Gathers each category's entries from the written files, the packages and other categories."""

from parlour.words.categories import CATEGORIES
from parlour.words.language import Language
from parlour.words.languages.english import ENGLISH
from tools.wordlists.entries import Entry, combinations, excluded_keys, key_of, supplement
from tools.wordlists.recipe import Recipe

# These take the other categories' entries at one tier rarer.
INCLUDES = {"food": ("fruit", "vegetable", "chocolate"), "plant": ("fruit", "vegetable")}
# These have no entries of their own, and take the other categories' at the same tiers.
UNIONS = {"first-name": ("boy-name", "girl-name"), "fruit-or-vegetable": ("fruit", "vegetable")}
# These take the English list's entries at one tier rarer.
SAME_IN_EVERY_LANGUAGE = ("car-make", "brand", "football-club")


def entries_by_category(recipe: Recipe) -> dict[str, list[Entry]]:
    """For each category that is not a union, its entries with the most trusted first."""
    own = [category_id for category_id in recipe.language.categories if category_id not in UNIONS]
    found: dict[str, list[Entry]] = {}
    for category_id in sorted(own, key=INCLUDES.__contains__):
        borrowed = [_rarer(each) for part in INCLUDES.get(category_id, ()) for each in found[part]]
        if category_id in SAME_IN_EVERY_LANGUAGE and recipe.language is not ENGLISH:
            borrowed += map(_rarer, _written(ENGLISH, category_id))
        found[category_id] = _entries(recipe, category_id, borrowed + recipe.packaged(category_id))
    return found


def _rarer(entry: Entry) -> Entry:
    return entry._replace(tier=min(2, entry.tier + 1))


def _written(language: Language, category_id: str) -> list[Entry]:
    return supplement(language, category_id) + combinations(language, category_id)


def _entries(recipe: Recipe, category_id: str, offered: list[Entry]) -> list[Entry]:
    language = recipe.language
    excluded = excluded_keys(language, category_id)

    def is_kept(spelling: str) -> bool:
        return key_of(language, spelling) not in excluded

    kept = [
        entry._replace(aliases=tuple(filter(is_kept, entry.aliases)))
        for entry in offered
        if is_kept(entry.spellings[0])
    ]
    combined = combinations(language, category_id, compounds=recipe.writes_compounds)
    entries = supplement(language, category_id) + kept + combined
    if CATEGORIES[category_id].gendered:
        entries = with_genders_joined(language, entries)
    return recipe.finish(entries, category_id)


def with_genders_joined(language: Language, entries: list[Entry]) -> list[Entry]:
    """Makes one answer of a feminine and its masculine, where both are listed."""
    listed: dict[str, Entry] = {}
    for entry in entries:
        listed.setdefault(key_of(language, entry.spellings[0]), entry)

    def joined(entry: Entry) -> Entry:
        words = language.words(entry.spellings[0])
        parts = words if language.inflects_every_word else ["".join(words)]
        _itself, *masculines = language.phrase_forms(parts, language.masculines)
        masculine = next(filter(None, map(listed.get, masculines)), None)
        if masculine is None:
            return entry
        # The masculine is shown unless it is a rarity, or a bot would say naranjo for naranja.
        if masculine.tier == 2 and entry.tier < 2:
            return entry._replace(spellings=entry.spellings + masculine.spellings[:1])
        return entry._replace(spellings=masculine.spellings[:1] + entry.spellings)

    return list(map(joined, entries))

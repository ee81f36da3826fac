"""The official categories. Their ids are the same in every language; their names are not."""

from msgspec import Struct


class Category(Struct, frozen=True):
    of_names: bool = False  # Luca and Lucas are two names, not a singular and its plural.
    gendered: bool = False  # Lehrer and Lehrerin are one answer.
    # No list could hold them all, so it vouches for what it has and leaves the rest to the table.
    is_open: bool = False


_IN_EVERY_LANGUAGE = {
    "animal": Category(),
    "food": Category(),
    "fruit": Category(),
    "vegetable": Category(),
    "drink": Category(),
    "chocolate": Category(),
    "boy-name": Category(of_names=True),
    "girl-name": Category(of_names=True),
    "country": Category(of_names=True),
    "city": Category(of_names=True),
    "river": Category(of_names=True),
    "colour": Category(gendered=True),
    "job": Category(gendered=True),
    "sport": Category(),
    "body-part": Category(),
    "plant": Category(),
    "clothing": Category(),
    "instrument": Category(),
    "vehicle": Category(),
    "first-name": Category(of_names=True),
    "fruit-or-vegetable": Category(),
}
_IN_SOME_LANGUAGES = {
    "bird": Category(),
    "fish": Category(),
    "insect": Category(),
    "dog-breed": Category(),
    "tree": Category(),
    "flower": Category(),
    "herb-or-spice": Category(),
    "dessert": Category(),
    "cheese": Category(),
    "tool": Category(),
    "kitchen-utensil": Category(),
    "appliance": Category(),
    "furniture": Category(),
    "toy": Category(),
    "weapon": Category(),
    "boat": Category(),
    "footwear": Category(),
    "fabric": Category(),
    "cosmetics": Category(),
    "gemstone": Category(),
    "metal": Category(),
    "chemical-element": Category(),
    "shape": Category(),
    "landform": Category(),
    "weather": Category(),
    "building": Category(),
    "disease": Category(),
    "crime": Category(),
    "emotion": Category(),
    "relative": Category(),
    "school-subject": Category(),
    "language": Category(of_names=True),
    "capital": Category(of_names=True),
    "us-state": Category(of_names=True),
    "currency": Category(),
    "dance": Category(),
    "music-genre": Category(),
    "hobby": Category(),
    "board-game": Category(),
    "car-make": Category(of_names=True),
    "film": Category(of_names=True, is_open=True),
    "tv-show": Category(of_names=True, is_open=True),
    "book": Category(of_names=True, is_open=True),
    "video-game": Category(of_names=True, is_open=True),
    "cartoon-character": Category(of_names=True, is_open=True),
    "superhero": Category(of_names=True, is_open=True),
    "brand": Category(of_names=True, is_open=True),
    "band": Category(of_names=True, is_open=True),
    "famous-person": Category(of_names=True, is_open=True),
    "football-club": Category(of_names=True, is_open=True),
}
CATEGORIES = _IN_EVERY_LANGUAGE | _IN_SOME_LANGUAGES
BASIC_CATEGORY_IDS: tuple[str, ...] = tuple(_IN_EVERY_LANGUAGE)

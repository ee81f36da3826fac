"""The official categories. Their ids are the same in every language; their names are not."""

from msgspec import Struct


class Category(Struct, frozen=True):
    of_names: bool = False  # Luca and Lucas are two names, not a singular and its plural.
    gendered: bool = False  # Lehrer and Lehrerin are one answer.


CATEGORIES = {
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
CATEGORY_IDS: tuple[str, ...] = tuple(CATEGORIES)

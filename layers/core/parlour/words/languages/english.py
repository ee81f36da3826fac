"""English, in British and American spellings."""

from string import ascii_uppercase

from parlour.words.endings import reversing, swapping
from parlour.words.language import Language, Wording

# Each plural ending with its singular, likeliest first. The ending may close a compound.
_PLURALS = (
    ("s", ""),
    ("ies", "y"),
    ("ies", "i"),
    *((f"{end}es", end) for end in ("s", "x", "z", "ch", "sh", "o")),
    ("zzes", "z"),
    ("sses", "s"),
    ("ives", "ife"),
    *((f"{end}ves", f"{end}f") for end in ("l", "r", "ea", "oa", "oo", "ie")),
    ("men", "man"),
    ("mice", "mouse"),
    ("lice", "louse"),
    ("geese", "goose"),
    ("teeth", "tooth"),
    ("feet", "foot"),
    ("children", "child"),
    ("people", "person"),
    ("oxen", "ox"),
    ("eaux", "eau"),
    ("ae", "a"),
    *((f"{end}i", f"{end}us") for end in ("cact", "fung", "octop", "potam", "platyp", "nucle")),
)
_by_ending = swapping(*_PLURALS, shortest=2)
# For the earlier words of a phrase that no list has: "grey socks".
_COMMON_RESPELLINGS = {
    "centre": "center",
    "colour": "color",
    "favour": "favor",
    "flavour": "flavor",
    "grey": "gray",
    "harbour": "harbor",
    "theatre": "theater",
}


def _singulars(word: str) -> list[str]:
    return [] if word.endswith("ss") else _by_ending(word)


def _usual_form(key: str) -> str:
    for british, american in _COMMON_RESPELLINGS.items():
        key = key.replace(british, american)
    if len(key) <= 3 or key.endswith(("ss", "us", "is")):
        return key
    if key.endswith(("sses", "uses", "xes", "ches", "shes", "zzes", "toes")):
        return key[:-2]
    stem = key.removesuffix("s")
    # "Yorkies" could come from "yorky" or "yorkie", so all three must agree.
    return stem[:-2] + "y" if stem.endswith("ie") else stem


ENGLISH = Language(
    code="en",
    alphabet=ascii_uppercase,
    wheel="ABCDEFGHIJKLMNOPRSTUVWY",
    classic=("animal", "food", "boy-name", "girl-name", "country", "chocolate"),
    # The first release had only English, and stored its words under the bare category ids.
    community_prefix="",
    short_forms={"st": "saint", "mt": "mount", "ft": "fort"},
    joining_short_forms={"n": "and"},
    article=r"(?:the|an|a)'*\s+(?!&|and\b)",
    names_keep_articles=False,
    conjunctions=("and", "or"),
    name_words=("name", "names"),
    singulars=_singulars,
    plurals=reversing(_singulars, *_PLURALS),
    usual_form=_usual_form,
    sounds=(("ph", "f"), ("[cq]", "k"), ("z", "s"), ("[aeiouy]", ""), (r"(.)\1+", r"\1")),
    categories={
        "animal": Wording("animal, creature"),
        "food": Wording("food, something to eat, things to eat, food or dish, dish"),
        "fruit": Wording("fruit", tails="fruit"),
        "vegetable": Wording("vegetable, veg, veggie"),
        "drink": Wording("drink, beverage, something to drink, things to drink", tails="drink"),
        "chocolate": Wording(
            "chocolate, chocolate or sweet, chocolate or candy, sweet or chocolate, sweet, candy",
            tails="bar, chocolate, chocolate bar, candy, candy bar, sweet",
        ),
        "boy-name": Wording("boy's name, boy, male name, man's name, name for a boy"),
        "girl-name": Wording("girl's name, girl, female name, woman's name, name for a girl"),
        "country": Wording("country, nation"),
        "city": Wording("city, town, city or town, town or city", tails="city"),
        "river": Wording("river", leads="river", tails="river"),
        "colour": Wording("colour, color"),
        "job": Wording("job, occupation, profession, career, job or profession"),
        "sport": Wording("sport"),
        "body-part": Wording("body part, part of the body, body", tails="bone, muscle, gland"),
        "plant": Wording(
            "plant, plant or flower, plant or tree, flower or plant, plant tree or flower",
            tails="plant, tree, flower, bush",
        ),
        "clothing": Wording(
            "clothing, clothes, item of clothing, clothing item, something to wear"
        ),
        "instrument": Wording("instrument, musical instrument"),
        "vehicle": Wording("vehicle, transport, means of transport", tails="car, truck, van, suv"),
        "first-name": Wording("first name, given name, forename"),
        "fruit-or-vegetable": Wording("fruit or vegetable, fruit or veg, vegetable or fruit"),
    },
)

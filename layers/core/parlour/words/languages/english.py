"""English, in British and American spellings."""

from string import ascii_uppercase

from parlour.words.endings import reversing, swapping
from parlour.words.language import Language, Wording, phrases
from parlour.words.languages.english_speech import ALSO_SPOKEN, BLURRED, SPOKEN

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
    spoken=SPOKEN,
    blurred=BLURRED,
    also_spoken=ALSO_SPOKEN,
    around_names=(
        r"^(?:type|kind|sort|form|mode|mean|method|style|genre|specie|breed|item|article|piece"
        r"|name|example|varietie|variety)s? of |^(?:name|any|famous|popular|well.known|favou?rite) "
        r"|^(?:some|any)?things? (?:that )?(?:to|(?:you|we|people)(?: can| might)?) "
        r"| (?:type|kind|name|title|item|specie|varietie|variety)s?$| of the world$| in the world$"
    ),
    numbers=phrases(
        "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, "
        "thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty"
    ),
    categories={
        "animal": Wording("animal, creature"),
        "food": Wording("food, something to eat, things to eat, food or dish, dish, eat"),
        "fruit": Wording("fruit", tails="fruit"),
        "vegetable": Wording("vegetable, veg, veggie"),
        "drink": Wording("drink, beverage, something to drink, things to drink", tails="drink"),
        "chocolate": Wording(
            "chocolate, chocolate or sweet, chocolate or candy, sweet or chocolate, sweet, candy,"
            " chocolate bar, candy bar, confectionery",
            tails="bar, chocolate, chocolate bar, candy, candy bar, sweet",
        ),
        "boy-name": Wording("boy's name, boy, male name, man's name, name for a boy"),
        "girl-name": Wording("girl's name, girl, female name, woman's name, name for a girl"),
        "country": Wording("country, nation"),
        "city": Wording("city, town, city or town, town or city, world city", tails="city"),
        "river": Wording("river", leads="river", tails="river"),
        "colour": Wording("colour, color"),
        "job": Wording(
            "job, occupation, profession, career, job or profession, job or occupation, job title"
        ),
        "sport": Wording("sport, sport or game"),
        "body-part": Wording(
            "body part, part of the body, body, part of the human body", tails="bone, muscle, gland"
        ),
        "plant": Wording(
            "plant, plant or flower, plant or tree, flower or plant, plant tree or flower",
            tails="plant, tree, flower, bush",
        ),
        "clothing": Wording(
            "clothing, clothes, item of clothing, clothing item, something to wear, wear, "
            "garment, apparel"
        ),
        "instrument": Wording("instrument, musical instrument"),
        "vehicle": Wording(
            "vehicle, transport, means of transport, transportation, drive or ride",
            tails="car, truck, van, suv",
        ),
        "first-name": Wording("first name, given name, forename"),
        "fruit-or-vegetable": Wording("fruit or vegetable, fruit or veg, vegetable or fruit"),
        "bird": Wording("bird", tails="bird"),
        "fish": Wording("fish, fishes", tails="fish"),
        "insect": Wording("insect, bug, insect or bug, bug or insect, creepy-crawly, minibeast"),
        "dog-breed": Wording("dog breed, breed of dog, type of dog, kind of dog", tails="dog"),
        "tree": Wording("tree", tails="tree"),
        "flower": Wording("flower", tails="flower"),
        "herb-or-spice": Wording("herb or spice, spice or herb, herb, spice, seasoning"),
        "dessert": Wording("dessert, pudding, dessert or pudding, cake or dessert"),
        "cheese": Wording("cheese", tails="cheese"),
        "tool": Wording("tool, hand tool"),
        "kitchen-utensil": Wording(
            "kitchen utensil, utensil, cooking utensil, kitchen tool, kitchenware, kitchen "
            "equipment"
        ),
        "appliance": Wording(
            "appliance, household appliance, home appliance, electrical appliance, kitchen "
            "appliance"
        ),
        "furniture": Wording("furniture"),
        "toy": Wording("toy, children's toy"),
        "weapon": Wording("weapon"),
        "boat": Wording("boat, ship, boat or ship, ship or boat, watercraft"),
        "footwear": Wording("footwear, shoe", tails="shoe"),
        "fabric": Wording("fabric, cloth, textile, fabric or material", tails="fabric, cloth"),
        "cosmetics": Wording(
            "cosmetic, make-up, cosmetics or toiletries, toiletry, beauty product"
        ),
        "gemstone": Wording("gemstone, gem, jewel, precious stone, stone or gem, gem or stone"),
        "metal": Wording("metal"),
        "chemical-element": Wording(
            "chemical element, element, element of the periodic table, periodic table element"
        ),
        "shape": Wording("shape, geometric shape"),
        "landform": Wording("landform, geographical feature, geographic feature, natural landform"),
        "weather": Wording("weather, weather word, weather condition, weather phenomenon"),
        "building": Wording("building"),
        "disease": Wording(
            "disease, illness, sickness, ailment, disease or illness, illness or disease, medical"
            " condition"
        ),
        "crime": Wording("crime"),
        "emotion": Wording("emotion, feeling, emotion or feeling, feeling or emotion, mood"),
        "relative": Wording("relative, family member, member of the family, family relation"),
        "school-subject": Wording(
            "school subject, subject at school, subject in school, academic subject"
        ),
        "language": Wording("language, foreign language, world language", tails="language"),
        "capital": Wording("capital, capital city, world capital, country capital"),
        "us-state": Wording(
            "US state, state, American state, state in the USA, state of the USA, USA state"
        ),
        "currency": Wording("currency, world currency, foreign currency"),
        "dance": Wording("dance, dance style", tails="dance, dancing"),
        "music-genre": Wording(
            "music genre, musical genre, music style, musical style, genre of music, type of "
            "music, kind of music, style of music",
            tails="music",
        ),
        "hobby": Wording("hobby, pastime, hobby or pastime, hobby or activity, leisure activity"),
        "board-game": Wording(
            "board game, card game, board or card game, board game or card game, card or board game"
        ),
        "car-make": Wording(
            "car make, car brand, make of car, brand of car, car manufacturer, car company"
        ),
        "film": Wording("film, movie, film or movie"),
        "tv-show": Wording(
            "TV show, television show, TV programme, TV program, television programme, TV series,"
            " television series"
        ),
        "book": Wording("book, novel"),
        "video-game": Wording("video game, computer game"),
        "cartoon-character": Wording("cartoon character, animated character"),
        "superhero": Wording("superhero"),
        "brand": Wording("brand, company, brand or company, company or brand"),
        "band": Wording(
            "band, singer, band or singer, singer or band, musician, music artist, musical "
            "artist, music group, musical group, pop star"
        ),
        "famous-person": Wording("famous person, famous people, celebrity"),
        "football-club": Wording(
            "football club, soccer club, soccer team, football club or team", tails="fc"
        ),
    },
)

"""German: Stadt, Land, Fluss."""

import re
from string import ascii_uppercase

from parlour.words.endings import swapping
from parlour.words.language import Language, Wording, phrases

_by_ending = swapping(
    *((f"{end}n", end) for end in ("e", "el", "er")),
    *((end, "") for end in ("e", "en", "er", "s")),
    ("innen", "in"),
    ("sse", "s"),
    ("leute", "mann"),
    ("saurier", "saurus"),
)
_without_feminine = swapping(("in", ""), ("in", "e"), ("frau", "mann"), ("ende", "ender"))
_LAST_UMLAUT = re.compile("(.*[aou])e(u?[^aeiou]+(?:e[lrn]?)?)")


def _also_without_umlaut(forms: list[str]) -> list[str]:
    """Mäuse is the plural of Maus, and Ärztin the feminine of Arzt."""
    found = map(_LAST_UMLAUT.fullmatch, forms)
    return forms + [match[1] + match[2] for match in found if match]


def _singulars(word: str) -> list[str]:
    forms = _also_without_umlaut([word, *_by_ending(word)])[1:]
    # Only a word that ends like Vögel or Gärten makes its plural by the umlaut alone.
    return [
        f for f in forms if len(f) != len(word) - 1 or word.endswith(("e", "el", "er", "n", "s"))
    ]


GERMAN = Language(
    code="de",
    alphabet=ascii_uppercase,
    wheel="ABDEFGHIJKLMNOPRSTUVWZ",
    classic=("city", "country", "river", "first-name", "animal", "job"),
    community_prefix="de/",
    respelled={"ä": "ae", "ö": "oe", "ü": "ue"},
    short_forms={"st": "sankt"},
    article=r"(?:der|die|das|ein|eine)\s+",
    conjunctions=("und", "oder"),
    name_words=("name", "namen", "vorname", "vornamen", "nachname", "nachnamen", "spitzname"),
    singulars=_singulars,
    plurals=swapping(("e", "en"), ("el", "eln"), ("", "s")),
    masculines=lambda word: _also_without_umlaut(_without_feminine(word)),
    sounds=(
        ("ph|v", "f"),
        ("ck|q|c(?!h)", "k"),
        ("tz", "z"),
        ("dt|th|d", "t"),
        ("(?<=[aeiou])h", ""),
        ("[aeiouy]", ""),
        (r"(.)\1+", r"\1"),
    ),
    also_spoken=(("v", "w"), ("^ch", "k"), ("(?<!s)ch|g(?=e)", "sch")),
    # S is the sound in "Schaf", and X the one in "Buch".
    spoken=(
        ("chs|x", "ks"),
        ("sch|sh|^s(?=[pt])", "S"),
        ("ch|(?<=i)g$", "X"),
        ("p?ph|pf|v", "f"),
        ("qu", "kw"),
        ("t[sz]|c(?=[ei])", "z"),
        ("ck|[cq]|g(?![aeioulrn])(?<!ng)", "k"),
        ("dt|th|d(?![aeiour])", "t"),
        ("b(?![aeioulr])", "p"),
        ("(?<=[aeiour])h", ""),
        ("aeu|eu|oy", "oi"),
        ("[ae][iy]", "ai"),
        ("ae", "e"),
        ("ie|y$", "i"),
        ("y", "ue"),
        ("er$", "a"),
        ("(?<=[^aeiou])e(?=[ln]$)", ""),
        (r"(.)\1+", r"\1"),
    ),
    blurred=(
        ("r(?![aeiou])", ""),
        ("[aeiou]+", "a"),
        ("b", "p"),
        ("d", "t"),
        ("g", "k"),
        ("w", "f"),
        ("z", "s"),
        ("X", "S"),
        ("m", "n"),
    ),
    around_names=(
        r"^(?:art|sorte|typ|name)(?:e?n)? (?:von|fur|eines|einer) "
        r"|^(?:nenne|bekannte[rs]?|beruhmte[rs]?) "
        r"|^(?:etwas|dinge|sachen),? (?:zum|(?:das|was|die) man) | kann$|-?(?:art|sorte)(?:e?n)?$"
    ),
    numbers=phrases(
        "null, eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf"
    ),
    categories={
        "animal": Wording("Tier, Tierart"),
        "food": Wording(
            "Essen, Lebensmittel, Speise, Gericht, Nahrung, Nahrungsmittel, etwas zu essen, isst,"
            " "
            "etwas zum Essen"
        ),
        "fruit": Wording("Obst, Frucht, Obstsorte, Obstart"),
        "vegetable": Wording("Gemüse, Gemüsesorte"),
        "drink": Wording("Getränk, Trinken, etwas zu trinken, etwas zum Trinken, trinkt"),
        "chocolate": Wording(
            "Süßigkeit, Süßes, Schokolade, Schokolade oder Süßigkeit, Süßware, Nascherei",
            tails="Riegel",
        ),
        "boy-name": Wording(
            "Jungenname, Jungsname, Männername, männlicher Vorname, männlicher Name, Bubenname"
        ),
        "girl-name": Wording("Mädchenname, Frauenname, weiblicher Vorname, weiblicher Name"),
        "country": Wording("Land, Staat"),
        "city": Wording("Stadt, Ort, Ortschaft, Stadt oder Ort, Stadt oder Dorf"),
        "river": Wording("Fluss, Fluss oder Bach", leads="Fluss", tails="Fluss, River"),
        "colour": Wording("Farbe", tails="farben, farbig, Farbe"),
        "job": Wording("Beruf, Job"),
        "sport": Wording("Sport, Sportart", tails="spielen"),
        "body-part": Wording("Körperteil, Körper, Teil des Körpers, Körperteil oder Organ"),
        "plant": Wording(
            "Pflanze, Pflanzenart, Pflanze oder Blume, Blume oder Pflanze, Pflanze oder Baum",
            tails="Baum, Strauch, Busch, Pflanze",
        ),
        "clothing": Wording(
            "Kleidung, Kleidungsstück, Klamotten, Bekleidung, etwas zum Anziehen, anziehen, anzieht"
        ),
        "instrument": Wording("Instrument, Musikinstrument"),
        "vehicle": Wording("Fahrzeug, Verkehrsmittel, Fortbewegungsmittel, Transportmittel"),
        "first-name": Wording("Name, Vorname"),
        "fruit-or-vegetable": Wording("Obst oder Gemüse, Gemüse oder Obst"),
        "chemical-element": Wording("chemisches Element, Element"),
        "school-subject": Wording("Schulfach, Fach, Unterrichtsfach"),
        "language": Wording("Sprache, Fremdsprache"),
        "capital": Wording("Hauptstadt"),
        "car-make": Wording("Automarke, Autohersteller"),
        "brand": Wording("Marke, Firma, Markenname"),
        "football-club": Wording("Fußballverein, Fußballklub, Fußballclub, Fußballmannschaft"),
    },
)

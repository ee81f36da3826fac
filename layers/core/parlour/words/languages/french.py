"""French: le Petit Bac."""

from string import ascii_uppercase

from parlour.words.endings import reversing, swapping
from parlour.words.language import Language, Wording

_PLURALS = (
    ("s", ""),
    ("aux", "al"),
    ("aux", "ail"),
    *((f"{end}x", end) for end in ("au", "eu", "ou")),
)
_singulars = swapping(*_PLURALS)

FRENCH = Language(
    code="fr",
    alphabet=ascii_uppercase,
    wheel="ABCDEFGHIJLMNOPRSTV",
    classic=("first-name", "country", "city", "animal", "job", "fruit-or-vegetable"),
    community_prefix="fr/",
    short_forms={"st": "saint", "ste": "sainte"},
    article=r"(?:le|la|les|un|une|des)\s+|l'\s*",
    conjunctions=("et", "ou"),
    name_words=("nom", "noms", "prenom", "prenoms", "surnom"),
    singulars=_singulars,
    plurals=reversing(_singulars, *_PLURALS),
    masculines=swapping(
        ("euse", "eur"),
        ("rice", "eur"),
        ("enne", "en"),
        ("onne", "on"),
        ("elle", "el"),
        ("ette", "et"),
        ("effe", "ef"),
        ("ive", "if"),
        ("esse", "e"),
        ("anche", "anc"),
        ("e", ""),
    ),
    inflects_every_word=True,
    usual_form=lambda word: word.removesuffix("s") if len(word) > 3 else word,
    sounds=(
        ("ph", "f"),
        ("c(?=[eiy])|z", "s"),
        ("qu?|c(?!h)", "k"),
        ("(?<!c)h", ""),
        ("[aeiouy]", ""),
        (r"(.)\1+", r"\1"),
    ),
    categories={
        "animal": Wording("animal, bête"),
        "food": Wording("aliment, nourriture, plat, plat ou aliment, quelque chose à manger"),
        "fruit": Wording("fruit"),
        "vegetable": Wording("légume"),
        "drink": Wording("boisson"),
        "chocolate": Wording(
            "bonbon, chocolat, chocolat ou bonbon, confiserie, sucrerie, friandise"
        ),
        "boy-name": Wording("prénom de garçon, prénom masculin, prénom garçon, garçon"),
        "girl-name": Wording("prénom de fille, prénom féminin, prénom fille, fille"),
        "country": Wording("pays"),
        "city": Wording("ville, ville ou village"),
        "river": Wording(
            "fleuve, rivière, fleuve ou rivière, cours d'eau", leads="fleuve, rivière"
        ),
        "colour": Wording("couleur"),
        "job": Wording("métier, profession"),
        "sport": Wording("sport"),
        "body-part": Wording("partie du corps, partie du corps humain, corps humain, anatomie"),
        "plant": Wording("plante, végétal, plante ou fleur, fleur ou plante, fleur ou arbre"),
        "clothing": Wording("vêtement, habit"),
        "instrument": Wording("instrument, instrument de musique"),
        "vehicle": Wording("véhicule, moyen de transport, transport"),
        "first-name": Wording("prénom"),
        "fruit-or-vegetable": Wording("fruit ou légume, légume ou fruit"),
    },
)

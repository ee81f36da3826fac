"""French: le Petit Bac."""

from string import ascii_uppercase

from parlour.words.endings import reversing, swapping
from parlour.words.language import Language, Wording, phrases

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
    article=r"(?:le|la|les|un|une|des|du|de\s+la)\s+|(?:de\s+)?l'\s*",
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
        ("eresse", "eur"),
        ("woman", "man"),
        ("esse", "e"),
        ("anche", "anc"),
        ("e", ""),
    ),
    inflects_every_word=True,
    usual_form=lambda word: word.removesuffix("s") if len(word) > 3 else word,
    sounds=(
        ("ph", "f"),
        ("c(?=[eiy])|z", "s"),
        ("g(?=[eiy])", "j"),
        ("qu?|c(?!h)", "k"),
        ("(?<!c)h", ""),
        ("[aeiouy]", ""),
        (r"(.)\1+", r"\1"),
    ),
    also_spoken=(("(?<=.)c(?=[aou])", "ss"), ("ch", "k"), ("ill", "il"), ("er$", "ere")),
    # S is the sound in "chat", and U the one in "loup". A, I and O are the nasal vowels.
    spoken=(
        ("ph", "f"),
        ("ch(?=[lr])", "k"),
        ("s?ch|sh", "S"),
        ("h", ""),
        ("(?<=[aeiouy])s(?=[aeiouy])", "z"),
        ("s?c(?=[eiy])|t(?=ion)", "s"),
        ("ge(?=[ao])|g(?=[eiy])", "j"),
        ("gu(?=[eiy])", "g"),
        ("qu?|ck?", "k"),
        ("gn", "ni"),
        ("(?<=...)(?:e[rtz]|ai[st]?|ee)$", "e"),
        ("(?<=..)[dpstx]+$", ""),
        ("x", "ks"),
        ("(?<=[aeu])il(?:l|$)|(?<=i)ll|y", "i"),
        ("e?au", "o"),
        ("oi", "Ua"),
        ("ou|oo|w", "U"),
        ("(?:[ae]?i|u|(?<=i)e)[nm](?![aeiouUnm])", "I"),
        ("[ae][nm](?![aeiouUnm])", "A"),
        ("o[nm](?![aeiouUnm])", "O"),
        ("[ae]i|o?eu", "e"),
        ("(?<=..)e$", ""),
        (r"(.)\1+", r"\1"),
    ),
    blurred=(
        ("[aeiouAIOU]+", "a"),
        ("b", "p"),
        ("d", "t"),
        ("g", "k"),
        ("v", "f"),
        ("z", "s"),
        ("j", "S"),
        ("m", "n"),
    ),
    around_names=(
        r"^(?:type|sorte|genre|espece|variete|nom|piece|article)s? d(?:e |')|^(?:cite|citez) "
        r"|^(?:quelque chose|choses?) (?:a |qui se |qu'on (?:peut )?)"
        r"| (?:celebre|connue?)s?$| du monde$"
    ),
    numbers=phrases("zéro, un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze"),
    categories={
        "animal": Wording("animal, bête, nom d'animal"),
        "food": Wording(
            "aliment, nourriture, plat, plat ou aliment, aliment ou plat, quelque chose à manger,"
            " mange, manger, "
            "alimentation, mets, plat cuisiné, ça se mange"
        ),
        "fruit": Wording("fruit"),
        "vegetable": Wording("légume"),
        "drink": Wording("boisson, breuvage, quelque chose à boire, boit, boire"),
        "chocolate": Wording(
            "bonbon, chocolat, chocolat ou bonbon, bonbon ou chocolat, confiserie, sucrerie, "
            "friandise"
        ),
        "boy-name": Wording(
            "prénom de garçon, prénom masculin, prénom garçon, garçon, nom de garçon, "
            "prénom d'homme, prénom homme"
        ),
        "girl-name": Wording(
            "prénom de fille, prénom féminin, prénom fille, fille, nom de fille, "
            "prénom de femme, prénom femme"
        ),
        "country": Wording("pays, pays du monde, nom de pays"),
        "city": Wording("ville, ville ou village, ville du monde, nom de ville"),
        "river": Wording(
            "fleuve, rivière, fleuve ou rivière, rivière ou fleuve, cours d'eau",
            leads="fleuve, rivière",
        ),
        "colour": Wording("couleur"),
        "job": Wording("métier, profession, métier ou profession, emploi, travail"),
        "sport": Wording("sport, activité sportive, discipline sportive"),
        "body-part": Wording("partie du corps, partie du corps humain, corps humain, anatomie"),
        "plant": Wording(
            "plante, végétal, plante ou fleur, fleur ou plante, fleur ou arbre, arbre ou fleur, "
            "plante ou arbre, arbre ou plante"
        ),
        "clothing": Wording("vêtement, habit, habillement, vêtement ou accessoire"),
        "instrument": Wording("instrument, instrument de musique"),
        "vehicle": Wording("véhicule, moyen de transport, transport, moyen de locomotion"),
        "first-name": Wording("prénom"),
        "fruit-or-vegetable": Wording("fruit ou légume, légume ou fruit"),
        "chemical-element": Wording("élément chimique, élément"),
        "school-subject": Wording("matière scolaire, matière à l'école"),
        "language": Wording("langue, langue étrangère"),
        "capital": Wording("capitale"),
        "car-make": Wording("marque de voiture, marque automobile"),
        "brand": Wording("marque"),
        "football-club": Wording("club de foot, club de football, équipe de foot"),
    },
)

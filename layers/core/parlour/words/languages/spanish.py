"""Spanish, of Spain and of the Americas: Basta, or Tutti Frutti."""

from parlour.words.endings import reversing, swapping
from parlour.words.language import Language, Wording, phrases

_PLURALS = (
    ("s", ""),
    *((f"{end}es", end) for end in "dijlnrsuxy"),
    ("ces", "z"),
)
_singulars = swapping(*_PLURALS)

SPANISH = Language(
    code="es",
    alphabet="ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
    wheel="ABCDEFGHIJLMNOPRSTUV",
    classic=("first-name", "animal", "colour", "fruit-or-vegetable", "country", "city"),
    community_prefix="es/",
    kept_letters="Ñ",
    short_forms={"sta": "santa", "sto": "santo", "sn": "san", "cd": "ciudad", "pto": "puerto"},
    article=r"(?:el|la|los|las|un|una)\s+",
    conjunctions=("y", "o"),
    name_words=("nombre", "nombres", "apellido", "apellidos", "apodo"),
    singulars=_singulars,
    plurals=reversing(_singulars, *_PLURALS),
    masculines=swapping(
        ("a", "o"),
        *((f"{end}a", end) for end in ("or", "in", "on", "an", "al", "el")),
        ("triz", "tor"),
        ("a", "e"),
    ),
    inflects_every_word=True,
    usual_form=lambda word: word.removesuffix("s") if len(word) > 3 else word,
    sounds=(
        ("v", "b"),
        ("ll|y", "i"),
        ("n(?=[bp])", "m"),
        ("x(?=[cpt])", "s"),
        ("c(?=[ei])|z", "s"),
        ("g(?=[ei])", "j"),
        ("qu|c(?!h)", "k"),
        ("(?<!c)h", ""),
        ("ñ", "n"),
        (r"(.)\1+", r"\1"),
    ),
    also_spoken=(("x", "j"),),
    # C is the sound in "chivo".
    spoken=(
        ("[cs]h", "C"),
        ("ph", "f"),
        ("[gh]u(?=[ao])|hu(?=[ei])|w", "u"),
        ("h", ""),
        ("v", "b"),
        ("ll|y", "i"),
        ("ñ", "ni"),
        ("m(?=[bp])", "n"),
        ("c(?=[ei])|z|x(?![aeiou])", "s"),
        ("g(?=[ei])", "j"),
        ("gu(?=[ei])", "g"),
        ("qu?|c", "k"),
        ("x", "ks"),
        (r"(.)\1+", r"\1"),
    ),
    blurred=(
        ("[aeiou]+", "a"),
        ("b", "p"),
        ("d", "t"),
        ("[gj]", "k"),
        ("l", "r"),
        ("m", "n"),
    ),
    around_names=(
        r"^(?:tipo|clase|especie|variedad|nombre|pieza|articulo)(?:e?s)? de |^(?:nombra|di) "
        r"|^(?:algo|cosas?) (?:para|de|que se(?: pueden?)?) | (?:famos|conocid)[oa]s?$| del mundo$"
    ),
    numbers=phrases(
        "cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce"
    ),
    categories={
        "animal": Wording("animal"),
        "food": Wording(
            "comida, alimento, plato, platillo, algo de comer, comida o plato, comer, come, comen"
        ),
        "fruit": Wording("fruta, fruto"),
        "vegetable": Wording("verdura, hortaliza, vegetal"),
        "drink": Wording("bebida, beber, bebe, beben"),
        "chocolate": Wording(
            "dulce, golosina, chocolate, chocolate o dulce, dulce o chocolate, dulce o golosina, "
            "chuche, chuchería, caramelo, dulce o postre, postre o dulce"
        ),
        "boy-name": Wording(
            "nombre de niño, nombre de hombre, nombre de chico, nombre de varón, nombre masculino"
        ),
        "girl-name": Wording("nombre de niña, nombre de mujer, nombre de chica, nombre femenino"),
        "country": Wording("país, nación"),
        "city": Wording("ciudad, ciudad o pueblo, pueblo o ciudad"),
        "river": Wording("río", leads="río"),
        "colour": Wording("color", leads="color de, color"),
        "job": Wording(
            "profesión, oficio, trabajo, empleo, ocupación, profesión u oficio, oficio o profesión"
        ),
        "sport": Wording("deporte"),
        "body-part": Wording("parte del cuerpo, parte del cuerpo humano, cuerpo humano"),
        "plant": Wording(
            "planta, planta o flor, flor o planta, planta o árbol, árbol o planta, flor o árbol, "
            "flor o fruto, flor o fruta, fruta o flor"
        ),
        "clothing": Wording("ropa, prenda, prenda de vestir, prenda de ropa, vestimenta, vestir"),
        "instrument": Wording("instrumento, instrumento musical"),
        "vehicle": Wording("vehículo, medio de transporte, transporte"),
        "first-name": Wording("nombre, nombre de persona, nombre propio"),
        "fruit-or-vegetable": Wording(
            "fruta o verdura, verdura o fruta, fruta o vegetal, fruta u hortaliza"
        ),
        "chemical-element": Wording("elemento químico, elemento de la tabla periódica"),
        "school-subject": Wording("asignatura, materia escolar"),
        "language": Wording("idioma, lengua"),
        "capital": Wording("capital, capital de país"),
        "car-make": Wording("marca de coche, marca de auto, marca de carro"),
        "brand": Wording("marca"),
        "football-club": Wording("equipo de fútbol, club de fútbol"),
    },
)

"""Portuguese, Brazilian and European: Adedonha, or Stop."""

from string import ascii_uppercase

from parlour.words.endings import reversing, swapping
from parlour.words.language import Language, Wording, phrases

_PLURALS = (
    ("s", ""),
    *((f"{end}es", end) for end in "rsz"),
    ("oes", "ao"),
    ("aes", "ao"),
    *((f"{vowel}is", f"{vowel}l") for vowel in "aeou"),
    ("is", "il"),
    ("eis", "il"),
    ("ns", "m"),
)
_singulars = swapping(*_PLURALS)
# Only a few endings turn to -e or -ão. Otherwise "cobra" would be the colour cobre, and lima limão.
_FEMININES = (
    ("a", "o"),
    ("ora", "or"),
    ("triz", "tor"),
    ("iza", "iz"),
    ("esa", "es"),
    *((f"{end}a", f"{end}e") for end in ("nt", "tr", "ef")),
    *((f"{end}a", f"{end}ao") for end in ("i", "es", "iv", "it")),
)

PORTUGUESE = Language(
    code="pt",
    alphabet=ascii_uppercase,
    wheel="ABCDEFGIJLMNOPRSTUV",
    # Food stands in for the usual fruit, which has no well-known answer on E, O or V.
    classic=("first-name", "animal", "colour", "food", "city", "job"),
    community_prefix="pt/",
    short_forms={"s": "sao", "sta": "santa", "sto": "santo"},
    article=r"(?:o|a|os|as|um|uma)\s+",
    conjunctions=("e", "ou"),
    name_words=("nome", "nomes", "sobrenome", "apelido"),
    singulars=_singulars,
    plurals=reversing(_singulars, *_PLURALS),
    masculines=swapping(*_FEMININES),
    inflects_every_word=True,
    usual_form=lambda word: word.removesuffix("s") if len(word) > 3 else word,
    sounds=(
        ("[cs]h", "x"),
        ("ph", "f"),
        ("w", "v"),
        ("l(?![aeiouhly])", "u"),  # Brazilians say "sal" as "sau".
        ("m(?![aeiouy])", "n"),
        ("c(?=[ei])|z", "s"),
        ("g(?=[ei])", "j"),
        ("qu|c", "k"),
        ("(?<![ln])h", ""),
        ("[aeiouy]", ""),
        (r"(.)\1+", r"\1"),
    ),
    # Keys have lost the cedilla, so a "c" before a, o or u may be either sound.
    also_spoken=(("(?<=.)c(?=[aou])", "s"), ("c(?=[aou][^c]*$)", "s"), ("x", "s")),
    spoken=(
        ("[cs]h", "x"),
        ("ph", "f"),
        ("(?<=[ln])h", "i"),
        ("h", ""),
        ("y", "i"),
        ("w", "u"),
        ("l(?![aeioul])", "u"),
        ("(?:am|aum|ao)$", "au"),
        ("m(?![aeiou])", "n"),
        ("[sx]?c(?=[ei])|z", "s"),
        ("g(?=[ei])", "j"),
        ("gu(?=[ei])", "g"),
        ("qu(?=[ei])|[cq]", "k"),
        ("ou|o(?=s?$)", "u"),
        ("ei", "e"),
        ("e(?=s?$)", "i"),
        ("(?<=a)i(?=x)", ""),
        (r"(.)\1+", r"\1"),
    ),
    blurred=(
        ("n(?![aeiou])", ""),
        ("[aeiou]+", "a"),
        ("b", "p"),
        ("d", "t"),
        ("g", "k"),
        ("v", "f"),
        ("j", "x"),
        ("l", "r"),
        ("m", "n"),
    ),
    around_names=(
        r"^(?:tipo|especie|variedade|nome|peca|artigo)s? de |^(?:diga|cite) "
        r"|^(?:algo|coisas?) (?:para|de|que se(?: pode)?) | (?:famos|conhecid)[oa]s?$| do mundo$"
    ),
    numbers=phrases("zero, um, dois, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze"),
    categories={
        "animal": Wording("animal, bicho"),
        "food": Wording("comida, alimento, prato, comida ou prato, comer, come"),
        "fruit": Wording("fruta, fruto"),
        "vegetable": Wording(
            "legume, verdura, vegetal, hortaliça, legume ou verdura, verdura ou legume"
        ),
        "drink": Wording("bebida, beber, bebe"),
        "chocolate": Wording(
            "doce, chocolate, chocolate ou doce, doce ou chocolate, guloseima, sobremesa"
        ),
        "boy-name": Wording(
            "nome de menino, nome de homem, nome masculino, nome de rapaz, nome de garoto"
        ),
        "girl-name": Wording(
            "nome de menina, nome de mulher, nome feminino, nome de rapariga, nome de garota"
        ),
        "country": Wording("país"),
        "city": Wording("cidade, cidade ou vila, município"),
        "river": Wording("rio", leads="rio"),
        "colour": Wording("cor", leads="cor de"),
        "job": Wording("profissão, trabalho, emprego, ocupação, ofício"),
        "sport": Wording("esporte, desporto, modalidade esportiva, modalidade desportiva"),
        "body-part": Wording("parte do corpo, parte do corpo humano, corpo humano, PCH"),
        "plant": Wording("planta, planta ou flor, flor ou planta, planta ou árvore"),
        "clothing": Wording(
            "roupa, peça de roupa, vestuário, peça de vestuário, vestimenta, vestir, veste"
        ),
        "instrument": Wording("instrumento, instrumento musical"),
        "vehicle": Wording("veículo, meio de transporte, transporte"),
        "first-name": Wording("nome, nome de pessoa, nome próprio"),
        "fruit-or-vegetable": Wording("fruta ou legume, fruta ou verdura, fruta ou vegetal, FLV"),
        "chemical-element": Wording("elemento químico, elemento da tabela periódica"),
        "school-subject": Wording("matéria escolar, disciplina escolar, disciplina"),
        "language": Wording("idioma, língua"),
        "capital": Wording("capital, capital de país"),
        "car-make": Wording("marca de carro, marca de automóvel"),
        "brand": Wording("marca"),
        "football-club": Wording("time de futebol, clube de futebol, equipa de futebol, time"),
    },
)

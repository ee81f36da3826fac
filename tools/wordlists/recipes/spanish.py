"""Spanish: Wiktionary, the Multilingual Central Repository's wordnet, and Debian's word list."""

from parlour.words.languages.spanish import SPANISH
from tools.wordlists.cities import Homeland
from tools.wordlists.packages import checked_words, faker, first_names, translations
from tools.wordlists.standard import Sources
from tools.wordlists.vocabulary import Vocabulary


def _vocabulary() -> Vocabulary:
    headwords = checked_words.spanish_headwords() | translations.wiktionary("spa").keys()
    return checked_words.vocabulary(SPANISH, headwords, _wordnet().keys(), _first_names)


def _wordnet() -> translations.Senses:
    return translations.open_wordnet("mcr/wn-data-spa.tab")


def _first_names(sex: str) -> list[str]:
    return faker.first_names("es_ES es_AR es_CO es_MX", sex)


RECIPE = Sources(
    language=SPANISH,
    vocabulary=_vocabulary,
    wiktionary=lambda: translations.wiktionary("spa"),
    wordnet=_wordnet,
    first_names=_first_names,
    more_first_names=lambda sex: first_names.met_in("es", sex),
    jobs=lambda: faker.jobs("es"),
    colours=lambda: faker.colours("es"),
    homeland=Homeland(
        "ES AD AR BO CL CO CR CU DO EC GQ GT HN MX NI PA PE PR PY SV UY VE", " del? .*"
    ),
    rarest_word=100,
).recipe()

"""Portuguese: Wiktionary, OpenWordNet-PT, and the names in Brazil's census."""

from parlour.words.languages.portuguese import PORTUGUESE
from tools.wordlists.cities import Homeland
from tools.wordlists.packages import checked_words, faker, first_names, translations
from tools.wordlists.standard import Sources
from tools.wordlists.vocabulary import Vocabulary


def _vocabulary() -> Vocabulary:
    headwords = translations.wiktionary("por").keys()
    return checked_words.vocabulary(PORTUGUESE, headwords, _wordnet().keys(), _first_names)


def _wordnet() -> translations.Senses:
    return translations.lower_cased(translations.open_wordnet("por/wn-data-por.tab"))


def _first_names(sex: str) -> list[str]:
    return faker.first_names("pt_BR pt_PT", sex)


RECIPE = Sources(
    language=PORTUGUESE,
    vocabulary=_vocabulary,
    wiktionary=lambda: translations.wiktionary("por"),
    wordnet=_wordnet,
    first_names=_first_names,
    more_first_names=first_names.brazilian,
    jobs=lambda: faker.jobs("pt_BR pt_PT"),
    colours=lambda: faker.colours("pt_BR"),
    homeland=Homeland("BR PT AO CV GW MZ ST TL", " d[aeo]s? .*"),
).recipe()

"""German: Wiktionary, both by sense and as a dictionary."""

from parlour.words.languages.german import GERMAN
from tools.wordlists.cities import Homeland
from tools.wordlists.packages import faker, first_names, german_words, translations
from tools.wordlists.standard import Sources

RECIPE = Sources(
    language=GERMAN,
    vocabulary=german_words.vocabulary,
    wiktionary=lambda: translations.wiktionary("deu"),
    first_names=lambda sex: faker.first_names("de_DE de_AT de_CH", sex),
    more_first_names=lambda sex: german_words.first_names(sex) + first_names.met_in("de", sex),
    jobs=lambda: faker.jobs("de_DE de_AT"),
    colours=lambda: faker.colours("de"),
    homeland=Homeland("DE AT CH LI LU IT.17", r"^Bad | (am|an|auf|bei|im|in|ob|unter|vor) .*"),
    nouns_have_capitals=True,
    writes_compounds=True,
    rarest_word=160,
).recipe()

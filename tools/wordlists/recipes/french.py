"""French: Wiktionary and Lexique. The wordnet WOLF is left out, since it is under CeCILL-C."""

from parlour.words.languages.french import FRENCH
from tools.wordlists.cities import Homeland
from tools.wordlists.packages import faker, first_names, french_words, translations
from tools.wordlists.standard import Sources

RECIPE = Sources(
    language=FRENCH,
    vocabulary=french_words.vocabulary,
    wiktionary=lambda: translations.wiktionary("fra"),
    first_names=lambda sex: faker.first_names("fr_FR fr_BE fr_CA fr_CH", sex),
    more_first_names=lambda sex: first_names.met_in("fr", sex),
    jobs=lambda: faker.jobs("fr_FR fr_CH"),
    colours=lambda: faker.colours("fr_FR"),
    homeland=Homeland(
        "FR BE CH LU MC CA.10 GF GP MQ NC PF RE YT HT", r"-(sur|sous|en|les|lès|le|la)-.*"
    ),
).recipe()

"""Vietnamese categories: Wiktionary and pyvi. Nothing may come from the chain's GPL list."""

from parlour.words.languages.vietnamese import VIETNAMESE
from tools.wordlists import offensive, syllables
from tools.wordlists.cities import Homeland
from tools.wordlists.fetching import fetch
from tools.wordlists.packages import faker, translations
from tools.wordlists.packages.frequency import counted_words
from tools.wordlists.standard import Sources
from tools.wordlists.vocabulary import PLAIN_NAME, Vocabulary


def _wiktionary() -> translations.Senses:
    """Without the Chinese characters and foreign spellings that it also gives."""
    senses = translations.wiktionary("vie").items()
    return {syllables.retoned(word): at for word, at in senses if syllables.are_vietnamese(word)}


def _vocabulary() -> Vocabulary:
    modern = (fetch("pyvi") / "pyvi/models/words.txt").read_text(encoding="utf-8").splitlines()
    # A counted syllable with no accent may be English, or a word that was typed without its own.
    counted = [word for word in counted_words("vi") if not word.isascii()]
    words = filter(PLAIN_NAME.fullmatch, [*modern, *counted, *_wiktionary()])
    return Vocabulary(
        {
            syllables.retoned(word)
            for word in words
            if word.islower() and syllables.are_vietnamese(word)
        }
    )


RECIPE = Sources(
    language=VIETNAMESE,
    vocabulary=_vocabulary,
    wiktionary=_wiktionary,
    first_names=faker.vietnamese_first_names,
    jobs=lambda: faker.jobs("vi_VN"),
    colours=lambda: faker.colours("vi_VN"),
    homeland=Homeland("VN", title="(?i)^(thành phố|thị trấn|thị xã|huyện) ", finds_exonyms=False),
    offensive=offensive.vietnamese_phrases,
    classifiers=("con", "cái", "chiếc", "quả", "trái", "cây", "màu"),
).recipe()

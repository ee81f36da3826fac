"""A few answers to each of the site's fun prompts. They are for bots, and judge nothing."""

from parlour.words.datafile import data_file
from parlour.words.language import Language

PROMPTS = "prompts"  # A row is a prompt's key, and then its answers.


def prompt_answers(language: Language, prompt: str, letter: str) -> list[str]:
    row = (
        data_file(language.code, PROMPTS).row(language.fold(prompt)) if language.has_lists else None
    )
    return [
        answer
        for answer in (row[1:] if row else ())
        if language.begins(language.without_article(answer), letter)
    ]

"""Options that several commands share."""

from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from parlour.words.language import Language


def language_option(code: str) -> "Language":
    from parlour.words.languages import LANGUAGES

    if code.lower() not in LANGUAGES:
        message = f"there is no language {code!r}. Choose from {', '.join(LANGUAGES)}."
        raise typer.BadParameter(message, param_hint="--language")
    return LANGUAGES[code.lower()]

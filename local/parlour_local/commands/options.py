"""Options that several commands share."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from parlour.words.language import Language

Encoding = Annotated[
    str,
    typer.Option(
        metavar="NAME", help="For a file that is not Unicode: windows-1252, mac-roman and so on."
    ),
]


def language_option(code: str) -> "Language":
    from parlour.words.languages import LANGUAGES

    if code.lower() not in LANGUAGES:
        message = f"there is no language {code!r}. Choose from {', '.join(LANGUAGES)}."
        raise typer.BadParameter(message, param_hint="--language")
    return LANGUAGES[code.lower()]

"""First names, jobs and colours from the two Faker libraries. Their code is parsed, never run."""

import ast
import re

from tools.wordlists.fetching import fetch
from tools.wordlists.vocabulary import PLAIN_NAME

_SEXES = {"M": "male", "F": "female"}
_LONGEST_JOB_WORDS = 3  # The longer ones are titles from official classifications.


def first_names(locales: str, sex: str) -> list[str]:
    """The names of "M" or "F" in locales written as "de_DE de_AT"."""
    return _texts("person", locales, f"first_names_{_SEXES[sex]}")


def vietnamese_first_names(sex: str) -> list[str]:
    (path,) = (fetch("@faker-js/faker") / "package" / "dist").glob("vi-*.js")
    joined = re.findall(rf"\b{_SEXES[sex]}:`([^`]*)`", path.read_text(encoding="utf-8"))[0]
    return list(filter(PLAIN_NAME.fullmatch, joined.split(".")))


def jobs(locales: str) -> list[str]:
    titles = _texts("job", locales, "jobs(_dict)?")
    # Capitals in a row are a diploma or a technology: "Carreleur CFC".
    return [
        title
        for title in titles
        if len(title.split()) <= _LONGEST_JOB_WORDS and not re.search("[A-Z]{2}| - ", title)
    ]


def colours(locales: str) -> list[str]:
    return _texts("color", locales, "all_colors")


def _texts(provider: str, locales: str, variable: str) -> list[str]:
    found: set[str] = set()
    for locale in locales.split():
        path = fetch("faker") / "faker" / "providers" / provider / locale / "__init__.py"
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                    ast.Name(name), _, value
                ) if value and re.fullmatch(variable, name):
                    found |= _strings(value)
    return sorted(filter(PLAIN_NAME.fullmatch, found))


def _strings(node: ast.AST) -> set[str]:
    match node:
        case ast.Constant(str(text)):
            return {text.strip()}
        case ast.Dict(keys, values):
            # A job's titles are given by sex, and the feminine one is read by rule.
            pairs = zip(keys, values, strict=True)
            parts = [value for key, value in pairs if key and _strings(key) == {"male"}]
            return set().union(*map(_strings, parts))
    return set().union(*map(_strings, ast.iter_child_nodes(node)))

"""Rebuilds the word lists of the languages that are named, or of all of them."""

import argparse
import gc
import sys
from pathlib import Path

from parlour.words import vietnamese_list
from parlour.words.datafile import FOLDER
from tools.wordlists import build, vietnamese_chain
from tools.wordlists.fetching import SourceError
from tools.wordlists.recipes import english, french, german, portuguese, spanish, vietnamese

RECIPES = {
    module.RECIPE.language.code: module.RECIPE
    for module in (english, german, french, spanish, portuguese, vietnamese)
}


def main() -> None:
    folders = [*RECIPES, vietnamese_list.FOLDER]
    parser = argparse.ArgumentParser(prog="python -m tools.wordlists", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help=", ".join(folders))
    parser.add_argument("--into", type=Path, default=FOLDER, help="build in another data folder")
    arguments = parser.parse_args()
    if unknown := [code for code in arguments.codes if code not in folders]:
        parser.error(f"there is no recipe for {', '.join(unknown)}; choose from {folders}")
    # A build makes millions of objects and no cycles, so collecting would only slow it down.
    gc.disable()
    try:
        for code in arguments.codes or folders:
            if code in RECIPES:
                build.build(RECIPES[code], arguments.into / code)
            else:
                vietnamese_chain.build(arguments.into / code)
    except SourceError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

"""Reads the built word data: sorted, tab-separated lines, searched without being parsed."""

from bisect import bisect_left
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "data"
HEADER = "# Parlour word data, format 1. Built by tools/wordlists; see ../NOTICE.md."


class DataFile:
    """Rows by their first cell. Bisecting text keeps a cold start from parsing 100,000 rows."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = lines

    def row(self, first_cell: str) -> list[str] | None:
        at = bisect_left(self._lines, first_cell)
        cells = self._lines[at].split("\t") if at < len(self._lines) else None
        return cells if cells and cells[0] == first_cell else None

    def rows(self, prefix: str = "") -> list[list[str]]:
        start = bisect_left(self._lines, prefix)
        end = bisect_left(self._lines, prefix + "\U0010ffff")
        return [line.split("\t") for line in self._lines[start:end]]


@cache
def data_file(folder: str, name: str) -> DataFile:
    return DataFile(data_lines(folder, name))


def data_lines(folder: str, name: str) -> list[str]:
    header, *lines = (FOLDER / folder / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    if header != HEADER:
        raise ValueError(f"{folder}/{name}.tsv is not in the format that this version reads.")
    return lines

"""Reads simplemma's tables of forms and their lemmas, without running any of its code."""

import io
import lzma

from tools.wordlists.fetching import SourceError, fetch

_MAGIC = b"SMFC1"
_SAME_LEMMA, _WHOLE_LEMMA = 254, 255


def lemmas_by_form(code: str) -> dict[str, str]:
    """For checking words from other sources. Its own words are under mixed licences."""
    path = fetch("simplemma") / f"simplemma/strategies/dictionaries/data/{code}.plzma"
    stream = io.BytesIO(lzma.decompress(path.read_bytes()))
    if stream.read(len(_MAGIC) + 1) != _MAGIC + b"\0":
        raise SourceError(f"{path} is not a front-coded table with its forms written forwards.")
    table = {}
    form = lemma = b""
    # A form is stored as an edit of the form before it, and a lemma as an edit of its form.
    for _ in range(_number(stream)):
        form = form[: _number(stream)] + stream.read(_number(stream))
        cut = stream.read(1)[0]
        if cut != _SAME_LEMMA:
            stem = b"" if cut == _WHOLE_LEMMA else form[: len(form) - cut]
            lemma = stem + stream.read(_number(stream))
        table[form.decode()] = lemma.decode()
    return table


def _number(stream: io.BytesIO) -> int:
    """Seven bits to a byte, lowest first. A set top bit means that more follow."""
    byte = stream.read(1)[0]
    return byte if byte < 0x80 else byte - 0x80 + (_number(stream) << 7)

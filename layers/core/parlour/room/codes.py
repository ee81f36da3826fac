"""Room codes: making one from a creator's token, and reading one as people type or paste it."""

import re
from hashlib import sha256

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # No 0, O, 1, I or L.
LENGTH = 6


def code_for(token: bytes, attempt: int) -> str:
    """The same token draws the same codes, so a resent CreateRoom finds the room that it made."""
    number = int.from_bytes(sha256(b"code %d " % attempt + token).digest())
    return "".join(ALPHABET[number // len(ALPHABET) ** i % len(ALPHABET)] for i in range(LENGTH))


def read_code(text: str) -> str | None:
    # A link is often copied with the full stop, bracket or quote of the sentence around it.
    parts = (re.sub(r"[\W_]", "", part) for part in reversed(re.split(r"[#/]", text)))
    code = next(filter(None, parts), "").upper()
    return code if len(code) == LENGTH and all(letter in ALPHABET for letter in code) else None

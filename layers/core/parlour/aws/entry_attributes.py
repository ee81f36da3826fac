"""A community entry as a DynamoDB item: plain attributes, so that the console can show it."""

from collections.abc import Mapping
from typing import Any

from parlour.service.entries import FORMAT, Entry, RoomVote
from parlour.service.ports import NewerFormatError
from parlour.words.community import WordId
from parlour.words.languages import language_of_community_list


def partition(list_id: str) -> dict[str, Any]:
    return {"S": f"{language_of_community_list(list_id).code}#{list_id}"}


def primary_key(word_id: WordId) -> dict[str, Any]:
    return {"pk": partition(word_id.list_id), "sk": {"S": word_id.key}}


def to_attributes(entry: Entry) -> dict[str, Any]:
    voices = {
        room_id: {"M": {"stance": _number(voice.stance), "decided_ms": _number(voice.decided_ms)}}
        for room_id, voice in entry.voices.items()
    }
    return {
        **primary_key(entry.id),
        "format": _number(FORMAT),
        "version": _number(entry.version),
        "spelling": {"S": entry.spelling},
        "first_ms": _number(entry.first_ms),
        "last_ms": _number(entry.last_ms),
        "voices": {"M": voices},
        "blocked": {"BOOL": entry.blocked},
    }


def from_attributes(stored: Mapping[str, Any]) -> Entry:
    if (stored_format := int(stored["format"]["N"])) > FORMAT:
        raise NewerFormatError(
            f"A community word has format {stored_format}, and this release reads up to {FORMAT}. "
            "Upgrade Parlour."
        )
    voices = {
        room_id: RoomVote(int(voice["M"]["stance"]["N"]), int(voice["M"]["decided_ms"]["N"]))
        for room_id, voice in stored["voices"]["M"].items()
    }
    return Entry(
        list_id=stored["pk"]["S"].partition("#")[2],
        key=stored["sk"]["S"],
        spelling=stored["spelling"]["S"],
        first_ms=int(stored["first_ms"]["N"]),
        last_ms=int(stored["last_ms"]["N"]),
        voices=voices,
        blocked=stored["blocked"]["BOOL"],
        version=int(stored["version"]["N"]),
    )


def _number(value: int) -> dict[str, str]:
    return {"N": str(value)}

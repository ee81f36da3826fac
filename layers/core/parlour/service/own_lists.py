"""Hosts' own word lists. Each has an item to itself, which only the judge of its room reads."""

from msgspec import Struct

from parlour import limits
from parlour.refusal import Refusal
from parlour.room.commands import SendWords
from parlour.service.ports import Ports
from parlour.service.store import Store
from parlour.words.clean import clean, size
from parlour.words.fold import is_blank


class SentWords(Struct, frozen=True):
    parts: int
    received: dict[int, tuple[str, ...]] = {}  # By part.


# Nothing renews a list, so it is given longer than a room that is left alone.
LISTS = Store("words", SentWords, lifetime_s=3 * 24 * 3600)


class OwnListReader:
    """`OwnLists` for one room and one event. It remembers, so each list is read once."""

    def __init__(self, ports: Ports, room_id: str) -> None:
        self._ports, self._room_id = ports, room_id
        self._read: dict[int, SentWords | None] = {}

    def words(self, list_id: int) -> tuple[str, ...] | None:
        if list_id not in self._read:
            self._read[list_id] = LISTS.read(self._ports, _name(self._room_id, list_id))
        sent = self._read[list_id]
        if sent is None or len(sent.received) < sent.parts:
            return None
        return tuple(word for part in sorted(sent.received) for word in sent.received[part])


def add_part(ports: Ports, room_id: str, command: SendWords) -> Refusal | None:
    words = tuple(word for word in map(clean, command.words) if not is_blank(word))
    if any(size(word) > limits.ANSWER_BYTES for word in words):
        return Refusal.ANSWER_TOO_LONG
    if command.parts > limits.OWN_LIST_PARTS:
        return Refusal.OWN_LIST_TOO_LONG

    def add(sent: SentWords | None) -> tuple[SentWords | None, Refusal | None]:
        sent = sent or SentWords(command.parts)
        differs = sent.parts != command.parts or sent.received.get(command.part, words) != words
        if differs or command.part >= sent.parts:
            return None, Refusal.OWN_LIST_INCOMPLETE
        if command.part in sent.received:
            return None, None
        received = sent.received | {command.part: words}
        if sum(map(len, received.values())) > limits.OWN_WORDS:
            return None, Refusal.OWN_LIST_TOO_LONG
        return SentWords(sent.parts, received), None

    return LISTS.change(ports, _name(room_id, command.list_id), add)


def _name(room_id: str, list_id: int) -> str:
    return f"{room_id}#{list_id}"

"""The community dictionary as games use it: reading recognised words, and writing rulings."""

import logging
from collections.abc import Callable, Collection, Iterable

from parlour.service.entries import Entry, after_ruling
from parlour.service.ports import CommunityTable, NewerFormatError, OutageError
from parlour.words.community import Ruling, WordId

MOST_TRIES = 5

logger = logging.getLogger(__name__)


class CommunityReader:
    """`CommunityWords` for one event. It remembers, so a write conflict costs no second look-up."""

    def __init__(self, entries: CommunityTable, rooms_to_agree: int) -> None:
        self._entries = entries
        self._rooms_to_agree = rooms_to_agree
        self._spellings: dict[WordId, str | None] = {}
        self._prefixes: dict[tuple[str, str], dict[str, str]] = {}
        self.unreachable = False

    def spellings(self, ids: Collection[WordId]) -> dict[WordId, str] | None:
        if unasked := sorted(set(ids) - self._spellings.keys()):
            found = self._recognised(lambda: self._entries.get_many(unasked))
            if found is None:
                return None
            self._spellings |= dict.fromkeys(unasked) | {e.id: e.spelling for e in found}
        return {word_id: word for word_id in ids if (word := self._spellings[word_id])}

    def starting_with(self, list_id: str, prefix: str) -> dict[str, str] | None:
        if (list_id, prefix) not in self._prefixes:
            found = self._recognised(lambda: self._entries.starting_with(list_id, prefix))
            if found is None:
                return None
            self._prefixes[list_id, prefix] = {entry.key: entry.spelling for entry in found}
        return self._prefixes[list_id, prefix]

    def _recognised(self, read: Callable[[], list[Entry]]) -> list[Entry] | None:
        """After one failure it stops asking, so that a table waits out one time-out at most."""
        if not self.unreachable:
            try:
                return [entry for entry in read() if entry.recognised(self._rooms_to_agree)]
            except (OutageError, NewerFormatError):
                self.unreachable = True
        return None


def write_rulings(
    entries: CommunityTable, room_id: str, rulings: Iterable[Ruling]
) -> tuple[Ruling, ...]:
    """Those that need no further try. It stops at an outage, so their order is kept."""
    written: list[Ruling] = []
    for ruling in rulings:
        try:
            if not any(_write(entries, room_id, ruling) for _ in range(MOST_TRIES)):
                break
        except NewerFormatError as error:
            # No retry could write it, and it would hold up every ruling behind it.
            logger.error("Gave up on a ruling for the list %s: %s", ruling.list_id, error)
        except OutageError:
            break
        written.append(ruling)
    return tuple(written)


def give_up(rulings: tuple[Ruling, ...]) -> tuple[Ruling, ...]:
    lists = ", ".join(sorted({ruling.list_id for ruling in rulings}))
    logger.error("Gave up on %d rulings (%s) after a day of failures.", len(rulings), lists)
    return rulings


def _write(entries: CommunityTable, room_id: str, ruling: Ruling) -> bool:
    stored = entries.get_many([WordId(ruling.list_id, ruling.key)])
    entry = after_ruling(stored[0] if stored else None, room_id, ruling)
    return entry is None or entries.put(entry)

"""An entry of the community dictionary, and how a table's ruling changes it. No I/O."""

from msgspec import Struct
from msgspec.structs import replace

from parlour.words.community import Ruling, WordId

FORMAT = 1
# The voice of an operator's import. It needs no second room to agree with it.
OPERATOR = "operator"
# Bounds an entry's size. A word with this much behind it needs no more.
MOST_VOICES = 200


class RoomVote(Struct, frozen=True, array_like=True):
    """Where one room stands on a word, however often it has voted."""

    stance: int  # 1 for, -1 against, 0 if it took its say back.
    decided_ms: int


class Entry(Struct, frozen=True):
    list_id: str
    key: str
    spelling: str
    first_ms: int
    last_ms: int
    voices: dict[str, RoomVote] = {}  # By room id, which leads back to no code or player.
    blocked: bool = False
    version: int = 1  # Counts writes.

    @property
    def id(self) -> WordId:
        return WordId(self.list_id, self.key)

    @property
    def tables_for(self) -> int:
        return sum(voice.stance > 0 for voice in self.voices.values())

    @property
    def tables_against(self) -> int:
        return sum(voice.stance < 0 for voice in self.voices.values())

    def recognised(self, rooms_to_agree: int) -> bool:
        needed = 1 if OPERATOR in self.voices else rooms_to_agree
        return not self.blocked and self.tables_for - self.tables_against >= needed


def after_ruling(entry: Entry | None, room_id: str, ruling: Ruling) -> Entry | None:
    """The entry to write, or None if the ruling changes nothing, as when it comes again."""
    when_ms = ruling.decided_ms
    if entry is None:
        if not ruling.supports:
            return None
        voices = {room_id: RoomVote(1, when_ms)}
        return Entry(ruling.list_id, ruling.key, ruling.spelling, when_ms, when_ms, voices)
    voice = entry.voices.get(room_id, RoomVote(0, -1))
    if entry.blocked or voice.decided_ms >= when_ms:
        return None
    if ruling.supports and room_id not in entry.voices and entry.tables_for >= MOST_VOICES:
        return None
    if not ruling.supports and entry.tables_for <= entry.tables_against:
        # Support never goes below zero, or the next room to vote the word in would not be heard.
        return None
    stance = min(voice.stance + 1, 1) if ruling.supports else max(voice.stance - 1, -1)
    voices = {**entry.voices, room_id: RoomVote(stance, when_ms)}
    against = [table for table, other in voices.items() if other.stance < 0]
    if ruling.supports and against and sum(other.stance for other in voices.values()) < 1:
        # A word that wins must count again, even where the same table had voted it in before.
        voices[against[0]] = replace(voices[against[0]], stance=0, decided_ms=when_ms)
    last_ms = max(entry.last_ms, when_ms)
    return replace(entry, voices=voices, last_ms=last_ms, version=entry.version + 1)

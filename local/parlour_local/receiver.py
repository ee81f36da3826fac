"""What a client of revision 1 does with a frame: it joins parts, and applies progress."""

from base64 import b64decode

from parlour.wire.v2.frames_pb2 import ServerFrame
from parlour.wire.v2.room_pb2 import Progress, RoomState

REVISION = 1


class Receiver:
    def __init__(self) -> None:
        self._parts: dict[int, dict[int, bytes]] = {}

    def frame(self, text: str | bytes) -> ServerFrame | None:
        """None until the last part of a large frame has come."""
        frame = ServerFrame.FromString(b64decode(text, validate=True))
        if not frame.HasField("part"):
            return frame
        parts = self._parts.setdefault(frame.part.id, {})
        parts[frame.part.index] = frame.part.data
        if len(parts) < frame.part.count:
            return None
        del self._parts[frame.part.id]
        return ServerFrame.FromString(b"".join(parts[index] for index in sorted(parts)))


def newest(held: RoomState, frame: ServerFrame) -> RoomState:
    if frame.HasField("state") and frame.state.number >= held.number:
        return frame.state
    if frame.HasField("progress") and frame.progress.since <= held.number < frame.progress.number:
        return _after(held, frame.progress)
    return held


def is_behind(held: RoomState, frame: ServerFrame) -> bool:
    """Whether a whole snapshot was missed, which a nudge will fetch."""
    return held.number < frame.progress.since


def _after(held: RoomState, progress: Progress) -> RoomState:
    state = RoomState()
    state.CopyFrom(held)
    state.number = progress.number
    for seat in state.seats:
        seat.can_call = seat.id in progress.callable_ids
    game, news = state.cat_dog_fish, progress.cat_dog_fish
    if news.HasField("writing"):
        game.writing.CopyFrom(news.writing)
    else:
        del game.reveal.motions[:]
        game.reveal.motions.extend(news.motions)
        game.reveal.next_ids[:] = news.next_ids
    return state

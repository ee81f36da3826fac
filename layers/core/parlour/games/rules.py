"""What a room needs of a game. Each game's package fills in one `Rules`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from msgspec import Struct

from parlour.games.table import Moment, Table
from parlour.refusal import Refusal
from parlour.words.community import Ruling
from parlour.words.language import Language


class GameState(Struct, frozen=True, kw_only=True, tag_field="game"):
    # Words that the table has decided. The room takes them away after every step.
    rulings: tuple[Ruling, ...] = ()


Settings = TypeVar("Settings", bound=Struct)
State = TypeVar("State", bound=GameState)
Move = TypeVar("Move")


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[Settings, State, Move]):
    """A game's pure functions. One that changes nothing returns the very state it was given."""

    min_seats: int
    max_seats: int
    # Players take turns, so it starts only with everyone connected, nobody can be called during
    # it, and an away seat sits it out.
    turn_based: bool
    settings_type: type[Settings]
    moves: tuple[type[Struct], ...]  # Named, like their fields, as on the wire.

    defaults: Callable[[Language | None], Settings]  # With None for a room that names no language.
    check_settings: Callable[[Settings, Language], Settings | Refusal]  # Returns them tidied.
    # The host's settings, when the room goes from the first language to the second.
    translate: Callable[[Settings, Language, Language], Settings]
    lobby_view: Callable[[Settings, Language], Struct]

    start: Callable[[Settings, Table, Moment], State | Refusal]
    # From any seated person, dealt in or not, during the game or after it.
    play: Callable[[State, int, Move, Table, Moment], State | Refusal]
    # Catches up with the table (who left, who is away) and with what is due by `Moment.at_ms`.
    # The room calls it before and after every command.
    settle: Callable[[State, Table, Moment], State]
    # The earliest time at which `settle` has something to do, any grace included.
    due_ms: Callable[[State], int | None]
    stop: Callable[[State, Table], State]  # The owner ends a running game.

    winners: Callable[[State], tuple[int, ...] | None]  # None while the game runs.
    vote_open: Callable[[State], bool]
    waiting_on: Callable[[State, Table], frozenset[int]]
    view: Callable[[State, int | None], Struct]  # For a seat, or for a watcher.

    # What a game may leave out.
    reconfigure: Callable[[State, Settings], State | Refusal] = lambda *_: Refusal.SETTING_LOCKED
    takes_knocks: bool = False  # The host may let someone in while it runs.
    admits_latecomers: Callable[[State], bool] = lambda _: False
    is_private: Callable[[State, Move], bool] = lambda *_: False  # No other view shows the move.
    history: Callable[[State, int], Struct | None] = lambda *_: None

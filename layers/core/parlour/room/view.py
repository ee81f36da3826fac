"""The snapshot: what one seat, or a watcher, sees of a room. It is built up, never cut down."""

from msgspec import Struct

from parlour import limits
from parlour.games.table import BotLevel
from parlour.refusal import Refusal
from parlour.room import knocks, lobby, play, presence, seats
from parlour.room.games import GameKind, rules_of
from parlour.room.state import Presence, Room


class SeatView(Struct, frozen=True):
    id: int
    name: str
    bot: BotLevel | None
    presence: Presence
    window_ends_ms: int | None
    ready: bool
    wins: int
    can_kick: bool
    can_call: bool
    can_give: bool = False
    asleep: bool = False


class KnockView(Struct, frozen=True):
    id: int
    name: str


class Limits(Struct, frozen=True):
    answer_bytes: int = limits.ANSWER_BYTES
    category_bytes: int = limits.CATEGORY_BYTES
    chat_bytes: int = limits.CHAT_BYTES
    categories: int = limits.CATEGORIES
    rounds: int = limits.ROUNDS.most
    reconnect_s: int = presence.RECONNECT_MS // 1000


class RoomState(Struct, frozen=True):
    code: str
    number: int
    your_id: int | None
    owner_id: int
    you_lead: bool
    seats: tuple[SeatView, ...]
    min_seats: int
    max_seats: int
    watchers: int
    game_kind: GameKind
    game_number: int
    running: bool
    cannot_start: Refusal | None
    wake_ms: int | None
    lobby: Struct
    game: Struct | None
    language: str
    knocks: tuple[KnockView, ...] = ()
    knocking: bool = False
    limits: Limits = Limits()


def room_state(room: Room, seat_id: int | None, *, knocking: bool = False) -> RoomState:
    leads = seat_id is not None and room.leads(seat_id)
    knocked = room.knocks if leads else []
    can_call = frozenset() if seat_id is None else presence.callable_ids(room) - {seat_id}
    return RoomState(
        code=room.code,
        number=room.number,
        your_id=seat_id,
        owner_id=room.owner_id,
        you_lead=leads,
        seats=tuple(
            SeatView(
                id=seat.id,
                name=seat.name,
                bot=seat.bot,
                presence=seat.presence,
                window_ends_ms=seat.window_ends_ms,
                ready=seat.ready,
                wins=seat.wins,
                can_kick=leads and seat.id != seat_id and not seats.cannot_kick(room, seat),
                can_call=seat.id in can_call,
                can_give=bool(knocked) and knocks.can_give(seat),
                asleep=seat.asleep,
            )
            for seat in room.seats
        ),
        min_seats=room.rules.min_seats,
        max_seats=room.rules.max_seats,
        watchers=len(room.watchers) - len(room.knocks),
        game_kind=room.game_kind,
        game_number=room.game_number,
        running=room.running_game is not None,
        cannot_start=lobby.cannot_start(room, seat_id if seat_id and leads else room.owner_id),
        wake_ms=play.due_ms(room),
        lobby=room.rules.lobby_view(room.chosen_settings, room.language),
        game=rules_of(room.game).view(room.game, seat_id) if room.game else None,
        language=room.language.code,
        knocks=tuple(KnockView(knocker.knock_id, knocker.name) for knocker in knocked),
        knocking=knocking,
    )

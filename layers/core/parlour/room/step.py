"""One step of a room: settle what was due, apply the event, settle what is due now."""

from msgspec import Struct
from msgspec.structs import replace

from parlour import limits
from parlour.games.table import Moment
from parlour.refusal import Refusal
from parlour.room import commands, entrances, knocks, lobby, play, presence, seats
from parlour.room.commands import CreateRoom, Entrance, OwnersCommand, Query, Request
from parlour.room.games import GameKind
from parlour.room.state import Room, Seat

COMMAND_IDS_KEPT = 16


class Dropped(Struct, frozen=True):
    connection_ids: frozenset[str]


class Step(Struct, frozen=True):
    room: Room
    refusal: Refusal | None = None
    # The command had been applied already, perhaps by a handler that died before telling anyone.
    repeat: bool = False
    private: bool = False  # Whatever the command changed, nobody else can see it.


def step(room: Room, event: Request | Dropped | None, moment: Moment) -> Step:
    """With no event, only time has passed. If nothing changes, the very same room comes back."""
    settled = play.settle(room, moment)
    if isinstance(event, Request):
        applied = _apply(settled, event, moment)
    elif isinstance(event, Dropped):
        applied = Step(presence.drop(settled, event.connection_ids, moment.now_ms))
    else:
        applied = Step(settled)
    final = play.settle(applied.room, replace(moment, at_ms=moment.now_ms))
    time_moved_it = settled is not room or final is not applied.room
    if time_moved_it or (applied.room is not settled and not applied.private):
        final = replace(final, number=room.number + 1)
    return replace(applied, room=final)


def create(code: str, request: Request, command: CreateRoom, moment: Moment) -> Room | Refusal:
    room_id = f"{moment.rng.getrandbits(48):012x}"
    empty = Room(room_id, code, command.game_kind or GameKind.CAT_DOG_FISH, number=1)
    room = entrances.enter(empty, command, request.connection)
    if isinstance(room, Room) and command.language:
        room = lobby.choose_language(room, command.language)
    if isinstance(room, Room) and command.settings:
        room = lobby.configure(room, command.settings)
    if isinstance(room, Room) and command.opponent:
        room = seats.add_bot(room, command.opponent)
        if isinstance(room, Room):
            room = lobby.start(room, room.owner_id, moment)
    return room


def _apply(room: Room, request: Request, moment: Moment) -> Step:
    command, connection_id = request.command, request.connection.id
    if isinstance(command, Entrance):
        entered = entrances.enter(room, command, request.connection)
        if isinstance(entered, Refusal):
            return Step(room, entered)
        return Step(entered, repeat=entered is room)
    seat = seats.sender(room, connection_id, moment.at_ms)
    if isinstance(command, Query) and (seat or connection_id in room.viewers()):
        return Step(room)
    if isinstance(command, commands.Leave):
        if seat:
            return Step(seats.vacate(room, seat, kicked=False))
        repeat = any(gone.connection_id == connection_id for gone in room.departures)
        return Step(presence.drop(room, {connection_id}, moment.now_ms), repeat=repeat)
    if seat is None:
        return Step(room, seats.why_unseated(room, connection_id))
    if isinstance(command, commands.Doze):
        return Step(presence.doze(room, seat, connection_id, moment.now_ms))
    if request.id in seat.command_ids:
        return Step(room, repeat=True)
    return _act(room, seat, request, moment)


def _act(room: Room, seat: Seat, request: Request, moment: Moment) -> Step:
    awake = presence.sign_of_life(room, seat)
    if isinstance(request.command, commands.Say):
        return Step(awake)  # Chat is stored beside the room, with its own ids and allowance.
    allowance_ms = limits.spend(limits.COMMANDS_PER_SEAT, seat.allowance_ms, moment.now_ms)
    if allowance_ms is None:
        return Step(room, Refusal.TOO_FAST)
    acted = _command(awake, seat.id, request, moment)
    if isinstance(acted, Refusal):
        return Step(room, acted)
    private_move = play.is_private(room, request.command)
    if private_move and acted is room:
        return Step(room)
    if after := acted.seat(seat.id):
        # A save's counter already makes it safe to repeat, and saves would crowd out other ids.
        ids = seat.command_ids if private_move else (*seat.command_ids, request.id)
        noted = replace(after, command_ids=ids[-COMMAND_IDS_KEPT:], allowance_ms=allowance_ms)
        unseen = acted is room or (private_move and awake is room)
        return Step(acted.with_seat(noted), private=unseen)
    return Step(acted)


def _command(room: Room, seat_id: int, request: Request, moment: Moment) -> Room | Refusal:
    command = request.command
    if isinstance(command, commands.Here):
        return room
    if isinstance(command, commands.CallSeat):
        return presence.call(room, seat_id, command.seat_id, moment.now_ms)
    if isinstance(command, OwnersCommand) and not room.leads(seat_id):
        return Refusal.NOT_OWNER
    # It was decided on while looking at another game: a second tap on "Play again", a slow word.
    if request.game_number != room.game_number:
        between_games = isinstance(command, commands.SetReady | commands.StartGame)
        return Refusal.GAME_RUNNING if between_games and room.running_game else Refusal.WRONG_GAME
    if isinstance(command, OwnersCommand):
        return _owners_command(room, seat_id, command, moment)
    if isinstance(command, commands.SetReady):
        return lobby.set_ready(room, seat_id, command.ready)
    return play.move(room, seat_id, command, moment)


def _owners_command(
    room: Room, seat_id: int, command: OwnersCommand, moment: Moment
) -> Room | Refusal:
    match command:
        case commands.ChooseGame(game_kind):
            return lobby.choose_game(room, game_kind)
        case commands.ChooseLanguage(language):
            return lobby.choose_language(room, language)
        case commands.Configure(settings):
            return lobby.configure(room, settings)
        case commands.AddBot(level):
            return seats.add_bot(room, level)
        case commands.StartGame():
            return lobby.start(room, seat_id, moment)
        case commands.EndGame():
            return play.end(room)
        case commands.AnswerKnock():
            return knocks.answer(room, command)
        case commands.Kick():
            return seats.kick(room, command.seat_id)

"""Between games: choosing one, setting it up, getting ready and starting."""

from msgspec.structs import replace

from parlour.games.table import Moment
from parlour.refusal import Refusal
from parlour.room import presence
from parlour.room.games import GAMES, GameKind, Settings
from parlour.room.state import Presence, Room
from parlour.words.languages import LANGUAGES


def set_ready(room: Room, seat_id: int, ready: bool) -> Room | Refusal:
    if room.running_game:
        return Refusal.GAME_RUNNING
    seats = tuple(replace(s, ready=ready) if s.id == seat_id else s for s in room.seats)
    return room if seats == room.seats else replace(room, seats=seats)


def set_playing(room: Room, seat_id: int, playing: bool) -> Room | Refusal:
    if room.running_game:
        return Refusal.GAME_RUNNING
    if not playing and seat_id != room.owner_id:
        return Refusal.NOT_OWNER
    seats = tuple(replace(s, sits_out=not playing) if s.id == seat_id else s for s in room.seats)
    full = sum(not seat.sits_out for seat in seats) > room.rules.max_seats
    return Refusal.ROOM_FULL if full else replace(room, seats=seats)


def choose_game(room: Room, kind: GameKind) -> Room | Refusal:
    if room.running_game:
        return Refusal.GAME_RUNNING
    if len(room.table().playing()) > GAMES[kind].max_seats:
        return Refusal.TOO_MANY_PLAYERS
    return room if kind is room.game_kind else replace(_unready(room), game_kind=kind)


def choose_language(room: Room, code: str) -> Room | Refusal:
    if room.running_game:
        return Refusal.GAME_RUNNING
    if code not in LANGUAGES:
        return Refusal.UNKNOWN_LANGUAGE
    if code == room.language_code:
        return room
    settings = {
        kind: GAMES[kind].translate(chosen, room.language, LANGUAGES[code])
        for kind, chosen in room.settings.items()
    }
    # Whoever was ready had agreed to play in another language.
    return replace(_unready(room), language_code=code, settings=settings)


def configure(room: Room, wanted: Settings, moment: Moment) -> Room | Refusal:
    if type(wanted) is not room.rules.settings_type:
        return Refusal.WRONG_GAME
    settings = room.rules.check_settings(wanted, room.language)
    if isinstance(settings, Refusal):
        return settings
    new_lists = room.rules.own_list_ids(settings) - room.rules.own_list_ids(room.chosen_settings)
    if not all(map(moment.own_lists.words, sorted(new_lists))):
        return Refusal.OWN_LIST_INCOMPLETE
    if room.running_game:
        game = room.rules.reconfigure(room.game, settings)
        if isinstance(game, Refusal):
            return game
        room = replace(room, game=game)
    return replace(room, settings=room.settings | {room.game_kind: settings})


def cannot_start(room: Room, starter_id: int) -> Refusal | None:
    if room.running_game:
        return Refusal.GAME_RUNNING
    if room.vote_open:
        return Refusal.VOTE_OPEN
    table = room.table()
    dealt = room.rules.deal(table)
    if len(table.playing() if isinstance(dealt, Refusal) else dealt) < room.rules.min_seats:
        return Refusal.TOO_FEW_PLAYERS
    if not all(s.ready or s.away or s.id in (room.owner_id, starter_id) for s in room.seats):
        return Refusal.NOT_ALL_READY
    return dealt if isinstance(dealt, Refusal) else None


def start(room: Room, starter_id: int, moment: Moment) -> Room | Refusal:
    table = room.table()
    dealt = cannot_start(room, starter_id) or room.rules.deal(table)
    if isinstance(dealt, Refusal):
        return dealt
    game = room.rules.start(room.chosen_settings, replace(table, players=dealt), moment)
    if isinstance(game, Refusal):
        return game
    # The lobby is waiting for nobody now, and a call left over from it would make its seat away.
    for seat in room.seats:
        room = presence.sign_of_life(room, seat) if seat.presence is Presence.CALLED else room
    return replace(_unready(room), game=game, game_number=room.game_number + 1)


def start_if_agreed(room: Room, moment: Moment) -> Room:
    """An owner who is ready has asked for the game to start as soon as it can."""
    owner = room.seat(room.owner_id)
    if owner is None or not owner.ready:
        return room
    if sum(not (seat.away or seat.sits_out) for seat in room.seats) < room.rules.min_seats:
        return room  # A game must not start because the last guest's phone fell asleep.
    started = start(room, owner.id, moment)
    return room if isinstance(started, Refusal) else started


def _unready(room: Room) -> Room:
    return replace(room, seats=tuple(replace(s, ready=s.bot is not None) for s in room.seats))

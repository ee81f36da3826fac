"""Every reason for which a command is refused. Refusals are values, never exceptions."""

from enum import IntEnum


class Refusal(IntEnum):
    """Names and numbers are those of `refusal.proto`, which explains the less obvious ones."""

    # The frame
    WRONG_VERSION = 1
    MALFORMED = 2
    UNKNOWN_COMMAND = 3
    FRAME_TOO_LARGE = 4
    UNAVAILABLE = 5
    ROOM_FROM_NEWER_RELEASE = 6
    TOO_FAST = 7
    TOO_MANY_ROOMS = 8
    TOO_MANY_GUESSES = 9

    # Taking a seat
    BAD_CODE = 20
    BAD_TOKEN = 21
    NO_SUCH_ROOM = 22
    ROOM_FULL = 23
    GAME_RUNNING = 24
    NAME_BLANK = 25
    NAME_TOO_LONG = 26
    NOT_SEATED = 27
    KICKED = 28
    SEAT_TAKEN_OVER = 29
    TOO_MANY_WATCHERS = 30

    # The lobby
    NOT_OWNER = 40
    TOO_FEW_PLAYERS = 41
    TOO_MANY_PLAYERS = 42
    NOT_ALL_READY = 43
    NOT_ALL_CONNECTED = 44
    NO_SUCH_SEAT = 45
    CANNOT_KICK_OWNER = 46
    CANNOT_KICK_READY = 47
    CANNOT_KICK_PLAYING = 48
    CANNOT_CALL = 49
    CHAT_BLANK = 50
    CHAT_TOO_LONG = 51
    SEAT_IN_USE = 52

    # Settings
    NO_CATEGORIES = 60
    TOO_MANY_CATEGORIES = 61
    CATEGORY_BLANK = 62
    CATEGORY_TOO_LONG = 63
    CATEGORY_REPEATED = 64
    BAD_ROUND_COUNT = 65
    BAD_ROUND_LENGTH = 66
    BAD_POINTS = 67
    BAD_COUNTDOWN = 68
    BAD_LETTERS = 69
    TOO_FEW_LETTERS = 70
    SETTING_LOCKED = 71
    BAD_TURN_LENGTH = 72
    UNKNOWN_LIST = 73
    UNKNOWN_LANGUAGE = 74
    OWN_LIST_TOO_LONG = 75
    OWN_LIST_INCOMPLETE = 76

    # Either game
    NO_GAME = 80
    WRONG_GAME = 81
    NOT_PLAYING = 82
    TOO_LATE = 83
    TOO_EARLY = 84
    ANSWER_TOO_LONG = 85

    # Cat Dog Fish
    WRONG_SHEET_SIZE = 100
    SHEET_LOCKED = 101

    # Votes
    VOTE_OPEN = 120
    NO_SUCH_ANSWER = 121
    NOT_REJECTED = 122
    NOT_ACCEPTED = 123
    ALREADY_SAME = 124
    ALREADY_MOVED = 125
    OUT_OF_MOTIONS = 126
    TOO_MANY_MOTIONS = 127
    MEANT_WRONG_LETTER = 128
    NOBODY_TO_VOTE = 129
    NO_SUCH_MOTION = 130
    NOT_A_VOTER = 131
    ALREADY_VOTED = 132
    VOTE_CLOSED = 133
    NOTHING_TO_SPLIT = 134

    # The word chain
    NOT_YOUR_TURN = 140
    NOT_A_DEAD_END = 141
    NO_FAIR_OPENING = 142

"""The two games of a smoke test. Nobody protests, so the community dictionary is only read."""

import asyncio

from parlour.wire.v2 import catdogfish_pb2 as cdf
from parlour.wire.v2 import chain_pb2, room_pb2
from parlour.wire.v2.frames_pb2 import ServerFrame
from parlour_local.chain_words import next_word
from parlour_local.client import Client, PlayError
from parlour_local.smoke.steps import Report, expect, step, tidy_up

CAT_DOG_FISH = cdf.CatDogFishSettings(
    categories=["animal", "country", "fruit"],
    letters="C",
    rounds=1,
    round_s=120,
    unique_points=10,
    shared_points=5,
    community_words=True,
)
# One shared answer, one unique each, and one that has to be looked up in the community table.
HOSTS_SHEET = ["Cat", "Canada", "Cherry"]
GUESTS_SHEET = ["the cats", "Chile", "Cqzxwvkj"]
POINTS = [[5, 10, 10], [5, 10, 0]]
GREETING = "Xin chào <b>& good luck</b>"

CHAIN = chain_pb2.ChainSettings(list_id="vi", turn_s=120, long_game=chain_pb2.LONG_GAME_ON)
CHAIN_WORDS = 2
# The opening is drawn at random, and now and then a game ends before the bot has answered.
CHAIN_GAMES = 4


async def play_both(url: str, report: Report) -> None:
    """Raises a `PlayError` that names the step which failed."""
    guest_heard: list[ServerFrame] = []
    host, guest, solo = Client(url), Client(url, on_frame=guest_heard.append), Client(url)
    try:
        await _open_room(host, guest, report)
        await _play_round(host, guest, guest_heard, report)
        await _play_chain(solo, report)
        with step("leave the rooms", report):
            for client in (guest, host, solo):
                await client.leave()
    finally:
        await asyncio.gather(*map(tidy_up, (host, guest, solo)))


async def _open_room(host: Client, guest: Client, report: Report) -> None:
    with step("connect", report):
        await host.connect()
        await guest.connect()
    with step("create and join a room", report):
        create = {"token": host.token, "name": "Host", "settings": {"cat_dog_fish": CAT_DOG_FISH}}
        await host.take_seat("", create_room=create)
        await guest.take_seat(host.code, join_room={"token": guest.token, "name": "Guest"})
        await host.until("the guest to appear", lambda state: len(state.seats) == 2)
    with step("chat", report):
        await host.send(say={"text": GREETING})
        await guest.until("the host's line", lambda _: _has_greeting(guest))
    with step("start Cat Dog Fish", report):
        await guest.send(set_ready={"ready": True})
        await host.send(start_game={})
        for client in (host, guest):
            await client.until("the round", lambda state: state.cat_dog_fish.HasField("writing"))
        await host.sleep_until(host.state.cat_dog_fish.writing.opens_ms)


async def _play_round(
    host: Client, guest: Client, guest_heard: list[ServerFrame], report: Report
) -> None:
    round_id = host.state.cat_dog_fish.round_id
    with step("save a sheet, reconnect and resume", report):
        sheet = {"round_id": round_id, "counter": 1, "answers": HOSTS_SHEET}
        await host.send(cat_dog_fish={"save_sheet": sheet})
        await host.connect()
        await host.take_seat(host.code, resume={"token": host.token})
        expect("the sheet", list(host.state.cat_dog_fish.writing.sheet.answers), HOSTS_SHEET)
        await host.until("the chat so far", lambda _: _has_greeting(host))
    with step("keep answers secret", report):
        await host.send(cat_dog_fish={"save_sheet": sheet | {"counter": 2, "done": True}})
        await guest.send(nudge={})  # Someone who is still writing hears of it only by asking.
        await guest.until("the host's Done", lambda state: state.cat_dog_fish.writing.done_ids)
        heard = b"".join(frame.SerializeToString() for frame in guest_heard).lower()
        leaked = [answer for answer in HOSTS_SHEET[1:] if answer.lower().encode() in heard]
        expect("what the guest saw of the host's sheet", leaked, [])
    with step("score the round", report):
        guests = sheet | {"answers": GUESTS_SHEET, "done": True}
        await guest.send(cat_dog_fish={"save_sheet": guests})
        for client in (host, guest):
            await client.until("the reveal", lambda state: state.cat_dog_fish.HasField("reveal"))
            reveal = client.state.cat_dog_fish.reveal
            if reveal.community_unreachable:
                raise PlayError("the server cannot read its community dictionary")
            expect("the points", [_points(reveal, each) for each in (host, guest)], POINTS)
    with step("finish the game", report):
        for client in (host, guest):
            await client.send(cat_dog_fish={"press_next": {"round_id": round_id}})
        await host.until("the standings", lambda state: state.cat_dog_fish.HasField("final"))
        totals = [(each.name, each.total) for each in host.state.cat_dog_fish.standings]
        expect("the standings", totals, [("Host", 25), ("Guest", 15)])


async def _play_chain(client: Client, report: Report) -> None:
    with step("start a Vietnamese chain against a bot", report):
        await client.connect()
        create = room_pb2.CreateRoom(
            token=client.token,
            name="Host",
            game_kind=room_pb2.GAME_KIND_CHAIN,
            settings=room_pb2.GameSettings(chain=CHAIN),
            opponent=room_pb2.BOT_LEVEL_EASY,
        )
        await client.take_seat("", create_room=create)
    with step("trade words with the bot", report):
        while not await _trade_words(client):
            if client.state.game_number >= CHAIN_GAMES:
                raise PlayError(f"the bot answered no word in {CHAIN_GAMES} games")
            await client.send(start_game={})
            await client.until("a rematch", lambda state: state.running)
    report("      " + " > ".join(link.word for link in client.state.chain.links))


async def _trade_words(client: Client) -> bool:
    """Play one game to its end, and say whether the bot answered a word of ours."""
    me, played = client.state.your_id, list[str]()
    while True:
        state = await client.until(
            "the bot's move", lambda s: s.chain.turn.seat_id == me or s.chain.HasField("over")
        )
        if state.chain.HasField("over"):
            break
        turn = state.chain.turn.turn
        word = next_word("vi", [link.word for link in state.chain.links], long_game=True)
        if word is None or len(played) == CHAIN_WORDS:
            await client.send(chain={"resign": {"turn": turn}})
            await client.until("the result", lambda s: s.chain.HasField("over"))
            expect("the loser's seat", client.state.chain.over.results[-1].seat_id, me)
            break
        await _play_word(client, turn, word)
        played.append(word)
    seats = [link.seat_id for link in client.state.chain.links]
    expect("the number of our words in the chain", seats.count(me), len(played))
    return me in seats[:-1]


async def _play_word(client: Client, turn: int, word: str) -> None:
    await client.send(chain={"play_word": {"turn": turn, "word": word}})
    state = await client.until(
        f"a verdict on {word}", lambda s: s.chain.turn.turn != turn or s.chain.rejection.verdict
    )
    if verdict := state.chain.rejection.verdict:
        raise PlayError(f"{word} was rejected: {chain_pb2.WordVerdict.Name(verdict)}")


def _has_greeting(client: Client) -> bool:
    return any(line.text == GREETING for line in client.chat.values())


def _points(reveal: cdf.Reveal, author: Client) -> list[int]:
    answers = (answer for category in reveal.categories for answer in category.answers)
    return [answer.points for answer in answers if answer.seat_id == author.state.your_id]

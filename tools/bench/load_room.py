"""Four scripted people in one room, playing both games in turn and checking what they see."""

import asyncio
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from parlour.wire.v2 import catdogfish_pb2 as cdf
from parlour.wire.v2 import chain_pb2, room_pb2, votes_pb2
from parlour.words.languages.english import ENGLISH
from parlour.words.lists import official_list
from parlour_local.chain_words import next_word
from parlour_local.client import Client, PlayError

CAT_DOG_FISH = cdf.CatDogFishSettings(
    categories=["animal", "food", "boy-name", "girl-name", "country", "chocolate"],
    rounds=2,
    round_s=90,
    unique_points=10,
    shared_points=5,
    countdown_s=10,
    letters="ABCDEFGHIJKLMNOPRSTUV",
    forgive_typos=True,
    community_words=True,
)
CHAIN_WORDS = 16
# Seconds that a person takes, least and most.
ANSWERING_S, READING_S, VOTING_S, TURN_S, LOBBY_S = (3, 8), (5, 12), (2, 6), (3, 8), (1, 4)
MADE_UP_SHARE = 0.1
# Nobody starts another answer with less than this on the clock.
LAST_MOMENT_MS = 3_000


@dataclass(frozen=True)
class Party:
    clients: Sequence[Client]
    rng: Random
    seen: Counter[str]  # What has been checked, across all rooms.
    ends_s: float
    haste: float = 1  # How many times faster than people they think.

    @property
    def host(self) -> Client:
        return self.clients[0]

    @property
    def has_time(self) -> bool:
        return time.monotonic() < self.ends_s

    async def think(self, seconds: tuple[int, int]) -> None:
        await asyncio.sleep(self.rng.uniform(*seconds) / self.haste)


async def play(party: Party, *, chain_first: bool) -> None:
    """Until the time is up. A refusal, a silence or a lost move raises `PlayError`."""
    for number, client in enumerate(party.clients):
        await client.connect()
        seat = {"token": client.token, "name": f"Player {number + 1}"}
        await client.take_seat(party.host.code, **{"join_room" if number else "create_room": seat})
    chain = chain_first
    while party.has_time:
        await (_play_chain(party) if chain else _play_cat_dog_fish(party))
        chain = not chain
    for client in party.clients:
        await client.leave()


async def _start(party: Party, kind: int, settings: room_pb2.GameSettings) -> None:
    number = party.host.state.game_number + 1
    await party.host.send(choose_game={"game_kind": kind})
    await party.host.send(configure={"settings": settings})
    for guest in party.clients[1:]:
        await party.think(LOBBY_S)
        await guest.send(set_ready={"ready": True})
    await party.host.send(start_game={})
    for client in party.clients:
        await client.until("the start", lambda state: state.game_number == number)
    party.seen["games"] += 1


async def _play_cat_dog_fish(party: Party) -> None:
    settings = room_pb2.GameSettings(cat_dog_fish=CAT_DOG_FISH)
    await _start(party, room_pb2.GAME_KIND_CAT_DOG_FISH, settings)
    while party.host.state.running and party.has_time:
        sheets = await asyncio.gather(*(_write(party, client) for client in party.clients))
        for client in party.clients:
            await _check_reveal(client, dict(sheets))
        party.seen["answers"] += sum(bool(answer) for _, sheet in sheets for answer in sheet)
        await _protest(party)
        await asyncio.gather(*(_press_next(party, client) for client in party.clients))


async def _write(party: Party, client: Client) -> tuple[int, list[str]]:
    """Fill in a sheet, saving after each box. Returns the seat and its last acknowledged sheet."""
    view = client.state.cat_dog_fish
    await client.sleep_until(view.writing.opens_ms)
    answers = [""] * len(view.categories)
    for box, category in enumerate(view.categories):
        await party.think(ANSWERING_S)
        if client.state.cat_dog_fish.writing.deadline_ms - client.server_ms < LAST_MOMENT_MS:
            break
        known = official_list(ENGLISH, category).starting_with(view.letter)[:8]
        if known and party.rng.random() > MADE_UP_SHARE:
            answers[box] = party.rng.choice(known).spelling
        else:
            answers[box] = view.letter + "".join(party.rng.choices("bdgjkqvwxz", k=7))
        sheet = {"round_id": view.round_id, "counter": box + 1, "answers": answers}
        await client.send(cat_dog_fish={"save_sheet": sheet | {"done": all(answers)}})
    return client.state.your_id, answers


async def _check_reveal(client: Client, sheets: dict[int, list[str]]) -> None:
    state = await client.until("the reveal", lambda s: s.cat_dog_fish.HasField("reveal"))
    for box, category in enumerate(state.cat_dog_fish.reveal.categories):
        shown = {answer.seat_id: answer.text for answer in category.answers if answer.text}
        saved = {seat_id: sheet[box] for seat_id, sheet in sheets.items() if sheet[box]}
        if shown != saved:
            raise PlayError(f"lost move: {saved} was acknowledged, and the reveal shows {shown}")


async def _protest(party: Party) -> None:
    """The host stands up for a made-up word, if they wrote one, and the guests give in."""
    view = party.host.state.cat_dog_fish
    for box, category in enumerate(view.reveal.categories):
        if any(answer.can_protest for answer in category.answers):
            protest = {"round_id": view.round_id, "category": box}
            await party.host.send(cat_dog_fish={"protest_answer": protest})
            await asyncio.gather(*(_vote(party, guest) for guest in party.clients[1:]))
            await party.host.until("three votes for the protest", _carried_by_all)
            party.seen["ballots"] += len(party.clients) - 1
            return


def _carried_by_all(state: room_pb2.RoomState) -> bool:
    return any(motion.yes == len(state.seats) - 1 for motion in state.cat_dog_fish.reveal.motions)


async def _vote(party: Party, client: Client) -> None:
    state = await client.until("the motion", lambda s: s.cat_dog_fish.reveal.motions)
    await party.think(VOTING_S)
    ballot = {"motion_id": state.cat_dog_fish.reveal.motions[0].id, "ballot": votes_pb2.BALLOT_YES}
    await client.send(cat_dog_fish={"cast_ballot": ballot})


async def _press_next(party: Party, client: Client) -> None:
    await party.think(READING_S)
    if client is party.host:
        await client.send(say={"text": "That was a hard letter."})
    await client.send(cat_dog_fish={"press_next": {"round_id": client.state.cat_dog_fish.round_id}})
    await client.until("the next round", lambda s: not s.cat_dog_fish.HasField("reveal"))


async def _play_chain(party: Party) -> None:
    list_id = party.rng.choice(["vi", "animal"])
    settings = chain_pb2.ChainSettings(
        list_id=list_id, turn_s=30, long_game=chain_pb2.LONG_GAME_OFF, community_words=True
    )
    await _start(party, room_pb2.GAME_KIND_CHAIN, room_pb2.GameSettings(chain=settings))
    words = [party.host.state.chain.links[0].word]
    while party.host.state.running and party.has_time:
        await party.think(TURN_S)
        word = next_word(list_id, words, long_game=False) if len(words) <= CHAIN_WORDS else None
        await _take_turn(party, party.host.state.chain.turn, word)
        words += [word] if word else []


async def _take_turn(party: Party, turn: chain_pb2.TurnUpdate, word: str | None) -> None:
    """Play `word`, or resign for want of one, and see that everybody is shown it."""
    mover = next(each for each in party.clients if each.state.your_id == turn.seat_id)
    if word:
        await mover.send(chain={"play_word": {"turn": turn.turn, "word": word}})
    else:
        await mover.send(chain={"resign": {"turn": turn.turn}})
    for client in party.clients:
        await client.until(word or "a resignation", lambda s: s.chain.turn.turn != turn.turn)
        last = client.state.chain.links[-1]
        if word and (last.seat_id, last.word) != (turn.seat_id, word):
            raise PlayError(f"lost move: {word} was acknowledged, and the chain ends {last.word}")
    party.seen["words"] += bool(word)

"""A chain word until all four seats have it, on SQLite, against a relay that does nothing else."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from websockets.asyncio.client import ClientConnection, connect

from tools.bench.phone import CHAIN, NAMES, Phone, seating
from tools.bench.report import Figure
from tools.bench.servers import serving

SEATS = 4
GAMES = 25
WORDS = 30
PATIENCE_S = 120


def figures() -> list[Figure]:
    with TemporaryDirectory() as data, serving("sqlite", data) as ours, serving("relay") as relay:
        pairs = asyncio.run(asyncio.wait_for(_games(ours, relay), PATIENCE_S))
    ours_ms, relay_ms = map(median, zip(*pairs, strict=True))
    note = f"{ours_ms:.2f} ms against {relay_ms:.2f} ms, over {len(pairs)} words"
    name = "Chain word to four seats, over a bare relay, p50"
    return [Figure(name, ours_ms / relay_ms, "{:.1f}×", most=2.5, note=note)]


async def _games(ours_url: str, relay_url: str) -> list[tuple[float, float]]:
    rng, pairs = Random(1), []
    async with _sockets(relay_url) as relay:
        for _ in range(GAMES):
            async with _sockets(ours_url) as ours:
                pairs += await _game(ours, relay, rng)
    return pairs


async def _game(
    ours: Sequence[ClientConnection], relay: Sequence[ClientConnection], rng: Random
) -> list[tuple[float, float]]:
    phones = [Phone(name, rng) for name in NAMES[:SEATS]]
    for phone, command in seating(phones, CHAIN):
        await ours[phones.index(phone)].send(phone.frame(command))
        for each, socket in zip(phones, ours, strict=True):
            if each.code or each is phone:
                each.hear(await socket.recv())
    pairs = []
    played = [link.word for link in phones[0].state.chain.links]
    for _ in range(WORDS):
        seat = next(seat for seat, phone in enumerate(phones) if phone.on_turn)
        if (word := phones[seat].play(played)) is None:
            break
        text = phones[seat].frame(word)
        relay_ms, _ = await _timed(relay, seat, text)
        ours_ms, frames = await _timed(ours, seat, text)
        for phone, frame in zip(phones, frames, strict=True):
            phone.hear(frame)
        if any(phone.state.chain.links[-1].index != len(played) for phone in phones):
            raise RuntimeError("a seat's frame did not hold the word")
        played.append(phones[0].state.chain.links[-1].word)
        pairs.append((ours_ms, relay_ms))
    return pairs


async def _timed(
    sockets: Sequence[ClientConnection], seat: int, text: str
) -> tuple[float, list[str | bytes]]:
    await asyncio.sleep(0.002)  # Lets the other server finish, so that neither pays for both.
    started_s = time.perf_counter()
    await sockets[seat].send(text)
    frames = [await socket.recv() for socket in sockets]
    return 1000 * (time.perf_counter() - started_s), frames


@asynccontextmanager
async def _sockets(url: str) -> AsyncIterator[list[ClientConnection]]:
    async with AsyncExitStack() as stack:
        dials = (
            connect(url, compression=None, ping_interval=None, proxy=None) for _ in range(SEATS)
        )
        yield [await stack.enter_async_context(dial) for dial in dials]

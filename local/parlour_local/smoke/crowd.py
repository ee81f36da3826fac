"""Cat Dog Fish with many sockets, which all act in the same instant.

The vote is on a challenge in a category with no list, so the community dictionary is not written.
"""

import asyncio
from collections.abc import Awaitable, Iterable

from parlour.wire.v2 import catdogfish_pb2 as cdf
from parlour.wire.v2.votes_pb2 import BALLOT_YES, OUTCOME_STOOD
from parlour_local.client import Client, PlayError
from parlour_local.smoke.steps import Report, expect, step, tidy_up

SETTINGS = cdf.CatDogFishSettings(
    categories=["animal", "Something made up"],
    letters="C",
    rounds=1,
    round_s=180,
    unique_points=10,
    shared_points=5,
    countdown_s=60,
)
PATIENCE_S = 90


async def play_crowd(url: str, seats: int, report: Report) -> None:
    """Raises a `PlayError` that names the step which failed."""
    # A resend would add to the very rush that is being tested, so these clients wait longer.
    clients = [Client(url, patience_s=PATIENCE_S, resend_s=15) for _ in range(seats)]
    try:
        await _gather(clients, report)
        await _write(clients, report)
        await _vote(clients, report)
        with step("leave the room", report):
            for client in reversed(clients):
                await client.leave()
    finally:
        await asyncio.gather(*map(tidy_up, clients))


async def _gather(clients: list[Client], report: Report) -> None:
    host, *guests = clients
    with step(f"connect {len(clients)} sockets", report):
        await _at_once(client.connect() for client in clients)
    with step("create a room", report):
        create = {"token": host.token, "name": "Host", "settings": {"cat_dog_fish": SETTINGS}}
        await host.take_seat("", create_room=create)
        if len(clients) > host.state.max_seats:
            raise PlayError(f"this server's rooms seat {host.state.max_seats}")
    with step("join it at once", report):
        await _at_once(
            g.take_seat(host.code, join_room={"token": g.token, "name": "Guest"}) for g in guests
        )
    with step("get ready at once, and start", report):
        await _at_once(guest.send(set_ready={"ready": True}) for guest in guests)
        await host.send(start_game={})
        await _at_once(
            c.until("the round", lambda s: s.cat_dog_fish.HasField("writing")) for c in clients
        )
        expect("the number of avatars", len({s.avatar for s in host.state.seats}), len(clients))
        await host.sleep_until(host.state.cat_dog_fish.writing.opens_ms)


async def _write(clients: list[Client], report: Report) -> None:
    def save(client: Client, *, done: bool) -> Awaitable[None]:
        # Everyone shares an animal, and has a word of their own.
        answers = ["Cat", f"Crowd {client.state.your_id}"] if done else ["Ca", ""]
        sheet = {"round_id": 1, "counter": 1 + done, "answers": answers, "done": done}
        return client.send(cat_dog_fish={"save_sheet": sheet})

    with step("save at once", report):
        await _at_once(save(client, done=False) for client in clients)
    with step("press Done at once, and check every score", report):
        await _at_once(save(client, done=True) for client in clients)
        await _at_once(
            c.until("the reveal", lambda s: s.cat_dog_fish.HasField("reveal")) for c in clients
        )
        _expect_totals(clients, {client.state.your_id: 15 for client in clients})


async def _vote(clients: list[Client], report: Report) -> None:
    host, struck = clients[0], clients[-1].state.your_id
    with step("vote at once", report):
        challenge = {"round_id": 1, "category": 1, "seat_id": struck}
        await host.send(cat_dog_fish={"challenge_answer": challenge})
        await _at_once(
            c.until("the vote", lambda s: s.cat_dog_fish.reveal.motions) for c in clients
        )
        voters = [c for c in clients if c.state.cat_dog_fish.reveal.motions[0].can_vote]
        ballot = {"motion_id": host.state.cat_dog_fish.reveal.motions[0].id, "ballot": BALLOT_YES}
        await _at_once(voter.send(cat_dog_fish={"cast_ballot": ballot}) for voter in voters)
        await _at_once(
            c.until(
                "the outcome", lambda s: s.cat_dog_fish.reveal.motions[0].outcome == OUTCOME_STOOD
            )
            for c in clients
        )
        expect("the count", host.state.cat_dog_fish.reveal.motions[0].yes, len(voters))
    with step("press Next at once, and check the standings", report):
        await _at_once(c.send(cat_dog_fish={"press_next": {"round_id": 1}}) for c in clients)
        await _at_once(
            c.until("the standings", lambda s: s.cat_dog_fish.HasField("final")) for c in clients
        )
        _expect_totals(clients, {client.state.your_id: 15 for client in clients} | {struck: 5})
        expect("the number of server failures", sum(client.outages for client in clients), 0)


def _expect_totals(clients: list[Client], expected: dict[int, int]) -> None:
    for client in clients:
        totals = {each.seat_id: each.total for each in client.state.cat_dog_fish.standings}
        expect(f"the totals that seat {client.state.your_id} sees", totals, expected)


async def _at_once(jobs: Iterable[Awaitable[object]]) -> None:
    """Waits for them all even if one fails, so that none is still running during the clear-up."""
    for outcome in await asyncio.gather(*jobs, return_exceptions=True):
        if isinstance(outcome, BaseException):
            raise outcome

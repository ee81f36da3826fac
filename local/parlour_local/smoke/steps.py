"""How a smoke test names its steps, checks them and clears up."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterator

from parlour_local.client import Client, PlayError

Report = Callable[[str], None]

_TIDY_UP_S = 5


def expect(what: str, found: object, expected: object) -> None:
    if found != expected:
        raise PlayError(f"{what} should be {expected}, not {found}")


@contextlib.contextmanager
def step(name: str, report: Report) -> Iterator[None]:
    started_s = time.monotonic()
    try:
        yield
    except PlayError as error:
        raise PlayError(f'Failed at "{name}": {error}') from error
    report(f"ok    {name} ({time.monotonic() - started_s:.1f} s)")


async def tidy_up(client: Client) -> None:
    """After a failure, give up the seat if the server still listens, so that no clock runs on."""
    if client.code:
        with contextlib.suppress(PlayError, TimeoutError):
            await asyncio.wait_for(client.leave(), _TIDY_UP_S)
    await client.close()

"""`parlour smoke`: shows that a deployment works, by playing on it."""

from typing import Annotated

import typer


def smoke(
    ws_url: Annotated[str, typer.Argument(help="A stack's SocketUrl, or ws://HOST:PORT/ws.")],
    seats: Annotated[
        int | None,
        typer.Option(min=2, help="Then play Cat Dog Fish with this many sockets acting at once."),
    ] = None,
) -> None:
    """Play a short game of each kind against a deployment. Exits 0 if all went right."""
    import asyncio

    from parlour_local.client import PlayError
    from parlour_local.smoke.crowd import play_crowd
    from parlour_local.smoke.games import play_both

    try:
        if not ws_url.lower().startswith(("ws://", "wss://")):
            raise PlayError(f"{ws_url} is not a socket's address, which starts ws:// or wss://.")
        asyncio.run(play_both(ws_url, typer.echo))
        if seats:
            asyncio.run(play_crowd(ws_url, seats, typer.echo))
    except PlayError as error:
        typer.echo(" ".join(str(error).split()), err=True)
        raise typer.Exit(1) from None
    typer.echo("Both games played correctly.")

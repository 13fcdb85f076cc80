"""`feltwork bot`."""

import sys
from typing import Annotated

import typer

from feltwork.cli.arena import PLAYERS
from feltwork.cli.options import SeedFlag


def bot(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The invitation to a poker table.")],
    player: Annotated[str, typer.Argument(metavar="PLAYER", help=PLAYERS)],
    name: Annotated[
        str | None, typer.Option(help="The name that others see. The same name gets its chips back.")
    ] = None,
    hands: Annotated[int | None, typer.Option(min=1, help="Leave after so many hands.")] = None,
    deal: Annotated[bool, typer.Option("--deal", help="Deal each hand as soon as it may.")] = False,
    seed: SeedFlag = None,
) -> None:
    """Seat a computer player, ours or your own, at a live table."""
    import asyncio
    from contextlib import suppress
    from functools import partial

    from feltwork.client.bot_joining import seated
    from feltwork.client.bot_seat import BotSeat
    from feltwork.games import RandomChance

    tell, warn = partial(print, flush=True), partial(print, file=sys.stderr, flush=True)

    async def play() -> None:
        async with seated(link, player, name) as (table, entrant):
            if mine := table.view.mine:
                tell(f"Seated as {mine.name}. Ctrl+C leaves.")
            else:
                tell(
                    "The table is full. Waiting for a seat."
                    if table.view.place
                    else "Entered. Ctrl+C leaves."
                )
            await BotSeat(table, entrant, RandomChance(seed), tell, warn, deal).play(hands)

    with suppress(KeyboardInterrupt):
        asyncio.run(play())

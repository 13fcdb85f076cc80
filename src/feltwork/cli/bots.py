"""`feltwork arena` and `bot`."""

import json
import sys
from contextlib import redirect_stdout, suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from feltwork.cli.options import JsonFlag, SeedFlag, SetFlag
from feltwork.cli.printing import progress_bar

if TYPE_CHECKING:
    from feltwork.bots.arena import Score

_PLAYERS = "easy, solid, expert; random, caller, raiser, shover; best-response; or your module:function."
_IN_ANTES = ("antes_per_hand", "antes a hand")
_IN_BIG_BLINDS = ("big_blinds_per_100", "big blinds per 100 hands")
_MOST_WORKERS = 61  # Windows allows no more
# The hands in a match, and the fewest that repay a worker's start.
_QUICK, _SOLVING = (10_000, 500), (400, 100)
_CLEAR_LEAD = 3  # standard errors
_FEWEST_TO_JUDGE = 1000  # hands; in fewer, the error itself is too rough


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=_PLAYERS)],
    b: Annotated[str, typer.Argument(metavar="B", help="Its opponent, likewise.")],
    more: Annotated[list[str] | None, typer.Argument(metavar="[C]...", help="More opponents.")] = None,
    game: Annotated[
        str, typer.Option(metavar="NAME", help="Any poker game, such as holdem or razz.")
    ] = "draw",
    changes: SetFlag = None,
    hands: Annotated[
        int | None,
        typer.Option(min=1, help="The default is 10,000, or 400 where expert solves hold'em."),
    ] = None,
    seed: SeedFlag = None,
    stack: Annotated[
        int, typer.Option(min=1, max=10**9, help="Everyone's chips at the start of a hand.")
    ] = 1000,
    workers: Annotated[
        int | None,
        typer.Option(
            min=1, max=_MOST_WORKERS, help="Processes to play in. The default is one for each core."
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play computer poker players against each other."""
    from feltwork.bots.arena import scores
    from feltwork.bots.entrants import find_entrants
    from feltwork.chips import CHIP
    from feltwork.games.catalog import find_poker
    from feltwork.games.settings import parse_settings
    from feltwork.odds.cores import cores
    from feltwork.workers import WorkerEndedError

    names, poker = [a, b, *(more or [])], find_poker(game)
    rules = poker.read_rules(parse_settings(changes or []), len(names))
    score = None
    try:
        # What a user's bot prints must not spoil the answer.
        with redirect_stdout(sys.stderr), progress_bar() as progress:
            entrants = find_entrants(names, poker.info.name)
            solves = poker.info.name == "holdem" and any(one.name == "expert" for one in entrants)
            usual_hands, for_a_worker = _SOLVING if solves else _QUICK
            hands = hands or usual_hands
            workers = workers or max(1, min(cores(), _MOST_WORKERS, hands // for_a_worker))
            for score in scores(entrants, hands, seed, rules, stack * CHIP, poker, workers):
                progress(score.hands / hands, "Playing")
    except WorkerEndedError:
        raise WorkerEndedError("A worker process ended in mid-match. To see why, add --workers 1.") from None
    except KeyboardInterrupt:
        if score is None:
            raise
        print("Stopped early.", file=sys.stderr)
    assert score
    key, unit = _IN_BIG_BLINDS if rules.big_blind else _IN_ANTES
    answer = {"hands": score.hands, key: score.won, "standard_error": score.standard_error}
    print(json.dumps(answer) if as_json else _verdict(score, unit, *(one.name for one in entrants)))


def bot(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The invitation to a poker table.")],
    player: Annotated[str, typer.Argument(metavar="PLAYER", help=_PLAYERS)],
    name: Annotated[
        str | None, typer.Option(help="The name that others see. The same name gets its chips back.")
    ] = None,
    hands: Annotated[int | None, typer.Option(min=1, help="Leave after so many hands.")] = None,
    deal: Annotated[bool, typer.Option("--deal", help="Deal each hand as soon as it may.")] = False,
    seed: SeedFlag = None,
) -> None:
    """Seat a computer player, ours or your own, at a live table."""
    import asyncio

    from feltwork.client.bot_joining import seated
    from feltwork.client.bot_seat import BotSeat
    from feltwork.games import RandomChance

    tell, warn = partial(print, flush=True), partial(print, file=sys.stderr, flush=True)

    async def play() -> None:
        async with seated(link, player, name) as (table, entrant):
            if mine := table.view.mine:
                tell(f"Seated as {mine.name}. Ctrl+C leaves.")
            elif table.view.place:
                tell("The table is full. Waiting for a seat.")
            else:
                tell("Entered. Ctrl+C leaves.")
            await BotSeat(table, entrant, RandomChance(seed), tell, warn, deal).play(hands)

    with suppress(KeyboardInterrupt):
        asyncio.run(play())


def _verdict(score: "Score", unit: str, a: str, *rivals: str) -> str:
    won, error, digits = score.won, score.standard_error, 3 if unit == _IN_ANTES[1] else 1
    verb, towards = ("won", "from") if won >= 0 else ("lost", "to")
    b = rivals[0] if len(rivals) == 1 else "the rest of the table"
    result = f"Over {score.hands:,} hands, {a} {verb} {abs(won):.{digits}f} {unit} {towards} {b}"
    result += "." if error is None else f", with a standard error of {error:.{digits}f}."
    if error is None or score.hands < _FEWEST_TO_JUDGE or abs(won) <= _CLEAR_LEAD * error:
        return f"{result}\nThat could be luck. To tell, play more hands."
    return f"{result}\nThat is more than three standard errors: {a if won > 0 else b} is the stronger."

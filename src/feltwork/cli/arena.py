"""`feltwork arena`."""

from typing import TYPE_CHECKING, Annotated

import typer

from feltwork.cli.options import JsonFlag, SeedFlag

if TYPE_CHECKING:
    from feltwork.bots.draw.arena import Score

_PLAYER = "easy, solid, expert; random, caller, raiser, shover; or module:function for your own."
_CLEAR_LEAD = 3  # standard errors
_FEWEST_TO_JUDGE = 1000  # hands; in fewer, the error itself is too rough


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=_PLAYER)],
    b: Annotated[str, typer.Argument(metavar="B", help="Its opponent, likewise.")],
    hands: Annotated[
        int, typer.Option(min=1, help="Each deal is played twice, with the seats swapped.")
    ] = 10_000,
    seed: SeedFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Play two computer poker players against each other."""
    import json
    import sys
    from contextlib import redirect_stdout

    from rich.console import Console
    from rich.progress import Progress

    from feltwork.bots.draw.arena import scores
    from feltwork.bots.draw.entrants import find_entrant

    console, score = Console(stderr=True), None
    bar = Progress(console=console, transient=True, disable=not console.is_terminal)
    try:
        # What a user's bot prints must not spoil the answer.
        with redirect_stdout(sys.stderr), bar:
            entrants, task = (find_entrant(a), find_entrant(b)), bar.add_task("Playing", total=hands)
            for score in scores(entrants, hands, seed):
                bar.update(task, completed=score.hands)
    except KeyboardInterrupt:
        if score is None:
            raise
        print("Stopped early.", file=sys.stderr)
    assert score
    print(json.dumps(score._asdict()) if as_json else _verdict(score, *(one.name for one in entrants)))


def _verdict(score: "Score", a: str, b: str) -> str:
    won, error = score.antes_per_hand, score.standard_error
    verb, towards = ("won", "from") if won >= 0 else ("lost", "to")
    result = f"Over {score.hands:,} hands, {a} {verb} {abs(won):.3f} antes a hand {towards} {b}"
    result += "." if error is None else f", with a standard error of {error:.3f}."
    if error is None or score.hands < _FEWEST_TO_JUDGE or abs(won) <= _CLEAR_LEAD * error:
        return f"{result}\nThat could be luck. To tell, play more hands."
    return f"{result}\nThat is more than three standard errors: {a if won > 0 else b} is the stronger."

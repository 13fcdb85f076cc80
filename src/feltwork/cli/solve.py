"""`feltwork solve`."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from feltwork.cli.options import JsonFlag, WorkersFlag
from feltwork.cli.printing import print_document, print_json, progress_bar

if TYPE_CHECKING:
    from feltwork.odds import Solver
    from feltwork.protocol.solver import Solution


def _text(metavar: str, help: str, *names: str) -> object:
    return typer.Option(*names, metavar=metavar, help=help)


_SIZES = "such as 33%,75%,a or none; for each player, oop: none; ip: 50%."


def solve(
    board: Annotated[str, _text("CARDS", "Three to five cards, such as QsJh2h.")],
    oop: Annotated[str, _text("RANGE", "The range of who acts first, such as 22+,A2s+,KQo:0.5.")],
    ip: Annotated[str, _text("RANGE", "The range of who acts last.")],
    pot: Annotated[int, _text("N", "The chips in the pot.")],
    stack: Annotated[int, _text("N", "The chips that each has behind.")],
    flop: Annotated[str | None, _text("SIZES", f"Bets, {_SIZES} The default is 50%.")] = None,
    turn: Annotated[str | None, _text("SIZES", "Bets. The default is 75%.")] = None,
    river: Annotated[str | None, _text("SIZES", "Bets. The default is 75%.")] = None,
    raises: Annotated[
        str | None, _text("SIZES", "Such as 60%,2.5x,a. The default is 100%.", "--raise")
    ] = None,
    limit: Annotated[str, _text("NAME", "no, pot or fixed.")] = "no",
    min_bet: Annotated[int | None, _text("N", "The big blind; at a fixed limit, the small bet.")] = None,
    add: Annotated[list[str] | None, _text("LINE", "Put a line into the tree: 'check, bet 137'.")] = None,
    lock: Annotated[
        list[str] | None, _text("LOCK", "Hold a node: 'check = bet 75: AA; check: rest'.")
    ] = None,
    prizes: Annotated[str, _text("N,N…", "Play for these prizes, by the Independent Chip Model.")] = "",
    stacks: Annotated[str, _text("N,N…", "With prizes: behind oop, behind ip, and the others'.")] = "",
    target: Annotated[str, _text("PERCENT", "Stop at this exploitability, of the pot.")] = "0.5",
    line: Annotated[str, _text("LINE", "Show the strategy after this line: 'check, bet 75'.")] = "",
    estimate: Annotated[bool, typer.Option("--estimate", help="Only tell the memory that it needs.")] = False,
    workers: WorkersFlag = None,
    as_json: JsonFlag = False,
) -> None:
    """Solve two-player hold'em from the flop, turn or river. Ctrl+C stops early, and keeps the answer."""
    from msgspec.structs import asdict

    from feltwork.coach.poker.solver_words import needs, solved
    from feltwork.odds import Solver, Spot
    from feltwork.odds.poker.solver.spot import read_amounts, read_target
    from feltwork.protocol import encode

    sizes = {"flop": flop, "turn": turn, "river": river, "raises": raises}
    spot = Spot(
        *(board, oop, ip, pot, stack),
        **{name: text for name, text in sizes.items() if text is not None},  # type: ignore[arg-type]
        limit=limit,
        min_bet=min_bet,
        added=tuple(add or ()),
        locks=tuple(lock or ()),
        prizes=read_amounts("prizes", prizes),
        stacks=read_amounts("stacks", stacks),
    )
    percent, solver = read_target(target), Solver(spot, workers=workers)
    solver.check_line(line)
    if estimate:
        figures = {"lines": solver.lines, "megabytes": solver.megabytes}
        print(encode(figures).decode() if as_json else needs(solver))
        return
    if not as_json or sys.stderr.isatty():
        print(needs(solver), file=sys.stderr)
    solution = _run(solver, percent)
    if as_json:
        print_json(asdict(solution) | ({"node": solver.at(line)} if line else {}))
    else:
        print_document(solved(spot, solution, solver.at(line)))


def _run(solver: "Solver", target: float) -> "Solution":
    from feltwork.coach.poker import solver_words

    try:
        with progress_bar(solver_words.GETTING_READY) as show:
            return solver.run(target, progress=lambda step: show(step.done, solver_words.progress(step)))
    except KeyboardInterrupt:
        print("Stopped early. Measuring the answer so far.", file=sys.stderr)
        return solver.solution(target)

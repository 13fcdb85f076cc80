"""A solved spot in words and grids, for every face."""

from collections.abc import Callable

from feltwork.games.narration import counted
from feltwork.odds import Solver
from feltwork.odds.poker.range_grid import hand_grid
from feltwork.protocol.documents import (
    Block,
    Cards,
    Cell,
    Colour,
    Document,
    Figure,
    Figures,
    Grid,
    Holding,
    Paragraph,
    Squares,
)
from feltwork.protocol.solver import HandPlay, Node, Progress, Size, Solution, Spot

PLAYERS = {"oop": "Out of position", "ip": "In position"}
GETTING_READY = "Getting ready. The first solve on a computer compiles for up to a minute."
GRID_NOTE = Paragraph("Suited hands are top right. A small letter means under 90% of the time.", "quiet")
_PASSIVE: dict[str, tuple[str, Colour]] = {
    "fold": ("F", "blue"),
    "check": ("X", "green"),
    "call": ("C", "green"),
}
# From the smallest bet to the largest, each with how many bets there must be for it to be used.
_BET_COLOURS: dict[Colour, int] = {"cream": 6, "gold": 2, "orange": 4, "red": 1, "pink": 5, "violet": 3}


def needs(size: Solver | Size) -> str:
    return (
        f"This spot has {counted(size.lines, 'line')}, and needs {max(1, size.megabytes):,.0f} MB of memory."
    )


def progress(step: Progress) -> str:
    if not step.iterations:
        return GETTING_READY
    so_far = "" if step.percent is None else f", exploitable for {step.percent:.2f}% of the pot"
    return f"Iteration {step.iterations:,}{so_far}."


def value(amount: float | None) -> str:
    return "–" if amount is None else f"{round(amount, 2) + 0.0:,.2f}"  # and never -0.00


def solved(spot: Spot, solution: Solution, node: Node) -> Document:
    strategy: list[Block] = [moves(node, node.overall), squares(node), GRID_NOTE] if node.overall else []
    return Document("The solved spot", [*solution_blocks(spot, solution), *place_blocks(node), *strategy])


def solution_blocks(spot: Spot, solution: Solution) -> list[Block]:
    unit = "in prizes" if spot.prizes else "chips"
    figures = [
        Figure("Value out of position", f"{solution.ev:,.2f}", f"{unit}, over giving up the pot"),
        Figure("Equity out of position", f"{solution.equity:.2%}", "of the pot, if nobody bet"),
        Figure(
            "Exploitability",
            f"{solution.exploitability:,.3f}",
            f"{unit}, or {solution.percent:.3f}% of the pot",
        ),
    ]
    work = f"{counted(solution.iterations, 'iteration')} in {solution.cpu_seconds:,.2f} CPU-seconds"
    short = "" if solution.reached else " It stopped short of its target."
    return [Figures(figures), Paragraph(f"{work}.{short}", "quiet")]


def place_blocks(node: Node) -> list[Block]:
    table = Holding("Board", node.board, f"with {node.pot:,} in the pot")
    return [Cards([table]), Paragraph(_what_comes(node), lead=_where(node))]


def place(node: Node) -> str:
    return f"{_where(node)} {_what_comes(node)}"


def played(node: Node, play: HandPlay) -> str:
    worth = "" if play.ev is None else f" Value {value(play.ev)}, equity {play.equity:.1%}."
    return f"{mix(node, play).capitalize()}.{worth}"


def mix(node: Node, play: HandPlay) -> str:
    """The moves that it makes, and how often."""
    shares = zip(node.moves, play.shares, strict=True)
    return ", ".join(f"{move}: {share:.0%}" for move, share in shares if share > 0.005)


def _where(node: Node) -> str:
    return f"After {node.line}." if node.line else "At the start."


def _what_comes(node: Node) -> str:
    if not node.player:
        return "A card comes next." if node.cards else "The betting is over."
    if not node.overall:
        return f"{PLAYERS[node.player]} is to act, but never comes here."
    if node.overall.ev is None:
        return f"{PLAYERS[node.player]} is to act. Their rival never comes here, so no move has a value."
    behind = node.behind[node.player == "ip"]
    return f"{PLAYERS[node.player]} is to act, with {node.overall.equity:.1%} equity and {behind:,} behind."


def _marks(names: tuple[str, ...]) -> list[tuple[str, Colour]]:
    """A short sign and a colour for each move. The bets are numbered from the smallest."""
    bets = [move for move in names if move not in _PASSIVE]
    scale = [colour for colour, fewest in _BET_COLOURS.items() if fewest <= len(bets)]
    colours = {move: scale[at * len(scale) // len(bets)] for at, move in enumerate(bets)}
    signs = {move: move[0].upper() + (str(at) if len(bets) > 1 else "") for at, move in enumerate(bets, 1)}
    return [_PASSIVE.get(move) or (signs[move], colours[move]) for move in names]


def moves(node: Node, overall: HandPlay) -> Grid:
    values = map(value, overall.evs or [None] * len(node.moves))
    rows = [
        [move.capitalize(), f"{share:.1%}", worth]
        for move, share, worth in zip(node.moves, overall.shares, values, strict=True)
    ]
    return Grid("The moves", ["Move", "How often", "Value, with every hand"], rows)


def squares(node: Node, address_of: Callable[[str], str] = lambda hand: "", chosen: str = "") -> Squares:
    marks, plays = _marks(node.moves), {play.name: play for play in node.cells}

    def cell(name: str) -> Cell:
        if not (play := plays.get(name)):
            return Cell("", name=name, meaning="does not come here")
        most = max(range(len(marks)), key=play.shares.__getitem__)
        shares = [(colour, share) for (_, colour), share in zip(marks, play.shares, strict=True)]
        # A small letter marks a move that is only the likeliest of a mix.
        sign = marks[most][0] if play.shares[most] >= 0.9 else marks[most][0].lower()

        return Cell(
            sign,
            marks[most][1],
            shares,
            name=name,
            meaning=mix(node, play),
            to=address_of(name),
            chosen=name == chosen,
        )

    legend = [
        Cell(sign, colour, meaning=move) for (sign, colour), move in zip(marks, node.moves, strict=True)
    ]
    return Squares([hand_grid("Likeliest move", cell)], legend)

"""What the pages on play before the flop share: the names of seats, and a range on the grid."""

from collections.abc import Sequence

from feltwork.chips import Chips
from feltwork.coach.poker import solver_words
from feltwork.games.poker import Round
from feltwork.games.poker.positions import in_turn
from feltwork.protocol.documents import Block, Figure, Figures, Grid, Paragraph
from feltwork.protocol.solver import HandPlay, Node
from feltwork.strategy.poker.hand_order import combinations_of

_LATE_SEATS = ("Button", "Cutoff", "Hijack", "Lojack")
_FULL_TABLE = 4  # with so many players outside the blinds, the first is under the gun


def seat_names(round: Round) -> dict[int, str]:
    """From the first to act, round to the big blind."""
    small, big = round.blinds
    seats = list(round.players) if big is None else in_turn(round.players, big + 1)
    others = [seat for seat in seats if seat not in (small, big)]
    late = _LATE_SEATS[: len(others) - (len(others) >= _FULL_TABLE)]
    early = [f"Under the gun +{at}" if at else "Under the gun" for at in range(len(others) - len(late))]
    names = dict(zip(others, [*early, *late[::-1]], strict=True))
    return {seat: names.get(seat) or ("Big blind" if seat == big else "Small blind") for seat in seats}


def in_blinds(chips: Chips, round: Round) -> str:
    return f"{chips / round.rules.smallest_bet:,.2f}".rstrip("0").rstrip(".")


def hand_play(name: str, weight: float, shares: Sequence[float], values: Sequence[float]) -> HandPlay:
    return HandPlay(name, weight * combinations_of(name), tuple(shares), tuple(values), None, None)


def range_blocks(moves: Sequence[str], plays: Sequence[HandPlay], cell: str) -> tuple[list[Block], str]:
    """A range's moves, its grid, and the values of one cell. Also that cell, in words."""
    node = Node("", (), 0, (0, 0), ("", ""), moves=tuple(moves), cells=tuple(plays))
    chosen = next((play for play in plays if play.name == cell), plays[0])
    held = sum(play.combinations for play in plays)
    overall = [sum(play.combinations * play.shares[at] for play in plays) / held for at in range(len(moves))]
    rows = [
        [move.capitalize(), f"{share:.0%}", solver_words.value(value)]
        for move, share, value in zip(moves, chosen.shares, chosen.evs or (), strict=True)
    ]
    told = f"{solver_words.mix(node, chosen).capitalize()}."
    blocks: list[Block] = [
        Figures(
            [Figure(move.capitalize(), f"{share:.1%}") for move, share in zip(moves, overall, strict=True)]
        ),
        solver_words.squares(node, lambda name: f"&cell={name}", chosen.name),
        solver_words.GRID_NOTE,
        Paragraph(told, lead=f"{chosen.name}."),
        Grid(f"The moves of {chosen.name}", ["Move", "How often", "Big blinds over a fold"], rows),
    ]
    return blocks, f"{chosen.name}. {told}"

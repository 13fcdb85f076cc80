"""A range as the cells of the 13 by 13 grid, and back as the shortest text that a player would write."""

from collections.abc import Callable, Iterator
from itertools import groupby

from feltwork.cards import RANKS
from feltwork.errors import InputError, quoted
from feltwork.games.narration import counted
from feltwork.odds.poker.notation import Range, hands_by_class, parse_range
from feltwork.protocol.documents import Cell, Grid
from feltwork.protocol.equity import RangeGrid, RangeRequest
from feltwork.strategy.poker.hand_order import ALL_HANDS

_DOWNWARDS = RANKS[::-1]
# The runs that `+` and `-` shorten: the pairs, and each high card with its kickers.
_RUNS = [
    [rank * 2 for rank in _DOWNWARDS],
    *(
        [high + low + kind for low in _DOWNWARDS[at + 1 :]]
        for kind in "so"
        for at, high in enumerate(_DOWNWARDS)
    ),
]


def range_grid(request: RangeRequest) -> RangeGrid:
    hands, classes = parse_range(request.text) if request.text.strip() else {}, hands_by_class()
    for weight, names in ((1.0, request.add), (0.0, request.remove)):
        for name in set(names):
            if name not in classes:
                raise InputError(f"{quoted(name)} is no cell of the grid. Name one such as AA, AKs or AKo.")
            hands |= dict.fromkeys(classes[name], weight)
    held = {name: sum(hands.get(hand, 0) for hand in members) for name, members in classes.items()}
    cells = {name: count / len(classes[name]) for name, count in held.items() if count}
    count = round(sum(held.values()), 1)
    size = counted(int(count), "combination") if count == int(count) else f"{count:,} combinations"
    share = count / ALL_HANDS
    return RangeGrid(spell_range(hands), cells, share, f"{size}, {share:.1%} of all hands")


def class_at(row: str, column: str) -> str:
    """Suited hands are top right."""
    if row == column:
        return row * 2
    return f"{row}{column}s" if RANKS.index(row) > RANKS.index(column) else f"{column}{row}o"


def hand_grid(title: str, cell: Callable[[str], Cell]) -> Grid:
    """The 169 starting hands, each drawn from its name."""
    rows: list[list[Cell | str]] = [
        [row, *(cell(class_at(row, column)) for column in _DOWNWARDS)] for row in _DOWNWARDS
    ]
    return Grid(title, ["", *_DOWNWARDS], rows)


def spell_range(hands: Range) -> str:
    """`parse_range` reads it back as the same range."""
    if len(hands) == ALL_HANDS and set(hands.values()) == {1}:
        return "random"
    return ",".join(term for run in _RUNS for term in _terms(run, hands))


def _terms(run: list[str], hands: Range) -> Iterator[str]:
    classes = hands_by_class()
    for weights, group in groupby(run, lambda name: {hands.get(hand, 0) for hand in classes[name]}):
        names = list(group)
        if len(weights) > 1:
            singly = [hand for name in names for hand in classes[name] if hands.get(hand)]
            yield from (_weighted("".join(hand), hands[hand]) for hand in singly)
        elif weight := min(weights):
            first, last = names[0], names[-1]
            span = first if first == last else f"{last}+" if first == run[0] else f"{first}-{last}"
            yield _weighted(span, weight)


def _weighted(term: str, weight: float) -> str:
    return term if weight == 1 else f"{term}:{weight:.12f}".rstrip("0")

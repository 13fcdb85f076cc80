"""What a solved spot says at one place in its tree."""

import numpy as np

from feltwork.cards import DECK
from feltwork.games.poker.state import Cards
from feltwork.odds.poker.equity.tables import Array
from feltwork.odds.poker.notation import hands_by_class
from feltwork.odds.poker.range_grid import spell_range
from feltwork.odds.poker.solver.engine import SpotEngine
from feltwork.odds.poker.solver.lines import Line, Move, spell_line
from feltwork.odds.poker.solver.sizes import PLAYERS
from feltwork.odds.poker.solver.tree import Decision, End, Place
from feltwork.protocol.solver import HandPlay, Node
from feltwork.strategy.poker.starting import class_of

_DIGITS = 4  # of a weight, against its range's greatest; a hand that comes less often is left out
_LEAST_FACED = 1e-5  # of the rival's weight: below this, rounding would be most of a value


def node_at(engine: SpotEngine, line: Line) -> Node:
    setup, places = engine.setup, engine.tree.walk(line)
    place, reaches = places[-1], _reaches(engine, places, line)
    board, node = (*setup.board, *place.cards), place.node
    last = places[-2].node if node is None else node  # the decision, where it was to fold
    assert last
    paid = last.paid if isinstance(last, Decision) else (last.paid, last.paid)
    oop, ip = [_spelled(hands, reach) for hands, reach in zip(engine.ranges, reaches[-1], strict=True)]
    behind = (setup.stacks[0] - paid[0], setup.stacks[1] - paid[1])
    common = (spell_line(line), board, setup.pot + sum(paid), behind, (oop, ip))
    if not isinstance(node, Decision):
        deals = isinstance(node, End) and node.next and node.next.decisions
        return Node(*common, cards=tuple(card for card in DECK if card not in board) if deals else ())
    plays = _Plays(engine, place, node, reaches[-1 - len(node.line)], reaches[-1])
    cells: dict[str, list[int]] = {name: [] for name in hands_by_class()}
    for at in plays.present:
        cells[class_of(plays.hands[at])].append(at)
    return Node(
        *common,
        player=PLAYERS[node.player],
        moves=tuple(map(str, node.moves)),
        overall=plays.of("all", plays.present) if plays.present else None,
        cells=tuple(plays.of(name, members) for name, members in cells.items() if members),
        hands=tuple(plays.of("".join(plays.hands[at]), [at]) for members in cells.values() for at in members),
    )


def _reaches(engine: SpotEngine, places: list[Place], line: Line) -> list[list[Array]]:
    """At each place, how much of each of both players' hands comes there."""
    found = [engine.weights]
    for (_, cards, node), step in zip(places, line, strict=False):
        reach = list(found[-1])
        if isinstance(node, Decision) and isinstance(step, Move):
            board, numbers = _stand_ins(engine, cards)
            shares = engine.strategies.shares(board, node)[list(node.moves).index(step)]
            reach[node.player] = reach[node.player] * shares[numbers[node.player]]
        else:
            held = zip(reach, engine.ranges, strict=True)
            reach = [own * [step not in hand for hand in hands] for own, hands in held]
        found.append(reach)
    return found


def _stand_ins(engine: SpotEngine, cards: Cards) -> tuple[int, list[Array]]:
    """The board that was solved for these cards, and for each player the hand that stands for each there."""
    board, exchange = engine.boards.follow(cards)
    sizes = map(len, engine.ranges)
    return board, [own[exchange, :size] for own, size in zip(engine.boards.exchanged, sizes, strict=True)]


def _spelled(hands: dict[Cards, float], reach: Array) -> str:
    weights = np.where(reach.round(_DIGITS), reach * max(hands.values()), 0)
    # Small weights get more decimals, or the range of a rare line would lose its shape.
    weights = weights.round(_DIGITS - int(np.log10(weights.max() or 1)))
    rounded = {hand: weight for hand, weight in zip(hands, weights.tolist(), strict=True) if weight}
    return spell_range(rounded).replace("random", "22+,A2+,K2+,Q2+,J2+,T2+,92+,82+,72+,62+,52+,42+,32")


class _Plays:
    """Each hand's figures at a decision, to be summed over any group of hands."""

    def __init__(
        self, engine: SpotEngine, place: Place, decision: Decision, opening: list[Array], reach: list[Array]
    ):
        player, rival = decision.player, 1 - decision.player
        board, numbers = _stand_ins(engine, place.cards)
        own, order = numbers[player], np.argsort(numbers[rival])
        scale = max(opening[rival].max(), 1e-300)
        values, faced = engine.move_values(board, place.round, player, opening[rival][order] / scale)[
            decision
        ]
        won, met = engine.showdown(board, player, reach[rival][order] / scale)[:, own]
        hands = engine.ranges[player]
        self.hands, self._reach = list(hands), reach[player] * max(hands.values())
        self.present: list[int] = np.flatnonzero(reach[player].round(_DIGITS)).tolist()
        self._shares = engine.strategies.shares(board, decision)[:, own]
        self._faced = np.where((met > _LEAST_FACED * met.max()) & (faced[own] > 0), met, 0)
        self._evs = values[:, own]
        self._equity = np.clip(won / np.where(self._faced, met, 1), 0, 1)

    def of(self, name: str, hands: list[int]) -> HandPlay:
        reach, shares = self._reach[hands], self._shares[:, hands]
        chances = reach * self._faced[hands]
        if not chances.any():
            return HandPlay(
                name, float(reach.sum()), _rounded(shares @ reach / reach.sum()), None, None, None
            )
        chances, evs = chances / chances.sum(), self._evs[:, hands]
        ev, equity = _rounded(np.array([(shares * evs).sum(axis=0), self._equity[hands]]) @ chances)
        return HandPlay(
            name, float(reach.sum()), _rounded(shares @ chances), _rounded(evs @ chances), ev, equity
        )


def _rounded(figures: Array) -> tuple[float, ...]:
    return tuple((figures.round(_DIGITS) + 0.0).tolist())  # and no -0.0

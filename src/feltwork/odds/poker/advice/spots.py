"""A decision of a hand as a spot for the full solver."""

from msgspec.structs import replace

from feltwork.games.hand_history import HandHistory
from feltwork.games.poker.state import Cards
from feltwork.odds.poker.advice import heads_up
from feltwork.odds.poker.advice.duel import Duel
from feltwork.odds.poker.advice.sizes import BETS, RAISE
from feltwork.odds.poker.notation import parse_range
from feltwork.odds.poker.range_grid import spell_range
from feltwork.odds.poker.solver.lines import Move, spell_line
from feltwork.odds.poker.solver.spot import RIVER, STREETS
from feltwork.odds.poker.solver.tree import CHECK, Decision
from feltwork.protocol.solver import Spot
from feltwork.strategy.poker.hands import holdem_hands
from feltwork.strategy.poker.ranges import Floats

_LEAST_WEIGHT = 0.05  # of a range's greatest; the rest would lengthen the address and the solving


def spot_and_line(hand: HandHistory) -> tuple[Spot, str]:
    """The spot starts where this street did, or where its third player folded."""
    rounds = [round for round, _ in hand.turns()]
    now = rounds[-1]
    first = next(at for at, one in enumerate(rounds) if one.board == now.board and len(one.still_in) == 2)
    duel = Duel(rounds[first], hand.prizes)
    line = _leading_to(duel.opening)
    for round, made in zip(rounds[first:], hand.moves[first:], strict=False):
        line.append(Duel(round, hand.prizes).move(made.partition(" ")[2]))
    ranges = heads_up.play(replace(hand, moves=hand.moves[:first])).ranges
    oop, ip = [_spelled(ranges[seat], now.holdings[seat].cards * (seat == now.actor)) for seat in duel.seats]
    problem, text = duel.problem, spell_line(line)
    bets = ",".join([f"{percent}%" for percent in BETS[problem.street]] + ["a"] * (problem.street == RIVER))
    spot = Spot(
        "".join(now.board),
        oop,
        ip,
        problem.pot,
        problem.stack,
        raises=f"{RAISE}%" if problem.street else "100%",  # a flop's tree is large enough already
        limit=problem.limit,
        min_bet=problem.min_bet,
        added=(text,) if line else (),
        prizes=problem.prizes,
        stacks=problem.stacks if problem.prizes else (),
    )
    return replace(spot, **{STREETS[problem.street]: bets}), text


def _leading_to(opening: Decision) -> list[Move]:
    """The shortest line between two players that leaves the bets as they stand."""
    totals = sorted(filter(None, opening.paid))
    wagers = [Move(verb, total) for verb, total in zip(("bet", "raise"), totals, strict=False)]
    return [CHECK] * ((opening.player + len(wagers)) % 2) + wagers


def _spelled(weights: Floats, own: Cards) -> str:
    """The hand that was held is always among them."""
    shares, row_of = (weights / weights.max()).round(2).tolist(), holdem_hands().row_of
    return spell_range(
        {
            cards: max(shares[row_of(cards)], _LEAST_WEIGHT)
            for cards in parse_range("random")
            if shares[row_of(cards)] >= _LEAST_WEIGHT or set(cards) == set(own)
        }
    )

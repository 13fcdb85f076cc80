"""A decision of a hand as a spot for the full solver."""

from msgspec.structs import replace

from feltwork.chips import CHIP
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker.state import Cards
from feltwork.odds.poker.advice import heads_up
from feltwork.odds.poker.advice.sizes import BETS, RAISE
from feltwork.odds.poker.advice.translation import HeadsUp, is_heads_up
from feltwork.odds.poker.notation import parse_range
from feltwork.odds.poker.range_grid import spell_range
from feltwork.odds.poker.solver.lines import Move, spell_line
from feltwork.odds.poker.solver.spot import RIVER, STREETS
from feltwork.odds.poker.solver.tree import CHECK, Decision
from feltwork.protocol.solver import Spot
from feltwork.strategy.poker.hands import holdem_hands
from feltwork.strategy.poker.ranges import Floats
from feltwork.strategy.poker.replay import Replay

_LEAST_WEIGHT = 0.05  # of a range's greatest; the rest would lengthen the address and the solving


def spot_and_line(hand: HandHistory) -> tuple[Spot, str]:
    """Of a heads-up decision. The spot starts where this street did, or where its third player folded."""
    replay = Replay(hand)
    now = replay.round
    turns = [turn for turn in replay.turns if turn[0].board == now.board and is_heads_up(turn[0])]
    start = Replay(replace(hand, moves=hand.moves[: len(hand.moves) - len(turns)]))
    first, ranges = HeadsUp(start.round, start.prizes), heads_up.play(start).ranges
    line = _leading_to(first.opening) + [HeadsUp(round, start.prizes).move(move) for round, move in turns]
    oop, ip = [_spelled(ranges[seat], replay.cards * (seat == now.actor)) for seat in first.seats]
    setup, text = first.setup, spell_line(line)
    bets = ",".join([f"{percent}%" for percent in BETS[setup.street]] + ["a"] * (setup.street == RIVER))
    spot = Spot(
        "".join(now.board),
        oop,
        ip,
        setup.pot,
        setup.stack,
        raises=f"{RAISE}%" if setup.street else "100%",  # a flop's tree is large enough already
        limit=setup.limit,
        min_bet=setup.min_bet,
        added=(text,) if line else (),
        prizes=tuple([max(1, prize // CHIP) for prize in setup.prizes]),
        stacks=setup.stacks if setup.prizes else (),
    )
    return replace(spot, **{STREETS[setup.street]: bets}), text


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

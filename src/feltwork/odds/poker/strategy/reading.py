"""Reads a hand from a view: each move narrows a player's range to the hands that would have made it."""

from functools import lru_cache

from feltwork.odds.poker.strategy import postflop, preflop
from feltwork.odds.poker.strategy.advice import Advice
from feltwork.odds.poker.strategy.boards import board_for
from feltwork.odds.poker.strategy.hands import Cards, Hands, hands_for
from feltwork.odds.poker.strategy.prizes import price
from feltwork.odds.poker.strategy.ranges import Ranges, Strategy, normalized
from feltwork.odds.poker.strategy.situation import Choice, Situation, choices, seats_in_turn
from feltwork.odds.poker.table import variant_of
from feltwork.protocol import View

_WHIMS = (0.06, 0.12)  # how often a move says nothing of the hand: before the flop, and after
_SURPRISES = (0.002, 0.01)  # likewise, but whatever its own frequency: a rare move is more often a whim
_SLOW_PLAYS = 0.15  # how often others only check or call where this strategy would wager
_MOST_PLAYERS = 10
_MOVES_READ = 6  # of one betting round's wagers; a longer war of raises tells no more


def advise(view: View) -> Advice:
    """For a hold'em or Omaha view whose viewer is to act."""
    hands, own, past, spot = _read(view)
    total, row = _usual_total(hands, spot), hands.row_of(own)
    strategy = _strategy(hands, past, spot, total)
    stay, wager = float(strategy.stay[row]), float(strategy.wager[row])
    fold, bluff = max(0.0, 1 - stay - wager), strategy.value is not None and bool(strategy.value[row] < 0.5)
    return Advice(fold, stay, wager, total, price(spot), preflop.is_push_or_fold(hands, spot), bluff, spot)


def best_move(view: View) -> str:
    """The command that `advise` gives most often."""
    advice = advise(view)
    return advice.command(view, advice.likeliest)


def likely_hands(view: View) -> dict[int, dict[Cards, float]]:
    """By seat, what each rival's play suggests, as weights of at most 1. At Omaha the hands are a sample."""
    hands, own, past, spot = _read(view)
    ranges, seats, seen = _ranges_on(hands, past, spot.board).suspected, seats_in_turn(view), set(own)
    return {
        seats[rival]: {
            cards: weight
            for cards, weight in zip(hands.cards, (ranges[rival] / ranges[rival].max()).tolist(), strict=True)
            if weight and seen.isdisjoint(cards)
        }
        for rival in spot.rivals
    }


def _read(view: View) -> tuple[Hands, Cards, tuple[Choice, ...], Situation]:
    assert view.mine, "Only a player has a hand to read from."
    own, (*past, now) = view.mine.hands[0].cards, choices(view)
    telling = [one for one in past if one.move != "fold" and len(one.situation.wagers) <= _MOVES_READ]
    return hands_for(variant_of(view), own), own, tuple(telling), now.situation


def _usual_total(hands: Hands, spot: Situation) -> int:
    return postflop.usual_total(spot) if spot.board else preflop.usual_total(hands, spot)


@lru_cache(maxsize=512)
def _strategy(hands: Hands, past: tuple[Choice, ...], spot: Situation, total: int) -> Strategy:
    played, suspected = _ranges_on(hands, past, spot.board)
    ranges = [*suspected[: spot.actor], played[spot.actor], *suspected[spot.actor + 1 :]]
    if spot.board:
        return postflop.strategy(hands, ranges, spot, total)
    return preflop.strategy(hands, ranges, past, spot, total)


@lru_cache(maxsize=512)
def _ranges_on(hands: Hands, past: tuple[Choice, ...], board: Cards) -> Ranges:
    """A later move of the hand finds the earlier ones' work in the cache."""
    last_board = past[-1].situation.board if past else ()
    if board != last_board:
        possible, before = board_for(hands, board).now.possible, _ranges_on(hands, past, last_board)
        return Ranges(*[tuple([normalized(held * possible) for held in kind]) for kind in before])
    if not past:
        return Ranges((hands.everything,) * _MOST_PLAYERS, (hands.everything,) * _MOST_PLAYERS)
    spot, move, total = past[-1]
    played, suspected = (list(kind[: len(spot.stacks)]) for kind in _ranges_on(hands, past[:-1], board))
    stay, wager, _ = _strategy(hands, past[:-1], spot, total or _usual_total(hands, spot))
    played[spot.actor] = normalized(played[spot.actor] * ((wager if move == "wager" else stay) + 1e-6))
    likely = wager if move == "wager" else stay + _SLOW_PLAYS * wager * stay.any()
    held, street = suspected[spot.actor], bool(board)
    whims = _WHIMS[street] * float(held @ likely) + _SURPRISES[street]
    suspected[spot.actor] = normalized(held * (likely + whims))
    return Ranges(tuple(played), tuple(suspected))

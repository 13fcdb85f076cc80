"""How `solid` plays once it has a hand to judge. A range is a share of the best hands, as before the flop."""

from math import pow, prod

from feltwork.bots.poker.spot import Spot, roll
from feltwork.games import Chance
from feltwork.games.poker.evaluate import Category
from feltwork.odds.poker.outs import chance_to_hit, outs
from feltwork.odds.poker.standing import share_beaten

_ANY_HAND = (0.5, 0.3)  # how often a rival's bets mean little: heads-up, and in a crowd
_TRAPS = 0.15  # how often a monster only checks or calls, with a street to come
_STRONG_DRAW = 7  # outs


def play(spot: Spot, chance: Chance) -> str:
    variant, board, luck = spot.variant, spot.view.board, roll(chance)
    beats, to_come = share_beaten(variant, spot.cards, board), max(0, variant.board_size - len(board))
    ahead = prod(_chance_ahead(beats, spot.range_of(seat), len(spot.rivals)) for seat in spot.rivals)
    if ahead > 0.93 and to_come and len(spot.rivals) == 1 and luck < _TRAPS:
        return spot.stay()
    if ahead > (0.83 if spot.call else 0.62 if to_come else 0.68):
        return spot.commit((0.5, 0.66, 0.75, 1)[chance.below(3) + (ahead > 0.9)])
    live_outs = _live_outs(spot)
    if luck < _bluffing_rate(spot, beats, live_outs):
        return spot.commit((0.5, 0.66, 0.75)[chance.below(3)])
    # Unless the call is the last, it buys one card only; but a draw that comes in wins further bets.
    bought = to_come if spot.call_ends_betting else min(1, to_come)
    hits = float(chance_to_hit(live_outs, len(variant.deck) - len(board) - variant.cards, bought))
    implied = 1 if spot.call_ends_betting else 1.25
    overtaken = min(0.4, 0.035 * variant.cards * to_come)
    equity = ahead * (1 - overtaken) + (1 - ahead) * (hits * implied + 0.04 * bought)
    return spot.stay() if equity >= spot.pot_odds else spot.give_up()


def _chance_ahead(beats: float, held: float, rivals: int) -> float:
    doubt = _ANY_HAND[rivals > 1]
    return doubt * pow(beats, 1.5) + (1 - doubt) * max(0.0, 1 - (1 - beats) / held)


def _live_outs(spot: Spot) -> int:
    """Outs count half where the board already allows a better hand than they make."""
    board = spot.view.board
    suits = [card[1] for card in board]
    paired, suited = len({card[0] for card in board}) < len(board), any(suits.count(s) > 2 for s in suits)
    feared = Category.FULL_HOUSE if paired else Category.FLUSH if suited else Category.STRAIGHT
    drawn = outs(spot.variant, spot.cards, board)
    return sum(len(cards) // (2 if kind < feared else 1) for kind, cards in drawn.items())


def _bluffing_rate(spot: Spot, beats: float, live_outs: int) -> float:
    """Mostly with a draw, against few rivals, and as the last to have bet or the last to act."""
    if len(spot.rivals) > 2 or not all(rival.stack for rival in spot.rivals.values()):
        return 0
    wagers = [action for action in spot.actions if action.verb in ("bet", "raise")]
    if spot.call:
        first_bet = bool(wagers) and wagers[-1].verb == "bet"
        return 0.15 if live_outs >= _STRONG_DRAW and first_bet else 0
    if live_outs >= _STRONG_DRAW:
        return 0.65
    if beats > 0.5:
        return 0  # it may win a showdown as it is
    led = bool(wagers) and wagers[-1].seat == spot.view.you
    called = any(action.verb == "call" for action in spot.actions if action.phase != spot.first_phase)
    return ((0.45 if led and not called else 0.1) + 0.1 * spot.in_position) / len(spot.rivals)

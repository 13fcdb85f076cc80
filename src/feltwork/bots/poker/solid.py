"""`solid`: tight and aggressive. It weighs position, its hand, its draws, the price and the stacks.

A range is a share of the best hands: 0.1 is the best tenth.
"""

from math import log, pow, prod

from feltwork.bots.poker import any_game
from feltwork.bots.poker.spot import Spot, roll
from feltwork.games import Chance
from feltwork.games.poker.evaluate import Category
from feltwork.odds.poker.outs import chance_to_hit, outs
from feltwork.odds.poker.standing import is_unbeaten, share_beaten, starting_share
from feltwork.strategy.poker.table import dealt_in

_PUSH_OR_FOLD = 11  # big blinds; with fewer, a raise leaves too little to fold
_RAISERS_RANGES = (0.27, 0.12, 0.07)  # for the first raise, the second, and any later one, at six seats
_CALLERS_RANGE = 0.55
_LIGHT_RERAISES = 0.12  # of the hands that would call a first raise

_ANY_HAND = (0.5, 0.3)  # how often a rival's bets mean little: heads-up, and in a crowd
_TRAPS = 0.15  # how often a monster only checks or calls, with a street to come
_STRONG_DRAW = 7  # outs


def bet(spot: Spot, chance: Chance) -> str:
    if any_game.is_needed(spot):
        return any_game.bet(spot, chance, any_game.SOLID)
    return _before_the_board(spot, chance) if spot.before_the_board else _with_a_hand(spot, chance)


def _before_the_board(spot: Spot, chance: Chance) -> str:
    # A little noise, so that a hand on the edge is not always played one way.
    top = (1 - starting_share(spot.variant, spot.cards)) * (0.85 + 0.3 * roll(chance))
    raises = sum(event.kind in ("bet", "raise") for event in spot.view.events)
    return _face_raise(spot, top, raises, chance) if raises else _open(spot, top)


def _open(spot: Spot, top: float) -> str:
    """The fewer players are left to act, the more hands are worth a raise."""
    limpers = sum(event.kind == "call" for event in spot.view.events)
    playable = min(0.7, 0.95 / len(spot.rivals)) if spot.call else 0.5 / (1 + len(spot.rivals))
    depth = spot.effective_stack / spot.smallest_bet
    if depth <= _PUSH_OR_FOLD:
        playable *= 1 + (_PUSH_OR_FOLD - depth) / 12
    if top < playable:
        return spot.all_in() if depth <= _PUSH_OR_FOLD else spot.commit(1 if limpers else 0.65)
    cheap = spot.pot_odds < 0.26 and (depth > _PUSH_OR_FOLD or spot.pot_odds < 0.15)
    return spot.stay() if cheap and top < 0.6 + (0.26 - spot.pot_odds) * 2 else spot.give_up()


def _face_raise(spot: Spot, top: float, raises: int, chance: Chance) -> str:
    equities = [_equity(spot, top, held) for held in _ranges(spot)]
    if min(equities) > 0.5 + 0.08 * _spread(spot):
        return spot.commit(1)
    equity = 1 / (1 + sum((1 - one) / one for one in equities))
    # With bets still to come a hand is often folded before it can win, and more often out of position.
    kept = 1 if spot.call_ends_betting else 0.95 if spot.in_position else 0.86
    yet_to_act = len(spot.rivals) - len(equities)
    if equity * kept * 0.985**yet_to_act < spot.pot_odds:
        return spot.give_up()
    deep = spot.effective_stack > 10 * spot.call
    return spot.commit(1) if raises == 1 and deep and roll(chance) < _LIGHT_RERAISES else spot.stay()


def _ranges(spot: Spot) -> list[float]:
    """Of the rivals who have chosen to play."""
    ranges, raises = dict[int, float](), 0
    looseness = (6 / len(dealt_in(spot.view))) ** 0.65
    for action in spot.actions:
        if action.verb in ("bet", "raise"):
            rival = spot.rivals.get(action.seat)
            short = rival and rival.stack + rival.staked <= _PUSH_OR_FOLD * spot.smallest_bet
            usual = looseness * _RAISERS_RANGES[min(raises, len(_RAISERS_RANGES) - 1)]
            ranges[action.seat] = usual * (1.6 if short else 0.7 if action.size > 3 else 1)
            raises += 1
        else:
            ranges.setdefault(action.seat, _CALLERS_RANGE)
    return [held for seat, held in ranges.items() if seat in spot.rivals] or [1.0]


def _equity(spot: Spot, top: float, held: float) -> float:
    """A rough curve: even against the middle of a range, and never better than aces are."""
    lead = 0.11 * log(held / 2 / top) - 0.05 * top
    return 0.5 + max(-0.24, min(0.32, lead)) * _spread(spot)


def _spread(spot: Spot) -> float:
    """The more cards a hand has, the closer all hands run."""
    return min(1, 2.4 / spot.variant.cards)


def _with_a_hand(spot: Spot, chance: Chance) -> str:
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
    stays = equity >= spot.pot_odds or is_unbeaten(variant, spot.cards, board)
    return spot.stay() if stays else spot.give_up()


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

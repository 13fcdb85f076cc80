"""`easy`: a loose, passive beginner. It sees most flops, chases any draw, and raises only with a monster."""

from feltwork.bots.poker import any_game
from feltwork.bots.poker.spot import Spot, roll
from feltwork.games import Chance
from feltwork.odds.poker.outs import outs
from feltwork.odds.poker.standing import is_unbeaten, share_beaten, starting_share

_CURIOSITY = 0.3  # how often it pays a small bet with nothing
_SMALL_BET = 4  # times the smallest


def bet(spot: Spot, chance: Chance) -> str:
    if any_game.is_needed(spot):
        return any_game.bet(spot, chance, any_game.EASY)
    small = spot.call <= _SMALL_BET * spot.smallest_bet
    if spot.before_the_board:
        beats = starting_share(spot.variant, spot.cards)
        if beats > 0.96 and small:
            return spot.wager(0.5)
        enough = 0.25 if spot.call <= spot.smallest_bet else 0.45 if small else 0.85
        return spot.stay() if beats > enough else spot.give_up()
    beats = share_beaten(spot.variant, spot.cards, spot.view.board)
    if beats > 0.97 or (not spot.call and beats > 0.75 and roll(chance) < 0.6):
        return spot.wager(0.5)
    if not spot.call or beats > (0.5 if small or spot.pot_odds < 0.3 else 0.7):
        return spot.stay()
    if is_unbeaten(spot.variant, spot.cards, spot.view.board):
        return spot.stay()
    drawing = spot.pot_odds < 0.4 and outs(spot.variant, spot.cards, spot.view.board)
    return spot.stay() if drawing or (small and roll(chance) < _CURIOSITY) else spot.give_up()

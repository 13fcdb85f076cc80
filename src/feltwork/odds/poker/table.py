"""What a poker view says about its game, and about the price of a call."""

from feltwork.games import find_game
from feltwork.games.poker import Poker, Variant
from feltwork.protocol import View


def variant_of(view: View) -> Variant:
    game = find_game(view.game)
    assert isinstance(game, Poker)
    return game.variant


def price_of_staying(view: View) -> tuple[int, int]:
    """What a call costs the viewer, and the pot that it can win, in whole chips."""
    call = view.option("call")
    cost = (call.amount if call else None) or 0
    # What a deeper stack has bet beyond the viewer's reach cannot be won.
    reach = (view.mine.staked if view.mine else 0) + cost
    return int(cost), int(sum([min(seat.staked, reach) for seat in view.seats if seat]))

"""Each hand's chances while an all-in's board is dealt. Only cards that the viewer can see are counted.

It takes a view of any game, so that a face need not know which games have them.
"""

from concurrent.futures import Future
from functools import cache, lru_cache

from feltwork.cards import HIDDEN
from feltwork.coach.workers import POKER
from feltwork.display.playback import views_of
from feltwork.games.catalog import find_poker
from feltwork.games.poker.state import Cards
from feltwork.odds.poker.all_in import COUNTED, shares_on
from feltwork.protocol import View
from feltwork.strategy.poker.table import boards_of

_QUICK_FROM_THE_START = ("holdem", "omaha", "shortdeck")  # the others take seconds to count before the flop
_shares = lru_cache(64)(shares_on)  # everyone at the table asks for the same


def is_running_out(view: View) -> bool:
    """Every hand that is still in lies face up, and cards are still to come, few enough to count."""
    hands, dealt = _hands(view).values(), min(map(len, _boards(view)))
    face_up = len(hands) > 1 and all(cards and HIDDEN not in cards for cards in hands)
    countable = view.game in (COUNTED if dealt else _QUICK_FROM_THE_START)
    return countable and view.running and face_up and dealt < view.board_size


def chances(view: View) -> dict[int, int]:
    """By seat, the percentage of the main pot that it can expect, on the boards that are being dealt."""
    hands = _hands(view)
    shares = _shares(view.game, tuple(hands.values()), _boards(view), view.board)
    return dict(zip(hands, map(_percent, shares), strict=True))


def coming_chances(view: View) -> Future[dict[int, int]]:
    """The same, counted in a worker."""
    return POKER.submit(chances, view)


def chances_by_event(view: View) -> list[dict[int, int]]:
    get_ready(view.game, view.hand_size)
    return [chances(step) if is_running_out(step) else {} for step in views_of(view)]


@cache
def get_ready(game: str, hand_size: int) -> None:
    """The first count loads its kernels, which takes longer than a street is shown."""
    if game in COUNTED and (variant := find_poker(game).variant).board_size:
        hands = [variant.deck[first : first + hand_size] for first in (0, hand_size)]
        shares_on(game, hands, [variant.deck[-3:]])


def _boards(view: View) -> tuple[Cards, ...]:
    """Of two runs, the later. A bomb pot's two are dealt side by side."""
    return boards if len(boards := boards_of(view)) > 1 else (view.second_board or view.board,)


def _hands(view: View) -> dict[int, Cards]:
    playing = {at: seat for at, seat in enumerate(view.seats) if seat and seat.playing}
    return {at: seat.hands[0].cards if seat.hands else () for at, seat in playing.items()}


def _percent(share: float) -> int:
    """0 and 100 are kept for what is certain."""
    return round(100 * share) if share in (0, 1) else min(max(round(100 * share), 1), 99)

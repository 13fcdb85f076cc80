"""What a seated viewer has seen of the cards, and of the draws."""

from feltwork.cards import HIDDEN
from feltwork.games.poker.state import Cards
from feltwork.protocol import View
from feltwork.strategy.poker.table import variant_of


def boards_of(view: View) -> tuple[Cards, ...]:
    """Both of a bomb pot's, which share every pot, or else the one."""
    return (view.board, view.second_board) if view.rules.get("boards") == 2 else (view.board,)


def seen_cards(view: View) -> Cards:
    """The viewer's own with their discards, the boards, and all that were dealt face up, folded or not."""
    own = view.mine.hands[0].cards if view.mine and view.mine.hands else ()
    shown = [card for event in view.events for card in event.cards]
    return tuple(sorted({*own, *shown} - {HIDDEN}))


def unseen_cards(view: View) -> Cards:
    seen = seen_cards(view)
    return tuple([card for card in variant_of(view).deck if card not in seen])


def draws_left(view: View) -> int:
    """For the viewer, counting one that they are asked for."""
    taken = [event for event in view.events if event.seat == view.you and event.kind in ("discard", "pat")]
    return variant_of(view).draws - len(taken)

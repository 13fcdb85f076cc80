"""The stages of a past round, for stepping through it street by street."""

from collections.abc import Sequence
from itertools import pairwise

from feltwork.display.ring import has_up_cards
from feltwork.protocol import View
from feltwork.protocol.history import RoundStep


def street_starts(steps: Sequence[RoundStep]) -> list[int]:
    """The steps at which the cards are dealt, each later street begins, and the result is known."""
    views = [step.view for step in steps]
    deals = [at for at, view in enumerate(views) if view.events and view.events[-1].kind == "deal"]
    dealt = deals[-1] if deals else 0
    later = [at for at, pair in enumerate(pairwise(views), 1) if at > dealt and _begins_street(*pair)]
    return sorted({dealt, *later, len(steps) - 1})


def _begins_street(before: View, view: View) -> bool:
    if view.board_size and not has_up_cards(view):
        return _boards(before) != _boards(view)
    return before.phase != view.phase


def _boards(view: View) -> tuple[str, ...]:
    return view.board + view.second_board + view.third_board

"""A hint at a poker table, with the way to the page on its decision."""

from msgspec.structs import replace

from feltwork.coach.poker.addresses import decision_address
from feltwork.games.hand_history import hand_of
from feltwork.odds.draw import hints as draw
from feltwork.odds.poker import hints as poker
from feltwork.protocol import Hint, View
from feltwork.protocol.documents import Link


def hint(view: View) -> Hint:
    found = draw.hint(view) if view.game == "draw" else poker.hint(view)
    if view.game != "holdem" or not found.lines:
        return found
    return replace(found, link=Link("Study this decision", decision_address(hand_of(view)), name="study"))

"""Something that a table waits for. `deadlines` lists those of the moment, and the room keeps their time."""

from itertools import takewhile
from typing import Literal

from msgspec import Struct

from feltwork.table.state import Actor, Table


class Deadline(Struct, frozen=True, cache_hash=True, gc=False):
    """A command to send when time runs out. Its timer keeps running while an equal deadline stands."""

    kind: Literal[
        "clock",
        "bank",
        "countdown",
        "bot",
        "rebuy",
        "deal",
        "claim",
        "unwait",
        "tick",
        "lapse",
        "begin",
        "report",
    ]
    seat: int | None
    turn: int = 0
    actor: Actor | None = None  # where it belongs to a person, not to a seat
    seconds: float | None = None  # until it falls due; None: `share` of what the room allows for its kind
    share: float = 1.0
    count: int = 0  # tells it from the one before, where all else is the same
    at: int | None = None  # when it falls due, in seconds since 1970, if that is fixed


def deal_deadline(table: Table, seat: int) -> Deadline:
    """The next deal waits longer after an ending that takes long to show, such as an all-in."""
    member = table.seats[seat]
    events = table.game.view(table.round, None, table.dealt_names).events if table.dealt else ()
    ending = sum(event.pause for event in takewhile(lambda event: event.pause >= 600, reversed(events)))
    return Deadline("deal", seat, member.turn if member else 0, share=max(1.0, 0.5 + ending / 6000))

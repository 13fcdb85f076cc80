"""Something that a table waits for. `deadlines` lists those of the moment, and the room keeps their time."""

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
    member = table.seats[seat]
    return Deadline("deal", seat, member.turn if member else 0)

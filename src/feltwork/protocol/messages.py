"""The messages on a table's socket, and their JSON."""

from decimal import Decimal
from typing import TypeAlias

import msgspec
from msgspec import Raw, Struct

from feltwork.chips import Amount
from feltwork.protocol.documents import Link, Squares
from feltwork.protocol.links import table_url
from feltwork.protocol.views import View


class Command(Struct, frozen=True, gc=False):
    """From a client: `do` is the text that a player would type."""

    do: str
    id: int | str | None = None
    turn: int | None = None


class Done(Struct, frozen=True, tag="done", gc=False):
    id: int | str | None


class Refused(Struct, frozen=True, tag="refused", omit_defaults=True, gc=False):
    id: int | str | None
    code: str
    message: str
    field: str = ""  # the one to mend, if a form's field is at fault
    labelled: str = ""  # the message, with that form's labels


class HintLine(Struct, frozen=True, gc=False):
    do: str  # the command that makes this move
    text: str  # the move: "Stand", "Discard 4♥ J♠"
    value_text: str  # its worth, ready to show: "-5.40 chips"
    value: float | None = None  # an expectation, not a holding, so a float
    detail: str = ""  # poker: the odds of each final hand
    best: bool = False
    share: float | None = None  # poker: how often to make it, from 0 to 1


class Hint(Struct, frozen=True, tag="hint", gc=False):
    """The coach's answer to `hint`, sent before its `done`. It holds for as long as `turn` does."""

    turn: int
    text: str  # the advice and its reason; at poker, a line for each part of it
    lines: tuple[HintLine, ...] = ()
    note: str = ""
    amount: Amount | None = None  # to put into the control for a bet's size
    squares: Squares | None = None  # a rival's range
    link: Link | None = None  # to a report on this decision


class Remark(Struct, frozen=True, tag="remark", gc=False):
    """The coach's word on a move just made, for connections that sent `remarks on`."""

    text: str
    mistake: bool


class Moved(Struct, frozen=True, tag="moved", gc=False):
    """The player's seat is at another table of the tournament. Connect to that one."""

    table: str
    message: str  # why


class Watch(Struct, frozen=True, tag="watch", gc=False):
    """A table of the tournament to watch in place of this one. Connect to it with `watch=1`."""

    table: str
    message: str


class NewAddress(Struct, frozen=True, tag="address", gc=False):
    """The server's public address has changed."""

    url: str
    message: str
    link: str = ""  # for a connection that came by the old address: where to go, as the same player

    @classmethod
    def of(cls, url: str, table_id: str) -> "NewAddress":
        """For those at the table who can stay where they are."""
        news = "The public address has changed. Send the new link to friends who were cut off"
        return cls(url, f"{news}: {table_url(url, table_id)}")


Fields: TypeAlias = dict[str, Raw]


class ViewChanges(Struct, frozen=True, tag="changes", omit_defaults=True, gc=False):
    """What differs from the socket's last view, as new values by their fields' names."""

    serial: int  # 1 for the first after a whole view, and so on
    view: Fields = {}
    seats: dict[int, Fields | None] = {}  # null for a seat that is now empty
    table: Fields = {}
    events_kept: int | None = None  # None: all
    events: list[Raw] = []  # to follow those


Message: TypeAlias = View | Done | Refused | Hint | Remark | Moved | Watch | NewAddress


class _Envelope(Struct):
    type: str


_KNOWN_TYPES = frozenset(
    {"view", "changes", "done", "refused", "hint", "remark", "moved", "watch", "address"}
)
_decoder: msgspec.json.Decoder[Message | ViewChanges] = msgspec.json.Decoder(
    Message | ViewChanges, float_hook=Decimal
)

encode = msgspec.json.Encoder(decimal_format="number").encode


def decode_message(data: bytes | str) -> Message | ViewChanges | None:
    """Read a server's message. One of a type that a later release added is None."""
    try:
        return _decoder.decode(data)
    except msgspec.ValidationError:
        if msgspec.json.decode(data, type=_Envelope).type in _KNOWN_TYPES:
            raise
        return None

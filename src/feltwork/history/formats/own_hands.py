"""Feltwork's own file of poker hands: a line of JSON for each, as the history keeps it."""

from msgspec import Struct
from msgspec.structs import replace

from feltwork.history.played_round import FORMAT, OUR_SITE, Origin, PlayedHand, lasting_number, read_hand
from feltwork.protocol import encode
from feltwork.store.rounds import RoundRow


class Line(Struct, frozen=True):
    feltwork_hand: int  # the stored format
    finished_at: int | None
    unit: str | None
    played: PlayedHand  # always with its origin


def write(row: RoundRow) -> str:
    played, _ = read_hand(row)
    origin = played.origin or Origin(OUR_SITE, lasting_number(row), OUR_SITE)
    return encode(Line(FORMAT, row.finished_at, row.unit, replace(played, origin=origin))).decode() + "\n"

"""What a table remembers of its club, and of what its host has yet to approve."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from feltwork.chips import Chips
from feltwork.games.narration import ordinal

# A guest has a row in the standings, but nobody takes their word. A runner is a member who runs the club.
Role: TypeAlias = Literal["guest", "member", "runner"]


class Regular(Struct, frozen=True, gc=False):
    """Someone of the club, with their results before tonight."""

    id: str
    name: str
    net: Chips = 0
    places: tuple[int, ...] = ()  # how often they came first, second, and so on
    role: Role = "member"
    member: int = 0  # their number in the club
    listed_as: str = ""  # the id that the club last gave for them
    confirmed_by: str = ""  # the player on whose word their place passed here

    @property
    def has_passed(self) -> bool:
        """Their place has gone to another player here, and the club has yet to hear of it."""
        return self.listed_as not in ("", self.id)


class Application(Struct, frozen=True, gc=False):
    """A command that waits for the host's approval."""

    id: str
    name: str
    command: str
    wish: str  # "a top-up of 200"


def places_taken(places: Sequence[int]) -> tuple[int, ...]:
    return tuple(places.count(place) for place in range(1, max(places, default=0) + 1))


def places_text(taken: Sequence[int]) -> str:
    """`1st ×2, 3rd`"""
    return ", ".join(ordinal(at) + f" ×{times}" * (times > 1) for at, times in enumerate(taken, 1) if times)

"""A club at one moment. It is stored as it stands here, so a field that is added needs a default."""

from datetime import date, datetime
from hashlib import sha256
from typing import Literal, TypeAlias

from msgspec import Struct

from feltwork.chips import Chips
from feltwork.errors import InputError, NotFoundError
from feltwork.protocol.zones import zone_named
from feltwork.table.club_state import Role
from feltwork.table.worth import Worth

Scoring: TypeAlias = Literal["net", "points"]


class _Part(Struct, frozen=True, omit_defaults=True, gc=False):
    pass


class Member(_Part, frozen=True):
    """A row of the standings. One that was typed in has no player until somebody is confirmed as it."""

    number: int
    name: str
    role: Role = "guest"
    players: tuple[str, ...] = ()  # ids of those who have held the place; the last holds it
    merged_into: int | None = None  # the member for whom its results count
    known_as: tuple[str, ...] = ()  # ids at other sites
    unproven: int = 0  # so many of the last `players` came on too little word: see `places.py`
    witnesses: tuple[str, ...] = ()  # the players who confirmed the holder
    peers: tuple[int, ...] = ()  # the members who had played with them when the unproven began
    former: tuple[str, ...] = ()  # its `players`, when they left or were removed
    kept_out: bool = False  # playing a night does not make them a member

    @property
    def player(self) -> str | None:
        return self.players[-1] if self.players else None

    @property
    def proven(self) -> tuple[str, ...]:
        return self.players[: len(self.players) - self.unproven]


class Request(_Part, frozen=True):
    """Someone asks to join, or to be taken for a member."""

    player: str
    name: str
    member: int | None = None

    @property
    def code(self) -> str:
        """Shown to the asker and to those who answer. It tells apart two askers, and two wishes of one."""
        return sha256(f"{self.player} {self.member or self.name}".encode()).hexdigest()[:6].upper()


class Result(_Part, frozen=True):
    member: int
    net: Chips
    place: int
    field: int  # how many played


class Night(_Part, frozen=True):
    number: int
    title: str
    day: date | None = None  # None until it is over
    table: str | None = None  # None: it was played elsewhere
    results: tuple[Result, ...] = ()
    counts: bool = True
    sittings: tuple[str, ...] = ()  # marks of the rows of the ledger that it was read from
    summed: bool = False  # it stands for several nights, and a member has a result for each
    worth: Worth | None = None  # what a chip stood for

    @property
    def is_open(self) -> bool:
        return self.day is None

    @property
    def excess(self) -> Chips:
        """By how much results from elsewhere fail to add up. A table's own always do."""
        return 0 if self.table or self.summed else sum(result.net for result in self.results)


class Season(_Part, frozen=True):
    name: str
    first: date = date.min
    last: date = date.max
    scoring: Scoring = "net"


class Club(_Part, frozen=True):
    id: str
    name: str
    members: tuple[Member, ...] = ()
    requests: tuple[Request, ...] = ()
    nights: tuple[Night, ...] = ()
    seasons: tuple[Season, ...] = ()
    next_day: date | None = None
    next_note: str = ""
    zone: str = ""  # in which its days are meant: that of the first to run it, or else the server's

    @property
    def today(self) -> date:
        return datetime.now(zone_named(self.zone)).date()

    def day_at(self, moment: int | None) -> date:
        """`moment` is in seconds since 1970. With none, it is today."""
        return datetime.fromtimestamp(moment, zone_named(self.zone)).date() if moment else self.today

    @property
    def runners(self) -> list[str]:
        """The players who run it, the longest-standing member first."""
        return [one.player for one in self.members if one.role == "runner" and one.player]

    def member(self, number: int) -> Member:
        if not 1 <= number <= len(self.members):
            raise NotFoundError("The club has no such member. Choose one from its list.")
        return self.members[number - 1]

    def night(self, number: int) -> Night:
        if not 1 <= number <= len(self.nights):
            raise NotFoundError("The club has no such night. Choose one from its page.")
        return self.nights[number - 1]

    def night_at(self, table_id: str) -> Night | None:
        return next((one for one in self.nights if one.table == table_id), None)

    def held_by(self, player: str | None) -> Member | None:
        return next((one for one in self.members if player and one.player == player), None)

    def once_held_by(self, player: str) -> Member | None:
        """The place that has passed from this player to another."""
        return next((one for one in self.members if player in one.players[:-1]), None)

    def person(self, number: int) -> Member:
        """The member for whom this one's results count."""
        member = self.member(number)
        return member if member.merged_into is None else self.person(member.merged_into)

    def runs(self, player: str) -> bool:
        return (
            (member := self.held_by(player)) is not None and member.role == "runner" and not member.unproven
        )

    def trusts(self, player: str) -> bool:
        return (member := self.held_by(player)) is not None and member.role != "guest"

    def require_runner(self, player: str) -> None:
        if player in self.runners and not self.runs(player):
            raise InputError(
                "You run the club again once a second member has confirmed who you are. Ask one who has "
                "played with you, or open your personal link.",
                "forbidden",
            )
        if not self.runs(player):
            raise InputError("Only those who run the club can do that. Ask one of them.", "forbidden")

    def require_trusted(self, player: str) -> None:
        if not self.trusts(player):
            raise InputError("Only the club's members can do that. Ask to join, on its page.", "forbidden")

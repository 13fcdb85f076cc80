"""A poker night: a tournament's structure and standing, who pays whom, and a club's standings."""

from decimal import Decimal
from typing import Literal

from msgspec import Struct, field

from feltwork.chips import Amount


class LevelRequest(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """Stakes in whole chips. It lasts `minutes` or `hands`; the last level lasts to the end."""

    small_blind: int
    big_blind: int
    ante: int = 0
    minutes: Decimal | None = None
    hands: int | None = None
    break_minutes: int = 0  # after it
    big_blind_ante: int = 0  # paid by the big blind for the whole table


class Level(LevelRequest, frozen=True, forbid_unknown_fields=False):
    """One that was checked. Views carry it, and their readers ignore fields that they do not know."""


class TournamentRequest(Struct, frozen=True, forbid_unknown_fields=True):
    levels: tuple[LevelRequest, ...] | str | None = None  # text has a level a line; None: to fit `minutes`
    payouts: tuple[Decimal, ...] | None = None  # percentages; None: the usual ones for so many players
    minutes: int = 120
    late_entry_until: int = 0  # the last level in which to enter; 0: only before the start
    rebuys_until: int = 0  # likewise; 0 makes it a freezeout
    entrants: int | None = None  # up to how many may play; above the table's seats, it takes several tables
    starts_at: int | None = None  # in seconds since 1970; None: when the host says
    add_on: int = 0  # chips that each player may buy at a break
    bounty: int = 0  # chips of each entry that go to whoever puts its player out


class Structure(Struct, frozen=True):
    """Blind levels, as a host edits and keeps them."""

    name: str
    text: str
    levels: tuple[Level, ...]


class Standing(Struct, frozen=True, omit_defaults=True, gc=False):
    name: str
    place: int | None  # None while they are in
    prize: Amount | None
    bounties: Amount | None = None  # that they have won
    table: int | None = None  # the number of the one where they play, if there are several


class Listed(Struct, frozen=True, gc=False):
    """One of a tournament's many tables."""

    number: int
    id: str


class Elsewhere(Struct, frozen=True, gc=False):
    """Those who were still in at the other tables when a hand was dealt. Amounts are whole chips."""

    players: int
    chips: int  # of them all
    shortest: tuple[int, ...] = ()  # hand for hand, up to three of their stacks, the shortest first


class TournamentView(Struct, frozen=True, kw_only=True, gc=False):
    state: Literal["open", "running", "finished"]
    level: int  # from 1
    standings: tuple[Standing, ...]  # the leader first; none at a table while others are in use
    levels: tuple[Level, ...]
    on_break: bool
    hands_left: int | None  # in a level that goes by hands; see also `View.level_seconds`
    ticking: bool  # the level's clock is running
    average_stack: Amount
    pool: Amount
    prizes: tuple[Amount, ...]  # by place
    lines: tuple[str, ...]  # all this in a few words each, the level first; a face adds the time left to it
    starts_at: int | None = None  # in seconds since 1970, while it waits for that
    entrants: int = 0  # up to how many may play
    left: int = 0  # how many have chips
    tables: tuple[Listed, ...] = ()  # those in use, in a tournament of many
    table: int | None = None  # the number of this one
    hand_for_hand: bool = False
    elsewhere: Elsewhere | None = None
    announcement: str = ""  # the host's latest, for whoever was between two tables when it was made


class Finisher(Struct, frozen=True, gc=False):
    """Someone for whom a hand was the tournament's last."""

    seat: int
    place: int
    prize: Amount


class TournamentHand(Struct, frozen=True, gc=False):
    """Where in a tournament a hand was played."""

    number: int  # the same for every hand of one tournament
    level: int
    buy_in: Amount
    finishers: tuple[Finisher, ...] = ()  # the best first
    bounty: Amount = Amount(0)  # the part of the buy-in that is on each player's head
    table: int = 1  # its number
    elsewhere: Elsewhere | None = None


class Payment(Struct, frozen=True, omit_defaults=True, gc=False):
    payer: str = field(name="from")
    to: str
    amount: Amount
    worth: str = ""  # the amount in the group's own units, if the table has any


class StandingsLine(Struct, frozen=True, gc=False):
    name: str
    nights: int
    net: Amount
    wins: int
    places: str  # "1st ×2, 3rd"

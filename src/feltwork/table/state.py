"""A table at one moment: everything that is stored about it."""

from collections.abc import Callable
from itertools import islice, takewhile
from typing import Any, Generic, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from feltwork.chips import CHIP, Chips
from feltwork.errors import InputError
from feltwork.games import GAMES, Game
from feltwork.games.game import RoundT, RulesT
from feltwork.games.poker.positions import Positions
from feltwork.protocol import ChatLine
from feltwork.protocol.clubs import ClubName
from feltwork.protocol.night import TournamentView
from feltwork.table.club_state import Application, Regular, Role
from feltwork.table.mix_state import Bombs, Mix
from feltwork.table.night_state import Part, Passed, Tournament, Why
from feltwork.table.practice_state import SPEEDS, Practice
from feltwork.table.user_text import name_key
from feltwork.table.worth import Worth

CHAT_KEPT = 30
COACH_NEWS = {True: "The coach is allowed. Anyone may ask it for a hint.", False: "The coach is not allowed."}
REMOVED = "The host removed you from this table. Ask them to let you back in."


class Actor(Struct, frozen=True, gc=False):
    """Who a command comes from."""

    id: str
    name: str
    timer: str | None = None  # the kind of deadline, when a timer sends it on the player's behalf


class Member(Struct, frozen=True, omit_defaults=True, gc=False):
    """Someone who has sat here. The account outlives the seat, so leaving resets nothing."""

    id: str
    name: str
    stack: Chips  # as it stood when the last round ended
    bought: Chips
    turn: int = 0
    bot: str | None = None
    sitting_out: bool = False
    leaving: bool = False  # gone, but the seat is played out until the round ends
    removed: bool = False  # by the host, and not let back in
    timeouts: int = 0  # in a row
    seen: str = ""  # see `Game.recall`
    corrected: Chips = 0  # how much of `bought` is the host's corrections
    topup: Chips = 0  # to be added when the round ends
    owes_blind: bool = False
    newcomer: bool = False  # never dealt into a cash game here, and so free to choose another seat
    bank_used: int = 0  # seconds of the time bank
    banked_turn: int = -1  # the last turn in which the clock ran into the bank
    bank_slice: int = 0  # the seconds that it last took from it
    looking_in: bool = False  # seated, but yet to make a move
    straddles: bool = False  # where that is each player's choice
    added_on: bool = False
    bounties: Chips = 0  # that they have won
    table: int = 0  # in a tournament of many: the number of the one where they play, or last played
    why_moved: Why = "drawn"


class Ban(Struct, frozen=True, gc=False):
    """Someone whom the host removed while they had no seat."""

    id: str
    name: str
    may_watch: bool


class AccountClaim(Struct, frozen=True, gc=False):
    """A new player's request to be taken for someone who has played here."""

    id: str
    name: str
    old_id: str
    confirmed: bool = False
    confirmed_by: str = ""


class Blinds(Struct, frozen=True, gc=False):
    """Where they were in the last hand, and the ids of those who had them."""

    positions: Positions
    small_by: str | None
    big_by: str | None


class TableOf(Struct, Generic[RulesT, RoundT], frozen=True, omit_defaults=True, kw_only=True, gc=False):
    id: str
    game_name: str
    rules: RulesT
    version: int = 1
    private: bool = False
    host: str | None  # at a private table, its owner
    claimant: str | None = None  # becomes the host, unless the host shows a sign of life first
    buy_in: Chips
    seats: tuple[Member | None, ...]
    departed: tuple[Member, ...] = ()
    waiting: tuple[Actor, ...] = ()
    clock: int | None = None
    countdown: bool = False
    auto_deal: bool = False
    coach: bool = True
    paused: bool = False
    paused_by_room: bool = False  # for an outage; the room lifts such a pause, but never the host's
    closed: bool = False
    chat: tuple[ChatLine, ...] = ()
    number: int = 0
    round: RoundT | None = None
    # Who held each seat's cards in `round`, so that a newcomer to a seat never sees them.
    dealt: tuple[Actor | None, ...] = ()
    unattended: tuple[int, ...] = ()  # which of the round's events are moves made for someone who was away
    played_for: tuple[Chips, ...] = ()  # a tournament's prizes when `round` ended; an entry may change them
    blinds: Blinds | None = None
    claimant_name: str = ""
    barred: tuple[Ban, ...] = ()
    next_rules: RulesT | None = None  # chosen in mid-round
    next_seats: int | None = None  # likewise
    own_rules: RulesT | None = None  # kept when a private table changes to a preset
    buy_in_limits: tuple[Chips, Chips] | None = None  # if they are not both `buy_in`
    time_bank: int = 0
    tournament: Tournament | None = None
    club: ClubName | None = None
    night: int = 1  # of its club
    regulars: tuple[Regular, ...] = ()  # the club's people
    approval: bool = False  # a first seat and more chips need the host's
    applications: tuple[Application, ...] = ()
    worth: Worth | None = None
    next_table: str | None = None
    returns: tuple[AccountClaim, ...] = ()
    practice: Practice | None = None
    strangers: tuple[str, ...] = ()  # ids of newcomers with whom nobody who is known here has played
    passed: tuple[Passed, ...] = ()
    dealt_at: int | None = None  # when the round began, in seconds since 1970; the room sets it
    ended_at: int | None = None  # when the night was over, likewise
    mix: Mix = Mix()
    bombs: Bombs = Bombs()
    part: Part | None = None  # if it is one of a tournament's many tables
    # Not stored: that tournament's roster, as this table last heard. That copy is only read, so it
    # alone has the next two: its view, and its members' places in `seats`.
    roster: "TableOf[Any, Any] | None" = None
    bulletin: TournamentView | None = None
    entry_of: dict[str | None, int] | None = None

    @property
    def is_roster(self) -> bool:
        """Whether it is a tournament of many tables. Its seats are then its entries, and it deals no hand."""
        return self.tournament is not None and self.tournament.table_size > 0

    @property
    def home(self) -> "TableOf[Any, Any]":
        """Where its accounts, its host and its tournament are kept."""
        return self.roster or self

    @property
    def game(self) -> Game[Any, Any]:
        return GAMES[self.game_name]

    @property
    def running(self) -> bool:
        return self.round is not None and self.round.phase != "over"

    @property
    def night_is_over(self) -> bool:
        tournament = self.home.tournament
        return self.closed or (tournament is not None and tournament.state == "finished")

    @property
    def seated(self) -> list[tuple[int, Member]]:
        """Everyone who has a seat and has not left, with its number."""
        return [(seat, member) for seat, member in enumerate(self.seats) if member and not member.leaving]

    @property
    def members(self) -> list[Member]:
        """Everyone in the ledger."""
        return [member for member in self.seats + self.departed if member]

    @property
    def coming_rules(self) -> RulesT:
        return self.rules if self.next_rules is None else self.next_rules

    @property
    def coming_seats(self) -> int:
        return self.next_seats or len(self.seats)

    @property
    def seats_to_serve(self) -> int:
        """Those that its rules must allow. A game that came on for fewer need not fill the table."""
        most = self.game.max_seats(self.rules)
        if self.coming_seats <= most:
            return self.coming_seats
        return max(self.game.info.min_seats, min(len(self.seated), most))

    @property
    def unit(self) -> Chips:
        return unit_of(self.game, self.rules)

    @property
    def dealt_names(self) -> tuple[str, ...]:
        return tuple([holder.name if holder else "" for holder in self.dealt])

    def is_removed(self, player: str | None) -> bool:
        member = self.member(player) or self.home.member(player)
        return (member is not None and member.removed) or any(ban.id == player for ban in self.barred)

    def seat_of(self, player: str | None) -> int | None:
        if self.entry_of is not None:
            return self.entry_of.get(player)
        for seat, member in enumerate(self.seats):
            if member and member.id == player and not member.leaving:
                return seat
        return None

    def member(self, player: str | None) -> Member | None:
        if self.entry_of and player in self.entry_of:
            return self.seats[self.entry_of[player]]
        for member in self.seats + self.departed:
            if member and member.id == player:
                return member
        return None

    def regular(self, player: str | None) -> Regular | None:
        return next((one for one in self.regulars if one.id == player), None)

    def role_of(self, player: str | None) -> Role:
        return regular.role if (regular := self.regular(player)) else "guest"

    def holds_cards(self, seat: int) -> bool:
        """Whether the seat's occupant is the one who was dealt into the round."""
        member, holder = self.seats[seat], self.dealt[seat] if seat < len(self.dealt) else None
        return member is not None and holder is not None and member.id == holder.id

    def is_playing(self, seat: int) -> bool:
        """Whether the seat's occupant is in a round that is not over."""
        return self.running and self.holds_cards(seat)

    def is_in_a_hand(self, player: str) -> bool:
        """Here or, for a roster, at their table."""
        if self.tournament and self.tournament.in_play and (member := self.member(player)):
            return member.stack > 0 and member.table in self.tournament.in_play
        return self.running and any(holder and holder.id == player for holder in self.dealt)

    def staked_by(self, player: str) -> Chips:
        """In a round that is not over."""
        for seat, member in enumerate(self.seats):
            if self.round and member and member.id == player and self.is_playing(seat):
                return member.stack - self.round.stacks[seat]
        return 0

    def is_ready(self, member: Member) -> bool:
        """Whether this member can be dealt in. A tournament deals to those who are away too."""
        tournament = self.home.tournament
        willing = tournament.state == "running" if tournament else not member.sitting_out
        return willing and not member.leaving and member.stack >= self.game.least_stack(self.rules)

    @property
    def ready(self) -> list[Member | None]:
        """By seat."""
        return [member if member and self.is_ready(member) else None for member in self.seats]

    @property
    def enough_ready(self) -> bool:
        ready = (member for member in self.seats if member and self.is_ready(member))
        return any(islice(ready, self.game.info.min_seats - 1, None))

    @property
    def pace(self) -> float:
        """What the dealing speed makes of every pause."""
        return SPEEDS[self.practice.speed] if self.practice else 1.0

    @property
    def most_buy_in(self) -> Chips:
        return self.buy_in_limits[1] if self.buy_in_limits else self.buy_in


Table: TypeAlias = TableOf[Any, Any]
Handler: TypeAlias = Callable[[Table, Actor, str], Table]  # of a command, given the text after its verb


def unit_of(game: Game[Any, Any], rules: object) -> Chips:
    """The smallest chip that is bought. At poker it is the smallest that is bet."""
    return game.least_stack(rules) if game.info.nights else CHIP


def with_seat(table: Table, seat: int, member: Member | None) -> Table:
    return replace(table, seats=(*table.seats[:seat], member, *table.seats[seat + 1 :]))


def with_line(table: Table, text: str, name: str | None = None) -> Table:
    """Add a line of chat or, with no name, a notice from the table itself. A private table needs none."""
    return table if table.private else with_news(table, text, name)


def with_news(table: Table, text: str, name: str | None = None) -> Table:
    """Add a line that even someone playing alone should see."""
    line = ChatLine(table.chat[-1].number + 1 if table.chat else 1, name, text)
    return replace(table, chat=(*table.chat[1 - CHAT_KEPT :], line))


def own_seat(table: Table, actor: Actor) -> tuple[int, Member]:
    seat = table.seat_of(actor.id)
    member = None if seat is None else table.seats[seat]
    if seat is None or member is None:
        raise InputError("You are only watching. Sit down first.", "not_seated")
    return seat, member


def require_between_rounds(table: Table) -> None:
    if table.running:
        raise InputError("A round is being played. Finish it first.", "round_running")


def require_welcome(table: Table, actor: Actor) -> None:
    if table.is_removed(actor.id):
        raise InputError(REMOVED, "removed")


def name_is_taken(table: Table, actor: Actor) -> bool:
    names = [one.name for one in table.home.members if one.id != actor.id]
    # Among those in line, a name belongs to the first who had it.
    names += [one.name for one in takewhile(lambda one: one.id != actor.id, table.waiting)]
    return name_key(actor.name) in map(name_key, names)


def require_own_name(table: Table, actor: Actor) -> None:
    if name_is_taken(table, actor):
        raise InputError(f"Someone at this table is called {actor.name}. Choose another name.", "name_taken")

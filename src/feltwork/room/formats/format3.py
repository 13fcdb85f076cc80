"""A stored table, in format 3. It shares no struct with the live table, which is free to change.

Amounts are hundredths of a chip. Rules are spelled as people write them. These structs read format 2 as
well, so a field that it lacks has a default.
"""

from decimal import Decimal
from typing import Any, TypeAlias

from msgspec import Struct, field

Rules: TypeAlias = dict[str, Any]


class _Named(Struct, frozen=True, omit_defaults=True, gc=False):
    pass


class _Listed(Struct, frozen=True, array_like=True, gc=False):
    pass


class Positions(_Listed, frozen=True):
    button: int
    small: int
    big: int


class Blinds(_Listed, frozen=True):
    positions: Positions
    small_by: str | None
    big_by: str | None


class PokerHand(_Named, frozen=True, tag="poker"):
    """The deal and the moves are all that it takes to play a hand again."""

    rules: Rules
    opening_stacks: tuple[int | None, ...]
    first: int
    deck: str  # the cards that are out, in the order dealt; all of them if the hand began in format 2
    actions: tuple[str, ...]
    positions: Positions | None = None  # in format 2 they follow from `first`
    game: str = ""  # in format 2 it is the table's


class Shoe(_Listed, frozen=True):
    undealt: str
    discards: str
    on_table: str
    refilled: bool


class BlackjackHand(_Listed, frozen=True):
    cards: tuple[str, ...]
    stake: int
    split: bool
    surrendered: bool
    spot: int = 0


class BlackjackStep(_Listed, frozen=True):
    kind: str
    seat: int | None
    hands: tuple[BlackjackHand, ...]
    hand: int
    amount: int
    dealer: tuple[str, ...]


class BlackjackRound(_Named, frozen=True, tag="blackjack"):
    rules: Rules
    opening_stacks: tuple[int | None, ...]
    stacks: tuple[int, ...]
    shoe: Shoe
    phase: str
    to_act: tuple[int, ...]
    hands: tuple[tuple[BlackjackHand, ...], ...]
    active: int
    insurance: tuple[tuple[int, int], ...]
    dealer: tuple[str, ...]
    hole: str | None
    steps: tuple[BlackjackStep, ...]
    actions: tuple[str, ...]
    coins: tuple[bool, ...]
    spots: tuple[int, ...] = ()


class Person(_Named, frozen=True):
    id: str
    name: str


class Member(Person, frozen=True):
    stack: int
    bought: int
    turn: int = 0
    bot: str | None = None
    sitting_out: bool = False
    leaving: bool = False
    removed: bool = False
    timeouts: int = 0
    seen: str = ""
    corrected: int = 0
    topup: int = 0
    owes_blind: bool = False
    newcomer: bool = False
    bank_used: int = 0
    banked_turn: int = -1
    bank_slice: int = 0
    looking_in: bool = False
    straddles: bool = False
    added_on: bool = False
    bounties: int = 0
    table: int = 0
    why_moved: str = "drawn"


class Ban(Person, frozen=True):
    may_watch: bool


class AccountClaim(Person, frozen=True):
    old_id: str
    confirmed: bool = False
    confirmed_by: str = ""


class ChatLine(_Named, frozen=True):
    number: int
    name: str | None
    text: str


class Level(_Listed, frozen=True):
    """In whole chips."""

    small_blind: int
    big_blind: int
    ante: int
    minutes: Decimal | None
    hands: int | None
    break_minutes: int
    big_blind_ante: int = 0


class Split(_Named, frozen=True):
    method: str
    agreed: tuple[str, ...]


class Tournament(_Named, frozen=True):
    levels: tuple[Level, ...]
    payouts: tuple[int, ...]
    late_entry_until: int
    rebuys_until: int
    state: str
    level: int
    on_break: bool
    elapsed: int
    hands: int
    ticks: int
    out: tuple[tuple[str, ...], ...]
    split: Split | None
    agreed_prizes: tuple[tuple[str, int], ...]
    number: int = 0
    last_chance: tuple[str, ...] = ()
    starts_at: int | None = None
    add_on: int = 0
    add_on_level: int = 0
    bounty: int = 0
    table_size: int = 0
    tables: tuple[int, ...] = ()
    in_use: tuple[int, ...] = ()
    in_play: tuple[int, ...] = ()
    hand_for_hand: bool = False
    unaided: tuple[int, ...] = ()


class Elsewhere(_Listed, frozen=True):
    players: int
    chips: int
    shortest: tuple[int, ...]


class Part(_Named, frozen=True):
    roster_id: str
    number: int
    as_of: int
    stage: str
    level: int
    hands: int
    is_quick: bool
    elsewhere: Elsewhere | None = None


class Regular(Person, frozen=True):
    net: int
    places: tuple[int, ...]
    role: str = "member"
    member: int = 0
    listed_as: str = ""
    confirmed_by: str = ""


class Application(Person, frozen=True):
    command: str
    wish: str


class Worth(_Named, frozen=True):
    number: Decimal
    before: str
    after: str


class Passed(_Named, frozen=True):
    id: str
    earlier: tuple[str, ...]


class Plan(_Named, frozen=True):
    system: str
    unit: int
    ramp: str
    indices: str


class Answer(_Named, frozen=True):
    text: str
    right: bool
    drift: float


class Practised(_Named, frozen=True):
    plan: Plan
    fresh: bool
    answer: Answer | None


class Practice(_Named, frozen=True):
    spots: int
    company: int
    speed: str
    plan: Plan | None
    set_aside: Plan | None
    questions: int
    remarks: bool
    asked: str
    answer: Answer | None
    dealt: Practised | None


class Kept(_Listed, frozen=True):
    entry: str
    settings: str


class Mix(_Named, frozen=True):
    games: tuple[str, ...] = ()
    by_button: bool = False
    place: int = 0
    on: str = ""
    since: int = 0
    named: str = ""
    kept: tuple[Kept, ...] = ()
    met: tuple[str, ...] = ()
    chose: int | None = None


class Bombs(_Named, frozen=True):
    every: int = 0
    big_blinds: int = 2
    boards: int = 1
    called: int = 0
    last: int = 0
    button: int | None = None


class Table(_Named, frozen=True, kw_only=True):
    id: str
    game_name: str
    rules: Rules
    version: int = 1
    private: bool = False
    host: str | None
    claimant: str | None = None
    buy_in: int
    seats: tuple[Member | None, ...]
    departed: tuple[Member, ...] = ()
    waiting: tuple[Person, ...] = ()
    clock: int | None = None
    countdown: bool = False
    auto_deal: bool = False
    coach: bool = True
    paused: bool = False
    paused_by_room: bool = False
    closed: bool = False
    chat: tuple[ChatLine, ...] = ()
    number: int = 0
    round: PokerHand | BlackjackRound | None = None
    dealt: tuple[Person | None, ...] = ()
    unattended: tuple[int, ...] = ()
    played_for: tuple[int, ...] = ()
    blinds: Blinds | None = None
    claimant_name: str = ""
    barred: tuple[Ban, ...] = ()
    next_rules: Rules | None = None
    next_seats: int | None = None
    own_rules: Rules | None = None
    buy_in_limits: tuple[int, int] | None = None
    time_bank: int = 0
    tournament: Tournament | None = None
    club: Person | None = None
    approval: bool = False
    applications: tuple[Application, ...] = ()
    worth: Worth | None = None
    night: int = 1
    regulars: tuple[Regular, ...] = field(default=(), name="series")  # format 2's name for them
    next_table: str | None = None
    returns: tuple[AccountClaim, ...] = ()
    practice: Practice | None = None
    strangers: tuple[str, ...] = ()
    passed: tuple[Passed, ...] = ()
    dealt_at: int | None = None
    ended_at: int | None = None
    mix: Mix = Mix()
    bombs: Bombs = Bombs()
    part: Part | None = None

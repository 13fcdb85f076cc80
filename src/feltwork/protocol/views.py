"""What one viewer may know of a table. Faces draw this, and computer players decide from it."""

from decimal import Decimal
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from feltwork.cards import Card
from feltwork.chips import Amount
from feltwork.protocol.clubs import ClubName
from feltwork.protocol.mixes import MixView
from feltwork.protocol.night import Payment, StandingsLine, TournamentView

# A rule's value as JSON has it: a word, a flag, a number or null.
RuleValue: TypeAlias = Any

# How a table is drawn: seats that face a dealer, or seats in a ring around a pot.
Layout: TypeAlias = Literal["dealer", "ring"]

# What kind of thing an option is, so that a face can place it without knowing its verb.
Role: TypeAlias = Literal[
    "",  # an ordinary move, or a control that belongs in a menu
    "extra",  # a rarer move, kept apart so that the ordinary ones stay in their places
    "aside",  # a way to pass a round by, shown quietly
    "give_up",  # comes first, away from the moves that cost chips
    "stake",  # opens a round. Its sizes are chips that add up, and the last amount may be repeated
    "wager",  # each size is a whole amount
    "all_in",  # the same as the wager's `max`, or as the call if there is no wager
    "cards",  # takes some of the viewer's cards
    "keep",  # takes none of them
    "deal",  # starts a round
    "seat",  # a control that belongs beside the moves
    "correction",  # the host's, of one player's stack
    "answer",  # takes whatever is typed in reply to the view's prompt
    "words",  # a control that takes a line of text, which `before_amount` asks for
]

_NOTHING = Decimal(0)


class Size(Struct, frozen=True, gc=False):
    """A ready-made amount for a button, such as "Half pot"."""

    text: str
    amount: Amount


class Option(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that the viewer may do: a verb alone, with an amount, or with cards."""

    verb: str
    text: str = ""
    key: str = ""  # the shortcut that every face gives it
    amount: Amount | None = None  # what it costs
    min: Amount | None = None
    max: Amount | None = None  # the largest amount or, with no `min`, the most cards
    sizes: tuple[Size, ...] = ()
    confirm: str = ""  # a question to ask before sending it
    role: Role = ""
    primary: bool = False  # the natural way on, to be drawn stronger
    before_amount: str = ""  # its words when an amount follows: "Raise to"
    cards: tuple[Card, ...] = ()  # any of these may follow the verb, to do it with them alone
    group: str = ""  # controls that share these words wait behind one button, which says them

    @property
    def takes_amount(self) -> bool:
        return self.min is not None

    @property
    def takes_cards(self) -> bool:
        return self.min is None and self.max is not None


class Hand(Struct, frozen=True, gc=False):
    cards: tuple[Card, ...]
    text: str = ""  # "Soft 17", "Bust!", "Two pair, jacks and twos"
    total: int | None = None  # blackjack: of the cards that are face up
    bust: bool = False
    bet: Amount = _NOTHING  # blackjack: the stake on this hand
    active: bool = False  # blackjack: the hand being played
    outcome: str | None = None  # blackjack, once over: win, blackjack, push, lose, bust or surrender
    up: tuple[Card, ...] = ()  # stud: those of its cards that were dealt face up, for all to see


class Pot(Struct, frozen=True, gc=False):
    text: str  # "Pot", "Main pot", "Side pot 1", and once it is shared out "Main pot (low)"
    amount: Amount
    seats: tuple[int, ...]  # who can win it
    winners: tuple[int, ...] = ()
    shares: tuple[Amount, ...] = ()  # what each of them took
    why: str = ""  # the hand that won it at a showdown: "Eight-six low"
    cards: tuple[Card, ...] = ()  # of that hand


class SeatChange(Struct, frozen=True, omit_defaults=True, gc=False):
    """New values for a seat's fields of the same names. None: as it was."""

    seat: int
    stack: Amount | None = None
    bet: Amount | None = None
    staked: Amount | None = None
    status: str | None = None
    playing: bool | None = None
    drew: int | None = None
    hands: tuple[Hand, ...] | None = None
    outcome: str | None = None
    net: Amount | None = None


class Changes(Struct, frozen=True, omit_defaults=True, gc=False):
    """New values for a view's fields of the same names. None: as it was."""

    seats: tuple[SeatChange, ...] = ()
    phase: str | None = None
    pot: Amount | None = None
    pots: tuple[Pot, ...] | None = None
    board: tuple[Card, ...] | None = None
    winning_cards: tuple[Card, ...] | None = None
    second_board: tuple[Card, ...] | None = None
    third_board: tuple[Card, ...] | None = None
    rabbit_cards: tuple[Card, ...] | None = None


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """One step of the round. Applying each event's `hands` and `changes` shows the round as it went."""

    kind: str
    text: str
    seat: int | None = None  # None: the dealer, or nobody
    amount: Amount | None = None
    cards: tuple[Card, ...] = ()  # those that the step dealt, turned or threw away
    hands: tuple[Hand, ...] | None = None  # all of that seat's (or the dealer's) hands, if they changed
    changes: Changes | None = None  # all else that it changed
    pause: int = 0  # milliseconds for which to show it, when the next step is known already
    spot: int = 0  # blackjack: which of its seat's spots it concerns


class Seat(Struct, frozen=True, gc=False):
    name: str
    stack: Amount  # less what is now staked
    hands: tuple[Hand, ...] = ()
    status: str = ""  # a word or two for the name plate: "Drew 2", "All-in", "Sitting out"
    playing: bool = False  # dealt into this round, and not folded
    to_act: bool = False
    bet: Amount = _NOTHING  # in front of the seat: all stakes at blackjack, this betting round's at poker
    staked: Amount = _NOTHING  # in the whole round
    first: bool = False  # poker: dealt first and first to act
    drew: int | None = None  # poker: cards taken in its latest draw
    outcome: str | None = None  # once over: win, push or lose
    net: Amount | None = None  # once over
    seconds_left: float | None = None  # on this seat's clock, when the view was sent
    bot: str | None = None  # a computer player's level
    host: bool = False
    opening: Amount | None = None  # the stack before the round; None if the seat was not dealt in
    blind: str = ""  # poker: "small", "big" or "straddle"
    bank: int | None = None  # seconds in the time bank, at a table that has one
    on_bank: bool = False  # the clock has run out, and `seconds_left` is what remains of the bank


class ChatLine(Struct, frozen=True, gc=False):
    number: int  # counts up, so that a face can tell which lines are new
    name: str | None  # None: the table itself, as in "Ada sits down."
    text: str


class LedgerLine(Struct, frozen=True, gc=False):
    """A player's account as it stood when the last round ended."""

    name: str
    bought: Amount
    stack: Amount
    net: Amount
    corrected: Amount = _NOTHING  # how much of `bought` is the host's corrections


class Tray(Struct, frozen=True, gc=False):
    """The discards since the shuffle, to be judged by eye."""

    filled: float  # from 0 to 1, where it would hold every card
    decks: int  # that it would hold
    label: str  # to print beside it: "Discards", "New shoe"
    text: str  # for the ear


class TableView(Struct, frozen=True, gc=False):
    id: str
    title: str  # "Blackjack", "Five-card draw"
    private: bool
    betting: bool
    house_rules: tuple[str, ...]
    felt: tuple[str, ...] = ()  # the lettering on the cloth
    you_host: bool = False
    host_controls: tuple[Option, ...] = ()  # for the host alone; a verb may be a whole command: "remove 2"
    clock: int | None = None
    countdown: bool = False  # those still to answer have ten seconds at most
    auto_deal: bool = False
    coach: bool = True
    paused: bool = False
    closed: bool = False
    waiting: tuple[str, ...] = ()  # names of those who want a seat, the first in line first
    chat: tuple[ChatLine, ...] = ()  # a private table has notices alone
    ledger: tuple[LedgerLine, ...] = ()
    watchers: tuple[str, ...] = ()  # for the host alone: names of those who neither sit nor wait
    next_rules: dict[str, RuleValue] | None = None  # chosen in mid-round, for the next
    next_seats: int | None = None  # likewise
    time_bank: int = 0  # seconds that each player may take beyond the clock
    tournament: TournamentView | None = None
    settle: tuple[Payment, ...] = ()  # what would square a poker night now
    series: tuple[StandingsLine, ...] = ()  # the standings of its club, from the second night on
    next_table: str | None = None  # the id of the next night's table
    can_practise: bool = False  # the viewer's own table, whose settings are at /api/me/practice
    tray: Tray | None = None
    club: ClubName | None = None
    mix: MixView | None = None
    unit: Amount = Decimal(1)  # poker: the smallest chip, of which every bet is a multiple


class View(Struct, frozen=True, tag="view", kw_only=True, gc=False):
    game: str
    version: int = 0
    you: int | None
    turn: int = 0
    options: tuple[Option, ...] = ()  # moves, `deal` and `rebuy`: these must carry `turn`
    seats: tuple[Seat | None, ...]
    controls: tuple[Option, ...] = ()  # `sit`, `leave` and the like
    unavailable: tuple[Option, ...] = ()  # controls that would be refused now; the refusal says why
    number: int = 0  # of the round at this table; 0 before the first
    phase: str = "waiting"  # then the game's own phases, then "over"
    prompt: str = ""  # what is going on, in a sentence
    summary: str = ""  # once over: the result as this viewer would tell it
    dealer: Hand | None = None
    pot: Amount = _NOTHING  # poker: every chip staked in this hand
    pots: tuple[Pot, ...] = ()
    to_call: Amount = _NOTHING  # poker: what the viewer must add to stay in, also before their turn
    events: tuple[Event, ...] = ()
    rules: dict[str, RuleValue] = {}
    table: TableView | None = None  # None away from a live table: in the library, and in history
    place: int | None = None  # the viewer's in the line for a seat, from 1
    left: bool = False  # the viewer gave up a seat here, or was removed: do not seat them unasked
    dealt: tuple[str, ...] = ()  # by seat, who was dealt into this round, even if they have left since
    layout: Layout = "ring"
    hand_size: int = 0  # cards that each seat holds; 0 where that varies
    board_size: int = 0  # cards on a full board
    board: tuple[Card, ...] = ()
    button: int | None = None  # poker: the dealer's seat, which may be empty; stud has none
    big_blind: Amount | None = None
    winning_cards: tuple[Card, ...] = ()  # after a showdown: those that won the main pot
    headline: str = ""  # once over: the viewer's result in a word or two, without the amount
    can_hint: bool = False  # the coach would answer `hint` now
    second_board: tuple[Card, ...] = ()  # a bomb pot's, or a second run with the cards that both share
    ahead: tuple[Option, ...] = ()  # moves that may be chosen before one's turn; these must carry `turn`
    chosen_ahead: str = ""  # the verb of the one that is chosen; sending it again takes it back
    level_seconds: float | None = None  # left of a tournament's level or break, when the view was sent
    can_play_again: bool = False  # the night is over, and the viewer may make the next night's table
    rabbit_cards: tuple[Card, ...] = ()  # the rest of the board, if it was asked for after the hand
    third_board: tuple[Card, ...] = ()  # another room may run a board three times

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def running(self) -> bool:
        return self.phase not in ("waiting", "over")

    @property
    def mine(self) -> Seat | None:
        return None if self.you is None else self.seats[self.you]

    def option(self, verb: str) -> Option | None:
        """The option or control with this verb, if it is on offer."""
        return next((option for option in (*self.options, *self.controls) if option.verb == verb), None)


class OwnPart(Struct, frozen=True, gc=False):
    """Where one viewer's view differs from the public one: values by their fields' names."""

    view: dict[str, Any] = {}
    seat: dict[str, Any] = {}  # of the seat that `view` gives as `you`
    events: dict[int, Event] = {}  # by their places
    table: dict[str, Any] = {}

    def laid_over(self, public: View) -> View:
        seats, events = list(public.seats), list(public.events)
        if self.seat and (seat := seats[you := self.view["you"]]):
            seats[you] = replace(seat, **self.seat)
        for at, event in self.events.items():
            events[at] = event
        table = replace(public.table, **self.table) if public.table and self.table else public.table
        return replace(public, seats=tuple(seats), events=tuple(events), table=table, **self.view)


NO_PART = OwnPart()

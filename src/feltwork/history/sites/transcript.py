"""A hand as a file tells it, before the engine has checked it."""

import re
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from decimal import Decimal
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from feltwork.cards import HIDDEN, Card, parse_card
from feltwork.chips import CEILING, CHIP, Chips, to_chips
from feltwork.errors import RecordError, printable
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker.site import ANTES, Post
from feltwork.history.played_round import PlayedHand

CUT_SHORT = "The hand is cut short."
MOST_SEATS = 10
_LONGEST_NAME = 100

_AMOUNT = re.compile(r"[^\d\s.,-]{0,3}(\d{1,15}|\d{1,3}(?:,\d{3}){1,4})(?:[.,](\d\d?))?")
_SIGNS = {"$": "USD", "€": "EUR", "£": "GBP", "₹": "INR", "¥": "CNY", "￥": "CNY", "C$": "CAD"}
_CARD = re.compile(r"[^\s,]+")


class Action(Struct, frozen=True, gc=False):
    verb: str  # fold, check, call, raise (also for a bet), match (to check or call), bring_in, pat or discard
    amount: int = 0  # chips, or how many cards are discarded
    is_total: bool = False  # the amount is the seat's whole bet on this street, and not what it adds
    cards: tuple[Card, ...] = ()  # those discarded, if known


class Transcript(Struct, kw_only=True, gc=False):
    """Seats count from 0."""

    site: str
    number: str  # the site's
    game: str = ""
    limit: str = "no"
    small_blind: Chips = 0
    big_blind: Chips = 0  # or, in a game without blinds, the smallest bet
    bring_in: Chips = 0
    cap: Chips = 0  # the most that a player may stake, which stands for any larger stack
    time: int | None = None
    finished_at: int | None = None  # if the file says that too
    currency: str = ""
    tournament: int | None = None
    level: int = 0
    table: str = ""
    seat_count: int = 0
    button: int | None = None
    names: dict[int, str] = {}
    stacks: dict[int, Chips] = {}
    hero: int | None = None
    own_cards: tuple[Card, ...] = ()  # the hero's, where the file does not say who that is
    posts: list[Post] = []
    actions: dict[int, list[Action]] = {}
    dealt: dict[int, tuple[Card, ...]] = {}  # in order, and then as drawn
    shown: dict[int, tuple[Card, ...]] = {}
    mucked: set[int] = set()
    boards: list[list[Card]] = []  # a later one may leave out the cards that it shares with the first
    bomb_pot: bool = False  # all ante, and the betting starts on the flop
    double_board: bool = False  # both are dealt as the hand goes, and neither is a second run
    paid: dict[int, Chips] = {}
    ends: dict[int, Chips] = {}  # the stacks afterwards, where the file has those in place of `paid`
    says_who_won: bool = True  # or else the cards decide
    cashed_out: dict[int, Chips] = {}
    bounties: dict[int, Chips] = {}  # what each seat paid to a winning seven-deuce
    added: Chips = 0
    pot: Chips | None = None  # before rake
    rake: Chips | None = None
    whole: HandHistory | None = None  # one of our own exports, which needs no translating
    kept: PlayedHand | None = None  # the same with all that a history keeps of it, if the file has that
    remark: str = ""  # on what was mended or inferred, to be told with a count for its `{hands}`

    @property
    def dealt_in(self) -> set[int]:
        """Whoever sits out is listed too, but does nothing."""
        return {*self.actions, *self.paid, *[post.seat for post in self.posts]}

    def sit(self, seat: int, name: str, stack: Chips) -> None:
        if not 0 <= seat < MOST_SEATS or seat in self.names or not name:
            raise RecordError("Its seats cannot be read.")
        self.names[seat], self.stacks[seat] = printable(name[:_LONGEST_NAME]), min(stack, self.cap or stack)

    def act(self, seat: int, action: Action) -> None:
        self.actions.setdefault(seat, []).append(action)

    def post(self, kind: str, seat: int, amount: Chips) -> None:
        """Only the first small blind is live: any other is owed for hands that were missed."""
        if kind == "small_blind" and any(post.kind in (kind, "big_blind") for post in self.posts):
            kind = "dead_blind"
        self.posts.append(Post(kind, seat, amount))

    def post_both_blinds(self, seat: int, amount: Chips) -> None:
        """A returning player's: as much as the big blind is live, and the rest is dead."""
        if amount > self.big_blind:
            self.post("dead_blind", seat, amount - self.big_blind)
        self.post("big_blind", seat, min(amount, self.big_blind))

    def post_to(self, kind: str, seat: int, total: Chips) -> None:
        """For a post that is given as the seat's whole bet."""
        posted = sum(post.amount for post in self.posts if post.seat == seat and post.kind not in ANTES)
        self.post(kind, seat, total - posted)

    def pay(self, seat: int, amount: Chips) -> None:
        self.paid[seat] = self.paid.get(seat, 0) + amount

    def show(self, seat: int, cards: tuple[Card, ...]) -> None:
        """Cards may be shown one at a time, and again."""
        known, cards = self.shown.get(seat, ()), tuple([card for card in cards if card != HIDDEN])
        self.shown[seat] = (*cards, *[card for card in known if card not in cards])

    def board(self, run: int) -> list[Card]:
        self.boards += [[] for _ in range(len(self.boards), run + 1)]
        return self.boards[run]


# For each hand of a file, what a person would find it by, and a function that reads it or raises.
Hands: TypeAlias = Iterator[tuple[str, Callable[[], Transcript]]]


@lru_cache(maxsize=8192)
def read_amount(text: str) -> Chips:
    """`$1,289.6` or `€0,25`."""
    if not (match := _AMOUNT.fullmatch(text)):
        raise RecordError("An amount cannot be read.")
    chips = int(match[1].replace(",", "")) * CHIP + int((match[2] or "0").ljust(2, "0"))
    if chips >= CEILING:
        raise RecordError("An amount is too large.")
    return chips


def currency_of(sign: str) -> str:
    if sign and sign not in _SIGNS:
        raise RecordError("Its currency is not known.")
    return _SIGNS.get(sign, "")


def read_number(number: Decimal | int) -> Chips:
    """A program that counts in floats writes 0.3 as 0.30000000000000004."""
    if not (Decimal(number).is_finite() and 0 <= number < CEILING // CHIP):
        raise RecordError("An amount cannot be read.")
    return to_chips(round(Decimal(number), 4))


def read_cards(text: str) -> tuple[Card, ...]:
    return tuple([HIDDEN if card in (HIDDEN, "XX") else parse_card(card) for card in _CARD.findall(text)])


def read_time(text: str) -> int:
    """ISO 8601, in UTC unless it says otherwise."""
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise RecordError("Its time cannot be read. It should be like 2026-01-31T18:30:00Z.") from None
    return int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp())

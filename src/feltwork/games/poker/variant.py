"""What makes one poker game differ from another."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations, compress
from typing import NamedTuple

from feltwork.cards import DECK, HIDDEN, Card
from feltwork.games.poker.evaluate import HIGH, strengths
from feltwork.games.poker.hand_type import HandType
from feltwork.games.poker.rules import WITH_BLINDS, Rules

MIN_SEATS = 2


@dataclass(frozen=True)
class Street:
    """A betting round, and what comes before it."""

    name: str  # the view's `phase`
    board: int = 0  # cards dealt face up, for all to use
    draw: bool = False  # each player may change cards
    up: int = 0  # cards dealt face up to each player
    down: int = 0  # and face down
    doubles: bool = False  # a fixed limit doubles from here on; by default, in the second half of the streets


class Made(NamedTuple):
    """The best hand of one type that a player has."""

    strength: int
    cards: tuple[Card, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Variant:
    name: str
    title: str
    about: str  # in a sentence, for the lobby
    more: bool = False  # a lobby keeps it behind one choice
    primer: tuple[str, ...] = ()  # a few lines for whoever knows poker, but not this game
    cards: int  # dealt face down to each seat at the start
    streets: tuple[Street, ...]
    must_use: int | None = None  # so many of a hand's five cards are the player's own; None: any
    rules: Rules = WITH_BLINDS
    featured: str = ""  # see GameInfo
    max_seats: int = 10
    default_seats: int = 6
    levels: tuple[str, ...] = ("easy", "solid")  # of its computer players; these two play any game
    deck: tuple[Card, ...] = DECK
    hand_types: tuple[HandType, ...] = (HIGH,)
    reshuffles: bool = False  # when a draw runs out of cards, earlier discards are dealt again

    @cached_property
    def board_size(self) -> int:
        return sum(street.board for street in self.streets)

    @cached_property
    def has_draw(self) -> bool:
        return any(street.draw for street in self.streets)

    @cached_property
    def draws(self) -> int:
        return sum(street.draw for street in self.streets)

    @cached_property
    def face_up(self) -> tuple[bool, ...]:
        """For each card of a full hand, in the order dealt."""
        later = [up for street in self.streets for up in [False] * street.down + [True] * street.up]
        return (False,) * self.cards + tuple(later)

    @cached_property
    def hand_size(self) -> int:
        return len(self.face_up)

    @cached_property
    def is_stud(self) -> bool:
        return any(self.face_up)

    @cached_property
    def lowball(self) -> bool:
        """Whether low cards are good by the first hand type."""
        strength = self.hand_types[0].strength
        return strength(("7s",)) > strength(("Ks",))

    @cached_property
    def doubles_from(self) -> int:
        """The first street with the big bet, at a fixed limit."""
        marked = [at for at, street in enumerate(self.streets) if street.doubles]
        return marked[0] if marked else (len(self.streets) + 1) // 2

    def most_seats(self, rules: Rules) -> int:
        """The most seats that one deck can serve under these rules."""
        shared, each = self.board_size * rules.boards, self.hand_size
        if self.is_stud:  # the last card may be one for all
            shared, each = shared + 1, each - 1
        if not self.reshuffles:
            each += self.draws * rules.max_discards
        return min(self.max_seats, (len(self.deck) - shared) // each)

    def as_others_see(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        """`cards` are in the order dealt."""
        return tuple([card if up else HIDDEN for card, up in zip(cards, self.face_up, strict=False)])

    def up_cards(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        return tuple(compress(cards, self.face_up))

    def arranged(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        """As a player holds them. In stud they stay as they were dealt."""
        return tuple(cards) if self.is_stud else self.hand_types[0].arranged(cards)

    def made(self, own: Sequence[Card], board: Sequence[Card]) -> dict[HandType, Made]:
        """The best hand of each type for which the cards qualify, also with fewer than five."""
        return _made(self.hand_types, self.must_use, tuple(own), tuple(board))

    def strength(self, own: Sequence[Card], board: Sequence[Card]) -> int:
        """By the game's first hand type."""
        return max(map(self.hand_types[0].strength, _hands(self.must_use, own, board)))

    def phrase(self, own: Sequence[Card], board: Sequence[Card]) -> str:
        """What the cards make, within a sentence."""
        return " and ".join([kind.phrase(made.strength) for kind, made in self.made(own, board).items()])


# A showdown asks about each hand many times: for the pots, and in the words of every viewer.
@lru_cache(maxsize=4096)
def _made(
    hand_types: tuple[HandType, ...], must_use: int | None, own: tuple[Card, ...], board: tuple[Card, ...]
) -> dict[HandType, Made]:
    made, hands = {}, list(_hands(must_use, own, board))
    for kind in hand_types:
        is_plain = kind is HIGH and must_use is None and len(hands) > 1
        found = strengths(board + own) if is_plain else list(map(kind.strength, hands))
        if kind.qualifies(best := max(found)):
            made[kind] = Made(best, hands[found.index(best)])
    return made


def _hands(must_use: int | None, own: Sequence[Card], board: Sequence[Card]) -> Iterable[tuple[Card, ...]]:
    if must_use is None:
        # The board comes first, so that it is the one to play when an own card only equals it.
        return combinations((*board, *own), min(5, len(own) + len(board)))
    shared = list(combinations(board, min(5 - must_use, len(board))))
    return [mine + theirs for mine in combinations(own, must_use) for theirs in shared]

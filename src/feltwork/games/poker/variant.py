"""What makes one poker game differ from another."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from feltwork.cards import DECK, Card
from feltwork.games.poker.evaluate import strength, strength_so_far
from feltwork.games.poker.rules import WITH_BLINDS, Rules

MIN_SEATS = 2


@dataclass(frozen=True)
class Street:
    """A betting round, and what comes before it."""

    name: str  # the view's `phase`
    board: int = 0  # cards dealt face up, for all to use
    draw: bool = False  # each player may change cards; a game has one draw at most


@dataclass(frozen=True, eq=False, kw_only=True)
class Variant:
    name: str
    title: str
    about: str  # in a sentence, for the lobby
    cards: int  # dealt face down to each seat
    streets: tuple[Street, ...]
    must_use: int | None = None  # so many of a hand's five cards are the player's own; None: any
    rules: Rules = WITH_BLINDS
    featured: str = ""  # see GameInfo
    max_seats: int = 10
    default_seats: int = 6
    levels: tuple[str, ...] = ("easy", "solid")  # of its computer players; these two play any game
    deck: tuple[Card, ...] = DECK
    ranking: Callable[[Sequence[Card]], int] = strength  # of five cards; see `strength` for its form

    @property
    def board_size(self) -> int:
        return sum(street.board for street in self.streets)

    @property
    def has_draw(self) -> bool:
        return any(street.draw for street in self.streets)

    def most_seats(self, rules: Rules) -> int:
        """The most seats that one deck can serve under these rules."""
        return min(self.max_seats, (len(self.deck) - self.board_size) // (self.cards + rules.max_discards))

    def strength(self, own: Sequence[Card], board: Sequence[Card]) -> int:
        """The strength of the best hand that the cards make, also with fewer than five."""
        return _best(self, tuple(own), tuple(board))[0]

    def best_hand(self, own: Sequence[Card], board: Sequence[Card]) -> tuple[Card, ...]:
        return _best(self, tuple(own), tuple(board))[1]

    def _rank(self, cards: Sequence[Card]) -> int:
        return self.ranking(cards) if len(cards) == 5 else strength_so_far(cards)

    def _hands(self, own: Sequence[Card], board: Sequence[Card]) -> Iterable[tuple[Card, ...]]:
        if self.must_use is None:
            # The board comes first, so that it is the one to play when an own card only equals it.
            return combinations((*board, *own), min(5, len(own) + len(board)))
        shared = list(combinations(board, min(5 - self.must_use, len(board))))
        return [mine + theirs for mine in combinations(own, self.must_use) for theirs in shared]


# A showdown asks about each hand many times: for the pots, and in the words of every viewer.
@lru_cache(maxsize=4096)
def _best(variant: Variant, own: tuple[Card, ...], board: tuple[Card, ...]) -> tuple[int, tuple[Card, ...]]:
    hand = max(variant._hands(own, board), key=variant._rank)
    return variant._rank(hand), hand

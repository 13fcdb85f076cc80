"""A hand of five-card draw at one moment."""

from typing import Literal, TypeAlias

from msgspec import Struct

from feltwork.cards import Card
from feltwork.chips import Chips
from feltwork.games.draw.rules import Rules

Phase: TypeAlias = Literal["bet1", "draw", "bet2", "over"]


class Holding(Struct, frozen=True, array_like=True, gc=False):
    """A seat's secrets. Nothing else in a round but the deck holds a face-down card."""

    cards: tuple[Card, ...]
    thrown: tuple[Card, ...] = ()  # as many as the last of `cards` replaced


class Player(Struct, frozen=True, array_like=True, gc=False):
    """What everyone knows of a seat that was dealt in."""

    behind: Chips  # what it can still bet
    staked: Chips  # in the whole hand
    bet: Chips = 0  # in this betting round
    acted: bool = False  # in this betting round
    folded: bool = False
    drew: int | None = None
    won: Chips = 0


class Step(Struct, frozen=True, array_like=True, cache_hash=True, gc=False):
    """Something that everyone at the table saw."""

    kind: str
    seat: int
    amount: int = 0  # chips or, for a discard, how many cards
    all_in: bool = False
    cards: tuple[Card, ...] = ()  # those shown


class Pot(Struct, frozen=True, array_like=True, gc=False):
    amount: Chips
    seats: tuple[int, ...]  # who can win it
    shares: tuple[tuple[int, Chips], ...] = ()  # each winner, and what it took


class Round(Struct, frozen=True, gc=False):
    rules: Rules
    opening_stacks: tuple[Chips | None, ...]
    first: int
    deck: str  # the whole of it, run together to store small: `AsTd7h`
    dealt: int  # how many of its cards
    holdings: dict[int, Holding]  # by seat; like `players`, never changed once the round holds it
    players: dict[int, Player]
    phase: Phase
    actor: int | None
    full_raise: Chips  # the least that a raise adds
    aggressor: int | None  # the last to bet or raise in this betting round
    steps: tuple[Step, ...]
    actions: tuple[str, ...]
    pots: tuple[Pot, ...] = ()  # once over

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def stacks(self) -> tuple[Chips, ...]:
        stacks = [stack or 0 for stack in self.opening_stacks]
        for seat, player in self.players.items():
            stacks[seat] += player.won - player.staked
        return tuple(stacks)

    @property
    def pot(self) -> Chips:
        return sum([player.staked for player in self.players.values()])

    @property
    def high_bet(self) -> Chips:
        """What a seat must have bet in this betting round to stay in."""
        return 0 if self.aggressor is None else self.players[self.aggressor].bet

    def owed(self, seat: int) -> Chips:
        """What a call would cost the seat."""
        player = self.players.get(seat)
        return min(self.high_bet - player.bet, player.behind) if player and not player.folded else 0

    @property
    def shown(self) -> dict[int, tuple[Card, ...]]:
        """The hands that are face up, in the order shown."""
        return {step.seat: step.cards for step in self.steps if step.kind == "show"}


def in_turn(seats: "dict[int, Player] | list[int]", first: int) -> list[int]:
    """The seats around the table, starting at `first` or else the next after it."""
    return sorted(seats, key=lambda seat: (seat < first, seat))

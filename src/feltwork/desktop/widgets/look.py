"""How one view's cards and stacks are drawn."""

from msgspec import Struct
from msgspec.structs import replace

from feltwork.cards import Card
from feltwork.chips import Amount
from feltwork.client.preferences import Choices
from feltwork.display.ring import stack_text
from feltwork.protocol import Seat, View


class Look(Struct, frozen=True):
    four_colour: bool = False
    big_blind: Amount | None = None  # if stacks are counted in big blinds
    lit: tuple[Card, ...] = ()  # the winning cards; all others are dimmed
    unplayed: tuple[Card, ...] = ()  # they would have come, and are dimmed

    @classmethod
    def of(cls, view: View, choices: Choices) -> "Look":
        big_blind = view.big_blind if choices.big_blinds else None
        return cls(choices.four_colours, big_blind, view.winning_cards, view.rabbit_cards)

    def for_seat(self, seat: Seat | None) -> "Look":
        """A seat that won only a side pot has no card lit, but should not look beaten."""
        held = (
            {card for hand in seat.hands for card in hand.cards} if seat and seat.outcome == "win" else None
        )
        return replace(self, lit=()) if held and held.isdisjoint(self.lit) else self

    def stack(self, amount: Amount) -> str:
        return stack_text(amount, self.big_blind)

"""The record of rules that makes one blackjack game differ from another."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from feltwork.chips import CHIP, Chips

MAX_SEATS = 7
MAX_SPOTS = 3  # that one seat may play


class Rules(Struct, frozen=True, kw_only=True, cache_hash=True):
    """The defaults are the `casino` preset. Build others with `read_rules`, which checks them."""

    decks: int = 6
    penetration: float = 0.75
    betting: bool = True
    min_bet: Chips = CHIP
    max_bet: Chips | None = None
    player_cards: Literal[0, 2] = 2
    hole_card: Literal["peek", "early", "none"] = "peek"
    dealer: Literal["house", "chase"] = "house"
    hit_soft_17: bool = False
    naturals: bool = True
    natural_payout: Chips = 150  # for each chip bet; people write it as `blackjack_pays`
    ties: Literal["push", "dealer", "dealer_at_21"] = "push"
    double_on: Literal["any", "9-11", "10-11", "none"] = "any"
    double_after_split: bool = True
    max_split_hands: int = 4
    resplit_aces: bool = False
    late_surrender: bool = True
    insurance: bool = True
    early_surrender: Literal["none", "ten", "any"] = "none"
    original_bets_only: bool = False
    charlie: int = 0  # a hand of so many cards wins; 0 for no such rule
    hit_split_aces: bool = False

    @property
    def max_seats(self) -> int:
        """A dealer who answers one player's moves cannot serve several."""
        return 1 if self.dealer == "chase" or self.hole_card == "early" else MAX_SEATS


_HIT_OR_STAND = Rules(
    decks=1,
    penetration=0.0,
    natural_payout=CHIP,
    double_on="none",
    double_after_split=False,
    max_split_hands=1,
    late_surrender=False,
    insurance=False,
)

PRESETS = {
    "casino": Rules(),
    "friendly": replace(_HIT_OR_STAND, hole_card="early", natural_payout=150),
    "bank": replace(_HIT_OR_STAND, naturals=False, ties="dealer"),
    "quick": replace(_HIT_OR_STAND, betting=False, hole_card="none", ties="dealer_at_21"),
    "duel": replace(_HIT_OR_STAND, betting=False, hole_card="none", player_cards=0, dealer="chase"),
    "strip": Rules(resplit_aces=True),
    "downtown": Rules(decks=2, penetration=0.65, hit_soft_17=True, late_surrender=False),
    "single-deck": Rules(
        decks=1, penetration=0.5, hit_soft_17=True, natural_payout=120, late_surrender=False
    ),
    "atlantic-city": Rules(decks=8),
    "european": Rules(hole_card="none", double_on="9-11", max_split_hands=2, late_surrender=False),
}

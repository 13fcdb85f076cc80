"""The stakes of a poker table: what a host may change about a game."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from feltwork.chips import CHIP, Chips


class Rules(Struct, frozen=True, kw_only=True, cache_hash=True):
    """Build them with a game's `read_rules`, which knows its defaults and checks them."""

    small_blind: Chips
    big_blind: Chips  # 0: no blinds
    ante: Chips
    big_blind_ante: Chips = 0  # paid by the big blind for the whole table
    bring_in: Chips = 0  # in stud, the least with which the worst card showing must open
    min_bet: Chips = 10 * CHIP  # counts only without blinds
    max_discards: int = 0
    limit: Literal["no", "pot", "fixed"] = "no"
    straddle: bool = False  # the seat after the big blind posts twice as much, and acts last
    run_twice: bool = False  # when all are in, they may agree to deal the rest of the board twice
    may_straddle: bool = False  # that seat chooses; `straddle` is then set for a hand in which it does
    seven_deuce: Chips = 0  # what each player pays to whoever wins the pot with a seven and a two
    rabbit: bool = False  # after a hand that ends early, a player may ask for the rest of the board
    bomb_pot: Chips = 0  # everyone antes this in place of all forced bets, and betting starts on the flop
    boards: int = 1  # a bomb pot may have two
    hundredths: bool = False  # bets may have them, even though the stakes have none

    @property
    def unit(self) -> Chips:
        """The smallest chip: every bet, and every share of a pot, is so many of these."""
        return _unit(self)

    @property
    def has_blinds(self) -> bool:
        """Whether they are posted. In a bomb pot the big one is only the smallest bet."""
        return bool(self.big_blind) and not self.bomb_pot

    @property
    def smallest_bet(self) -> Chips:
        return self.big_blind or self.min_bet


AMOUNTS = (
    "small_blind",
    "big_blind",
    "ante",
    "big_blind_ante",
    "bring_in",
    "min_bet",
    "seven_deuce",
    "bomb_pot",
)


@lru_cache(maxsize=256)
def _unit(rules: Rules) -> Chips:
    return 1 if rules.hundredths or any(getattr(rules, name) % CHIP for name in AMOUNTS) else CHIP


WITH_BLINDS = Rules(small_blind=5 * CHIP, big_blind=10 * CHIP, ante=0)

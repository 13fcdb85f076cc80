"""A view's betting facts in whole chips, and legal moves made from a player's wishes."""

from feltwork.games import Chance
from feltwork.odds.draw.standing import price_of_staying
from feltwork.protocol import View

_GRAIN = 2**30


def roll(chance: Chance) -> float:
    """A number from 0 up to 1."""
    return chance.below(_GRAIN) / _GRAIN


class Spot:
    """The choice that faces the viewer."""

    def __init__(self, view: View) -> None:
        mine = view.mine
        assert mine, "Only a seated player is asked to act."
        self.view, self.mine, self.cards = view, mine, mine.hands[0].cards
        self.max_discards = int(view.rules["max_discards"])
        self.rivals = {
            number: seat
            for number, seat in enumerate(view.seats)
            if seat and seat.playing and number != view.you
        }
        self.call, self.pot = price_of_staying(view)
        self._matched = int(mine.bet) + self.call
        self._wager = view.option("raise" if self.call else "bet")

    @property
    def pot_odds(self) -> float:
        """How often a call must win to pay for itself."""
        return self.call / (self.pot + self.call) if self.call else 0.0

    def stay(self) -> str:
        return "call" if self.call else "check"

    def give_up(self) -> str:
        return "fold" if self.call else "check"

    def wager(self, pots: float) -> str:
        """Bet or raise as near as is legal to this many times the pot, or stay in if neither is open."""
        if self._wager is None:
            return self.stay()
        return f"{self._wager.verb} {self._matched + self._added(pots)}"

    def size_of(self, pots: float) -> float:
        """How many pots such a wager would really be; 0 if none is open."""
        return self._added(pots) / max(1, self.pot + self.call)

    def all_in(self) -> str:
        return "allin" if self._wager else self.stay()

    def _added(self, pots: float) -> int:
        option = self._wager
        if option is None or option.min is None or option.max is None:
            return 0
        total = self._matched + round(pots * (self.pot + self.call))
        return max(int(option.min), min(int(option.max), total)) - self._matched

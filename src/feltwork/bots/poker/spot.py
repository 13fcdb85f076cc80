"""A view's betting facts in whole chips, and legal moves made from a player's wishes."""

from functools import cached_property

from feltwork.games import Chance
from feltwork.games.hand_history import hand_of
from feltwork.protocol import View
from feltwork.strategy.poker.actions import Action, actions
from feltwork.strategy.poker.replay import Replay
from feltwork.strategy.poker.table import dealt_in, exact_price, own_seat, rivals, smallest_bet, variant_of

_GRAIN = 2**30
_COMMITTED = 0.45  # a wager of this share of the stack leaves too little to fold
_RANGE_AFTER = {"bet": 0.5, "raise": 0.3, "call": 0.75}  # what each move leaves of a range, for half a pot


def roll(chance: Chance) -> float:
    """A number from 0 up to 1."""
    return chance.below(_GRAIN) / _GRAIN


class Spot:
    """The choice that faces the viewer."""

    def __init__(self, view: View) -> None:
        mine = own_seat(view)
        self.view, self.mine, self.cards = view, mine, mine.hands[0].cards
        self.variant, self.max_discards = variant_of(view), int(view.rules.get("max_discards", 0))
        self.first_phase = self.variant.streets[0].name
        self.smallest_bet = int(smallest_bet(view))
        self.rivals = rivals(view)
        self.call, self.pot = map(int, exact_price(view))
        self._matched = int(mine.bet) + self.call
        self._wager = view.option("raise") or view.option("bet")

    @cached_property
    def actions(self) -> list[Action]:
        return list(actions(Replay(hand_of(self.view))))

    @property
    def before_the_board(self) -> bool:
        return bool(self.variant.board_size) and not self.view.board

    @property
    def only_blinds_in(self) -> bool:
        """Whether the big blind is still the bet to match."""
        return self.view.phase == self.first_phase and self._matched == self.view.big_blind

    @property
    def in_position(self) -> bool:
        """Whether the viewer acts last in the betting rounds to come."""
        order = dealt_in(self.view)
        later = order[order.index(self.view.you or 0) + 1 :]
        return not any(self.rivals[seat].stack for seat in later if seat in self.rivals)

    @property
    def effective_stack(self) -> int:
        """The most that the viewer can still lose, counting this round's bet."""
        deepest = max(rival.stack + rival.bet for rival in self.rivals.values())
        return int(min(self.mine.stack + self.mine.bet, deepest))

    @property
    def call_ends_betting(self) -> bool:
        return self._matched >= self.effective_stack

    @property
    def pot_odds(self) -> float:
        """How often a call must win to pay for itself."""
        return self.call / (self.pot + self.call) if self.call else 0.0

    def range_of(self, seat: int) -> float:
        """As a share of the best hands. A large bet or call narrows it more, and an earlier one less."""
        held = 1.0
        for action in self.actions:
            if action.seat == seat:
                weight = min(1.5, 0.5 + action.size) * (1 if action.phase == self.view.phase else 0.4)
                held *= _RANGE_AFTER.get(action.verb, 1.0) ** weight
        return held

    def stay(self) -> str:
        return "call" if self.call else self.give_up()

    def give_up(self) -> str:
        return "fold" if self.call else "bringin" if self.view.option("bringin") else "check"

    def wager(self, pots: float) -> str:
        """Bet or raise as near as is legal to this many times the pot, or stay in if neither is open."""
        if self._wager is None:
            return self.stay()
        return f"{self._wager.verb} {self._total(pots)}"

    def all_in(self) -> str:
        """Or the largest wager that the limit allows."""
        if self._wager is None:
            return self.stay()
        return "allin" if self.view.option("allin") else f"{self._wager.verb} {self._wager.max}"

    def commit(self, pots: float) -> str:
        """As `wager`, but all-in if that would leave little behind."""
        committed = self._total(pots) >= _COMMITTED * self.effective_stack
        return self.all_in() if committed else self.wager(pots)

    def _total(self, pots: float) -> int:
        if self._wager is None:
            return self._matched
        wanted = self._matched + round(pots * (self.pot + self.call))
        return int(max(self._wager.min or 0, min(self._wager.max or 0, wanted)))

"""The crude players. Each knows only what share of random hands its own is better than: its standing."""

from collections.abc import Sequence
from itertools import product
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]  # by player and hand

ALL_LATER = -1  # in place of a street: all but the first
_SIZES = (0, 0.5, 1, 3, inf)  # pots, from the least bet to the most


class Crude(NamedTuple):
    plays: float  # the share of hands with which it enters a pot
    opens: bool  # whether it enters by raising, or by limping and calling
    street: int  # on which it bets; on any other it only checks and calls
    size: float
    value: float  # the standing from which it bets
    bluffs: float  # the share of the other hands that bet too
    raises: bool  # whether those hands also raise a bet
    calls: float  # how many hands call a bet, beside the 1 / (1 + pots) that stop a bluff from paying

    def described(self, streets: Sequence[str]) -> str:
        when = "on every later street" if self.street == ALL_LATER else f"at {streets[self.street]}"
        size = {0: "the least", inf: "the most"}.get(self.size, f"{self.size:g} of the pot")
        return (
            f"{'raises' if self.opens else 'limps or calls'} with {self.plays:.0%} of hands; "
            f"{'bets or raises' if self.raises else 'bets'} {size} {when}, from a standing of "
            f"{self.value:.0%} and with {self.bluffs:.0%} of the rest; "
            f"calls {self.calls:g} times the sound share"
        )


def family(streets: int, limit: str) -> list[Crude]:
    sizes = _SIZES if limit == "no" else _SIZES[:3]
    attacks = [*product(range(streets), sizes), *product([ALL_LATER] * (streets > 2), (0.5, 1))]
    habits = product((0.6, 0.78, 0.9, 0.98), (0, 0.25, 1), (False, True), (0.4, 1, 2))
    return [
        Crude(*entry, *attack, *habit)
        for entry, attack, habit in product(product((1, 0.25), (False, True)), attacks, habits)
    ]


class Turn(NamedTuple):
    street: int
    owed: float  # pots
    wagers: int  # so far on this street
    may_wager: bool
    standing: NDArray[np.float64]  # by hand
    luck: NDArray[np.float64]  # likewise, from 0 to 1


def moves(players: NDArray[np.float64], turn: Turn) -> dict[str | float, Mask]:
    """Who folds, who stays, and who wagers each size. `players` has a `Crude` in each row."""
    plays, opens, street, size, value, bluffs, raises, calls = players.T[:, :, None]
    first, top = turn.street == 0, 1 - turn.standing
    goes_on = top <= plays * min(1, 2 / (1 + turn.owed)) if first else top <= calls / (1 + turn.owed)
    if turn.wagers > 1:
        goes_on = top <= (plays if first else calls) / (1 + turn.owed) / turn.wagers
    on_its_street = (street == turn.street) | ((street == ALL_LATER) & (not first))
    ready = on_its_street & (turn.wagers <= raises) & turn.may_wager
    attacks = ready & ((turn.standing >= value) | (turn.luck < bluffs))
    found: dict[str | float, Mask] = {float(pots): attacks & (size == pots) for pots in np.unique(size)}
    if first and turn.may_wager and not turn.wagers:
        opening = (opens > 0) & (top <= plays) & ~attacks
        found[1.0], attacks = found.get(1.0, False) | opening, attacks | opening
    folds = ~attacks & ~goes_on & (turn.owed > 0)
    return {"fold": folds, "stay": ~attacks & ~folds, **found}

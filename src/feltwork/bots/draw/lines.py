"""The small heads-up game that stands in for the real one: few bet sizes, and amounts in antes."""

from functools import lru_cache
from typing import Literal, NamedTuple

# A betting move is a number: this, or how many times the pot it adds on top of a call.
FOLD = -1.0
STAY = 0.0

MIN_BET = 2.0
# The sizes of a round's bet, then of each raise after it. All-in is always open as well.
_SIZES = {
    "bet1": ((1.0, 2.5, 8.0), (0.5, 1.25), (1.0,)),
    "bet2": ((1 / 3, 0.75, 1.5, 4.0, 12.0), (0.5, 1.5)),
}
_NEARLY_ALL_IN = 0.55


class Line(NamedTuple):
    """All that both players know of a hand so far. Player 0 is first."""

    depth: float  # the shorter stack, before the ante
    most_drawn: int
    path: str = ""  # a digit for each move made: its place in `moves`
    phase: Literal["bet1", "draw", "bet2", "showdown", "folded"] = "bet1"
    actor: int = 0  # once folded, the one who did
    staked: float = 1.0  # by the actor
    owed: float = 0.0
    wagers: int = 0  # bets and raises in this betting round

    @property
    def over(self) -> bool:
        return self.phase in ("showdown", "folded")

    @property
    def moves(self) -> tuple[float, ...]:
        """In rising order. At the draw, each is a number of cards."""
        if self.phase == "draw":
            return tuple(range(self.most_drawn + 1))
        called = self.staked + self.owed
        pot, behind = 2 * called, self.depth - called
        passive = (FOLD, STAY) if self.owed else (STAY,)
        if behind < 1e-6:
            return passive
        ladder = _SIZES[self.phase]
        sizes = ladder[self.wagers] if self.wagers < len(ladder) else ()
        least, most = max(MIN_BET, self.owed), _NEARLY_ALL_IN * behind
        return (*passive, *[size for size in sizes if least <= size * pot <= most], behind / pot)


@lru_cache(maxsize=4096)
def after(line: Line, choice: int) -> Line:
    """The line after the move with this place in its `moves`."""
    move, called = line.moves[choice], line.staked + line.owed
    line = line._replace(path=f"{line.path}{choice}")
    if line.phase == "draw":
        if line.actor == 0:
            return line._replace(actor=1)
        all_in = line.depth - called < 1e-6
        return line._replace(phase="showdown" if all_in else "bet2", actor=0)
    if move == FOLD:
        return line._replace(phase="folded")
    if move > STAY or (line.actor == 0 and not line.owed):
        return line._replace(
            actor=1 - line.actor, staked=called, owed=move * 2 * called, wagers=line.wagers + (move > STAY)
        )
    return line._replace(
        phase="draw" if line.phase == "bet1" else "showdown", actor=0, staked=called, owed=0.0, wagers=0
    )

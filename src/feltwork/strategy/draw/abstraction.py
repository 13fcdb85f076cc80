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


class Node(NamedTuple):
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
def after(node: Node, choice: int) -> Node:
    """The node after the move with this place in its `moves`."""
    move, called = node.moves[choice], node.staked + node.owed
    node = node._replace(path=f"{node.path}{choice}")
    if node.phase == "draw":
        if node.actor == 0:
            return node._replace(actor=1)
        all_in = node.depth - called < 1e-6
        return node._replace(phase="showdown" if all_in else "bet2", actor=0)
    if move == FOLD:
        return node._replace(phase="folded")
    if move > STAY or (node.actor == 0 and not node.owed):
        return node._replace(
            actor=1 - node.actor, staked=called, owed=move * 2 * called, wagers=node.wagers + (move > STAY)
        )
    return node._replace(
        phase="draw" if node.phase == "bet1" else "showdown", actor=0, staked=called, owed=0.0, wagers=0
    )

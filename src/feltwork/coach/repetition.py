"""When a topic comes back: soon after a miss, and later each time that it is answered rightly.

Time is counted in the player's answers, not in days, so a break loses nothing.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from feltwork.games import Chance

MASTERED = 3
# By level: how many answers later a topic is due.
_GAPS = (3, 8, 25, 100, 300, 900)


class Memory(Protocol):
    @property
    def level(self) -> int:
        """0 after a miss."""

    @property
    def answered(self) -> int:
        """Which of the player's answers, counted from 1, was the last on this topic."""


class _Level(NamedTuple):
    level: int
    answered: int = 0


def learn(memories: dict[str, Memory], key: str, right: bool, keep: Callable[[str, int], None]) -> None:
    """Note an answer in `memories`, and hand its topic's new level to `keep`."""
    memories[key] = _Level(next_level(memories.get(key), right))
    keep(key, memories[key].level)


def score(keys: Sequence[str], memories: Mapping[str, Memory]) -> tuple[int, str]:
    """How many of these topics are mastered, and that in words."""
    met = [memories[key] for key in keys if key in memories]
    mastered = sum(memory.level >= MASTERED for memory in met)
    started = f", {len(met) - mastered} in progress" if len(met) > mastered else ""
    return mastered, f"{mastered} of {len(keys)} mastered{started}"


def next_level(memory: Memory | None, right: bool) -> int:
    """Two right answers master a topic that was never missed; after a miss it takes three."""
    if not right:
        return 0
    return MASTERED - 1 if memory is None else min(memory.level + 1, len(_GAPS) - 1)


def mastery(memory: Memory) -> str:
    return "mastered" if memory.level >= MASTERED else "learning" if memory.level else "missed"


def next_key(keys: Sequence[str], memories: Mapping[str, Memory], chance: Chance) -> str:
    """What is due and not yet mastered, the worst known first; else something new; else the next due."""
    now = max([memory.answered for memory in memories.values()], default=0)
    met = {key: memories[key] for key in keys if key in memories}
    wait = {key: memory.answered + _GAPS[memory.level] - now for key, memory in met.items()}
    if due := [key for key in met if wait[key] <= 0 and met[key].level < MASTERED]:
        return min(due, key=lambda key: (met[key].level, wait[key]))
    if new := [key for key in keys if key not in met]:
        return new[chance.below(len(new))]
    return min(met, key=lambda key: (met[key].answered == now, wait[key]))

"""Where the coach does its sums, so that no table waits for them, nor for the compiler."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar

from feltwork.games.catalog import BUILT_IN, GAMES
from feltwork.workers import Workers

_Result = TypeVar("_Result")


class GameWorkers(Workers):
    """They also know the games that a program has added, which a new process would not."""

    def submit(self, work: Callable[..., _Result], /, *arguments: Any, **named: Any) -> Future[_Result]:
        added = {name: game for name, game in GAMES.items() if name not in BUILT_IN}
        return super().submit(_knowing, added, partial(work, *arguments, **named))


def _knowing(games: dict[str, Any], work: Callable[[], _Result]) -> _Result:
    GAMES.update(games)
    return work()


# At a table. They are apart, so that poker never waits for the compiler, nor a hint for a counter's indices.
POKER, BLACKJACK, COUNTING = GameWorkers(2), Workers(), Workers()
# Away from it, likewise. Someone waits for these, so a busy computer must not starve them.
STUDY, BLACKJACK_STUDY = GameWorkers(), Workers()
BACKGROUND = GameWorkers(low_priority=True)  # for reviews that nobody waits for

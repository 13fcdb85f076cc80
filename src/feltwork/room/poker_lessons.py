"""The poker coach away from the table, for one player. The store is read here, and a worker does the sums."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import lru_cache, partial
from typing import Any, TypeVar

from feltwork.coach.poker import review, study
from feltwork.coach.poker.addresses import read_decision
from feltwork.coach.poker.decisions import DRAWS, Decision, decisions
from feltwork.coach.poker.drills import asking
from feltwork.coach.poker.kept_grades import kept_grades, solve_round, with_grades_kept
from feltwork.coach.poker.review import GradedRound
from feltwork.coach.poker.sessions import read_session
from feltwork.coach.workers import STUDY
from feltwork.errors import InputError
from feltwork.games import RandomChance
from feltwork.games.catalog import is_poker
from feltwork.games.hand_history import HandHistory
from feltwork.history import History
from feltwork.history.played_round import read_hand
from feltwork.protocol.coach import Drill, DrillAnswer, DrillKind, DrillRequest, DrillVerdict, SessionReview
from feltwork.protocol.documents import Document
from feltwork.protocol.solver import Spot
from feltwork.store.rounds import RoundRow
from feltwork.store.threads import in_thread
from feltwork.workers import WorkerEndedError

_Answer = TypeVar("_Answer")

_SUMS_KEPT = 2000


class PokerLessons:
    def __init__(self, history: History) -> None:
        self._history, self._chance = history, RandomChance()

    async def review(self, session: int | None = None) -> SessionReview:
        """Of the session that holds this round, or else of the last."""
        found, rows = await self.overview(session)
        return review.with_grades(found, await self.graded_rounds(rows), len(rows))

    async def overview(self, session: int | None) -> tuple[SessionReview, list[RoundRow]]:
        """A review without its grades, and the rounds to grade, the biggest pots first."""
        sessions, rows = await asyncio.to_thread(read_session, self._history, session)
        found = await in_worker(review.overview, sessions, rows) if rows else review.NOTHING
        return found, sorted(rows, key=lambda row: -row.staked)

    async def graded(self, row: RoundRow) -> GradedRound:
        """It is solved at first need, and kept."""
        if row.ending_only:
            return GradedRound()
        if kept_grades(row) is None:
            row = await in_thread(with_grades_kept, self._history, row, await _remembered(solve_round, row))
        return await in_thread(review.graded_round, row)

    async def graded_rounds(self, rows: Sequence[RoundRow]) -> list[GradedRound]:
        return [await self.graded(row) for row in rows]

    async def decisions(self, number: int) -> list[Decision]:
        def read() -> list[Decision]:
            row = self._history.row(number)
            if row.ending_only or not is_poker(row.game):
                raise InputError(f"Round {number:,} is no hand of poker with its moves. Choose another.")
            played, _ = read_hand(row)
            return list(decisions(played.hand, played.unattended))

        return await asyncio.to_thread(read)

    async def study(self, decision: Decision) -> Document:
        return await in_worker(study.study, decision)

    async def solver_spot(self, written: str) -> tuple[Spot, str]:
        """Of the decision that an address holds, with the line to it.

        Call `read_decision` first, so that what is no hand is neither queued nor remembered.
        """
        return await _remembered(_solver_spot, written)

    async def rows_to_drill(self, numbers: Sequence[int]) -> list[RoundRow]:
        """These rounds, or else those of the last session."""

        def read() -> list[RoundRow]:
            rows = map(self._history.row, numbers) if numbers else read_session(self._history, None)[1]
            return [row for row in rows if is_poker(row.game)]

        return await asyncio.to_thread(read)

    async def drills(self, rows: Sequence[RoundRow] | None = None, spot: str = "") -> tuple[DrillKind, ...]:
        """One's own mistakes are counted only with the rounds to look for them in."""
        return (await self._drills(rows, spot)).progress()

    async def drill(self, request: DrillRequest) -> Drill:
        if request.resume:
            return await in_worker(asking.drill, asking.read_asked(request.resume))
        rows = await self.rows_to_drill(request.rounds) if request.kind == asking.OWN else None
        drills = await self._drills(rows, request.spot)
        return await in_worker(asking.drill, drills.choose(request.kind, self._chance))

    async def answer(self, answer: DrillAnswer) -> DrillVerdict:
        asked = asking.read_asked(answer.id)
        verdict = await in_worker(asking.mark, asked, answer.do)
        drills, player_id = self._history.store.drills, self._history.player_id
        keep = partial(drills.keep, player_id, known=await asyncio.to_thread(drills.memories, player_id))
        return await asyncio.to_thread((await self._drills()).learn, asked, verdict, keep)

    async def _drills(self, rows: Sequence[RoundRow] | None = None, spot: str = "") -> asking.PokerDrills:
        own = None if rows is None else await self._own_mistakes(rows, spot)
        memories = await asyncio.to_thread(self._history.store.drills.memories, self._history.player_id)
        return asking.PokerDrills(memories, own)

    async def _own_mistakes(self, rows: Sequence[RoundRow], spot: str) -> dict[str, HandHistory]:
        """Those of the betting: a drill has no way to ask for a discard."""
        found = {}
        for row in rows:
            for mistake, hand in (await self.graded(row)).of_kind(spot):
                if mistake.played not in DRAWS:
                    found[f"{row.number}/{len(hand.moves)}"] = hand
        return found


def _solver_spot(written: str) -> tuple[Spot, str]:
    return study.solver_spot(read_decision(written))


async def in_worker(work: Callable[..., _Answer], *arguments: object) -> _Answer:
    return await asyncio.wrap_future(STUDY.submit(work, *arguments))


async def _remembered(work: Callable[[Any], _Answer], argument: object) -> _Answer:
    """It goes on if its asker stops waiting, since another may be waiting too."""
    try:
        answer: _Answer = await asyncio.shield(asyncio.wrap_future(_begun(work, argument)))
    except WorkerEndedError:
        _begun.cache_clear()
        raise
    return answer


@lru_cache(maxsize=_SUMS_KEPT)
def _begun(work: Callable[[Any], Any], argument: object) -> Future[Any]:
    return STUDY.submit(work, argument)

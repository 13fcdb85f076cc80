"""The coach away from the table, for one player. The store is read here, and a worker does the sums."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import TypeVar

from feltwork.coach.blackjack import counting, index_drills
from feltwork.coach.blackjack.chart import strategy_chart
from feltwork.coach.blackjack.drills import Drills
from feltwork.coach.blackjack.graded_rounds import GradedRound, grade_rounds
from feltwork.coach.blackjack.index_drills import IndexDrills
from feltwork.coach.blackjack.review import recent_mistakes, review, round_mistakes
from feltwork.coach.poker.drills import asking
from feltwork.coach.workers import BLACKJACK_STUDY, COUNTING
from feltwork.errors import DamagedError
from feltwork.games import RandomChance
from feltwork.games.catalog import is_poker
from feltwork.history import History
from feltwork.protocol import RuleValue
from feltwork.protocol.coach import (
    CountAnswer,
    CountRequest,
    CountStep,
    CountVerdict,
    Drill,
    DrillAnswer,
    DrillKind,
    DrillRequest,
    DrillVerdict,
    GivenRules,
    Mistake,
    Progress,
    Review,
    StrategyChart,
)
from feltwork.room.formats import from_row
from feltwork.room.poker_lessons import PokerLessons
from feltwork.room.room import Room
from feltwork.room.table_writes import private_table_id
from feltwork.store import TableRow
from feltwork.store.rounds import RoundRow
from feltwork.store.threads import in_thread, to_writing_thread
from feltwork.strategy.blackjack.practice import Answer, Plan
from feltwork.table import Table

_Answer = TypeVar("_Answer")

# They hand a history to a worker batch by batch, and mostly wait, which the store's own threads must not.
_READERS = ThreadPoolExecutor(8, "feltwork-review")


async def chart_of(rules: GivenRules) -> StrategyChart:
    """The chart for these rules. It needs no player."""
    return await _by(BLACKJACK_STUDY, strategy_chart, rules or {})


class Lessons:
    def __init__(self, room: Room, player_id: str) -> None:
        self._store, self._player_id = room.store, player_id
        self._history = History(room.store, player_id)
        self.poker = PokerLessons(self._history)

    async def chart(self, rules: GivenRules = None) -> StrategyChart:
        return await chart_of(await self._rules(rules))

    async def review(self) -> Review:
        return await _by(_READERS, lambda: review(self._history, last_answer(self._history), _grade_apart))

    async def mistakes(self, number: int) -> tuple[Mistake, ...]:
        """Those made in one round of the history."""
        row = await asyncio.to_thread(self._history.row, number)
        if is_poker(row.game):
            return (await self.poker.graded(row)).mistakes
        answer = await asyncio.to_thread(last_answer, self._history)
        return await _by(_READERS, round_mistakes, self._history, number, answer, _grade_apart)

    async def progress(self, rules: GivenRules = None) -> Progress:
        return await _by(BLACKJACK_STUDY, (await self._drills()).progress, await self._rules(rules))

    async def drill(self, request: DrillRequest) -> Drill:
        if request.kind in (*asking.kinds(), asking.OWN):
            return await self.poker.drill(request)
        # The system's own luck cannot be sent to a worker.
        asked = await self._rules(request.rules), request.kind, RandomChance(secrets.randbits(64))
        if request.kind.startswith(index_drills.PREFIX):
            return await _by(COUNTING, (await self._index_drills()).ask, *asked, request.indices)
        return await _by(BLACKJACK_STUDY, (await self._drills()).ask, *asked)

    async def answer_drill(self, answer: DrillAnswer) -> DrillVerdict:
        if answer.id.startswith(asking.ID_PREFIX):
            return await self.poker.answer(answer)
        known = await asyncio.to_thread(self._store.drills.memories, self._player_id)
        if answer.id.startswith(index_drills.PREFIX):
            verdict, levels = await _by(COUNTING, _marked, await self._index_drills(), answer)
        else:
            verdict, levels = await _by(BLACKJACK_STUDY, _marked, await self._drills(), answer)
        for topic, level in levels.items():
            await to_writing_thread(self._store.drills.keep, self._player_id, topic, level, known)
        return verdict

    async def index_drills(
        self, rules: GivenRules = None, system: str = "", indices: str = ""
    ) -> tuple[DrillKind, ...]:
        chosen, system = await self._rules(rules), await self._system(system)
        return await _by(COUNTING, (await self._index_drills()).kinds, chosen, system, indices)

    async def count(self, request: CountRequest) -> CountStep:
        rules, system = await self._rules(request.rules), await self._system(request.system)
        return counting.first_step(rules, RandomChance(), request.kind, system)

    async def answer_count(self, answer: CountAnswer) -> CountVerdict:
        return await in_thread(counting.mark, answer, self._record_time)

    def _record_time(self, system: str, tenths: int) -> int | None:
        """The best time is kept as a drill's level is."""
        topic = f"countdown {system}"
        best = self._store.drills.memories(self._player_id).get(topic)
        if best is None or tenths < best.level:
            self._store.drills.keep(self._player_id, topic, tenths)
        return best.level if best else None

    async def _system(self, given: str) -> str:
        plan = None if given else await asyncio.to_thread(self._plan)
        return plan.system if plan else given or "hi-lo"

    async def _index_drills(self) -> IndexDrills:
        memories = await asyncio.to_thread(self._store.drills.memories, self._player_id)
        return IndexDrills(memories, await asyncio.to_thread(self._plan))

    async def _drills(self) -> Drills:
        mistakes = await _by(_READERS, recent_mistakes, self._history, _grade_apart)
        return Drills(await asyncio.to_thread(self._store.drills.memories, self._player_id), mistakes)

    async def _rules(self, given: GivenRules) -> dict[str, RuleValue] | str:
        return given or await asyncio.to_thread(self._usual_rules)

    def _usual_rules(self) -> dict[str, RuleValue]:
        """Rules without betting have a private table of their own, so there are two to choose from."""
        own = {private_table_id(self._player_id, betting=betting) for betting in (True, False)}
        rows = self._store.tables.of_player(self._player_id)
        table = _if_readable(next((row for row in rows if row.id in own), None))
        return table.game.spell_rules(table.rules) if table else {}

    def _plan(self) -> Plan | None:
        table = _own_table(self._history)
        return table.practice.plan if table and table.practice else None


def last_answer(history: History) -> Answer | None:
    """A counter's, which their own table knows and their history does not yet."""
    table = _own_table(history)
    return table.practice.answer if table and table.practice else None


def _own_table(history: History) -> Table | None:
    return _if_readable(history.store.tables.load(private_table_id(history.player_id)))


def _if_readable(row: TableRow | None) -> Table | None:
    try:
        return from_row(row) if row else None
    except DamagedError:
        return None


def _grade_apart(rows: list[RoundRow]) -> list[GradedRound]:
    return BLACKJACK_STUDY.submit(grade_rounds, rows).result()


def _marked(drills: Drills | IndexDrills, answer: DrillAnswer) -> tuple[DrillVerdict, dict[str, int]]:
    """With the levels to keep, by topic, since a worker has no store."""
    levels: dict[str, int] = {}
    return drills.mark(answer, levels.__setitem__), levels


async def _by(pool: Executor, work: Callable[..., _Answer], *arguments: object) -> _Answer:
    return await asyncio.wrap_future(pool.submit(work, *arguments))

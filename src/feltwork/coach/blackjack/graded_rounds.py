"""Grades a player's blackjack rounds, and caches the grades so that each round is graded once."""

import math
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from feltwork import odds
from feltwork.chips import CHIP, Chips, to_chips
from feltwork.coach.blackjack.count_grading import Check, checks_in
from feltwork.coach.blackjack.grading import Grade, grade
from feltwork.coach.blackjack.spots import Spot, choices_in, rules_of_play
from feltwork.errors import FeltworkError
from feltwork.games.blackjack import BLACKJACK, Rules
from feltwork.history.played_round import read_played
from feltwork.history.player_history import History
from feltwork.store.rounds import RoundRow
from feltwork.strategy.blackjack.practice import Practised

_PLAYERS_REMEMBERED, _BATCH = 16, 200
_WINS = {"win": CHIP, "push": 0, "lose": -CHIP}


class Decision(Struct, frozen=True, gc=False):
    event: int  # the move's place among the round's events
    spot: Spot
    grade: Grade
    remark: str = ""  # a counter's, in place of the chart's
    by_index: bool = False  # their plan's move was not the chart's


class GradedRound(Struct, frozen=True, gc=False):
    """Amounts are in hundredths of a chip or, without betting, of a win."""

    number: int
    rules: Rules
    net: Chips
    house_edge: float
    decisions: int
    departures: tuple[Decision, ...]  # from the chart or a counter's plan, for better or worse
    unattended: int  # moves that the table made for the player, which are no decisions of theirs
    practised: Practised | None = None
    checks: tuple[Check, ...] = ()  # against that plan
    events: int = 0

    @property
    def mistakes(self) -> list[Decision]:
        return [one for one in self.departures if one.grade.mistake]


Grader: TypeAlias = Callable[[list[RoundRow]], list[GradedRound]]  # `grade_rounds`, wherever it runs


class _Grades:
    """Of an unbroken run of one player's history, from the round `first` to the round `last`."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.rounds, self.left_out = deque[GradedRound](), 0
        self.first, self._sum_of_numbers = 1, 0
        self.last: RoundRow | None = None

    def catch_up(self, history: History, grader: Grader, latest: float) -> None:
        count = history.count()
        if not self._still_holds(history):
            self.rounds, self.left_out, self.first, self._sum_of_numbers = deque(), 0, count + 1, 0
            self.last = next(iter(history.rows([count])), None)
        while self.last and (rows := _batch(history, self.last.number + 1, count)):
            self.rounds.extend(self._graded(rows, grader))
            self.last = rows[-1]
        while self.first > 1 and len(self.rounds) < latest:
            first = max(1, self.first - _BATCH)
            self.rounds.extendleft(reversed(self._graded(_batch(history, first, self.first - 1), grader)))
            self.first = first

    def _still_holds(self, history: History) -> bool:
        """An import that is taken out and brought back may move rounds, and leave the last in its place."""
        if not (self.last and history.rows([self.last.number]) == [self.last]):
            return False
        run = (history.player_id, BLACKJACK.info.name, self.first, self.last.number)
        return history.store.rounds.sum_of_numbers(*run) == self._sum_of_numbers

    def _graded(self, rows: list[RoundRow], grader: Grader) -> list[GradedRound]:
        rows = [row for row in rows if row.game == BLACKJACK.info.name]
        graded = grader(rows) if rows else []
        self.left_out += len(rows) - len(graded)
        self._sum_of_numbers += sum(row.number for row in rows)
        return graded


def _batch(history: History, first: int, last: int) -> list[RoundRow]:
    return list(history.store.rounds.between(history.player_id, first, min(first + _BATCH - 1, last)))


@lru_cache(maxsize=_PLAYERS_REMEMBERED)
def _remembered(store_id: str, player_id: str) -> _Grades:
    return _Grades()


def graded_rounds(
    history: History, grader: Grader, latest: float = math.inf
) -> tuple[list[GradedRound], int]:
    """At least the `latest` so many, and how many among them were imported or unreadable."""
    grades = _remembered(history.store.database.id, history.player_id)
    with grades.lock:
        grades.catch_up(history, grader, latest)
        return list(grades.rounds), grades.left_out


def grade_rounds(rows: list[RoundRow]) -> list[GradedRound]:
    """Those of blackjack that have a readable record of their moves. It calls the compiled kernels."""
    own = [row for row in rows if row.game == BLACKJACK.info.name and not row.imported]
    return list(filter(None, map(_grade_round, own)))


def _grade_round(row: RoundRow) -> GradedRound | None:
    with suppress(FeltworkError):  # one round that cannot be read must not hide the others
        played = read_played(row)
        view = played.view
        rules, choices = rules_of_play(view.rules), list(choices_in(view, played.seen))
        own = [
            Decision(at, spot, grade(spot, move)) for at, spot, move in choices if at not in played.unattended
        ]
        placed = [event for event in view.events if event.kind == "bet" and event.seat == view.you]
        bets = [hand.bet for event in placed for hand in event.hands or ()]
        stake, net = (to_chips(sum(bets)), row.net) if rules.betting else (CHIP, _WINS[row.outcome])
        checks = tuple(checks_in(view, played.seen, played.practised)) if played.practised else ()
        plays = {check.event: check for check in checks if check.kind == "playing"}
        graded = [_by_the_plan(one, plays[one.event]) for one in own] if plays else own
        departures = tuple([one for one in graded if one.grade.played != one.grade.by_chart])
        edge, unattended = stake * odds.edge(rules), len(choices) - len(own)
        return GradedRound(
            row.number,
            rules,
            net,
            edge,
            len(own),
            departures,
            unattended,
            played.practised,
            checks,
            len(view.events),
        )
    return None


def _by_the_plan(decision: Decision, check: Check) -> Decision:
    """To follow one's plan is no mistake, even where these very cards were against it."""
    grade = decision.grade
    if check.text:
        planned = Grade(grade.played, check.wanted, -check.cost)
        return replace(decision, grade=planned, remark=check.text, by_index=check.wanted != grade.by_chart)
    return replace(decision, grade=replace(grade, thanks_to=grade.thanks_to or "seen"))

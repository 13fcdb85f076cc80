"""A hand's grades stay with its round, so that it is solved once. Counting and solving belong in a worker."""

import time
from collections.abc import Sequence

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from feltwork.coach.poker.grading import VERSION, Graded, grade_hand
from feltwork.errors import InputError, StoreError
from feltwork.games.catalog import is_poker
from feltwork.history import History
from feltwork.history.counts.counting import count_hand
from feltwork.history.played_round import read_hand
from feltwork.store.poker_counts import OWN, DecisionCount, HandCount
from feltwork.store.rounds import RoundRow

_SECONDS_A_TURN = 0.5  # others wait for the same worker


class _Grades(Struct, frozen=True):
    version: int
    decisions: tuple[Graded, ...]


def kept_grades(row: RoundRow) -> tuple[Graded, ...] | None:
    """None unless today's coach gave them."""
    try:
        grades = json.decode(row.grades or "", type=_Grades)
    except DecodeError:
        return None
    return grades.decisions if grades.version == VERSION else None


def count_some(rows: Sequence[RoundRow]) -> list[HandCount]:
    """The first of them, and as many more as a turn has time for."""
    counts, until = [], time.monotonic() + _SECONDS_A_TURN
    for row in rows:
        counts.append(count_round(row, kept_grades(row)))
        if time.monotonic() > until:
            break
    return counts


def solve_round(row: RoundRow) -> HandCount:
    try:
        played, _ = read_hand(row)
    except StoreError:
        return count_round(row, None)
    return count_round(row, grade_hand(played.hand, played.unattended))


def count_round(row: RoundRow, grades: tuple[Graded, ...] | None) -> HandCount:
    if not is_poker(row.game):
        return HandCount()
    try:
        count = HandCount(counted=False) if row.ending_only else count_hand(row, *read_hand(row))
    except (StoreError, InputError):
        return HandCount(counted=False)
    if grades is None:
        return count
    own = next((one for one in count.seats if one.opponent == OWN and one.graded is not None), None)
    judged = [
        DecisionCount(own.seat, one.kind, one.loss, VERSION) for one in grades if own and one.loss is not None
    ]
    return replace(
        count,
        seats=tuple([replace(one, graded=VERSION) if one is own else one for one in count.seats]),
        decisions=tuple(judged),
        grades=json.encode(_Grades(VERSION, grades)).decode(),
    )


def keep(history: History, rows: Sequence[RoundRow], counts: Sequence[HandCount]) -> None:
    history.counts.keep((row.number, row, count) for row, count in zip(rows, counts, strict=False))


def with_grades_kept(history: History, row: RoundRow, solved: HandCount) -> RoundRow:
    keep(history, [row], [solved])
    return replace(row, grades=solved.grades)

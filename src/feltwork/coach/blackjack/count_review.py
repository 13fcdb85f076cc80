"""A counter's errors of counting, betting and playing, told apart, with what each cost.

A wrong answer shows how far the count had drifted. A wrong bet or play since the last answer or shuffle is
put down to counting if it would have been right at that count.
"""

import heapq
from collections.abc import Sequence
from typing import NamedTuple

from feltwork.chips import format_amount, to_amount
from feltwork.coach.blackjack.count_grading import Check
from feltwork.coach.blackjack.graded_rounds import GradedRound
from feltwork.games.narration import counted
from feltwork.protocol.coach import CountReview, ErrorKind, Mistake
from feltwork.strategy.practice import Answer

_COSTLIEST = 3
_KINDS = {"counting": ("Counting", "answer"), "betting": ("Betting", "bet"), "playing": ("Playing", "play")}
_METHOD = "A wrong bet or play is put down to counting if it fits the wrong count that you gave next."


class _Error(NamedTuple):
    kind: str
    number: int
    step: int
    cost: float
    text: str


def count_review(rounds: Sequence[GradedRound], last_answer: Answer | None) -> CountReview | None:
    """`last_answer` was given after the last of the rounds."""
    practised = [(one.number, one.practised, one.checks) for one in rounds if one.practised]
    if not practised:
        return None
    asked, wrong = dict.fromkeys(_KINDS, 0), dict.fromkeys(_KINDS, 0)
    errors: list[_Error] = []
    answer, drift = last_answer, 0.0
    for number, how, checks in reversed(practised):
        if answer:
            drift = answer.drift
            asked["counting"] += 1
            wrong["counting"] += not answer.right
            errors += [] if answer.right else [_Error("counting", number, 0, 0.0, answer.text)]
        for check in checks:
            asked[check.kind] += 1
            if check.text:
                errors.append(_blamed(number, check, 0.0 if how.fresh and check.kind == "betting" else drift))
                wrong[check.kind] += errors[-1].kind == check.kind
        answer, drift = how.answer, 0.0 if how.fresh else drift
    kinds = tuple(
        _kind(name, asked[name], wrong[name], [one for one in errors if one.kind == name]) for name in _KINDS
    )
    return CountReview(f"{counted(len(practised), 'round')} played by the count. {_METHOD}", kinds)


def _blamed(number: int, check: Check, drift: float) -> _Error:
    step = max(0, check.event - 1)
    if drift and check.right_at(check.count.off_by(drift)):
        return _Error("counting", number, step, check.cost, f"{check.text} It fits the count that you had.")
    return _Error(check.kind, number, step, check.cost, check.text)


def _kind(name: str, asked: int, wrong: int, errors: list[_Error]) -> ErrorKind:
    title, noun = _KINDS[name]
    cost = to_amount(round(sum(one.cost for one in errors)))
    text = f"{wrong:,} wrong of {counted(asked, noun)}"
    if led_to := len(errors) - wrong:
        text += f", which led to {led_to:,} wrong {'bet or play' if led_to == 1 else 'bets or plays'}"
    text += f". That cost {format_amount(cost)} chips." if errors else "."
    costliest = heapq.nlargest(_COSTLIEST, errors, key=lambda one: one.cost)
    return ErrorKind(name, title, asked, wrong, cost, text, tuple(map(_mistake, costliest)))


def _mistake(error: _Error) -> Mistake:
    text, cost = f"Round {error.number:,}: {error.text}", to_amount(round(error.cost))
    return Mistake(error.number, (), (), "", "", cost, text, error.step, error.text)

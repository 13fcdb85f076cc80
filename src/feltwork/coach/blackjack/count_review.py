"""A counter's errors of counting, betting and playing, told apart, with what each cost.

A wrong answer shows how far the count had drifted. A wrong bet or play since the last answer or shuffle is
put down to counting if it would have been right at that count.
"""

import heapq
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from feltwork.chips import format_amount, to_amount
from feltwork.coach.blackjack.count_grading import Check
from feltwork.coach.blackjack.graded_rounds import GradedRound
from feltwork.games.narration import counted
from feltwork.protocol.coach import CountReview, ErrorKind, Mistake
from feltwork.strategy.blackjack.practice import Answer

_COSTLIEST = 3
_KINDS = {"counting": ("Counting", "answer"), "betting": ("Betting", "bet"), "playing": ("Playing", "play")}
_METHOD = "A wrong bet or play is put down to counting if it fits the wrong count that you gave next."


class CountError(NamedTuple):
    made_in: str  # counting, betting or playing
    kind: str  # what it is put down to
    number: int
    step: int
    cost: float
    text: str


def count_errors(rounds: Sequence[GradedRound], last_answer: Answer | None) -> list[CountError]:
    """The latest first. `last_answer` was given after the last of the rounds."""
    errors, answer, drift = [], last_answer, 0.0
    for graded in reversed(rounds):
        if not (how := graded.practised):
            continue
        if answer:
            drift = answer.drift
        if answer and not answer.right:
            errors.append(
                CountError("counting", "counting", graded.number, graded.events - 1, 0.0, answer.text)
            )
        errors += [
            _blamed(graded.number, check, 0.0 if how.fresh and check.kind == "betting" else drift)
            for check in graded.checks
            if check.text
        ]
        answer, drift = how.answer, 0.0 if how.fresh else drift
    return errors


def count_review(
    rounds: Sequence[GradedRound], last_answer: Answer | None, errors: Sequence[CountError]
) -> CountReview | None:
    practised = [one.practised for one in rounds if one.practised]
    if not practised:
        return None
    checked = Counter[str](check.kind for one in rounds for check in one.checks)
    checked["counting"] = sum(map(bool, (*(how.answer for how in practised[1:]), last_answer)))
    kinds = tuple(_kind(name, checked[name], [one for one in errors if one.kind == name]) for name in _KINDS)
    return CountReview(f"{counted(len(practised), 'round')} played by the count. {_METHOD}", kinds)


def as_mistake(error: CountError) -> Mistake:
    text, cost = f"Round {error.number:,}: {error.text}", to_amount(round(error.cost))
    return Mistake(error.number, (), (), "", "", cost, text, error.step, error.text)


def _blamed(number: int, check: Check, drift: float) -> CountError:
    # A play is shown as the player faced it, and a bet once it is down.
    step = check.event - (check.kind == "playing")
    if drift and check.right_at(check.count.off_by(drift)):
        text = f"{check.text} It fits the count that you had."
        return CountError(check.kind, "counting", number, step, check.cost, text)
    return CountError(check.kind, check.kind, number, step, check.cost, check.text)


def _kind(name: str, checked: int, errors: list[CountError]) -> ErrorKind:
    title, noun = _KINDS[name]
    wrong = sum(one.made_in == name for one in errors)
    cost = to_amount(round(sum(one.cost for one in errors)))
    text = f"{wrong:,} wrong of {counted(checked, noun)}" if checked else f"No {noun}s yet"
    if led_to := len(errors) - wrong:
        text += f", which led to {led_to:,} wrong {'bet or play' if led_to == 1 else 'bets or plays'}"
    text += f". That cost {format_amount(cost)} chips." if errors else "."
    costliest = heapq.nlargest(_COSTLIEST, errors, key=lambda one: one.cost)
    return ErrorKind(name, title, checked, wrong, cost, text, tuple(map(as_mistake, costliest)))

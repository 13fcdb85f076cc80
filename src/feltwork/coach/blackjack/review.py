"""How well a player has played blackjack, and how much of their result was the house, skill and luck."""

import heapq
import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from feltwork.chips import Amount, format_amount, to_amount
from feltwork.coach.blackjack.count_review import CountError, as_mistake, count_errors, count_review
from feltwork.coach.blackjack.graded_rounds import Decision, GradedRound, Grader, grade_rounds, graded_rounds
from feltwork.coach.blackjack.phrases import grade_text, unit_of
from feltwork.coach.blackjack.spots import Spot
from feltwork.games.narration import counted, listed
from feltwork.history.player_history import History
from feltwork.protocol.coach import Account, CountReview, Figure, Mistake, Point, Review
from feltwork.strategy.blackjack.practice import Answer

_POINTS, _COSTLIEST, _RECENT_ROUNDS = 200, 5, 1000
_LABELS = {"house_edge": "House edge", "mistakes": "Mistakes", "luck": "Luck", "net": "Net result"}
_TITLES = {"chips": "Rounds for chips", "wins": "Rounds without betting"}
_METHOD = (
    "The house edge is what perfect play averages on your bets. Mistakes are what your other moves cost "
    "on average, against the chart or your indices. Luck is the rest."
)


class _Score(NamedTuple):
    right: int
    asked: int
    noun: str


def review(history: History, last_answer: Answer | None = None, grader: Grader = grade_rounds) -> Review:
    """It blocks. `last_answer` is one that the history does not have yet."""
    rounds, left_out = graded_rounds(history, grader)
    decisions = sum(graded.decisions for graded in rounds)
    mistakes = sum(len(graded.mistakes) for graded in rounds)
    by_unit = {unit: [graded for graded in rounds if unit_of(graded.rules) == unit] for unit in _TITLES}
    notes = [_METHOD] if rounds else []
    if better := sum(len(graded.departures) for graded in rounds) - mistakes:
        notes.append(f"The cards justified {counted(better, 'departure')} from the chart: no mistake there.")
    if unattended := sum(graded.unattended for graded in rounds):
        notes.append(f"Not graded: {counted(unattended, 'move')} that the table made while you were away.")
    if left_out:
        notes.append(f"Left out for want of a record of the moves: {counted(left_out, 'round')}.")
    errors = count_errors(rounds, last_answer)
    counting = count_review(rounds, last_answer, errors)
    scores = [_Score(decisions - mistakes, decisions, "decision"), *_counters_scores(counting, errors)]
    accuracy, text = _accuracy(len(rounds), [score for score in scores if score.asked])
    return Review(
        len(rounds),
        decisions,
        decisions - mistakes,
        accuracy,
        text,
        tuple(_account(unit, played) for unit, played in by_unit.items() if played),
        tuple(notes),
        counting,
    )


def recent_mistakes(history: History, grader: Grader) -> list[tuple[int, Spot]]:
    """Each with its round's number. A missed index is left out, since these are drilled by the chart."""
    recent = graded_rounds(history, grader, _RECENT_ROUNDS)[0][-_RECENT_ROUNDS:]
    return [(graded.number, one.spot) for graded in recent for one in graded.mistakes if not one.by_index]


def round_mistakes(
    history: History, number: int, last_answer: Answer | None, grader: Grader
) -> tuple[Mistake, ...]:
    graded = next(iter(grader([history.row(number)])), None)
    if graded and graded.practised:
        # Only later answers can explain an error.
        later, _ = graded_rounds(history, grader, history.count() - number + 1)
        errors = count_errors(later, last_answer)
        own = [as_mistake(one) for one in errors if one.number == number]
        return tuple(sorted(own, key=lambda one: one.step))
    return tuple(_mistake(number, one) for one in graded.mistakes) if graded else ()


def _counters_scores(counting: CountReview | None, errors: Sequence[CountError]) -> Iterator[_Score]:
    checked = {kind.name: kind.checked for kind in counting.kinds} if counting else {}
    for name, noun in (("betting", "bet"), ("counting", "answer")):
        asked = checked.get(name, 0)
        yield _Score(asked - sum(one.made_in == name for one in errors), asked, noun)


def _accuracy(rounds: int, scores: Sequence[_Score]) -> tuple[float | None, str]:
    """The share of all that was graded, and that in words."""
    if not scores:
        return None, "There is nothing to grade yet. Play some blackjack, and come back."
    share = Fraction(sum(one.right for one in scores), sum(one.asked for one in scores))
    each = listed([f"{one.right:,} of {counted(one.asked, one.noun)}" for one in scores])
    text = f"Accuracy {accuracy_text(float(share))}: you got {each} right, in {counted(rounds, 'round')}."
    return float(share), text


def accuracy_text(share: float | None) -> str:
    """Rounded down, so that only perfect play reads as 100%."""
    return "–" if share is None else f"{math.floor(round(share * 1000, 9)) / 10:g}%"


def _account(unit: str, rounds: Sequence[GradedRound]) -> Account:
    totals = list(_running_totals(rounds))
    stride = math.ceil(len(rounds) / _POINTS)
    nets = [net for *_, net in totals]
    lowest, highest = nets.index(min(nets)), nets.index(max(nets))
    shown = sorted({*range(0, len(rounds), stride), lowest, highest, len(rounds)})
    numbers = [rounds[0].number - 1, *(graded.number for graded in rounds)]
    points = {at: _point(at, numbers[at], totals[at]) for at in shown}
    end = points[len(rounds)]
    amounts: dict[str, Amount] = {name: getattr(end, name) for name in _LABELS}
    figures = tuple(Figure(name, _LABELS[name], amount, _signed(amount)) for name, amount in amounts.items())
    text = _story(unit, end, points[lowest], points[highest])
    return Account(
        _TITLES[unit], unit, len(rounds), figures, tuple(points.values()), text, _costliest(rounds)
    )


def _point(rounds: int, number: int, totals: tuple[int, int, int, int]) -> Point:
    house_edge, mistakes, luck, net = map(to_amount, totals)
    return Point(rounds, house_edge, mistakes, luck, net, number)


def _running_totals(rounds: Sequence[GradedRound]) -> Iterator[tuple[int, int, int, int]]:
    """House edge, mistakes, luck and net. The sums are rounded, as one small bet's edge would round to 0."""
    edge, mistakes, net = 0.0, 0.0, 0
    yield 0, 0, 0, 0
    for graded in rounds:
        edge += graded.house_edge
        mistakes += sum(one.grade.gain for one in graded.mistakes)
        net += graded.net
        yield round(edge), round(mistakes), net - round(edge) - round(mistakes), net


def _story(unit: str, end: Point, lowest: Point, highest: Point) -> str:
    def size(amount: Amount) -> str:
        return f"{format_amount(abs(amount))} {unit.removesuffix('s') if abs(amount) == 1 else unit}"

    def effect(amount: Amount) -> str:
        return f"{'gave' if amount > 0 else 'cost'} you {size(amount) if amount else 'nothing'}"

    standing = f"{size(end.net)} {'up' if end.net > 0 else 'down'}" if end.net else "even"
    story = (
        f"After {counted(end.rounds, 'round')} you are {standing}. "
        f"The {'rules' if end.house_edge > 0 else 'house edge'} {effect(end.house_edge)}, "
        f"mistakes {effect(end.mistakes)}, and luck {effect(end.luck)}."
    )
    for name, point in (("high", highest), ("low", lowest)):
        if point.net not in (0, end.net):
            story += f" Your {name} point was {_signed(point.net)}, after round {point.number:,}."
    return story


def _costliest(rounds: Sequence[GradedRound]) -> tuple[Mistake, ...]:
    made = ((graded.number, one) for graded in rounds for one in graded.mistakes)
    costliest = heapq.nsmallest(_COSTLIEST, made, key=lambda pair: pair[1].grade.gain)
    return tuple(_mistake(number, one) for number, one in costliest)


def _mistake(number: int, decision: Decision) -> Mistake:
    spot, grade = decision.spot, decision.grade
    cost, remark = to_amount(round(-grade.gain)), decision.remark or grade_text(spot, grade)
    text = f"Round {number:,}: {remark}"
    # A round has one step for each event, and the one before the move shows what the player faced.
    step = decision.event - 1
    return Mistake(number, spot.hand, spot.dealer, grade.played, grade.by_chart, cost, text, step, remark)


def _signed(amount: Amount) -> str:
    return format_amount(amount, signed=True)

"""How well a player has played blackjack, and how much of their result was the house, skill and luck."""

import heapq
import math
from collections.abc import Iterator, Sequence

from feltwork.chips import Amount, format_amount, to_amount
from feltwork.coach.blackjack.graded_rounds import GradedRound, graded_rounds
from feltwork.coach.blackjack.phrases import grade_text, unit_of
from feltwork.coach.blackjack.spots import Spot
from feltwork.games.narration import counted
from feltwork.history.player_history import History
from feltwork.protocol.coach import Account, Figure, Mistake, Point, Review

_POINTS, _COSTLIEST, _RECENT_ROUNDS = 200, 5, 1000
_LABELS = {"house_edge": "House edge", "mistakes": "Mistakes", "luck": "Luck", "net": "Net result"}
_TITLES = {"chips": "Rounds for chips", "wins": "Rounds without betting"}
_METHOD = (
    "The house edge is what perfect play averages on your bets. Mistakes are what your other moves cost "
    "on average, against the chart. Luck is the rest."
)


def review(history: History) -> Review:
    """It blocks, and calls the compiled kernels."""
    marks = graded_rounds(history)
    rounds = marks.rounds
    decisions = sum(marked.decisions for marked in rounds)
    mistakes = sum(len(marked.mistakes) for marked in rounds)
    by_unit = {unit: [marked for marked in rounds if unit_of(marked.rules) == unit] for unit in _TITLES}
    notes = [_METHOD] if rounds else []
    if better := sum(len(marked.departures) for marked in rounds) - mistakes:
        notes.append(f"The cards justified {counted(better, 'departure')} from the chart: no mistake there.")
    if marks.left_out:
        notes.append(f"Left out for want of a record of the moves: {counted(marks.left_out, 'round')}.")
    return Review(
        len(rounds),
        decisions,
        decisions - mistakes,
        (decisions - mistakes) / decisions if decisions else None,
        _accuracy_text(len(rounds), decisions, decisions - mistakes),
        tuple(_account(unit, played) for unit, played in by_unit.items() if played),
        tuple(notes),
    )


def recent_mistakes(history: History) -> list[tuple[int, Spot]]:
    """Each with the number of its round."""
    recent = graded_rounds(history).rounds[-_RECENT_ROUNDS:]
    return [(marked.number, spot) for marked in recent for spot, _ in marked.mistakes]


def _accuracy_text(rounds: int, decisions: int, correct: int) -> str:
    if not decisions:
        return "There is nothing to grade yet. Play some blackjack, and come back."
    # Rounded down, so that only perfect play reads as 100%.
    accuracy = f"{correct * 1000 // decisions / 10:g}%"
    return (
        f"Accuracy {accuracy}: you got {correct:,} of {counted(decisions, 'decision')} right, "
        f"in {counted(rounds, 'round')}."
    )


def _account(unit: str, rounds: Sequence[GradedRound]) -> Account:
    totals = list(_running_totals(rounds))
    stride = math.ceil(len(rounds) / _POINTS)
    nets = [net for *_, net in totals]
    lowest, highest = nets.index(min(nets)), nets.index(max(nets))
    shown = sorted({*range(0, len(rounds), stride), lowest, highest, len(rounds)})
    points = {at: Point(at, *map(to_amount, totals[at])) for at in shown}
    end = points[len(rounds)]
    amounts: dict[str, Amount] = {name: getattr(end, name) for name in _LABELS}
    figures = tuple(Figure(name, _LABELS[name], amount, _signed(amount)) for name, amount in amounts.items())
    text = _story(unit, end, points[lowest], points[highest])
    return Account(
        _TITLES[unit], unit, len(rounds), figures, tuple(points.values()), text, _costliest(rounds)
    )


def _running_totals(rounds: Sequence[GradedRound]) -> Iterator[tuple[int, int, int, int]]:
    """House edge, mistakes, luck and net. The sums are rounded, as one small bet's edge would round to 0."""
    edge, mistakes, net = 0.0, 0.0, 0
    yield 0, 0, 0, 0
    for marked in rounds:
        edge += marked.house_edge
        mistakes += sum(verdict.gain for _, verdict in marked.mistakes)
        net += marked.net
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
            story += f" Your {name} point was {_signed(point.net)}, after {counted(point.rounds, 'round')}."
    return story


def _costliest(rounds: Sequence[GradedRound]) -> tuple[Mistake, ...]:
    made = ((marked.number, spot, verdict) for marked in rounds for spot, verdict in marked.mistakes)
    return tuple(
        Mistake(
            number,
            spot.hand,
            spot.dealer,
            verdict.played,
            verdict.by_chart,
            to_amount(round(-verdict.gain)),
            f"Round {number:,}: {grade_text(spot, verdict)}",
        )
        for number, spot, verdict in heapq.nsmallest(_COSTLIEST, made, key=lambda one: one[2].gain)
    )


def _signed(amount: Amount) -> str:
    return format_amount(amount, signed=True)

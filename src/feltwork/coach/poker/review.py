"""The review of a poker session: luck, the costliest decisions, and the numbers by position."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from feltwork.chips import CHIP, Amount, Chips, format_amount, to_amount
from feltwork.coach.poker.decisions import Decision, decisions
from feltwork.coach.poker.grading import Graded, grade_hand
from feltwork.coach.poker.luck import adjusted_net
from feltwork.coach.poker.statistics import by_position
from feltwork.errors import StoreError
from feltwork.games import find_game
from feltwork.games.hand_history import HandHistory, has_hundredths
from feltwork.games.narration import counted
from feltwork.history.played_round import read_hand
from feltwork.protocol import View
from feltwork.protocol.coach import Curve, Mistake, Session, SessionReview
from feltwork.store.rounds import RoundRow

NOTHING = SessionReview("There is nothing to review yet. Play some poker, and come back.")
_COSTLIEST = 5
_ADJUSTED = (
    "All-in-adjusted winnings count each all-in at your exact share of the pot when the betting ended. "
    "Other luck, such as the cards that you were dealt, stays in."
)
_ADJUSTED_AT_DRAW = (
    "All-in-adjusted winnings average your own draw, in hands that were all-in before it. "
    "Other luck, such as the others' draws, stays in."
)
_COSTS = "A cost is what a move loses on average against the best one, from what you could know then."


class GradedRound(NamedTuple):
    decisions: tuple[Graded, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    misplayed: tuple[HandHistory, ...] = ()  # up to each of those
    has_blinds: bool = False


def review(sessions: tuple[Session, ...], rows: Sequence[RoundRow]) -> SessionReview:
    """All at once, in this process."""
    return with_grades(overview(sessions, rows), [graded_round(row) for row in rows], len(rows))


def overview(sessions: tuple[Session, ...], rows: Sequence[RoundRow]) -> SessionReview:
    """All but the grades. It takes some milliseconds a hand, and may load the compiled kernels."""
    views, nets = list[View](), list[int]()
    for row in rows:
        with suppress(StoreError):  # one round that cannot be read must not hide the others
            played, round = read_hand(row)
            views.append(played.hand.view(round))
            nets.append(row.net)
    if not views:
        return NOTHING
    adjusted = [adjusted_net(view) for view in views]
    fair = [net if chips is None else chips * CHIP for net, chips in zip(nets, adjusted, strict=True)]
    unit = 1 if any(has_hundredths(view.rules) for view in views) else CHIP
    curves = _curve("net", "Winnings", nets, unit), _curve("adjusted", "All-in-adjusted", fair, unit)
    notes = [_ADJUSTED_AT_DRAW if rows[0].game == "draw" else _ADJUSTED, _COSTS]
    if unread := len(rows) - len(views):
        notes.append(f"Left out because they cannot be read: {counted(unread, 'round')}.")
    all_ins = sum(chips is not None for chips in adjusted)
    story = _story(views, all_ins, *(curve.amounts[-1] for curve in curves))
    return SessionReview(
        story, rows[0].number, sessions, curves, grids=(by_position(views),), notes=(*notes,)
    )


def graded_round(row: RoundRow) -> GradedRound:
    """It solves, so it belongs in a worker. A round that cannot be read has no decisions."""
    try:
        played, round = read_hand(row)
    except StoreError:
        return GradedRound()
    graded = grade_hand(played.hand, played.unattended)
    faced = zip(decisions(played.hand, played.unattended), graded, strict=True)
    costly = [(decision, one) for decision, one in faced if one.loss]
    return GradedRound(
        graded,
        tuple(_mistake(row.number, *pair) for pair in costly),
        tuple(decision.hand for decision, _ in costly),
        bool(round.rules.big_blind),
    )


def with_grades(found: SessionReview, rounds: Sequence[GradedRound], hands: int) -> SessionReview:
    """With those that are graded so far, of so many `hands`."""
    if not found.curves:
        return found
    mistakes = sorted((one for round in rounds for one in round.mistakes), key=lambda one: -one.big_blinds)
    so_far = f"Graded so far: the {len(rounds):,} biggest of {counted(hands, 'hand')}. " * (
        len(rounds) < hands
    )
    verdict = so_far + _verdict(rounds, mistakes) if rounds else "No hand is graded yet."
    return replace(found, verdict=verdict, costliest=tuple(mistakes[:_COSTLIEST]))


def _mistake(number: int, decision: Decision, graded: Graded) -> Mistake:
    view = decision.view
    assert view.mine
    return Mistake(
        number,
        view.mine.hands[0].cards,
        dealer=(),
        played=graded.move.split()[0],
        best=graded.best.split()[0],
        cost=to_amount(round(graded.chips * CHIP)),
        text=f"Round {number:,}: {graded.remark}",
        step=decision.step,
        remark=graded.remark,
        board=view.board,
        big_blinds=graded.loss or 0,
    )


def _curve(name: str, label: str, gains: Sequence[float], unit: Chips) -> Curve:
    amounts = tuple(to_amount(round(total / unit) * unit) for total in accumulate(gains, initial=0))
    return Curve(name, label, format_amount(amounts[-1], signed=True), amounts)


def _story(hands: Sequence[View], all_ins: int, net: Amount, adjusted: Amount) -> str:
    def standing(amount: Amount) -> str:
        return f"{format_amount(abs(amount))} {'up' if amount > 0 else 'down'}" if amount else "even"

    title = find_game(hands[0].game).info.title
    story = f"{title}: after {counted(len(hands), 'hand')} you are {standing(net)}."
    if not all_ins:
        return f"{story} There was no all-in with cards to come, so there is nothing to adjust."
    luck = f"{'gave' if net > adjusted else 'cost'} you {format_amount(abs(net - adjusted))}"
    return (
        f"{story} In {counted(all_ins, 'all-in')}, luck {luck}: without it you would be {standing(adjusted)}."
    )


def _verdict(rounds: Sequence[GradedRound], mistakes: Sequence[Mistake]) -> str:
    losses = [one.loss for round in rounds for one in round.decisions]
    known, unknown = counted(len(losses) - losses.count(None), "decision"), losses.count(None)
    unjudged = f"The coach cannot judge {counted(unknown, 'decision')}, and charges nothing there."
    if unknown and unknown == len(losses):
        return unjudged
    if not mistakes:
        verdict = f"The coach found nothing costly in {known}."
    else:
        in_blinds = any(round.has_blinds for round in rounds)
        total = sum(one.big_blinds if in_blinds else float(one.cost) for one in mistakes)
        cost = f"{round(total, 1):,.12g} {'big blinds' if in_blinds else 'chips'}"
        verdict = f"The coach questions {len(mistakes):,} of {known}, at a cost of about {cost}."
    return f"{verdict} {unjudged}" if unknown else verdict

"""The review of a poker session: luck, the costliest decisions, and the numbers by position."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from feltwork.chips import CHIP, Amount, Chips, format_amount, to_amount
from feltwork.coach.poker.decisions import Decision, decisions
from feltwork.coach.poker.grading import Graded
from feltwork.coach.poker.kept_grades import kept_grades
from feltwork.display.past_rounds import in_unit
from feltwork.errors import StoreError
from feltwork.games.catalog import find_poker
from feltwork.games.hand_history import HandHistory
from feltwork.games.narration import counted
from feltwork.history.counts.conduct import SEATS, Conduct, conduct_in
from feltwork.history.counts.counting import count_hand
from feltwork.history.played_round import read_hand
from feltwork.history.statistics.numbers import as_sums, numbers_of, share_text
from feltwork.protocol.coach import Curve, Grid, Mistake, Session, SessionReview
from feltwork.store.poker_counts import OWN, SeatCount
from feltwork.store.rounds import RoundRow
from feltwork.strategy.poker.table import own_cards

NOTHING = SessionReview("There is nothing to review yet. Play some poker, and come back.")
_COSTLIEST = 5
_ADJUSTED = (
    "All-in-adjusted winnings count each all-in at your share of the pot when the betting ended. "
    "Other luck, such as the cards that you were dealt, stays in."
)
_ADJUSTED_AT_DRAW = (
    "All-in-adjusted winnings average your own last draw, in hands that were all-in before it. "
    "Other luck, such as the others' draws, stays in."
)
_COSTS = "A cost is what a move loses on average against the best one, from what you could know then."
_NO_PRIZES = "These hands do not give the prizes, so costs are in chips alone. Near a prize, fold more often."
_COLUMNS = ("Position", "Hands", "VPIP", "PFR", "3-bet", "Aggression", "Showdowns won", "Net")
_LEGEND = (
    "VPIP: how often you called, bet or raised in the first betting round. PFR: how often you raised in it.",
    "3-bet: how often you raised a raise in that round, of the times that you could.",
    "Aggression: your bets and raises for each call, in the later rounds.",
)
_ROUNDS_REMEMBERED = 600  # a drill reads its rounds for every question


class GradedRound(NamedTuple):
    decisions: tuple[Graded, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    misplayed: tuple[HandHistory, ...] = ()  # up to each of those
    has_blinds: bool = False

    def of_kind(self, spot: str) -> list[tuple[Mistake, HandHistory]]:
        """The mistakes in one kind of spot or, if none is named, in any."""
        kinds = (one.kind for one in self.decisions if one.loss)
        every = zip(self.mistakes, self.misplayed, kinds, strict=True)
        return [(mistake, hand) for mistake, hand, kind in every if spot in ("", kind)]


def overview(sessions: tuple[Session, ...], rows: Sequence[RoundRow]) -> SessionReview:
    """All but the grades. It may load the compiled kernels."""
    hands, conducts, unit, lacks_prizes = list[SeatCount](), list[Conduct](), CHIP, False
    for row in rows:
        with suppress(StoreError):  # one round that cannot be read must not hide the others
            played, round = read_hand(row)
            hands += [one for one in count_hand(row, played, round).seats if one.opponent == OWN]
            unit = min(unit, round.rules.unit)
            lacks_prizes |= row.tournament is not None and not played.hand.prizes
            conducts.append(conduct_in(round)[played.hand.hero or 0])
    if not hands:
        return NOTHING
    nets, fair = [one.net for one in hands], [one.net - one.luck for one in hands]
    curves = _curve("net", "Winnings", nets, unit), _curve("adjusted", "All-in-adjusted", fair, unit)
    notes = [_ADJUSTED_AT_DRAW if find_poker(rows[0].game).variant.has_draw else _ADJUSTED, _COSTS]
    notes += [_NO_PRIZES] * lacks_prizes
    if unread := len(rows) - len(hands):
        notes.append(f"Left out because they cannot be read: {counted(unread, 'round')}.")
    all_ins = sum(bool(one.luck) for one in hands)
    story = _story(rows[0], len(hands), all_ins, *(curve.amounts[-1] for curve in curves))
    by_seat = _by_seat(list(zip(hands, conducts, strict=True)))
    return SessionReview(story, rows[0].number, sessions, curves, grids=(by_seat,), notes=(*notes,))


@lru_cache(maxsize=_ROUNDS_REMEMBERED)
def graded_round(row: RoundRow) -> GradedRound:
    """By the grades that the round holds. One that cannot be read has no decisions."""
    try:
        played, round = read_hand(row)
    except StoreError:
        return GradedRound()
    graded = kept_grades(row) or ()
    wrong = {one.at: one for one in graded if one.loss}
    faced = decisions(played.hand, played.unattended) if wrong else ()
    costly = [(one, wrong[at]) for one in faced if (at := len(one.hand.moves)) in wrong]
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
    return Mistake(
        number,
        own_cards(view),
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


def _by_seat(hands: Sequence[tuple[SeatCount, Conduct]]) -> Grid:
    groups = {name: [(one, did) for one, did in hands if did.seat == name] for name in SEATS} | {
        "All": [*hands]
    }
    return Grid("By position", _COLUMNS, tuple(_row(*pair) for pair in groups.items() if pair[1]), _LEGEND)


def _row(name: str, hands: Sequence[tuple[SeatCount, Conduct]]) -> tuple[str, ...]:
    found = numbers_of(name, [as_sums(one) for one, _ in hands])
    wagers, calls = sum(did.wagers for _, did in hands), sum(did.calls for _, did in hands)
    won = found.frequencies["showdown_won"]
    return (
        name,
        f"{found.hands:,}",
        *(share_text(found.frequencies[key]) for key in ("vpip", "pfr", "three_bet")),
        f"{wagers / calls:.1f}" if calls else "no calls" if wagers else "–",
        f"{won.times} of {won.chances}" if won.chances else "–",
        format_amount(found.net or Amount(0), signed=True),
    )


def _curve(name: str, label: str, gains: Sequence[Chips], unit: Chips) -> Curve:
    amounts = tuple(to_amount(round(total / unit) * unit) for total in accumulate(gains, initial=0))
    return Curve(name, label, format_amount(amounts[-1], signed=True), amounts)


def _story(first: RoundRow, hands: int, all_ins: int, net: Amount, adjusted: Amount) -> str:
    def standing(amount: Amount) -> str:
        return (
            f"{in_unit(abs(amount), first.unit or '')} {'up' if amount > 0 else 'down'}" if amount else "even"
        )

    title = find_poker(first.game).info.title
    story = f"{title}: after {counted(hands, 'hand')} you are {standing(net)}."
    if not all_ins:
        return f"{story} There was no all-in whose luck can be counted, so there is nothing to adjust."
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

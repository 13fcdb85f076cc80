"""Grades a counter's bet against their ramp, and their plays against their indices."""

from collections.abc import Callable, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from feltwork import odds
from feltwork.chips import format_chips, to_chips
from feltwork.coach.blackjack import hints, phrases
from feltwork.coach.blackjack.grading import chart_move, worth_as_seen
from feltwork.coach.blackjack.plans import index_table, indices_of, planned_bet, planned_move
from feltwork.coach.blackjack.spots import Spot, choices_in, spot_in
from feltwork.games.blackjack import Rules, read_rules
from feltwork.games.blackjack.moves import INSURANCE, largest_bet
from feltwork.games.blackjack.shoe import cards_in
from feltwork.protocol import Event, Hint, Remark, View
from feltwork.strategy.blackjack.counting import MAX_COUNT
from feltwork.strategy.blackjack.practice import Count, Plan, Practised, signed
from feltwork.strategy.blackjack.systems import deck_sum


class Check(Struct, frozen=True):
    """One bet or play. A count that a fair guess at the decks gives will do as well as the exact one."""

    kind: Literal["betting", "playing"]
    event: int
    count: Count
    # The rest is for an error.
    fits: tuple[int, ...] = ()  # the true counts at which it would have been the plan's
    cost: float = 0.0  # on average, in hundredths of a chip
    text: str = ""
    wanted: str = ""  # the plan's move

    def right_at(self, count: Count) -> bool:
        return any(true in self.fits for true in count.fair_counts())


def checks_in(view: View, seen: str, practised: Practised) -> Iterator[Check]:
    """The round need not be over. `seen` is the pile that the viewer had seen before it."""
    rules, plan = read_rules(view.rules), practised.plan
    seen = "" if practised.fresh else seen
    for at, event in enumerate(view.events):
        if event.kind == "bet" and event.seat == view.you and view.mine:
            count = Count.after(cards_in(seen), plan.tags, rules.decks)
            yield _bet(rules, plan, at, event, count, to_chips(view.mine.opening or 0))
    for at, spot, played in choices_in(view, seen):
        yield _play(rules, plan, at, spot, played)


def remark(view: View, seen: str, practised: Practised, known: int) -> Remark | None:
    """On an error among the events after the first `known`."""
    errors = (one for one in checks_in(view, seen, practised) if one.event >= known and one.text)
    return next((Remark(one.text, True) for one in errors), None)


def hint(view: View, seen: str, practised: Practised) -> Hint:
    """The exact values, led by the move that the counter will be graded against."""
    rules, plan, seen = read_rules(view.rules), practised.plan, "" if practised.fresh else seen
    spot, exact = spot_in(view, seen), hints.hint(view, seen)
    count = Count.after((*cards_in(spot.earlier), *spot.on_table), plan.tags, rules.decks)
    wanted = planned_move(spot, indices_of(rules, plan), count.true)
    lines = sorted(exact.lines, key=lambda line: line.do != wanted)
    return replace(
        exact,
        text=_advice(spot, count, wanted) + ".",
        lines=tuple(replace(line, best=line.do == wanted) for line in lines),
    )


def _advice(spot: Spot, count: Count, wanted: str) -> str:
    source = "the chart" if wanted == chart_move(spot) else "your index"
    where = "" if spot.legal == INSURANCE else f" with {phrases.spot_name(spot)}"
    move = phrases.move_name(wanted, spot).lower()
    return f"At a true count of {signed(count.true)} {source} says {move}{where}"


def _bet(rules: Rules, plan: Plan, at: int, event: Event, count: Count, stack: int) -> Check:
    bet, spots = to_chips(event.amount or 0), len(event.hands or ())
    most = largest_bet(rules, stack, spots)
    if (fits := _unless_right(count, lambda true: planned_bet(rules, plan, true, most) == bet)) is None:
        return Check("betting", at, count)
    wanted = planned_bet(rules, plan, count.true, most)
    since_the_shuffle = float(count.running / count.decks) + deck_sum(plan.tags)
    edge = odds.edge(rules) + index_table(rules, plan.system).edge_per_count * since_the_shuffle
    cost = max(0.0, (wanted - bet) * spots * edge)
    price = f"costs {phrases.amount(cost, rules)} on average" if cost else "costs nothing on average"
    text = (
        f"At a true count of {signed(count.true)} your ramp says {format_chips(wanted)}. "
        f"Betting {format_chips(bet)} {price}{', but adds risk' * (not cost and bet > wanted)}."
    )
    return Check("betting", at, count, fits, cost, text)


def _play(rules: Rules, plan: Plan, at: int, spot: Spot, played: str) -> Check:
    indices = indices_of(rules, plan)
    count = Count.after((*cards_in(spot.earlier), *spot.on_table), plan.tags, rules.decks)
    if (fits := _unless_right(count, lambda true: planned_move(spot, indices, true) == played)) is None:
        return Check("playing", at, count)
    wanted = planned_move(spot, indices, count.true)
    values = worth_as_seen(spot)
    cost = max(0.0, values[wanted] - values[played])
    price = (
        f"costs {phrases.amount(cost, rules)} on average" if cost else "costs nothing with these very cards"
    )
    text = f"{_advice(spot, count, wanted)}. {phrases.doing(played, spot).capitalize()} {price}."
    return Check("playing", at, count, fits, cost, text, wanted)


def _unless_right(count: Count, is_planned: Callable[[int], bool]) -> tuple[int, ...] | None:
    """The true counts that an error fits, or None if it is no error."""
    if any(map(is_planned, count.fair_counts())):
        return None
    return tuple(filter(is_planned, range(-MAX_COUNT, MAX_COUNT + 1)))

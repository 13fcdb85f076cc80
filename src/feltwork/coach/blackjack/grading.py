"""Whether a move was right. The chart is the standard, and to do better than the chart is no mistake."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from feltwork.coach.blackjack.spots import Spot
from feltwork.games.blackjack import Rules
from feltwork.games.blackjack.moves import INSURANCE
from feltwork.odds.blackjack import questions
from feltwork.odds.blackjack.situation import ImpossibleError
from feltwork.strategy.blackjack.charts import Cell, Chart
from feltwork.strategy.blackjack.ranks import read_points

_SAME = 1e-12


class Grade(Struct, frozen=True, gc=False):
    played: str
    by_chart: str
    gain: float = 0.0  # over the chart's move, in hundredths of a chip
    # What makes a move that is not the chart's at least as good: the hand's own cards, or all those seen.
    thanks_to: Literal["hand", "seen"] | None = None

    @property
    def mistake(self) -> bool:
        return self.played != self.by_chart and self.thanks_to is None


@lru_cache(maxsize=128)
def chart_for(rules: Rules) -> Chart:
    return questions.chart(rules)


def chart_cell(spot: Spot) -> Cell:
    return chart_for(spot.rules).cell(spot.hand, spot.dealer, spot.legal)


def chart_move(spot: Spot) -> str:
    return chart_for(spot.rules).move(spot.hand, spot.dealer, spot.legal)


def worth(spot: Spot, removed: tuple[str, ...] = ()) -> dict[str, float]:
    """Each legal move's expected win, in hundredths of a chip."""
    hand, dealer, gone = read_points(spot.hand), read_points(spot.dealer), tuple(sorted(read_points(removed)))
    values = _values(spot.rules, hand, dealer, gone, spot.hands, spot.legal)
    return {verb: value * spot.stake for verb, value in values.items()}


def worth_as_seen(spot: Spot) -> dict[str, float]:
    """Without every card seen since the shuffle, unless that leaves too few to finish the round."""
    try:
        return worth(spot, spot.seen())
    except ImpossibleError:
        return worth(spot)


@lru_cache(maxsize=8192)
def _values(
    rules: Rules,
    hand: tuple[int, ...],
    dealer: tuple[int, ...],
    removed: tuple[int, ...],
    hands: int,
    legal: tuple[str, ...],
) -> dict[str, float]:
    if legal == INSURANCE:
        return {"insure": questions.insurance_value(rules, hand, removed), "decline": 0.0}
    return questions.move_values(rules, hand, dealer, removed, hands=hands, legal=legal)


def grade(spot: Spot, played: str) -> Grade:
    if played not in spot.legal:
        raise ImpossibleError(
            f"The rules do not offer that move here. Choose among: {', '.join(spot.legal)}."
        )
    by_chart = chart_move(spot)
    if played == by_chart:
        return Grade(played, by_chart)
    values = worth(spot)
    if (gain := values[played] - values[by_chart]) >= -_SAME * spot.stake:
        return Grade(played, by_chart, max(gain, 0.0), "hand")
    values = worth_as_seen(spot)
    if (counted_gain := values[played] - values[by_chart]) >= -_SAME * spot.stake:
        return Grade(played, by_chart, max(counted_gain, 0.0), "seen")
    return Grade(played, by_chart, gain)

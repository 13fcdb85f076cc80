"""What each way to draw at five-card draw can make, and about how often it wins."""

from collections.abc import Sequence
from itertools import combinations
from math import prod

from feltwork.cards import card_label
from feltwork.odds.draw.outcomes import by_category, final_strengths
from feltwork.odds.poker.phrases import about, percent
from feltwork.protocol import HintLine, View
from feltwork.strategy.answer import Answer, RatedMove
from feltwork.strategy.draw.standing import standing_against
from feltwork.strategy.poker.table import rivals

_MARGIN = 0.05  # pots


def _wins(final: int, most: int, draws: Sequence[int | None]) -> float:
    """The chance to beat every rival, given how many cards each drew: None if they have yet to."""
    return prod([standing_against(final, drew, most) for drew in draws])


def discard_lines(view: View) -> tuple[HintLine, ...]:
    """Every legal way to draw, best first."""
    assert view.mine
    cards, most = view.mine.hands[0].cards, int(view.rules["max_discards"])
    draws, ways = [seat.drew for seat in rivals(view).values()], []
    for thrown in (thrown for count in range(most + 1) for thrown in combinations(cards, count)):
        finals = final_strengths(cards, thrown)
        share = sum(_wins(final, most, draws) * times for final, times in finals.items()) / finals.total()
        odds = ", ".join(f"{kind.text.lower()} {percent(odd)}" for kind, odd in by_category(finals).items())
        ways.append((share, thrown, odds.capitalize()))
    ways.sort(key=lambda way: -way[0])
    return tuple(
        HintLine(
            f"discard {' '.join(thrown)}" if thrown else "pat",
            f"Discard {' '.join(map(card_label, thrown))}" if thrown else "Stand pat",
            f"Wins {about(share)}",
            share,
            odds,
            best=place == 0,
        )
        for place, (share, thrown, odds) in enumerate(ways)
    )


def discard_answer(view: View, made: str = "") -> Answer:
    """A draw is worth its chance to win, times the pot. The one that was `made` keeps its spelling."""
    pot = float(view.pot)
    moves = [
        RatedMove(
            made if set(made.split()) == set(line.do.split()) else line.do,
            float(line.best),
            (line.value or 0) * pot,
        )
        for line in discard_lines(view)
    ]
    return Answer(tuple(moves), solved=False, margin=_MARGIN * pot)

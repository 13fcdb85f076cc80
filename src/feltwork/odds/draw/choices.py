"""What each way to draw at five-card draw can make, and about how often it wins."""

from functools import lru_cache
from itertools import combinations
from math import prod
from typing import NamedTuple

from feltwork.cards import Card, card_label
from feltwork.odds.draw.outcomes import by_category, final_strengths
from feltwork.odds.poker.phrases import about, percent
from feltwork.protocol import HintLine, View
from feltwork.strategy.answer import Answer, RatedMove
from feltwork.strategy.draw.standing import standing_against
from feltwork.strategy.poker.table import own_cards, rivals

_MARGIN = 0.05  # pots


class _Way(NamedTuple):
    wins: float
    thrown: tuple[Card, ...]
    finals: dict[int, int]

    @property
    def move(self) -> str:
        return f"discard {' '.join(self.thrown)}" if self.thrown else "pat"


def discard_lines(view: View) -> tuple[HintLine, ...]:
    """Every legal way to draw, best first."""

    def line(way: _Way, best: bool) -> HintLine:
        text = f"Discard {' '.join(map(card_label, way.thrown))}" if way.thrown else "Stand pat"
        odds = ", ".join(f"{kind.text} {percent(odd)}" for kind, odd in by_category(way.finals).items())
        return HintLine(way.move, text, f"Wins {about(way.wins)}", way.wins, odds.capitalize(), best)

    return tuple(line(way, place == 0) for place, way in enumerate(_ways(view)))


def discard_answer(view: View, made: str = "") -> Answer:
    """A draw is worth its chance to win, times the pot. The one that was `made` keeps its spelling."""
    pot, words = float(view.pot), set(made.split())
    moves = [
        RatedMove(made if words == set(way.move.split()) else way.move, float(place == 0), way.wins * pot)
        for place, way in enumerate(_ways(view))
    ]
    return Answer(tuple(moves), solved=False, margin=_MARGIN * pot)


def _ways(view: View) -> list[_Way]:
    cards, most = own_cards(view), int(view.rules["max_discards"])
    draws, ways = tuple([seat.drew for seat in rivals(view).values()]), []
    for thrown in (thrown for count in range(most + 1) for thrown in combinations(cards, count)):
        finals = final_strengths(cards, thrown)
        won = sum([_wins(final, most, draws) * times for final, times in finals.items()])
        ways.append(_Way(won / sum(finals.values()), thrown, finals))
    return sorted(ways, key=lambda way: -round(way.wins, 12))


@lru_cache(maxsize=2**16)
def _wins(final: int, most: int, draws: tuple[int | None, ...]) -> float:
    """The chance to beat every rival, given how many cards each drew: None if they have yet to."""
    return prod([standing_against(final, drew, most) for drew in draws])

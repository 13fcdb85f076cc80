"""The coach's hint at five-card draw, which adds to any poker hint what each way to draw can make."""

from functools import lru_cache
from itertools import combinations
from math import prod
from typing import NamedTuple

from feltwork.errors import IllegalMoveError
from feltwork.games.draw import Category, category, strength
from feltwork.games.narration import counted, listed
from feltwork.odds.draw.outcomes import by_category, final_strengths
from feltwork.odds.poker import hints as poker
from feltwork.odds.poker.phrases import about, move_text, move_within, percent
from feltwork.protocol import Hint, HintLine, View
from feltwork.strategy.answer import Answer, RatedMove
from feltwork.strategy.draw.discards import draw_action
from feltwork.strategy.draw.standing import standing_against
from feltwork.strategy.poker.table import exact_price, own_cards, rivals

_DRAW_NOTE = (
    "The odds of each final hand are exact. How often you win is an estimate, against the players still in. "
    "It goes by how many cards each drew, and not by their bets."
)
_MARGIN = 0.05  # pots


class _Way(NamedTuple):
    wins: float
    move: str
    finals: dict[int, int]


def hint(view: View) -> Hint:
    """For a viewer who is asked to act. It blocks for some hundredths of a second."""
    if not (view.mine and view.mine.to_act):
        raise IllegalMoveError("There is no move to give a hint on. Ask when it is your turn.")
    most = view.rules["max_discards"]
    drawn = [(seat.name, seat.drew) for seat in rivals(view).values() if seat.drew is not None]
    told = listed([_draw_told(name, drew) for name, drew in drawn]) if most else ""
    if view.phase == "draw":
        lines = tuple(_line(view, way, place == 0) for place, way in enumerate(_ways(view)))
        advice = f"{lines[0].text}: that wins most often{told and f', given that {told}'}."
        return Hint(view.turn, advice, lines, _DRAW_NOTE)
    return poker.hint(view, _best_draw(view) if view.phase == "bet1" and most else "")


def _line(view: View, way: _Way, best: bool) -> HintLine:
    text = move_text(view, way.move)
    return HintLine(way.move, text, f"Wins {about(way.wins)}", way.wins, _odds(way).capitalize(), best)


def _odds(way: _Way) -> str:
    return ", ".join(f"{kind.text.lower()} {percent(odd)}" for kind, odd in by_category(way.finals).items())


def _best_draw(view: View) -> str:
    best, now = _ways(view)[0], category(strength(own_cards(view)))
    better = sum(ways for final, ways in best.finals.items() if category(final) > max(now, Category.TWO_PAIR))
    outs = f", with {counted(better, 'out')}" if better and len(best.move.split()) == 2 else ""
    return f"Your best draw will be to {move_within(view, best.move)}{outs}: {_odds(best)}."


def _draw_told(name: str, drew: int) -> str:
    return f"{name} drew {drew}" if drew else f"{name} stood pat"


def discard_answer(view: View, made: str = "") -> Answer:
    """A draw is worth its chance to win, times the pot within reach. The one `made` keeps its spelling."""
    pot, words = float(exact_price(view)[1]), set(made.split())
    moves = [
        RatedMove(made if words == set(way.move.split()) else way.move, float(place == 0), way.wins * pot)
        for place, way in enumerate(_ways(view))
    ]
    return Answer(tuple(moves), solved=False, margin=_MARGIN * pot)


def _ways(view: View) -> list[_Way]:
    """Every legal way to draw, best first."""
    cards, most = own_cards(view), int(view.rules["max_discards"])
    draws, ways = tuple([seat.drew for seat in rivals(view).values()]), []
    for thrown in (thrown for count in range(most + 1) for thrown in combinations(cards, count)):
        finals = final_strengths(cards, thrown)
        won = sum([_wins(final, most, draws) * times for final, times in finals.items()])
        ways.append(_Way(won / sum(finals.values()), draw_action(thrown), finals))
    return sorted(ways, key=lambda way: -round(way.wins, 12))


@lru_cache(maxsize=2**16)
def _wins(final: int, most: int, draws: tuple[int | None, ...]) -> float:
    """The chance to beat every rival, given how many cards each drew: None if they have yet to."""
    return prod([standing_against(final, drew, most) for drew in draws])

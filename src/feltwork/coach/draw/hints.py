"""The coach's hint at five-card draw: what each way to discard can make, and the price of a call."""

from collections.abc import Sequence
from itertools import combinations
from math import prod

from feltwork.cards import Card, card_label
from feltwork.coach.poker.phrases import about, percent, price
from feltwork.errors import IllegalMoveError
from feltwork.games.draw import strength
from feltwork.games.narration import listed
from feltwork.games.poker.evaluate import phrase
from feltwork.odds.draw.outcomes import by_category, final_strengths
from feltwork.odds.draw.standing import standing, standing_against
from feltwork.protocol import Hint, HintLine, View

_DRAW_NOTE = (
    "The odds of each final hand are exact. How often you win is an estimate, against the players still in. "
    "It goes by how many cards each drew, and not by their bets."
)


def hint(view: View) -> Hint:
    """For a viewer who is asked to act. It blocks for some hundredths of a second."""
    if not (view.mine and view.mine.to_act):
        raise IllegalMoveError("There is no move to give a hint on. Ask when it is your turn.")
    cards, most = view.mine.hands[0].cards, int(view.rules["max_discards"])
    rivals = [seat for at, seat in enumerate(view.seats) if seat and seat.playing and at != view.you]
    draws = [seat.drew for seat in rivals]
    told = listed([_draw_told(seat.name, seat.drew) for seat in rivals if seat.drew is not None and most])
    if view.phase == "draw":
        lines = _discard_lines(cards, most, draws)
        advice = f"{lines[0].text}: that wins most often{told and f', given that {told}'}."
        return Hint(view.turn, advice, lines, _DRAW_NOTE)
    note = ""
    if view.phase == "bet1" and most:
        best = _discard_lines(cards, most, draws)[0]
        note = f"Your best draw will be to {best.text[0].lower()}{best.text[1:]}. {best.detail}."
    own = strength(cards)
    if told:
        worth = f"Given that {told}, you win {about(_wins(own, most, draws))} of the time with {phrase(own)}"
    else:
        worth = f"With {phrase(own)}, you beat {about(standing(own, after_draw=False))} of all hands"
    cost, lines = price(view)
    caution = ", but a player who bets usually holds one of the better ones" if lines else ""
    return Hint(view.turn, f"{cost} {worth}{caution}.", lines, note)


def _draw_told(name: str, drew: int) -> str:
    return f"{name} drew {drew}" if drew else f"{name} stood pat"


def _wins(final: int, most: int, draws: Sequence[int | None]) -> float:
    """The chance to beat every rival, given how many cards each drew: None if they have yet to."""
    return prod([standing_against(final, drew, most) for drew in draws])


def _discard_lines(cards: tuple[Card, ...], most: int, draws: Sequence[int | None]) -> tuple[HintLine, ...]:
    """Every legal way to draw, best first."""
    ways = []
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

"""The coach's hint at poker: what each way to discard can make, and the price of a call."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from math import prod

from feltwork.cards import Card, card_label
from feltwork.errors import IllegalMoveError
from feltwork.games.draw import strength
from feltwork.games.narration import listed
from feltwork.games.poker.evaluate import phrase
from feltwork.odds.draw.outcomes import by_category, final_strengths
from feltwork.odds.draw.standing import standing, standing_against
from feltwork.odds.poker.table import price_of_staying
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
        worth = f"Given that {told}, you win {_about(_wins(own, most, draws))} of the time with {phrase(own)}"
    else:
        worth = f"With {phrase(own)}, you beat {_about(standing(own, after_draw=False))} of all hands"
    cost, pot = price_of_staying(view)
    if not cost:
        return Hint(view.turn, f"A check is free, so do not fold. {worth}.", note=note)
    needed = _percent(Fraction(cost, pot + cost))
    odds = f"{pot / cost:,.1f}".removesuffix(".0")
    return Hint(
        view.turn,
        f"A call costs {cost:,} to win {pot:,}, so it pays if you win more than {needed} of the time. "
        f"{worth}, but a player who bets usually holds one of the better ones.",
        (HintLine("call", f"Call {cost:,}", f"Needs {needed}", detail=f"Pot odds of {odds} to 1"),),
        note,
    )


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
        odds = ", ".join(f"{kind.text.lower()} {_percent(odd)}" for kind, odd in by_category(finals).items())
        ways.append((share, thrown, odds.capitalize()))
    ways.sort(key=lambda way: -way[0])
    return tuple(
        HintLine(
            f"discard {' '.join(thrown)}" if thrown else "pat",
            f"Discard {' '.join(map(card_label, thrown))}" if thrown else "Stand pat",
            f"Wins {_about(share)}",
            share,
            odds,
            best=place == 0,
        )
        for place, (share, thrown, odds) in enumerate(ways)
    )


def _about(share: float) -> str:
    return "over 99%" if share > 0.99 else "under 1%" if share < 0.01 else f"about {share:.0%}"


def _percent(chance: Fraction) -> str:
    """A rare hand keeps two digits, so that it never reads as impossible."""
    percent = float(100 * chance)
    digits = 1 if percent >= 1 else 2 if percent >= 0.1 else 3 if percent >= 0.01 else 5
    return f"{percent:.{digits}f}".rstrip("0").removesuffix(".") + "%"

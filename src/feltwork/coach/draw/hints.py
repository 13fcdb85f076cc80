"""The coach's hint at poker: what each way to discard can make, and the price of a call."""

from fractions import Fraction
from itertools import combinations

from feltwork.cards import Card, card_label
from feltwork.errors import IllegalMoveError
from feltwork.games.draw import strength
from feltwork.games.draw.ranking import phrase
from feltwork.odds.draw.outcomes import by_category, final_strengths
from feltwork.odds.draw.standing import price_of_staying, standing
from feltwork.protocol import Hint, HintLine, View

_DRAW_NOTE = (
    "The odds of each final hand are exact. How many hands you beat is an estimate, against one opponent "
    "who draws sensibly and whose bets tell you nothing."
)


def hint(view: View) -> Hint:
    """For a viewer who is asked to act. It blocks for some hundredths of a second."""
    if not (view.mine and view.mine.to_act):
        raise IllegalMoveError("There is no move to give a hint on. Ask when it is your turn.")
    cards, most = view.mine.hands[0].cards, int(view.rules["max_discards"])
    if view.phase == "draw":
        lines = _discard_lines(cards, most)
        advice = f"{lines[0].text}: that makes the best hand on average."
        return Hint(view.turn, advice, lines, _DRAW_NOTE)
    note = ""
    if view.phase == "bet1" and most:
        best = _discard_lines(cards, most)[0]
        note = f"Your best draw will be to {best.text[0].lower()}{best.text[1:]}. {best.detail}."
    share = standing(strength(cards), after_draw=view.phase == "bet2" and most > 0)
    worth = f"With {phrase(strength(cards))}, you beat {_about(share)} of all hands"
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


def _discard_lines(cards: tuple[Card, ...], most: int) -> tuple[HintLine, ...]:
    """Every legal way to draw, best first."""
    ways = []
    for thrown in (thrown for count in range(most + 1) for thrown in combinations(cards, count)):
        draws = final_strengths(cards, thrown)
        share = sum(standing(final, most > 0) * times for final, times in draws.items()) / draws.total()
        odds = ", ".join(f"{kind.text.lower()} {_percent(odd)}" for kind, odd in by_category(draws).items())
        ways.append((share, thrown, odds.capitalize()))
    ways.sort(key=lambda way: -way[0])
    return tuple(
        HintLine(
            f"discard {' '.join(thrown)}" if thrown else "pat",
            f"Discard {' '.join(map(card_label, thrown))}" if thrown else "Stand pat",
            f"Beats {_about(share)}",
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

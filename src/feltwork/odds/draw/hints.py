"""The coach's hint at five-card draw, which adds the discards to any poker hint."""

from feltwork.errors import IllegalMoveError
from feltwork.games.draw import Category, category, strength
from feltwork.games.narration import counted, listed
from feltwork.odds.draw.choices import discard_lines
from feltwork.odds.draw.outcomes import final_strengths
from feltwork.odds.poker import hints as poker
from feltwork.protocol import Hint, View
from feltwork.strategy.poker.table import own_cards, rivals

_DRAW_NOTE = (
    "The odds of each final hand are exact. How often you win is an estimate, against the players still in. "
    "It goes by how many cards each drew, and not by their bets."
)


def hint(view: View) -> Hint:
    """For a viewer who is asked to act. It blocks for some hundredths of a second."""
    if not (view.mine and view.mine.to_act):
        raise IllegalMoveError("There is no move to give a hint on. Ask when it is your turn.")
    most = view.rules["max_discards"]
    drawn = [(seat.name, seat.drew) for seat in rivals(view).values() if seat.drew is not None]
    told = listed([_draw_told(name, drew) for name, drew in drawn]) if most else ""
    if view.phase == "draw":
        lines = discard_lines(view)
        advice = f"{lines[0].text}: that wins most often{told and f', given that {told}'}."
        return Hint(view.turn, advice, lines, _DRAW_NOTE)
    return poker.hint(view, _best_draw(view) if view.phase == "bet1" and most else "")


def _best_draw(view: View) -> str:
    best, cards = discard_lines(view)[0], own_cards(view)
    finals, now = final_strengths(cards, best.do.split()[1:]), category(strength(cards))
    better = sum(ways for final, ways in finals.items() if category(final) > max(now, Category.TWO_PAIR))
    outs = f", with {counted(better, 'out')}" if better and len(best.do.split()) == 2 else ""
    return f"Your best draw will be to {best.text[0].lower()}{best.text[1:]}{outs}: {best.detail.lower()}."


def _draw_told(name: str, drew: int) -> str:
    return f"{name} drew {drew}" if drew else f"{name} stood pat"

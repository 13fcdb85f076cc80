"""A hint at poker: the move and why, the equity, the price of a call, the outs, and a rival's range."""

from feltwork.games.hand_history import hand_of
from feltwork.odds.poker.advice import advise
from feltwork.odds.poker.hand_facts import draws_text, holding_text
from feltwork.odds.poker.phrases import lines_note, move_lines, price_sentence
from feltwork.odds.poker.reasons import advice_text, comparison_text, figures_text
from feltwork.protocol import Hint, View
from feltwork.strategy.answer import Answer, wagered

UNKNOWN = "The coach does not know this decision, so it names no move."
_TWO_RUNS = "On average, once and twice are worth exactly the same. Running it twice evens out the luck."


def hint(view: View, draws: str = "") -> Hint:
    """For a viewer who is asked to act. `draws` tells of outs that are not the board's."""
    if view.option("twice"):
        return Hint(view.turn, _TWO_RUNS)
    return hint_from(view, advise(hand_of(view)), draws)


def hint_from(view: View, answer: Answer | None, draws: str = "") -> Hint:
    from feltwork.odds.poker.range_squares import rival_squares

    draws = draws or draws_text(view)
    if answer is None:
        price = price_sentence(view) if view.option("call") or view.option("check") else ""
        return Hint(view.turn, "\n".join(filter(None, (UNKNOWN, price, holding_text(view), draws))))
    advice = f"{advice_text(view, answer, bool(draws))} {comparison_text(view, answer)}".strip()
    wagers = [rated for rated in answer.moves if wagered(rated.move)]
    wager = max(wagers, key=lambda rated: (rated.share, rated.value), default=None)
    return Hint(
        view.turn,
        "\n".join(filter(None, (advice, figures_text(view, answer), draws))),
        move_lines(view, answer),
        lines_note(view, answer),
        wagered(wager.move) if wager and wager.share else None,
        rival_squares(view, answer.play) if answer.play else None,
    )

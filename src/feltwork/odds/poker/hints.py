"""A hint at poker: the move and why, the equity, the price of a call, the outs, and a rival's range."""

from feltwork.games.hand_history import hand_of
from feltwork.games.narration import counted, listed
from feltwork.games.poker import HOLDEM
from feltwork.games.poker.evaluate import Category
from feltwork.odds.poker.losses import wagered
from feltwork.odds.poker.outs import chance_to_hit, outs
from feltwork.odds.poker.phrases import lines_note, move_lines, percent, price_sentence
from feltwork.odds.poker.reasons import advice_text, comparison_text, figures_text
from feltwork.protocol import Hint, View
from feltwork.strategy.answer import Answer
from feltwork.strategy.poker.table import variant_of

UNKNOWN = "The coach does not know this decision, so it names no move."
_TWO_RUNS = "On average, once and twice are worth exactly the same. Running it twice evens out the luck."


def hint(view: View, draws: str = "") -> Hint:
    """For a viewer who is asked to act. `draws` tells of outs that are not the board's."""
    from feltwork.odds.poker.advice import advise

    if view.option("twice"):
        return Hint(view.turn, _TWO_RUNS)
    return hint_from(view, advise(hand_of(view)), draws)


def hint_from(view: View, answer: Answer | None, draws: str = "") -> Hint:
    from feltwork.odds.poker.range_squares import rival_squares

    draws = draws or _draws(view)
    if answer is None:
        price = price_sentence(view) if view.option("call") or view.option("check") else ""
        return Hint(view.turn, "\n".join(filter(None, (UNKNOWN, price, draws))))
    advice = f"{advice_text(view, answer, bool(draws))} {comparison_text(view, answer)}".strip()
    wagers = [rated for rated in answer.moves if wagered(rated.move)]
    wager = max(wagers, key=lambda rated: (rated.share, rated.value or 0), default=None)
    return Hint(
        view.turn,
        "\n".join(filter(None, (advice, figures_text(view, answer), draws))),
        move_lines(view, answer),
        lines_note(view, answer),
        wagered(wager.move) if wager and wager.share else None,
        rival_squares(view, answer.play) if answer.play else None,
    )


def _draws(view: View) -> str:
    assert view.mine
    variant, cards = variant_of(view), view.mine.hands[0].cards
    if variant.hand_types != HOLDEM.variant.hand_types or view.second_board:
        return ""
    own_discards = (event for event in view.events if event.kind == "discard" and event.seat == view.you)
    thrown = tuple(card for event in own_discards for card in event.cards)
    found = outs(variant, cards, view.board, thrown)
    if not found:
        return ""
    kinds = listed([f"{len(found[kind])} for {_named(kind)}" for kind in sorted(found, reverse=True)])
    count, to_come = sum(map(len, found.values())), variant.board_size - len(view.board)
    unseen = len(variant.deck) - len(cards + view.board + thrown)
    odds = f"{percent(chance_to_hit(count, unseen, 1))} on the next card"
    if to_come > 1:
        odds += f", and {percent(chance_to_hit(count, unseen, to_come))} by the {variant.streets[-1].name}"
    made = f": {kinds}" if len(found) > 1 else f" to {_named(*found)}"
    return f"You have {counted(count, 'out')}{made}. The chance to hit one is {odds}."


def _named(kind: Category) -> str:
    return kind.text.lower() if kind == Category.FOUR_OF_A_KIND else f"a {kind.text.lower()}"

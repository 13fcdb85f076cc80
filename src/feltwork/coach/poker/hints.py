"""A plain hint at any poker game: the hand, its draws, and the price of a call. It chooses no move."""

from feltwork.cards import Card
from feltwork.coach.poker.phrases import about, percent, price
from feltwork.games.narration import counted, listed
from feltwork.games.poker import Variant
from feltwork.games.poker.evaluate import Category, phrase
from feltwork.odds.poker.outs import chance_to_hit, outs
from feltwork.odds.poker.standing import share_beaten, starting_share
from feltwork.odds.poker.table import variant_of
from feltwork.protocol import Hint, View

_ESTIMATE = (
    "How your hand ranks is an estimate, against one random hand: a player who bets usually has better."
)


def hint(view: View) -> Hint:
    """For a viewer who is asked to act."""
    assert view.mine
    variant, cards = variant_of(view), view.mine.hands[0].cards
    cost, lines = ("", ()) if view.phase == "draw" else price(view)
    draws = _draws(view, variant, cards)
    exact = listed(["the price"] * bool(lines) + ["the odds of your draw"] * bool(draws))
    note = [
        exact and f"{exact.capitalize()} {'are' if draws else 'is'} exact.",
        draws and "A draw that comes in can still lose.",
        _ESTIMATE,
    ]
    text = [_standing(view, variant, cards), draws, cost]
    return Hint(view.turn, " ".join(filter(None, text)), lines, " ".join(filter(None, note)))


def _standing(view: View, variant: Variant, cards: tuple[Card, ...]) -> str:
    hand = phrase(variant.strength(cards, view.board))
    if variant.board_size and not view.board:
        return f"You have {hand}, a better start than {about(starting_share(variant, cards))} of hands."
    beaten = about(share_beaten(variant, cards, view.board))
    return f"You have {hand}, which beats {beaten} of hands as the cards lie."


def _draws(view: View, variant: Variant, cards: tuple[Card, ...]) -> str:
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

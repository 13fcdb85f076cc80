"""Sampled equity in the stud, split-pot and short-deck games: ours beside PokerKit's, on one thread."""

import time

import pokerkit
from pokerkit import Card, Deck, calculate_equities

from feltwork.games.catalog import find_poker
from feltwork.odds import equity

OUR_DEALS, THEIR_DEALS = 100_000, 400
_OMAHA, _HIGH = pokerkit.OmahaHoldemHand, pokerkit.StandardHighHand
# Two hands, and PokerKit's hand types.
QUESTIONS = {
    "omaha5": ("AsAdKsKd2c", "9h8h7c6c5d", (_OMAHA,)),
    "omaha8": ("As2s3dKd", "KhKcQhJc", (_OMAHA, pokerkit.OmahaEightOrBetterLowHand)),
    "shortdeck": ("AsKs", "QhQd", (pokerkit.ShortDeckHoldemHand,)),
    "stud": ("AsKsQs", "9h9d2c", (_HIGH,)),
    "stud8": ("As2s3s", "KhKd9c", (_HIGH, pokerkit.EightOrBetterLowHand)),
    "razz": ("As2s3d", "8h7d4c", (pokerkit.RegularLowHand,)),
}


def _compare(game: str, hands: list[str], hand_types: tuple[type[pokerkit.Hand], ...]) -> None:
    variant = find_poker(game).variant
    deck = Deck.STANDARD if len(variant.deck) == len(Deck.STANDARD) else Deck.SHORT_DECK_HOLDEM
    ranges = [[tuple(Card.parse(hand))] for hand in hands]
    equity(hands, game=game, deals=1)  # builds the tables, as importing PokerKit has built its own
    began = time.process_time()
    ours = equity(hands, game=game, deals=OUR_DEALS, workers=1).equity[0]
    between = time.process_time()
    theirs, _ = calculate_equities(
        ranges, (), variant.hand_size, variant.board_size, deck, hand_types, sample_count=THEIR_DEALS
    )
    our_rate, their_rate = OUR_DEALS / (between - began), THEIR_DEALS / (time.process_time() - between)
    print(f"{variant.title}: {ours:.1%} for {hands[0]}, and by PokerKit's smaller sample {theirs:.1%}")
    print(f"  {our_rate:,.0f} deals a CPU-second, {our_rate / their_rate:,.0f} times PokerKit")


if __name__ == "__main__":
    for name, (one, other, kinds) in QUESTIONS.items():
        _compare(name, [one, other], kinds)

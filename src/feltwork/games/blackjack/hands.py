"""What a blackjack hand counts, and what it wins."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

from feltwork.cards import DECK, Card
from feltwork.chips import CHIP, Chips
from feltwork.games.blackjack.rules import Rules

Outcome: TypeAlias = Literal["surrender", "bust", "blackjack", "win", "push", "lose"]

# An ace is 1 here; `count` decides when it is 11.
POINTS = {card: min("A23456789TJQK".index(card[0]) + 1, 10) for card in DECK}


class PlayerHand(Struct, frozen=True, array_like=True, gc=False):
    cards: tuple[Card, ...]
    stake: Chips
    split: bool = False
    surrendered: bool = False
    spot: int = 0  # which of its seat's bets it comes from


def count(cards: Iterable[Card]) -> tuple[int, bool]:
    """The total, and whether it is soft: whether an ace is counting 11."""
    total, has_ace = 0, False
    for card in cards:
        points = POINTS[card]
        total += points
        if points == 1:
            has_ace = True
    return (total + 10, True) if has_ace and total <= 11 else (total, False)


def is_natural(rules: Rules, cards: tuple[Card, ...], split: bool = False) -> bool:
    return len(cards) == 2 and rules.naturals and not split and count(cards)[0] == 21


def is_charlie(rules: Rules, cards: tuple[Card, ...]) -> bool:
    return 0 < rules.charlie <= len(cards) and count(cards)[0] <= 21


def outcome(rules: Rules, hand: PlayerHand, dealer: tuple[Card, ...]) -> Outcome:
    if hand.surrendered:
        return "surrender"
    total = count(hand.cards)[0]
    if total > 21:
        return "bust"
    dealer_total = count(dealer)[0]
    natural = total == 21 and is_natural(rules, hand.cards, hand.split)
    dealer_natural = dealer_total == 21 and is_natural(rules, dealer)
    if natural != dealer_natural:
        return "blackjack" if natural else "lose"
    if dealer_total > 21 or total > dealer_total or is_charlie(rules, hand.cards):
        return "win"
    if total < dealer_total or rules.ties == "dealer" or (rules.ties == "dealer_at_21" and total == 21):
        return "lose"
    return "push"


def payout(rules: Rules, stake: Chips, result: Outcome) -> Chips:
    """All that comes back for a hand, its stake included."""
    if result == "win":
        return 2 * stake
    if result == "push":
        return stake
    if result == "blackjack":
        return stake + stake * rules.natural_payout // CHIP
    return stake // 2 if result == "surrender" else 0


def spared(rules: Rules, hands: tuple[PlayerHand, ...], bet: Chips) -> Chips:
    """What a seat gets back from a dealer's natural: under `original_bets_only`, all but its first bets."""
    if not (rules.original_bets_only and hands):
        return 0
    return sum([hand.stake for hand in hands]) - bet * (hands[-1].spot + 1)


def insurance_price(hands: Iterable[PlayerHand]) -> Chips:
    """A seat insures all of its spots, or none."""
    return sum([hand.stake // 2 for hand in hands])

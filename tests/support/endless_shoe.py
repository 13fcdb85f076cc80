"""Blackjack's edge by plain recursion, where no card changes the next one's chances. It shares no code.

The rules are the casino's without surrender. A Charlie of 0 cards is none.
"""

from collections import Counter
from functools import cache
from itertools import product

CHANCES = {card: (4 if card == 10 else 1) / 13 for card in range(1, 11)}
TO_A_NATURAL = {1: 10, 10: 1}


def mean(value_of):
    return sum(chance * value_of(card) for card, chance in CHANCES.items())


def total(hand):
    return sum(hand) + 10 * (1 in hand and sum(hand) <= 11)


def with_card(hand, card):
    return tuple(sorted((*hand, card)))


@cache
def dealer_totals(hand):
    """Given no natural."""
    if total(hand) >= 17:
        return {total(hand): 1}
    ruled_out, totals = TO_A_NATURAL.get(hand[0]) if len(hand) == 1 else None, Counter()
    for card in CHANCES.keys() - {ruled_out}:
        for end, chance in dealer_totals(with_card(hand, card)).items():
            totals[end] += chance * CHANCES[card] / (1 - CHANCES.get(ruled_out, 0))
    return totals


@cache
def stand(own, up):
    ends = dealer_totals((up,)).items()
    return (
        -1
        if own > 21
        else sum(chance * (1 if end > 21 or own > end else -(own < end)) for end, chance in ends)
    )


@cache
def best(hand, up, charlie):
    if total(hand) <= 21 and len(hand) == charlie:
        return 1
    values = [stand(total(hand), up)]
    if total(hand) < 21:
        values.append(mean(lambda card: best(with_card(hand, card), up, charlie)))
    if total(hand) < 21 and len(hand) == 2:
        values.append(2 * mean(lambda card: stand(total((*hand, card)), up)))
    return max(values)


@cache
def split(card, up, charlie, waiting=2, hands=2):
    """Of the hands that wait for their second card."""
    if card == 1:
        return 2 * mean(lambda second: stand(total((1, second)), up))

    def given(second):
        played = best(with_card((card,), second), up, charlie) + split(card, up, charlie, waiting - 1, hands)
        again = second == card and hands < 4
        return max(played, split(card, up, charlie, waiting + 1, hands + 1)) if again else played

    return waiting and mean(given)


def endless_edge(charlie):
    edge = 0
    for up, first, second in product(CHANCES, repeat=3):
        hand, natural = with_card((first,), second), CHANCES.get(TO_A_NATURAL.get(up), 0)
        played = max(best(hand, up, charlie), split(first, up, charlie) if first == second else -1)
        value = 1.5 * (1 - natural) if hand == (1, 10) else (1 - natural) * played - natural
        edge += CHANCES[up] * CHANCES[first] * CHANCES[second] * value
    return edge

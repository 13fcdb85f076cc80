"""Turns rules and a chart into a state machine that is fed one card at a time.

The engine is asked here, once, which moves are legal and what each result pays. The compiled code only
looks that up.
"""

from collections.abc import Callable, Hashable
from functools import partial
from itertools import product
from typing import TypeAlias

from feltwork.cards import Card
from feltwork.chips import CHIP
from feltwork.games.blackjack import Rules
from feltwork.games.blackjack.hands import POINTS, PlayerHand, count, is_natural, outcome, payout
from feltwork.games.blackjack.moves import hand_verbs
from feltwork.odds.simulation.layout import (
    BUST,
    CHECK_FOR_NATURAL,
    DOUBLED,
    ENDINGS,
    NATURAL,
    NOTHING,
    PLAY_OUT,
    ROW,
    SPLIT,
    SURRENDERED,
    Record,
)
from feltwork.strategy.charts import Chart

_Cards: TypeAlias = tuple[Card, ...]

_KINDS = tuple(rank + "s" for rank in "A23456789T")


def fill_machine(game: Record, rules: Rules, chart: Chart) -> None:
    """Fill the states and payouts of a `GAME` record."""
    machine = _Machine(rules, chart)
    for up, hole in product(_KINDS, repeat=2):
        dealer = (up,) if rules.hole_card == "none" else (up, hole)
        game["player_start"][POINTS[up], POINTS[hole]] = machine.player(dealer)
        for duty in (NOTHING, CHECK_FOR_NATURAL, PLAY_OUT):
            game["dealer_start"][duty, POINTS[up], POINTS[hole]] = machine.dealer(duty, dealer)
    if rules.max_split_hands > 1:
        for up, may_split in product(_KINDS, (0, 1)):
            hands = 2 if may_split else rules.max_split_hands
            game["split_start"][may_split, POINTS[up]] = machine.dealing((up,), hands, 2, ())
    game["next_state"].reshape(-1, ROW)[: len(machine.rows), 1 : len(_KINDS) + 1] = machine.rows
    for ending, hand in machine.player_endings.items():
        game["duty"][ending] = _duty(ending)
        for dealer_ending, cards in machine.dealer_endings.items():
            game["net"][ending, dealer_ending] = _net(rules, hand, cards)


def _duty(ending: int) -> int:
    if ending == NATURAL:
        return CHECK_FOR_NATURAL
    return PLAY_OUT if ending % DOUBLED <= 21 else NOTHING


def _net(rules: Rules, hand: PlayerHand, dealer: _Cards) -> int:
    net = payout(rules, hand.stake, outcome(rules, hand, dealer)) - hand.stake
    # Without chips, a natural is a win like any other.
    return net if rules.betting else min(net, CHIP)


def _likeness(cards: _Cards) -> Hashable:
    """All that matters about a hand that draws. Only one of under two cards can become a natural."""
    return count(cards), min(len(cards), 2)


class _Machine:
    """Each method gives the state for a moment of play, and adds all that can follow from it."""

    def __init__(self, rules: Rules, chart: Chart) -> None:
        self.rules, self.chart = rules, chart
        self.rows = [[ending * ROW] * len(_KINDS) for ending in range(ENDINGS)]
        self.states: dict[Hashable, int] = {}
        # An example of each ending, for the engine to judge.
        self.player_endings: dict[int, PlayerHand] = {}
        self.dealer_endings: dict[int, _Cards] = {}

    def player(self, dealer: _Cards) -> int:
        if is_natural(self.rules, dealer):
            return self.dealing((), 1, 2, ())
        return self.dealing(dealer if self.rules.hole_card == "early" else dealer[:1], 1, 2, ())

    def dealing(self, dealer: _Cards, hands: int, to_come: int, cards: _Cards) -> int:
        """A hand gets its first two cards. With no `dealer`, a peek has already ended the round."""
        if not to_come:
            hand = PlayerHand(cards, CHIP, split=hands > 1)
            return self._choosing(dealer[:1], dealer, hands, hand) if dealer else self._ended(hand)
        then = partial(self.dealing, dealer, hands, to_come - 1)
        key = ("deal", dealer, hands, to_come, cards)
        return self._state(key, cards, then if self.rules.player_cards else lambda _ignored: then(()))

    def dealer(self, duty: int, cards: _Cards) -> int:
        total, soft = count(cards)
        ending = NATURAL if is_natural(self.rules, cards) else min(total, BUST)
        self.dealer_endings[ending] = cards
        if duty == PLAY_OUT:
            draws = total < 17 or (total == 17 and soft and self.rules.hit_soft_17)
        else:
            draws = duty == CHECK_FOR_NATURAL and len(cards) == 1 and total >= 10
        if draws:
            return self._state(("dealer", duty, _likeness(cards)), cards, partial(self.dealer, duty))
        return ending * ROW

    def _choosing(self, face_up: _Cards, after_a_hit: _Cards, hands: int, hand: PlayerHand) -> int:
        """The player sees the dealer's `face_up` cards. A hit turns an early hole card."""
        legal = hand_verbs(self.rules, (hand,) * hands, 0, stack=CHIP)
        match self.chart.move(hand.cards, face_up, legal) if legal else "stand":
            case "hit":
                key = ("hit", _likeness(after_a_hit), _likeness(hand.cards))
                return self._state(key, hand.cards, partial(self._after_a_hit, after_a_hit))
            case "double":
                return self._state(("double", _likeness(hand.cards)), hand.cards, self._after_a_double)
            case "split":
                return SPLIT * ROW
            case "surrender":
                return self._ended(PlayerHand(hand.cards, CHIP, surrendered=True))
            case _:
                return self._ended(hand)

    def _after_a_hit(self, face_up: _Cards, cards: _Cards) -> int:
        return self._choosing(face_up, face_up, 1, PlayerHand(cards, CHIP))

    def _after_a_double(self, cards: _Cards) -> int:
        return self._ended(PlayerHand(cards, 2 * CHIP))

    def _ended(self, hand: PlayerHand) -> int:
        if hand.surrendered:
            ending = SURRENDERED
        elif is_natural(self.rules, hand.cards, hand.split):
            ending = NATURAL
        else:
            ending = min(count(hand.cards)[0], BUST) + (DOUBLED if hand.stake > CHIP else 0)
        self.player_endings[ending] = hand
        return ending * ROW

    def _state(self, key: Hashable, cards: _Cards, then: Callable[[_Cards], int]) -> int:
        """The state in which `cards` wait for one more. Moments with the same key share one."""
        if key not in self.states:
            row = [then((*cards, card)) for card in _KINDS]
            self.states[key] = len(self.rows) * ROW
            self.rows.append(row)
        return self.states[key]

"""What every poker drill is made of."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from feltwork.cards import SUITS, Card, parse_cards
from feltwork.games.hand_history import HandHistory
from feltwork.protocol import HintLine, Option
from feltwork.protocol.coach import Place


class Question(NamedTuple):
    prompt: str
    facts: tuple[str, ...]
    places: tuple[Place, ...]
    options: tuple[Option, ...]
    right: frozenset[str]  # verbs; more than one where the coach mixes them
    answer: str  # the best move and why, in sentences
    lines: tuple[HintLine, ...]
    note: str
    hand: HandHistory | None = None  # up to the decision, if the question is one from a hand
    moves: Mapping[str, str] = {}  # by verb, the command that it stands for in that hand
    costs: Mapping[str, str] = {}  # by verb, what a wrong move loses, in a sentence


class Variation(NamedTuple):
    """What changes from one asking of a topic to the next, so that the answer is not learnt by sight."""

    suits: str  # what each of `SUITS` becomes
    number: int

    def cards(self, text: str) -> tuple[Card, ...]:
        return tuple(card[0] + self.suits[SUITS.index(card[1])] for card in parse_cards(text))


class Kind(NamedTuple):
    title: str
    topics: Mapping[str, Callable[[Variation], Question]]  # by a key that is kept in the store
    plays_on: bool = False  # on the turn and the river, against the solution

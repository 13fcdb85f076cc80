"""Plays poker players against each other through the engine, and measures who wins."""

import math
import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from feltwork.bots.draw import Player
from feltwork.cards import DECK, Card
from feltwork.chips import CHIP, Chips
from feltwork.errors import IllegalMoveError, InputError, UnreadableError, quoted
from feltwork.games import RandomChance
from feltwork.games.draw import DRAW, Rules
from feltwork.games.narration import seat_names

STACK = 1000 * CHIP
_STANDARD = Rules()


class Entrant(NamedTuple):
    name: str
    play: Player


class Score(NamedTuple):
    """The first entrant's result."""

    hands: int
    antes_per_hand: float
    standard_error: float | None  # one deal gives none


def scores(
    entrants: Sequence[Entrant], hands: int, seed: int | None, rules: Rules = _STANDARD, stack: Chips = STACK
) -> Iterator[Score]:
    """The score so far, after each deal. Everyone plays a deal from every seat, to cancel out luck."""
    seats, seeds = len(entrants), random.Random(seed)
    dealer, total, squares = RandomChance(seeds.getrandbits(64)), 0, 0
    for deals in range(1, math.ceil(hands / seats) + 1):
        deck, luck, won = dealer.shuffled(DECK), seeds.getrandbits(64), 0
        for seat in range(seats):
            seated = [entrants[(other - seat) % seats] for other in range(seats)]
            won += _play_hand(seated, deck, rules, stack, luck)[seat] - stack
        total, squares = total + won, squares + won * won
        scale = deals * seats * rules.ante
        error = math.sqrt((deals * squares - total * total) / (deals - 1)) / scale if deals > 1 else None
        yield Score(deals * seats, total / scale, error)


def _play_hand(
    seated: Sequence[Entrant], deck: Sequence[Card], rules: Rules, stack: Chips, luck: int
) -> tuple[Chips, ...]:
    round, names = DRAW.deal(rules, [stack] * len(seated), 0, deck), seat_names(len(seated))
    # A seat's own luck is repeated with its cards, so players who would act alike do.
    chances = [RandomChance(luck + seat) for seat in range(len(seated))]
    while (seat := round.actor) is not None:
        action = seated[seat].play(DRAW.view(round, seat, names), chances[seat])
        try:
            round = DRAW.apply(round, seat, action, chances[seat])
        except (UnreadableError, IllegalMoveError) as error:
            raise InputError(
                f"{seated[seat].name} answered {quoted(action)}, which is refused. {error}"
            ) from None
    return round.stacks

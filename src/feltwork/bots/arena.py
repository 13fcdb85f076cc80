"""Plays poker players against each other through the engine, and measures who wins."""

import math
import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from feltwork.bots.players import Player
from feltwork.cards import Card
from feltwork.chips import CHIP, Chips
from feltwork.errors import IllegalMoveError, InputError, UnreadableError, quoted
from feltwork.games import GAMES, RandomChance
from feltwork.games.narration import listed, seat_names
from feltwork.games.poker import DRAW, Poker, Rules

STACK = 1000 * CHIP


class Entrant(NamedTuple):
    name: str
    play: Player


class Score(NamedTuple):
    """The first entrant's result."""

    hands: int
    won: float  # big blinds in 100 hands or, without blinds, antes a hand
    standard_error: float | None  # one deal gives none


def find_poker(name: str) -> Poker:
    games = {known: game for known, game in GAMES.items() if isinstance(game, Poker)}
    if name.lower() not in games:
        raise InputError(f"There is no poker game called {quoted(name)}. Choose {listed(list(games), 'or')}.")
    return games[name.lower()]


def scores(
    entrants: Sequence[Entrant],
    hands: int,
    seed: int | None,
    rules: Rules | None = None,
    stack: Chips = STACK,
    game: Poker = DRAW,
) -> Iterator[Score]:
    """The score so far, after each deal. Everyone plays a deal from every seat, to cancel out luck."""
    rules = rules or game.variant.rules
    unit = rules.big_blind / 100 or rules.ante
    if not unit:
        raise InputError("A match is scored in big blinds or antes. Set big_blind or ante above 0.")
    seats, seeds = len(entrants), random.Random(seed)
    dealer, total, squares = RandomChance(seeds.getrandbits(64)), 0, 0
    for deals in range(1, math.ceil(hands / seats) + 1):
        deck, luck, won = dealer.shuffled(game.variant.deck), seeds.getrandbits(64), 0
        for seat in range(seats):
            seated = [entrants[(other - seat) % seats] for other in range(seats)]
            won += _play_hand(game, seated, deck, rules, stack, luck)[seat] - stack
        total, squares = total + won, squares + won * won
        scale = deals * seats * unit
        error = math.sqrt((deals * squares - total * total) / (deals - 1)) / scale if deals > 1 else None
        yield Score(deals * seats, total / scale, error)


def _play_hand(
    game: Poker, seated: Sequence[Entrant], deck: Sequence[Card], rules: Rules, stack: Chips, luck: int
) -> tuple[Chips, ...]:
    round, names = game.deal(rules, [stack] * len(seated), 0, deck), seat_names(len(seated))
    # A seat's own luck is repeated with its cards, so players who would act alike do.
    chances = [RandomChance(luck + seat) for seat in range(len(seated))]
    while (seat := round.actor) is not None:
        action = seated[seat].play(game.view(round, seat, names), chances[seat])
        try:
            round = game.apply(round, seat, action, chances[seat])
        except (UnreadableError, IllegalMoveError) as error:
            raise InputError(
                f"{seated[seat].name} answered {quoted(action)}, which is refused. {error}"
            ) from None
    return round.stacks

"""Plays poker players against each other through the engine, and measures who wins."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from statistics import fmean
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from feltwork.bots.players import Player
from feltwork.cards import Card
from feltwork.chips import CHIP, Chips
from feltwork.coach.workers import GameWorkers
from feltwork.errors import IllegalMoveError, InputError, UnreadableError, quoted
from feltwork.games import RandomChance
from feltwork.games.catalog import find_poker
from feltwork.games.narration import seat_names
from feltwork.games.poker import DRAW, Poker, Rules
from feltwork.games.poker.state import Round
from feltwork.protocol import View
from feltwork.workers import in_order

STACK = 1000 * CHIP
_HANDS_IN_A_BATCH = 100
_RUN_OUTS = 16  # a power of two, so that their mean is exact

_Deal: TypeAlias = tuple[Sequence[Card], int]  # a deck, and the seed of the players' luck


class Entrant(NamedTuple):
    name: str
    play: Player
    worth: Callable[[View], float] | None = None  # of a finished hand, with less luck in it than its result


class Score(NamedTuple):
    """The first entrant's result."""

    hands: int
    won: float  # big blinds in 100 hands or, without blinds, antes a hand
    standard_error: float | None  # one deal gives none


def scores(
    entrants: Sequence[Entrant],
    hands: int,
    seed: int | None,
    rules: Rules | None = None,
    stack: Chips = STACK,
    game: Poker = DRAW,
    workers: int = 1,
) -> Iterator[Score]:
    """The score so far, after each deal. Everyone plays a deal from every seat, to cancel out luck."""
    rules = rules or game.variant.rules
    unit = rules.big_blind / 100 or rules.ante
    if not unit:
        raise InputError("A match is scored in big blinds or antes. Set big_blind or ante above 0.")
    seats, match = len(entrants), _Match(game.info.name, tuple(entrants), rules, stack)
    batches = _batches(game, math.ceil(hands / seats), _HANDS_IN_A_BATCH // seats, seed)
    total: float = 0
    squares: float = 0
    played = in_order(match.play, batches, workers, lambda count: GameWorkers(count, may_print=True))
    for deals, won in enumerate(chain.from_iterable(played), 1):
        total, squares = total + won, squares + won * won
        scale, spread = deals * seats * unit, max(0, deals * squares - total * total)
        yield Score(
            deals * seats, total / scale, math.sqrt(spread / (deals - 1)) / scale if deals > 1 else None
        )


def _batches(game: Poker, deals: int, size: int, seed: int | None) -> Iterator[list[_Deal]]:
    seeds = random.Random(seed)
    dealer = RandomChance(seeds.getrandbits(64))
    for done in range(0, deals, size):
        yield [
            (dealer.shuffled(game.variant.deck), seeds.getrandbits(64))
            for _ in range(min(size, deals - done))
        ]


class _Match(NamedTuple):
    game: str
    entrants: tuple[Entrant, ...]
    rules: Rules
    stack: Chips

    def play(self, deals: list[_Deal]) -> list[float]:
        """What the first entrant wins with each deal, from all seats together."""
        return [sum([self._won(seat, *deal) for seat in range(len(self.entrants))]) for deal in deals]

    def _won(self, own_seat: int, deck: Sequence[Card], luck: int) -> float:
        game, seats = find_poker(self.game), len(self.entrants)
        round, names = game.deal(self.rules, [self.stack] * seats, 0, deck), seat_names(seats)
        told = None
        # A seat's own luck is repeated with its cards, so players who would act alike do.
        chances = [RandomChance(luck + seat) for seat in range(seats)]
        while (seat := round.actor) is not None:
            if round.players[own_seat].folded and not self.rules.seven_deuce:
                break  # only that bounty is paid after a fold
            before, entrant = round, self.entrants[(seat - own_seat) % seats]
            # To all who may act, since a part that was left out would be told from the deal again.
            told = game.tell(round, names, [player.seat for player in round.still_in], told)
            action = entrant.play(told.view(seat), chances[seat])
            try:
                round = game.apply(round, seat, action, chances[seat])
            except (UnreadableError, IllegalMoveError) as error:
                raise InputError(
                    f"{entrant.name} answered {quoted(action)}, which is refused. {error}"
                ) from None
            if round.over and (worth := self.entrants[0].worth):
                return worth(game.tell(round, names, [own_seat], None).view(own_seat))
            if round.over and round.board != before.board:
                # Nobody had a choice left, so the mean of many boards is as fair as one, and far steadier.
                ends = [game.apply(other, seat, action, chances[seat]) for other in _reshuffled(before, luck)]
                return fmean([end.players[own_seat].net for end in ends])
        return round.players[own_seat].net


def _reshuffled(round: Round, luck: int) -> Iterator[Round]:
    """The round with the cards still to come in other orders."""
    dealt, rest = round.deck[: round.dealt], list(round.deck[round.dealt :])
    chance = random.Random(luck - 1)
    for _ in range(_RUN_OUTS):
        chance.shuffle(rest)
        yield replace(round, deck=(*dealt, *rest))

"""Plays one deal for many crude players at once, each with many hands.

The experts cannot see which player or hand they face, so each is asked only once on each line of play.
"""

import random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from benchmarks.crude.cards import HANDS, BoardDeal, DrawDeal, Floats
from benchmarks.crude.family import Mask, Turn, moves
from feltwork.bots.arena import STACK
from feltwork.bots.players import Player
from feltwork.chips import CHIP
from feltwork.games import RandomChance
from feltwork.games.catalog import find_poker
from feltwork.games.hand_history import HandHistory
from feltwork.games.narration import seat_names
from feltwork.games.poker.positions import starting_at
from feltwork.games.poker.state import Round


class Result(NamedTuple):
    won: Floats  # by player, in big blinds or antes: the mean over its hands
    staked: Floats  # likewise
    luck: Floats  # measures of the deal, each of which is 0 on average
    asked: int  # how many moves the experts made


class _Line(NamedTuple):
    hand: HandHistory
    before: Round  # the last move
    rows: NDArray[np.intp]  # the players that get here
    held: Mask  # and with which hands


class Table:
    def __init__(self, game: str, seats: int, expert: Player, number: int, seed: int) -> None:
        """The crude player moves on a seat with each deal."""
        self._game, self._seats, self._expert = find_poker(game), seats, expert
        self._seat, luck, variant = number % seats, random.Random(f"{seed} {number}"), self._game.variant
        self._deal = (DrawDeal if variant.has_draw else BoardDeal)(variant, seats - 1, luck)
        self._rolls = np.array([luck.random() for _ in range(HANDS)])
        self._seed, self._asked = luck.getrandbits(60), 0

    def play(self, players: Floats) -> Result:
        variant, piles = self._game.variant, list(self._deal.experts)
        piles.insert(self._seat, self._deal.hands[0])  # the engine needs some hand, and no expert sees it
        hand = HandHistory(
            game=variant.name,
            rules={},
            names=tuple(seat_names(self._seats)),
            stacks=(STACK,) * self._seats,
            cards=tuple(map("".join, piles)),
            positions=starting_at(0, range(self._seats)),
            moves=(),
            board="".join(self._deal.board),
        )
        won, staked = np.zeros((2, len(players)))
        lines = [_Line(hand, hand.replay(), np.arange(len(players)), np.ones((len(players), HANDS), bool))]
        while lines:
            line = lines.pop()
            round = line.hand.replay()
            if round.over or round.players[self._seat].folded:
                won[line.rows] += line.held @ self._net(line.before, round) / HANDS
                staked[line.rows] += line.held.mean(axis=1) * round.players[self._seat].staked
                continue
            for move, held in self._moves(line, round, players).items():
                onward, some = (
                    replace(line.hand, moves=(*line.hand.moves, f"{round.actor} {move}")),
                    held.any(axis=1),
                )
                if some.any():
                    lines.append(_Line(onward, round, line.rows[some], held[some]))
        unit = variant.rules.big_blind or variant.rules.ante
        return Result(won / unit, staked / unit, self._luck(), self._asked)

    def _moves(self, line: _Line, round: Round, players: Floats) -> dict[str, Mask]:
        if round.actor != self._seat:
            self._asked += 1
            view = replace(line.hand, hero=round.actor).view(round)
            return {self._expert(view, RandomChance(self._seed + len(line.hand.moves))): line.held}
        if round.phase == "draw":
            cards, drawn = round.holdings[self._seat].cards, self._deal.drawn
            discards = {count: f"discard {' '.join(cards[:count])}" for count in range(1, 4)} | {0: "pat"}
            return {move: line.held & (drawn == count) for count, move in discards.items()}
        found: dict[str, Mask] = {}
        for wish, making in moves(players[line.rows], self._turn(round)).items():
            move = _legal(round, wish)
            found[move] = found.get(move, False) | (making & line.held)
        return found

    def _turn(self, round: Round) -> Turn:
        call, standing = round.legal.call, self._deal.standings[round.street][self._seats - 1 :]
        wagers = round.betting.count - bool(round.street == 0 and round.rules.big_blind)
        owed = call / (round.pot - call) if wagers else min(1, call / (round.pot - call))
        return Turn(round.street, owed, wagers, bool(round.legal.most), standing, self._rolls)

    def _net(self, before: Round, round: Round) -> Floats:
        """By hand. Stacks are equal, so there is no side pot."""
        own, others = round.players[self._seat], [seat for seat in range(self._seats) if seat != self._seat]
        rivals = [number for number, seat in enumerate(others) if not round.players[seat].folded]
        if own.folded or not rivals:
            return np.full(HANDS, float(own.net))
        return self._deal.pot_shares(rivals, before, round) * round.pot - own.staked

    def _luck(self) -> Floats:
        """The seat, and how much better the experts' cards are than the others, which were dealt alike."""
        experts, seat = self._seats - 1, (np.arange(1, self._seats) == self._seat) - 1 / self._seats
        standings = np.array(self._deal.standings)
        measures = np.concatenate([standings, standings[-1:] ** 4, standings[-1:] ** 16])
        return np.concatenate([seat, measures[:, :experts].mean(axis=1) - measures[:, experts:].mean(axis=1)])


def _legal(round: Round, wish: str | float) -> str:
    legal, high = round.legal, round.betting.high
    if isinstance(wish, str) or not legal.most:
        return "check" if not legal.call else "fold" if wish == "fold" else "call"
    total = min(max(high + wish * (round.pot + legal.call), legal.least), legal.most)
    return f"{'raise' if high else 'bet'} {int(total // CHIP)}"

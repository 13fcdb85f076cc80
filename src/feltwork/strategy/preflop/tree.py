"""The ways in which the betting may go on from a decision, cut down to a size that is quick to solve.

Each move in the tree has a row in the solver's arrays. The first rows are for the players before they move.
"""

from math import inf
from typing import NamedTuple

from feltwork.games.example_hands import is_preflop
from feltwork.games.poker import Round
from feltwork.games.poker.moves import Move
from feltwork.strategy.preflop.betting import FOLD, Line, actor_of, after
from feltwork.strategy.preflop.sizes import plain_moves, stay, usual_moves

_CROWD = 3  # once so many contest the pot, the others have no choice
_MOST_RAISES = 5
_MOST_ROWS = 400  # past these, a pot that nobody leads yet is taken to have only two


class Decision(NamedTuple):
    round: Round
    moves: tuple[Move, ...]
    rows: range  # of those moves
    came_by: dict[int, int]  # by player, the row of their last move
    is_whole: bool  # nothing was cut here that a tree of its own would have


class End(NamedTuple):
    round: Round
    came_by: dict[int, int]
    players: list[int]  # those whose result it settles
    is_shown_down: bool


class _Place(NamedTuple):
    round: Round
    line: Line
    came_by: dict[int, int]
    contesting: frozenset[int]
    is_plain: bool  # only push or fold from here on

    def then(self, move: Move) -> "_Place":
        return self._replace(round=after(self.round, move), line=(*self.line, move))


class Tree:
    def __init__(
        self,
        round: Round,
        moves: tuple[Move, ...],
        *,
        prizes: bool,
        plain: bool = False,
        hurried: bool = False,
    ) -> None:
        """`moves` are the actor's. With `prizes`, whoever has folded still cares how the hand ends.

        A `plain` tree has no raise but all-in. A `hurried` one is narrowed if it would be large.
        """
        self.players = [player.seat for player in round.still_in]
        self._prizes, self._plain = prizes, plain
        came_by = {player: row for row, player in enumerate(self.players)}
        root = _Place(round, (), came_by, _leaders(round), plain)
        self._most_rows = inf if root.contesting or not hurried else _MOST_ROWS
        self._build(root, moves, _CROWD)
        if self.rows > self._most_rows:
            self._most_rows = inf
            self._build(root, moves, _CROWD - 1)

    def _build(self, root: _Place, moves: tuple[Move, ...], crowd: int) -> None:
        self.decisions: dict[Line, Decision] = {}
        self.ends: list[End] = []
        self.rows, self._crowd = len(self.players), crowd
        self._branch(root, moves)

    def _grow(self, place: _Place) -> None:
        if self.rows > self._most_rows:
            return
        while is_preflop(place.round) and self._is_crowded_out(place):
            place = place.then(stay(place.round) if _is_priced_in(place.round) else FOLD)
        if is_preflop(place.round):
            self._branch(place, self._moves_at(place))
            return
        caring = place.round.players.values() if self._prizes else place.round.still_in
        moved = [one.seat for one in caring if place.came_by.get(one.seat, 0) >= len(self.players)]
        self.ends.append(End(place.round, place.came_by, moved, len(place.round.still_in) > 1))

    def _branch(self, place: _Place, moves: tuple[Move, ...]) -> None:
        actor, rows = actor_of(place.round).seat, range(self.rows, self.rows + len(moves))
        contesting = place.contesting | {actor}
        is_whole = len(contesting) < self._crowd and not place.is_plain and moves == usual_moves(place.round)
        self.decisions[place.line] = Decision(place.round, moves, rows, place.came_by, is_whole)
        self.rows = rows.stop
        for move, row in zip(moves, rows, strict=True):
            following = place.then(move)._replace(came_by=place.came_by | {actor: row})
            if move.verb in ("call", "check") and place.round.betting.aggressor is None and place.line:
                self._grow(following)
            elif move != FOLD:
                self._grow(following._replace(contesting=contesting))
            elif self._prizes:
                self._grow(following if place.line else following._replace(is_plain=True))
            else:
                self.ends.append(End(following.round, following.came_by, [actor], is_shown_down=False))
                if place.line or self._plain:
                    self._grow(following)

    def _is_crowded_out(self, place: _Place) -> bool:
        return place.round.actor not in place.contesting and len(place.contesting) >= self._crowd

    def _moves_at(self, place: _Place) -> tuple[Move, ...]:
        round, raises = place.round, sum(move.is_wager for move in place.line)
        if raises >= _MOST_RAISES and "allin" not in round.legal.verbs:
            return FOLD, stay(round)
        is_plain = place.is_plain or raises >= _MOST_RAISES or len(place.contesting) >= _CROWD
        moves = plain_moves(round) if is_plain else usual_moves(round)
        # Limpers would multiply the lines, and in a narrow tree a caller would shut out those behind.
        is_cold = round.legal.most and round.legal.call and not actor_of(round).bet
        if is_cold and (round.betting.aggressor is None or self._crowd < _CROWD):
            return tuple([move for move in moves if move.verb != "call"])
        return moves


def _is_priced_in(round: Round) -> bool:
    """At a fixed limit, nobody who has chips in the pot folds for another bet or two."""
    return not round.legal.call or (round.rules.limit == "fixed" and actor_of(round).bet > 0)


def _leaders(round: Round) -> frozenset[int]:
    """Those who must keep their say: the last few to raise, or else the first to limp."""
    able = [step for step in round.steps if step.seat in {one.seat for one in round.still_in if one.behind}]
    raisers = [step.seat or 0 for step in able if step.kind in ("bet", "raise")]
    limpers = [step.seat or 0 for step in able if step.kind == "call"]
    return frozenset(raisers[-_CROWD:] or limpers[:1])

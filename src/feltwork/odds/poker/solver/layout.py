"""A tree as the flat arrays that kernels read, with what each way of ending is worth to each player.

Every move but a fold belongs to one end of its round: the end that it makes, or that the rival's call or
check would make after it. So a row for each end holds the rival's weights on the way down, and values on the
way up. An end is valued over what the player would get if the rival folded instead, so folds need no rows.
"""

import numpy as np

from feltwork.odds.poker.solver.arrays import NONE
from feltwork.odds.poker.solver.payoffs import Payoffs
from feltwork.odds.poker.solver.spot import RIVER
from feltwork.odds.poker.solver.tree import CALL, CHECK, FOLD, Decision, End, Round, Tree

ROUND = np.dtype(
    [
        ("first_end", "i8"),
        ("ends", "i8"),
        ("first", "i8", 2),
        ("last", "i8", 2),
        ("idle", "i8", 2),  # the player comes to the first end with no move: all-in, or having just moved
    ]
)
DECISION = np.dtype(
    [
        ("first_move", "i8"),
        ("first_row", "i8"),  # of its weights, among those of its player's moves
        ("moves", "i8"),
        ("passive", "i8"),  # the end of its check or call
        ("parent", "i8"),  # the end of the player's move before it in this round, or NONE
        ("forgone", "f4"),  # what the player would have got, had the rival folded to that move
        ("checked", "?"),  # that move was a check
        ("locked", "?"),  # on some board
    ],
    align=True,
)
MOVE = np.dtype([("end", "i8"), ("folded", "f4")], align=True)  # the worth of its own fold, or the rival's
# By player, a hand's worth for each rival hand that it can meet, that it beats, and that does not beat it.
END = np.dtype([("next", "i8"), ("any", "f4", 2), ("weaker", "f4", 2), ("no_stronger", "f4", 2)], align=True)


class Layout:
    def __init__(self, tree: Tree, payoffs: Payoffs) -> None:
        self.numbers: dict[Round | Decision, int] = {round: at for at, round in enumerate(tree.rounds)}
        self.move_counts = np.zeros((RIVER + 1, 2), int)  # by street and player
        self.end_counts: list[list[int]] = [[] for _ in range(RIVER + 1)]  # by street and round
        self._payoffs = payoffs
        self._rounds: list[tuple[object, ...]] = []
        self._ends: list[tuple[object, ...]] = []
        self._decisions: list[tuple[object, ...]] = []
        self._moves: list[tuple[object, ...]] = []
        self._places = {end: at for round in tree.rounds for at, end in enumerate(round.ends)}
        self._folded = {end: [0.0, 0.0] for end in self._places}  # by player, had the rival folded instead
        self._parents: dict[Decision, End] = {}
        for round in tree.rounds:
            self._add(round)
        # The decisions go round by round; of each, one player's and then the other's.
        self.decisions, self.moves = np.array(self._decisions, DECISION), np.array(self._moves, MOVE)
        self.arrays = np.array(self._rounds, ROUND), np.array(self._ends, END), self.decisions, self.moves

    def _add(self, round: Round) -> None:
        self.end_counts[round.street].append(len(round.ends))
        bounds, idle = [len(self._decisions)], [not round.decisions] * 2
        if round.decisions and (opening := round.decisions[0]).line:
            mover, end = 1 - opening.player, round.ends[0]
            idle[mover] = True
            self._folded[end][mover] = self._payoffs.showdown(mover, min(opening.paid)).win
            self._parents |= dict.fromkeys(_decisions_after(opening), end)
        for player in (0, 1):
            for decision in round.decisions:
                if decision.player == player:
                    self._add_decision(decision, round.street)
            bounds.append(len(self._decisions))
        self._rounds.append((len(self._ends), len(round.ends), bounds[:2], bounds[1:], idle))
        for end in round.ends:
            outcomes = [self._payoffs.showdown(player, end.paid) for player in (0, 1)]
            win, tie, lose = np.zeros((3, 2)) if end.next else np.transpose(outcomes)
            following = self.numbers[end.next] if end.next else NONE
            self._ends.append((following, lose - self._folded[end], win - tie, tie - lose))

    def _add_decision(self, decision: Decision, street: int) -> None:
        player, parent = decision.player, self._parents.get(decision)
        self.numbers[decision] = len(self._decisions)
        self._decisions.append(
            (
                len(self._moves),
                self.move_counts[:, player].sum(),
                len(decision.moves),
                self._places[_end_after(decision)],
                self._places[parent] if parent else NONE,
                self._folded[parent][player] if parent else 0,
                decision.line[:-1] == (CHECK,),
                False,
            )
        )
        self.move_counts[street, player] += len(decision.moves)
        for move, following in decision.moves.items():
            if following is None:
                self._moves.append((NONE, self._payoffs.showdown(player, decision.paid[player]).lose))
                continue
            end = _end_after(following)
            if move.total:
                self._folded[end][player] = self._payoffs.showdown(player, max(decision.paid)).win
            self._moves.append((self._places[end], self._folded[end][player]))
            self._parents |= dict.fromkeys(_decisions_after(following), end)


def _end_after(node: Decision | End | None) -> End:
    """The end that comes if nobody bets again."""
    while not isinstance(node, End):
        assert node
        node = node.moves[CALL if FOLD in node.moves else CHECK]
    return node


def _decisions_after(node: Decision | End) -> list[Decision]:
    return [] if isinstance(node, End) else [one for one in node.moves.values() if isinstance(one, Decision)]

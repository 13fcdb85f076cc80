"""The ways that a spot's betting can go, whatever the cards. Loads neither NumPy nor Numba."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from feltwork.cards import Card
from feltwork.errors import InputError, LimitError, quoted
from feltwork.games.narration import listed
from feltwork.games.poker.betting import FIXED_LIMIT_CAP
from feltwork.odds.poker.solver.lines import Line, Move, spell_line
from feltwork.odds.poker.solver.sizes import Sizes
from feltwork.odds.poker.solver.spot import RIVER, Problem, Setup, about

MAX_DECISIONS = 40_000
MAX_RAISES = 100  # in one round
CHECK, CALL, FOLD = Move("check"), Move("call"), Move("fold")


@dataclass(eq=False, slots=True)
class Decision:
    player: int
    paid: tuple[int, int]  # by each player, since the spot began
    line: tuple[Move, ...]  # since the round began
    # A fold leads nowhere. The first of the others is the check or the call.
    moves: "dict[Move, Decision | End | None]" = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class End:
    """A betting round is over, and both players are still in."""

    paid: int
    next: "Round | None" = None


@dataclass(eq=False, slots=True)
class Round:
    """One street's betting. With no chips behind, it has no decision and one end."""

    street: int
    paid: int
    added: list[tuple[Move, ...]]  # what is left of the added lines that come this way
    decisions: list[Decision] = field(default_factory=list)  # each after the one that leads to it
    ends: list[End] = field(default_factory=list)


class Place(NamedTuple):
    round: Round
    cards: tuple[Card, ...]  # dealt since the spot began
    node: Decision | End | None


class Tree:
    """It has no bets but those of its added lines. A subclass gives it sizes."""

    def __init__(
        self, setup: Setup, opening: Decision | None = None, added: Sequence[tuple[Move, ...]] = ()
    ) -> None:
        """`opening` is the first decision, if the round is under way by then."""
        self._setup, self._decisions = setup, 0
        self.rounds = [Round(setup.street, 0, list(added))]
        for round in self.rounds:  # it grows as we go, so it comes out street by street
            if opening and round is self.rounds[0]:
                round.decisions.append(opening)
            elif round.paid < setup.stack:
                round.decisions.append(Decision(0, (round.paid, round.paid), ()))
            else:
                self._end(round, round.paid, [])
            for decision in round.decisions:
                self._grow(round, decision)

    @property
    def lines(self) -> int:
        """The ways that the betting can end."""
        folds = sum(FOLD in one.moves for round in self.rounds for one in round.decisions)
        return folds + sum(len(round.ends) for round in self.rounds if round.street == RIVER)

    def walk(self, line: Line) -> list[Place]:
        """The place before each step of the line, and the one after the last. Raises `InputError`."""
        round = self.rounds[0]
        places = [Place(round, (), round.decisions[0] if round.decisions else round.ends[0])]
        for at, step in enumerate(line):
            round, cards, node = places[-1]
            where = f"after {quoted(spell_line(line[:at]), 80)}" if at else "at the start"
            if self._is_over(node):
                raise InputError(f"The betting is over {where}. End the line there.")
            if isinstance(node, Decision):
                if not isinstance(step, Move) or step not in node.moves:
                    moves = listed([str(move) for move in node.moves], "or")
                    raise InputError(f"The tree has no '{step}' {where}. Choose {moves}, or add the line.")
                places.append(Place(round, cards, node.moves[step]))
            elif isinstance(step, Move) or step in (*self._setup.board, *cards):
                raise InputError(
                    f"A new card comes {where}, and not '{step}'. Name one that is not on the board."
                )
            else:
                assert node
                assert node.next
                places.append(Place(node.next, (*cards, step), node.next.decisions[0]))
        return places

    def _grow(self, round: Round, decision: Decision) -> None:
        self._decisions += 1
        if self._decisions > MAX_DECISIONS:
            raise LimitError(
                f"The betting has more than {MAX_DECISIONS:,} decisions. Give fewer sizes, or larger raises."
            )
        if len(decision.line) > MAX_RAISES:
            raise LimitError(f"A round can have more than {MAX_RAISES} raises. Give larger ones.")
        rival, depth = 1 - decision.player, len(decision.line)
        added = [line[depth:] for line in round.added if line[:depth] == decision.line and line[depth:]]
        for move in self._moves(round, decision, {line[0] for line in added}):
            rest = [line[1:] for line in added if line[0] == move and line[1:]]
            if move == FOLD:
                decision.moves[move] = None
            elif move == CALL or (move == CHECK and depth):
                decision.moves[move] = self._end(round, max(decision.paid), rest)
            else:
                own, other = round.paid + move.total, decision.paid[rival]
                paid = (own, other) if rival else (other, own)
                decision.moves[move] = following = Decision(rival, paid, (*decision.line, move))
                round.decisions.append(following)
            if rest and self._is_over(decision.moves[move]):
                with about("added"):
                    raise InputError(f"'{rest[0][0]}' comes after the betting is over. Cut the line there.")

    def _is_over(self, node: Decision | End | None) -> bool:
        return node is None or (isinstance(node, End) and (not node.next or node.paid == self._setup.stack))

    def _end(self, round: Round, paid: int, added: list[tuple[Move, ...]]) -> End:
        round.ends.append(end := End(paid))
        if round.street < RIVER:
            end.next = Round(self._street_after(round.street), paid, added)
            self.rounds.append(end.next)
        return end

    def _street_after(self, street: int) -> int:
        return street + 1

    def _sizes(self, round: Round, decision: Decision) -> Sizes:
        return ()

    def _moves(self, round: Round, decision: Decision, added: set[Move]) -> Iterator[Move]:
        setup, bet = self._setup, max(decision.paid) - round.paid
        pot, stack = setup.pot + 2 * max(decision.paid), setup.stack - round.paid
        passive, verb = ((FOLD, CALL), "raise") if bet else ((CHECK,), "bet")
        legal = self._legal_totals(round, decision)
        for move in added:
            if move not in passive and not (move.verb == verb and move.total in legal):
                choices = [*map(str, passive), *([f"{verb} from {legal[0]} to {legal[-1]}"] if legal else [])]
                where = f"after {quoted(spell_line(decision.line))}" if decision.line else "first in a round"
                with about("added"):
                    raise InputError(f"'{move}' cannot come {where}. Use {listed(choices, 'or')}.")
        yield from passive
        if legal:
            sizes = self._sizes(round, decision)
            totals = {min(max(size.total(pot, bet, stack), legal[0]), legal[-1]) for size in sizes}
            totals |= {move.total for move in added if move.total}
            yield from (Move(verb, total) for total in sorted(totals))

    def _legal_totals(self, round: Round, decision: Decision) -> range:
        setup, bet = self._setup, max(decision.paid) - round.paid
        if setup.limit == "fixed":
            least = most = bet + setup.min_bet * (2 if round.street else 1)
            if sum(move.total > 0 for move in decision.line) == FIXED_LIMIT_CAP:
                return range(0)
        else:
            least = bet + max(setup.min_bet, max(decision.paid) - min(decision.paid))
            pot_size = bet + setup.pot + 2 * max(decision.paid)
            most = max(least, pot_size) if setup.limit == "pot" else setup.stack
        stack = setup.stack - round.paid
        return range(min(least, stack), min(most, stack) + 1) if stack > bet else range(0)


class SpotTree(Tree):
    def __init__(self, problem: Problem) -> None:
        self._bets, self._raises = problem.bets, problem.raises
        super().__init__(problem, added=problem.added)

    def _sizes(self, round: Round, decision: Decision) -> Sizes:
        raising = max(decision.paid) > round.paid
        return (self._raises if raising else self._bets[round.street])[decision.player]

"""What each decision of a hand lost, by the answer that a hint would have read."""

from collections.abc import Collection

from msgspec import Struct

from feltwork.coach.poker.decisions import Decision, decisions
from feltwork.coach.poker.spots import kind_of_spot, when
from feltwork.games.hand_history import HandHistory
from feltwork.games.narration import listed
from feltwork.odds.draw.hints import discard_answer
from feltwork.odds.poker.advice import advise
from feltwork.odds.poker.phrases import amount_text, move_within
from feltwork.strategy.answer import Answer
from feltwork.strategy.poker.table import smallest_bet

VERSION = 2  # raise it when the coach would grade a hand differently, so that kept grades are given again
_PAST = {
    "fold": "folded",
    "check": "checked",
    "call": "called",
    "raise": "raised",
    "go": "went",
    "stand": "stood",
    "discard": "discarded",
}


class Graded(Struct, frozen=True, omit_defaults=True, gc=False):
    at: int  # the move's place among the hand's `moves`
    kind: str  # of spot: "defending the big blind"
    move: str
    loss: float | None = None  # in big blinds, or smallest bets without them. None: the coach cannot tell
    chips: float = 0  # the same loss
    best: str = ""
    solved: bool = False
    remark: str = ""  # on a move that lost something


def grade_hand(hand: HandHistory, unattended: Collection[int] = ()) -> tuple[Graded, ...]:
    """Each decision of the hero's. It solves, so it belongs in a worker."""
    return tuple(grade(one, answer_to(one, with_equity=False)) for one in decisions(hand, unattended))


def answer_to(decision: Decision, *, with_equity: bool = True) -> Answer | None:
    """With a value for the move that was made, if one was."""
    hand, view, move = decision
    if view.option("pat"):
        return discard_answer(view, move) if hand.game == "draw" else None
    return advise(hand, move or None, with_equity=with_equity)


def grade(decision: Decision, answer: Answer | None) -> Graded:
    hand, view, move = decision
    at, kind = len(hand.moves), kind_of_spot(view)
    if answer is None:
        return Graded(at, kind, move)
    chips, unit = answer.loss(move), smallest_bet(view)
    remark = _remark(decision, answer, chips) if chips else ""
    return Graded(at, kind, move, chips / unit, chips, answer.likeliest.move, answer.solved, remark)


def deed(decision: Decision) -> str:
    """`You raised to 60 before the flop`."""
    verb, *rest = move_within(decision.view, decision.move).split()
    return " ".join(("You", _PAST.get(verb, verb), *rest, when(decision.view)))


def _remark(decision: Decision, answer: Answer, chips: float) -> str:
    view = decision.view
    better = listed([move_within(view, rated.move) for rated in answer.sound_moves], "or")
    source = "the solution" if answer.solved else "a rule of thumb"
    prizes = " With the prizes counted, that" if answer.prizes_count else " That"
    return f"{deed(decision)}, where {source} would {better}.{prizes} cost about {amount_text(view, chips)}."

"""The address of a decision that is in no history. It carries the whole hand."""

from feltwork.coach.poker.decisions import Decision, decision_now
from feltwork.coach.question_ids import UnknownQuestionError, read_id, write_id
from feltwork.errors import InputError
from feltwork.games.hand_history import HandHistory
from feltwork.protocol.documents import address


def decision_address(hand: HandHistory) -> str:
    return address("poker-decision", decision=write_id(hand))


def read_decision(written: str) -> Decision:
    try:
        return decision_now(read_id(written, HandHistory))
    except UnknownQuestionError:
        raise InputError("The hand in this address is cut short or mistyped. Copy the whole link.") from None

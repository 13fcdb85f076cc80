"""The one answer to a decision of poker, which the hint, the review, the drills and the expert all read."""

from feltwork.games.hand_history import HandHistory
from feltwork.protocol.solver import Spot
from feltwork.strategy.answer import Answer, RatedMove


def advise(hand: HandHistory, also: str | None = None) -> Answer | None:
    """For whoever is to act, whose cards must be known. None for a decision that the coach does not know.

    `also` is a move to value beside the others, such as a bet of another size that was really made.
    """
    from msgspec.structs import replace

    from feltwork.strategy.poker.reading import advise

    round = hand.replay()
    if hand.game not in ("holdem", "omaha") or "fold" not in round.legal.verbs:
        return None
    view = replace(hand, hero=round.actor).view(round)
    advice, shares = advise(view), dict[str, float]()
    for move, share in (("fold", advice.fold), ("stay", advice.stay), ("wager", advice.wager)):
        command = advice.command(view, move)
        shares[command] = shares.get(command, 0) + share
    return Answer(tuple(RatedMove(*rated) for rated in shares.items()), solved=False)


def spot_of(hand: HandHistory) -> tuple[Spot, str] | None:
    """The solver's spot at the start of this street, and the line to the decision. None if it has none."""
    return None

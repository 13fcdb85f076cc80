"""What a move loses, by an answer. The hint, the review and the drills all judge a move by this."""

from feltwork.chips import Amount
from feltwork.strategy.answer import Answer, RatedMove

REAL_SHARE = 0.1  # a move that is made this often is part of the strategy, whatever its value


def sound_moves(answer: Answer) -> list[RatedMove]:
    """Those that the coach really makes, the likeliest first."""
    others = [rated for rated in answer.moves if rated != answer.likeliest and rated.share >= REAL_SHARE]
    return [answer.likeliest, *sorted(others, key=lambda rated: -rated.share)]


def loss(answer: Answer, move: str) -> float | None:
    """In chips, against the best of the sound moves. None where a value is not known."""
    sound = sound_moves(answer)
    if any(rated.move == move for rated in sound):
        return 0
    # An answer does not list a fold where a check is free.
    value = ({"fold": 0} | {rated.move: rated.value for rated in answer.moves}).get(move)
    values = [rated.value for rated in sound if rated.value is not None]
    if value is None or not values:
        return None
    lost = max(values) - value
    return lost if lost > answer.margin else 0


def wagered(move: str) -> Amount:
    """The total of a bet or a raise, and 0 for any other move."""
    verb, _, total = move.partition(" ")
    return Amount(total if verb in ("bet", "raise") else 0)

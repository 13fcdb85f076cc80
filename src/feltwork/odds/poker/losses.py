"""What a move loses, by an answer. The hint, the review and the drills all judge a move by this."""

from feltwork.chips import Amount
from feltwork.strategy.answer import Answer, RatedMove

REAL_SHARE = 0.1  # a move that is made this often is part of the strategy, whatever its value


def sound_moves(answer: Answer) -> list[RatedMove]:
    """Those that the coach really makes, the likeliest first."""
    others = [rated for rated in answer.moves if rated != answer.likeliest and rated.share >= REAL_SHARE]
    return [answer.likeliest, *sorted(others, key=lambda rated: -rated.share)]


def loss(answer: Answer, move: str) -> float:
    """In chips, against the best of the sound moves. The answer must have valued the move."""
    sound = {rated.move: rated.value for rated in sound_moves(answer)}
    # An answer does not list a fold where a check is free.
    lost = max(sound.values()) - ({"fold": 0} | {rated.move: rated.value for rated in answer.moves})[move]
    return lost if lost > answer.margin and move not in sound else 0


def wagered(move: str) -> Amount:
    """The total of a bet or a raise, and 0 for any other move."""
    verb, _, total = move.partition(" ")
    return Amount(total if verb in ("bet", "raise") else 0)

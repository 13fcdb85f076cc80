"""What to do at a decision of poker. The hint, the review, the drills and the expert all read this."""

from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from feltwork.chips import Amount

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Floats: TypeAlias = NDArray[np.float64]

_REAL_SHARE = 0.1  # a move that is made this often is part of the strategy, whatever its value


def wagered(move: str) -> Amount:
    """The total of a bet or a raise, and 0 for any other move."""
    verb, _, total = move.partition(" ")
    return Amount(total if verb in ("bet", "raise") else 0)


class RatedMove(NamedTuple):
    move: str  # a legal command: "fold", "check", "call", "bet 48" or "raise 120"
    share: float  # how often to make it
    value: float  # the chips that it wins from here on, so that a fold is worth 0


class Answer(NamedTuple):
    """For the cards that the player to act holds. Where prizes count, values are in chips' worth of them."""

    moves: tuple[RatedMove, ...]
    solved: bool  # or else a rule of thumb
    equity: float | None = None  # against the hands that the rivals' play suggests
    against: tuple[int, ...] = ()  # the seats of those rivals
    margin: float = 0  # values that differ by fewer chips than this cannot be told apart
    prizes_count: bool = False
    play: "RangePlay | None" = None  # at hold'em

    @property
    def likeliest(self) -> RatedMove:
        """A fold only where it is likelier than going on, in whichever way."""
        return max(self.moves, key=lambda rated: (rated.move != "fold" or rated.share >= 0.5, rated.share))

    @property
    def sound_moves(self) -> list[RatedMove]:
        """Those that the coach really makes, the likeliest first."""
        others = [rated for rated in self.moves if rated != self.likeliest and rated.share >= _REAL_SHARE]
        return [self.likeliest, *sorted(others, key=lambda rated: -rated.share)]

    def loss(self, move: str) -> float:
        """In chips, against the best of the sound moves. The move must have been valued.

        The hint, the review and the drills all judge a move by this.
        """
        sound = {rated.move: rated.value for rated in self.sound_moves}
        # A fold is not listed where a check is free.
        lost = max(sound.values()) - ({"fold": 0} | {rated.move: rated.value for rated in self.moves})[move]
        return lost if lost > self.margin and move not in sound else 0

    def drawn(self, luck: float) -> RatedMove:
        """The move for a random number from 0 up to 1."""
        for rated in self.moves:
            luck -= rated.share
            if luck < 0:
                return rated
        return self.likeliest


class RangePlay(NamedTuple):
    """How the player to act plays every hand. At hold'em, hands are in the order of `PAIRS`."""

    moves: tuple[str, ...]
    shares: "Floats"  # by move and hand
    values: "Floats"  # likewise
    ranges: "dict[int, Floats]"  # by seat, for all who have not folded: as their play so far suggests
    solved: bool
    margin: float
    prizes_count: bool

    def answer(self, hand: int) -> Answer:
        moves = map(RatedMove, self.moves, self.shares[:, hand].tolist(), self.values[:, hand].tolist())
        return Answer(tuple(moves), self.solved, margin=self.margin, prizes_count=self.prizes_count)

"""From a hand to a strategy's rows, and from those to an `Answer`."""

from feltwork.chips import CHIP
from feltwork.games.poker.moves import Move, read_move
from feltwork.strategy.answer import Answer, RangePlay
from feltwork.strategy.poker.ranges import Floats
from feltwork.strategy.poker.replay import Replay
from feltwork.strategy.poker.situation import choices
from feltwork.strategy.thumb.reading import telling
from feltwork.strategy.thumb.shares import FOLD, STAY, WAGERS, Strategy


class Decision:
    """The one that a hand waits for."""

    def __init__(self, replay: Replay, also: str | None = None) -> None:
        """Raises `InputError` if `also` is not a legal move."""
        *past, (self.spot, _, _) = choices(replay)
        self.past, self._unit, self._against = telling(past), replay.round.rules.unit, replay.contenders
        move = read_move(replay.round, replay.actor, also) if also else Move("")
        self.also = (move.total // self._unit,) * move.is_wager  # the total of a wager that is to be valued
        self._folds = self.spot.call or move.verb == "fold"

    def play(self, found: Strategy, ranges: dict[int, Floats]) -> RangePlay:
        """In chips, as at the table."""
        verb, chips = "raise" if self.spot.to_match else "bet", self._unit / CHIP
        rows = {"fold": FOLD} if self._folds else {}
        rows["call" if self.spot.call else "check"] = STAY
        for total in sorted(found.totals):
            rows[Move(verb, total * self._unit).command] = WAGERS + found.totals.index(total)
        shares, values = found.shares[[*rows.values()]], found.values[[*rows.values()]] * chips
        # However large the pot, there is little doubt about a call that loses half of what it costs.
        margin = min(found.margin, self.spot.call / 2 or found.margin) * chips
        return RangePlay(tuple(rows), shares, values, ranges, False, margin, bool(self.spot.prizes))

    def answer(self, found: Strategy, hand: int) -> Answer:
        answer = self.play(found, {}).answer(hand)
        return with_doubt(answer._replace(equity=float(found.equity[hand]), against=self._against))


def with_doubt(answer: Answer) -> Answer:
    """Where a move that is made is valued below the best, neither is known to be right."""
    played = [rated.value for rated in answer.moves if rated.share]
    doubt = max(rated.value for rated in answer.moves) - min(played)
    return answer._replace(margin=max(answer.margin, doubt))

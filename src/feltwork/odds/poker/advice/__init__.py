"""The one answer to a decision of poker, which the hint, the review, the drills and the expert all read.

Hold'em is solved before the flop (`strategy/preflop`), and after it once two players are left (`heads_up`).
The rest goes by rules of thumb. NumPy and Numba load at the first decision that needs them.
"""

from collections.abc import Callable

from feltwork.chips import CHIP, parse_chips, to_amount
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker.state import Round
from feltwork.odds.poker.advice.duel import is_duel
from feltwork.protocol.solver import Spot
from feltwork.strategy.answer import Answer, RatedMove

ADVISED_GAMES = ("holdem", "omaha", "draw")
MOST_WAGERS = 20  # each is solved in turn, and a longer war of raises would keep a worker for minutes


def advise(hand: HandHistory, also: str | None = None, *, with_equity: bool = True) -> Answer | None:
    """For whoever is to act, whose cards must be known. None for a decision that the coach does not know.

    `also` is a move to value beside the others, such as a bet of another size that was really made.
    """
    round = hand.replay()
    if not _is_known(round):
        return None
    if round.rules.unit != CHIP:  # the strategies count whole chips
        answer = advise(hand.magnified(), also and _resized(also, parse_chips), with_equity=with_equity)
        return answer and _in_hundredths(answer)
    if hand.game == "holdem":
        from feltwork.odds.poker.advice import holdem

        return holdem.answer(hand, also, with_equity)
    if hand.game == "omaha":
        from feltwork.strategy import thumb

        return thumb.answer(hand, also)
    from feltwork.strategy import draw

    return draw.answer(hand, also)


def is_too_long(hand: HandHistory) -> bool:
    """For the coach, who may be asked about any hand. The expert has followed its own move by move."""
    return sum(" bet " in move or " raise " in move for move in hand.moves) > MOST_WAGERS


def spot_of(hand: HandHistory) -> tuple[Spot, str] | None:
    """The solver's spot at the start of this street, and the line to the decision. None if it has none."""
    if not is_duel(round := hand.replay()):
        return None
    from feltwork.odds.poker.advice.spots import spot_and_line

    return spot_and_line(hand if round.rules.unit == CHIP else hand.magnified())


def load_kernels() -> None:
    """So that the first move after a flop need not wait for them."""
    from feltwork.odds.poker.solver import solving

    solving.load_kernels(1)


def _is_known(round: Round) -> bool:
    """No strategy knows of a second board, nor of a bounty on the cards that are held."""
    if round.actor is None or round.variant.name not in ADVISED_GAMES or round.second_board:
        return False
    ranks = {card[0] for card in round.holdings[round.actor].cards}
    return "fold" in round.legal.verbs and not (round.rules.seven_deuce and ranks >= {"7", "2"})


def _in_hundredths(answer: Answer) -> Answer:
    def small(move: str) -> str:
        return _resized(move, lambda total: to_amount(int(total)))

    moves = [RatedMove(small(move), share, value and value / CHIP) for move, share, value in answer.moves]
    play = answer.play and answer.play._replace(
        moves=tuple(map(small, answer.play.moves)),
        values=None if answer.play.values is None else answer.play.values / CHIP,
        margin=answer.play.margin / CHIP,
    )
    return answer._replace(moves=tuple(moves), margin=answer.margin / CHIP, play=play)


def _resized(move: str, resize: Callable[[str], object]) -> str:
    verb, _, total = move.partition(" ")
    return f"{verb} {resize(total)}" if total else verb

"""Sets up a drill's hand, and plays the rival's side of it by the coach's own answers."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from feltwork.cards import DECK, Card
from feltwork.chips import CHIP, to_amount
from feltwork.coach.poker.decisions import decision_now
from feltwork.coach.poker.grading import answer_to
from feltwork.games.catalog import find_poker
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker.positions import starting_at
from feltwork.odds.poker.notation import parse_run
from feltwork.strategy.answer import Answer, wagered

_NAMES = {
    4: ("Small blind", "Big blind", "Cutoff", "Button"),
    6: ("Small blind", "Big blind", "Under the gun", "Hijack", "Cutoff", "Button"),
}
_RARE = 0.05  # of the likeliest hand's weight: a range keeps a little of every hand, which is not dealt


class Setting(NamedTuple):
    line: str  # the moves so far. `wager` is of the usual size there, and `any` is drawn by its share
    stacks: tuple[int, ...] = (100,) * 6  # in big blinds, from the first seat that is dealt
    game: str = "holdem"
    prizes: tuple[int, ...] = ()


def dealt(
    setting: Setting, own: Sequence[Card] = (), board: Sequence[Card] = (), seed: int = 0
) -> HandHistory:
    """Up to the player's move. Without `own` cards, they get some of the range that comes here."""
    seats, rules = len(setting.stacks), find_poker(setting.game).variant.rules
    luck = random.Random(seed)
    hand = HandHistory(
        game=setting.game,
        rules={},
        names=_NAMES[seats] if rules.big_blind else tuple(f"Seat {seat + 1}" for seat in range(seats)),
        stacks=tuple(stack * rules.smallest_bet for stack in setting.stacks),
        cards=("",) * seats,
        positions=starting_at(0, range(seats)),
        moves=(),
        board="".join(board),
        prizes=tuple(prize * CHIP for prize in setting.prizes),
    )
    for word in setting.line.split():
        hand = _moved(
            hand, _usual_wager(hand) if word == "wager" else _drawn(hand, luck) if word == "any" else word
        )
    return _holding(hand, own or _from_range(hand, luck))


def played_on(hand: HandHistory, move: str, seed: int) -> HandHistory:
    """After the hero's move, up to their next or to the end. The rival holds no cards, but a whole range."""
    luck = random.Random(f"{seed} {hand.moves}")
    to_come = find_poker(hand.game).variant.board_size - len(parse_run(hand.board))
    hand = _moved(replace(hand, board=hand.board + "".join(luck.sample(_unseen(hand), to_come))), move)
    while (actor := hand.replay().actor) is not None and actor != hand.hero:
        hand = _moved(hand, _drawn(hand, luck))
    return hand


def _moved(hand: HandHistory, move: str) -> HandHistory:
    return replace(hand, moves=(*hand.moves, f"{hand.replay().actor} {move}"))


def _holding(hand: HandHistory, own: Sequence[Card]) -> HandHistory:
    """As whoever is to act would know it, with these cards."""
    actor = hand.replay().actor
    cards = tuple("".join(own) if seat == actor else "" for seat in range(len(hand.cards)))
    return decision_now(replace(hand, cards=cards)).hand


def _unseen(hand: HandHistory) -> list[Card]:
    known = parse_run("".join((*hand.cards, hand.board)))
    return [card for card in DECK if card not in known]


def _answer(hand: HandHistory) -> Answer:
    """Any cards serve, since only the play of the whole range is read."""
    answer = answer_to(decision_now(_holding(hand, _unseen(hand)[:2])), with_equity=False)
    assert answer
    return answer


def _shares(hand: HandHistory) -> dict[str, float]:
    """How often whoever is to act makes each move, over those of their hands that the hero's cards leave."""
    from feltwork.strategy.poker.hands import unblocked

    answer = _answer(hand)
    if not (play := answer.play):
        return {rated.move: rated.share for rated in answer.moves}
    seen = parse_run("".join(hand.cards)) + (round := hand.replay()).board
    weights = play.ranges[round.actor or 0] * unblocked(seen)
    return dict(zip(play.moves, (play.shares @ weights).tolist(), strict=True))


def _drawn(hand: HandHistory, luck: random.Random) -> str:
    shares = _shares(hand)
    return luck.choices(list(shares), list(shares.values()))[0]


def _usual_wager(hand: HandHistory) -> str:
    """Short of all-in, if there is such a size."""
    shares, most = _shares(hand), to_amount(hand.replay().legal.most)
    return max(filter(wagered, shares), key=lambda move: (wagered(move) < most, shares[move]))


def _from_range(hand: HandHistory, luck: random.Random) -> Sequence[Card]:
    from feltwork.strategy.poker.hands import PAIRS, unblocked

    round, play = hand.replay(), _answer(hand).play
    # The board may hold a river that is still to come.
    weights = unblocked(parse_run(hand.board)) * (play.ranges[round.actor or 0] if play else 1)
    return luck.choices(PAIRS, (weights * (weights > _RARE * weights.max())).tolist())[0]

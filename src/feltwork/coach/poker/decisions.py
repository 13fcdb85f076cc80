"""The choices that a player faced in a hand, each as they saw it then."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from feltwork.cards import DECK, HIDDEN
from feltwork.chips import CEILING
from feltwork.errors import InputError
from feltwork.games.catalog import find_poker
from feltwork.games.hand_history import HandHistory, hand_of
from feltwork.games.poker import Round
from feltwork.games.poker.moves import Move
from feltwork.history.steps import first_step
from feltwork.protocol import View
from feltwork.protocol.night import Elsewhere
from feltwork.strategy.poker.replay import Replay

DRAWS = ("discard", "pat")
_CHOICES = ("fold", "check", "call", "bet", "raise", *DRAWS)
_MOST_MOVES, _MOST_ENTRANTS = 300, 200


class Decision(NamedTuple):
    hand: HandHistory  # up to the move, with no card that came or was shown later
    view: View
    move: str = ""  # that was made, as an answer spells it

    @property
    def step(self) -> int:
        """Which of the round's steps shows the table just before the move."""
        return len(self.view.events) - 1 - first_step(self.view)


def decisions(hand: HandHistory, unattended: Collection[int] = ()) -> Iterator[Decision]:
    """The hero's, but for those that the table made for them, and any with cards that are not known."""
    turns = Replay(hand).turns
    for at, (round, move) in enumerate(turns):
        chosen = round.actor == hand.hero and at not in unattended
        if chosen and move.verb in _CHOICES and _cards_are_known(round):
            yield _as_seen(_unended(hand), turns[:at], round)._replace(move=_in_effect(round, move))


def _in_effect(round: Round, move: Move) -> str:
    """Some rooms let a player raise though nobody can put in more. That is a call."""
    deepest = max([rival.bet + rival.behind for rival in round.still_in if rival.seat != round.actor])
    is_call = move.is_wager and round.legal.call and deepest <= round.betting.high
    return "call" if is_call else move.command


def decision_now(hand: HandHistory) -> Decision:
    """Of whoever is to act at the end of a hand, which may come from a file or an address."""
    hand = _unended(hand)
    try:
        replay = _replayed(hand)
    except (LookupError, ValueError, StopIteration):
        raise InputError("This is not a hand of poker that can be played.") from None
    round = replay.round
    if round.actor is None:
        raise InputError("Nobody is to act at the end of this hand. End it just before the move in question.")
    if "twice" in round.legal.verbs:
        raise InputError("Once and twice are worth the same on average. End the hand before another move.")
    if round.legal.verbs == ("bringin",):
        raise InputError("The only move is to post the bring-in, all-in. End the hand before another move.")
    if not _cards_are_known(round):
        raise InputError("The board and the cards of whoever is to act must be known. Write them in.")
    return _as_seen(replace(hand, hero=round.actor), replay.turns, round)


def _unended(hand: HandHistory) -> HandHistory:
    return replace(hand, site=hand.site and hand.site.at_the_deal())


def _cards_are_known(round: Round) -> bool:
    return round.actor is not None and HIDDEN not in (*round.holdings[round.actor].cards, *round.board)


def _as_seen(hand: HandHistory, turns: Sequence[tuple[Round, Move]], round: Round) -> Decision:
    """`round` is where the turns lead."""
    view = hand.view(round)
    seen, moves = hand_of(view), []
    for line, (_, move) in zip(hand.moves, turns, strict=False):
        seat = int(line.partition(" ")[0])
        cards = move.cards if seat == hand.hero else (HIDDEN,) * len(move.cards)
        moves.append(f"{seat} {replace(move, cards=cards).command}")
    known = replace(hand, rules=seen.rules, cards=seen.cards, board=seen.board, moves=tuple(moves))
    return Decision(known, view)


def _replayed(hand: HandHistory) -> Replay:
    dealt = "".join((*hand.cards, hand.board)).replace(HIDDEN, "")
    cards = [dealt[at : at + 2] for at in range(0, len(dealt), 2)]
    if len(set(cards) & set(DECK)) < len(cards):
        raise InputError("A card of this hand is dealt twice, or is no card.")
    if len(hand.moves) > _MOST_MOVES:
        raise InputError(f"The coach reads hands of up to {_MOST_MOVES} moves.")
    seats_fit = len(hand.names) == len(hand.stacks) <= find_poker(hand.game).variant.max_seats
    posts = [post.amount for post in hand.site.posts] if hand.site else []
    others = hand.elsewhere or Elsewhere(0, 0)
    amounts = (*hand.stacks, *hand.prizes, *posts, others.chips, *others.shortest)
    field_fits = len(others.shortest) <= others.players <= _MOST_ENTRANTS >= len(hand.prizes)
    if not (seats_fit and field_fits and all(0 <= (chips or 0) <= CEILING for chips in amounts)):
        raise ValueError
    return Replay(hand)

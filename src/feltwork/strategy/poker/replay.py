"""A hand played again by the engine, once, for all who read it."""

from typing import NamedTuple

from feltwork.chips import Chips
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker.moves import Move
from feltwork.games.poker.state import NOT_ACTED, Cards, Round
from feltwork.protocol.night import Elsewhere

_NEAR = 3  # at many tables, prizes count once at most so many players are left for each


class Prizes(NamedTuple):
    """What a tournament is still played for. It is false where only chips count."""

    places: tuple[Chips, ...] = ()  # what each wins above the last
    elsewhere: tuple[int, ...] = ()  # the stacks at other tables, in whole chips

    def __bool__(self) -> bool:
        return bool(self.places)


class Replay:
    def __init__(self, hand: HandHistory) -> None:
        """Raises `InputError`."""
        *turns, (self.round, _) = hand.turns()
        self.hand, self.prizes = hand, _at_stake(hand, len(self.round.players))
        self.turns: list[tuple[Round, Move]] = [(round, move) for round, move in turns if move]

    @property
    def actor(self) -> int:
        assert self.round.actor is not None, "Only a hand that waits for a move has an answer."
        return self.round.actor

    @property
    def cards(self) -> Cards:
        """The actor's."""
        return self.round.holdings[self.actor].cards

    @property
    def contenders(self) -> tuple[int, ...]:
        """The seats of the rivals to reckon with. Before the flop, most who have yet to act will fold."""
        rivals = [player for player in self.round.still_in if player.seat != self.actor]
        if self.round.variant.board_size and not self.round.board:
            entered = [rival for rival in rivals if rival.acted_at != NOT_ACTED]
            rivals = entered or [max(rivals, key=lambda rival: rival.bet)]
        return tuple([rival.seat for rival in rivals])


def _at_stake(hand: HandHistory, players: int) -> Prizes:
    """If one prize is left, a chip is a fixed share of it. Far from the prizes, it nearly is."""
    left = players + (hand.elsewhere.players if hand.elsewhere else 0)
    sure = hand.prizes[left - 1] if len(hand.prizes) >= left else 0
    above = tuple([prize - sure for prize in hand.prizes[:left] if prize > sure])
    if len(above) < 2 or (hand.elsewhere and left > _NEAR * len(hand.prizes)):
        return Prizes()
    return Prizes(above, _stacks(hand.elsewhere) if hand.elsewhere else ())


def _stacks(elsewhere: Elsewhere) -> tuple[int, ...]:
    """All but the shortest are taken to be equal."""
    rest, chips = elsewhere.players - len(elsewhere.shortest), elsewhere.chips - sum(elsewhere.shortest)
    return (*elsewhere.shortest, *[max(1, (chips + at) // rest) for at in range(rest)])

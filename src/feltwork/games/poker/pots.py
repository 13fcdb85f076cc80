"""The main pot and the side pots, and who takes them."""

from collections.abc import Iterator, Mapping, Sequence

from feltwork.chips import Chips
from feltwork.errors import RecordError
from feltwork.games.poker.hand_type import HandType
from feltwork.games.poker.state import Player, Pot
from feltwork.games.poker.variant import Made

Hands = Mapping[int, Mapping[HandType, Made]]  # by seat, what each hand makes with one board


def build_pots(players: Sequence[Player]) -> list[Pot]:
    """Each all-in caps a pot. Folded chips stay in, and make no pot of their own."""
    standing = [player for player in players if not player.folded]
    caps = {player.live for player in standing if not player.behind}
    if not caps:
        return [Pot(sum([player.staked for player in players]), tuple([own.seat for own in standing]), 0)]
    stakes = [player.live for player in players]
    pots, floor, dead = [], 0, sum([player.dead for player in players])
    for side, cap in enumerate(sorted(caps | {max(stakes)})):
        amount = dead + sum([min(stake, cap) - floor for stake in stakes if stake > floor])
        pots.append(Pot(amount, tuple([own.seat for own in standing if own.behind + own.live > floor]), side))
        floor, dead = cap, 0
    return pots


def awarded(
    pots: Sequence[Pot], hand_types: Sequence[HandType], boards: Sequence[Hands], unit: Chips
) -> Iterator[Pot]:
    """Each pot is shared among the boards, then among the hand types that qualify, then among equal hands."""
    for board, hands in enumerate(boards):
        for pot in pots:
            amount = _parts(pot.amount, len(boards), unit)[board]
            contests = _winners(pot.seats, hand_types, hands)
            for (hand_type, winners), part in zip(contests, _parts(amount, len(contests), unit), strict=True):
                if part or not pot.amount:
                    shares = tuple(zip(winners, _parts(part, len(winners), unit), strict=True))
                    yield Pot(part, pot.seats, pot.side, shares, board, hand_type)


def _winners(
    seats: Sequence[int], hand_types: Sequence[HandType], hands: Hands
) -> list[tuple[HandType | None, Sequence[int]]]:
    if len(seats) == 1:
        return [(None, seats)]
    contests: list[tuple[HandType | None, Sequence[int]]] = []
    for kind in hand_types:
        if strengths := {seat: hands[seat][kind].strength for seat in seats if kind in hands[seat]}:
            best = max(strengths.values())
            contests.append((kind, [seat for seat, strength in strengths.items() if strength == best]))
    if not contests:
        raise RecordError("Nobody's cards are known at the showdown. Give the winner's, and the whole board.")
    return contests


def _parts(amount: Chips, count: int, unit: Chips) -> list[Chips]:
    """Odd chips go one each to the first."""
    if count == 1:
        return [amount]
    each, odd = divmod(amount // unit, count)
    return [(each + (place < odd)) * unit for place in range(count)]

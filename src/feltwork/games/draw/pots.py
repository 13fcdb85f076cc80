"""The main pot and the side pots, and who takes them."""

from collections.abc import Mapping

from feltwork.chips import CHIP
from feltwork.games.draw.state import Player, Pot, in_turn


def build_pots(players: Mapping[int, Player]) -> list[Pot]:
    """Each all-in caps a pot. Folded chips stay in, and make no pot of their own."""
    live = {seat: player for seat, player in players.items() if not player.folded}
    caps = {player.staked for player in live.values() if not player.behind}
    pots, floor = [], 0
    for cap in sorted(caps | {max([player.staked for player in players.values()])}):
        amount = sum([min(player.staked, cap) - min(player.staked, floor) for player in players.values()])
        pots.append(
            Pot(amount, tuple([seat for seat, own in live.items() if own.behind + own.staked > floor]))
        )
        floor = cap
    return pots


def awarded(pot: Pot, strengths: Mapping[int, int], first: int) -> Pot:
    """The pot shared among its best hands. Odd chips go one each, from the `first` seat on."""
    best = max([strengths[seat] for seat in pot.seats])
    winners = in_turn([seat for seat in pot.seats if strengths[seat] == best], first)
    each, odd = divmod(pot.amount // CHIP, len(winners))
    shares = [(seat, (each + (place < odd)) * CHIP) for place, seat in enumerate(winners)]
    return Pot(pot.amount, pot.seats, tuple(shares))

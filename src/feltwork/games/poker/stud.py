"""What the cards that are showing decide in a stud game: who brings it in, and who bets first."""

from collections.abc import Iterable

from feltwork.cards import HIDDEN
from feltwork.games.poker.state import Cards, Player
from feltwork.games.poker.variant import Variant

_SUITS_UPWARDS = "cdhs"


def worst_showing(variant: Variant, players: Iterable[Player]) -> int:
    """The seat that brings it in. Of equal cards it has the lowest suit, or in a low game the highest."""
    strength, way = variant.hand_types[0].strength, -1 if variant.lowball else 1
    showing = _showing(players)

    def rank(seat: int) -> tuple[float, int]:
        cards = showing[seat]
        return (strength(cards), way * _SUITS_UPWARDS.index(cards[-1][1])) if cards else (float("inf"), 0)

    return min(showing, key=rank)


def best_showing(variant: Variant, players: Iterable[Player]) -> int:
    """The seat that starts a later betting round. A tie goes to the earlier."""
    strength, showing = variant.hand_types[0].strength, _showing(players)
    return max(showing, key=lambda seat: strength(showing[seat]) if showing[seat] else float("-inf"))


def _showing(players: Iterable[Player]) -> dict[int, Cards]:
    """Even a card that was dealt face up may be unknown to a history."""
    return {
        player.seat: tuple([card for card in player.showing if card != HIDDEN])
        for player in players
        if not player.folded
    }

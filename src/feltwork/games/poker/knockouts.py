"""Who put whom out in a hand, which decides a tournament's bounties."""

from feltwork.games.poker.state import Round


def knockouts(round: Round) -> dict[int, list[int]]:
    """For each seat that a finished hand left with no chips, those who won them."""
    return {seat: _winners(round, seat) for seat in sorted(round.players) if not round.stacks[seat]}


def _winners(round: Round, seat: int) -> list[int]:
    """Of the last pot that the seat could win. A low takes only half, so by itself it puts nobody out."""
    last = max((pot.side for pot in round.pots if seat in pot.seats), default=0)
    if round.players[seat].bounty < 0:  # its last chips went to the main pot's seven-deuce
        last = 0
    high = (None, round.variant.hand_types[0])
    return sorted(
        {one for pot in round.pots if pot.side == last and pot.hand_type in high for one in pot.winners}
    )

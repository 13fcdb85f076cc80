"""The pots of another room's hand. The cards say who wins each, and the room's record says how much."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from feltwork.chips import Chips
from feltwork.errors import RecordError
from feltwork.games.poker.pots import Hands, awarded
from feltwork.games.poker.site import UNBALANCED, Site
from feltwork.games.poker.state import Pot, Round


def paid_out(round: Round, site: Site, pots: Sequence[Pot], boards: Sequence[Hands]) -> tuple[Pot, ...]:
    standing, paid = pots[0].seats, site.paid
    if paid is not None and not paid.keys() <= set(standing):
        raise RecordError("A player who folded is paid.")
    if paid == {}:  # the winner has cashed out
        return tuple(pots)
    if paid and len(standing) > 1 and not _are_known(pots, boards, list(paid)):
        return (Pot(sum(paid.values()), standing, 0, tuple(paid.items())),)
    won = tuple(awarded(pots, round.variant.hand_types, boards, round.rules.unit))
    if paid is None:
        return won
    # Rooms round a split pot in their own ways, but never by as much as a bet.
    slack = site.added + max(round.rules.smallest_bet, len(won) * round.rules.unit)
    shares = {}
    for seat in standing:
        due = [dict(pot.shares).get(seat, 0) for pot in won]
        if paid.get(seat) and not any(due):
            raise RecordError("The pot goes to a hand that does not win it.")
        if paid.get(seat, 0) > sum(due) + slack:
            raise RecordError(UNBALANCED)
        shares[seat] = list(_in_proportion(paid.get(seat, 0), due, round.rules.unit))
    return tuple(
        [_with_shares(pot, {seat: shares[seat][at] for seat in pot.winners}) for at, pot in enumerate(won)]
    )


def _are_known(pots: Sequence[Pot], boards: Sequence[Hands], paid: Sequence[int]) -> bool:
    """Enough of the hands to decide every pot."""
    known = {seat for seat in pots[0].seats if all(hands[seat] for hands in boards)}
    return known.issuperset(paid) and all(
        len(pot.seats) == 1 or known.intersection(pot.seats) for pot in pots
    )


def _in_proportion(total: Chips, weights: Sequence[Chips], unit: Chips) -> Iterator[Chips]:
    """The parts add up to the total."""
    left = sum(weights)
    for weight in weights:
        part = total if weight == left else total * weight // left // unit * unit
        total, left = total - part, left - weight
        yield part


def _with_shares(pot: Pot, shares: dict[int, Chips]) -> Pot:
    """A winner who had cashed out has none."""
    taken = tuple([(seat, share) for seat, share in shares.items() if share])
    return replace(pot, amount=sum(shares.values()) or pot.amount, shares=taken)

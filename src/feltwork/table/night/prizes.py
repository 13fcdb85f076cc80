"""Shares a tournament's pool in whole chips, which always add up to it."""

from collections.abc import Sequence
from decimal import Decimal
from functools import cache

from feltwork.chips import CHIP, Chips
from feltwork.errors import InputError

_WHOLE = 10**13  # shares are rounded to whole numbers out of this, so that equal stacks weigh the same
_ONE_PAID_IN = 6
_OWN_PRIZES, _TIER = 9, 6  # after the first nine, six places in a row win the same


def checked_payouts(percentages: Sequence[Decimal], seats: int) -> tuple[int, ...]:
    """The payouts in hundredths of a percent. Raises `InputError`."""
    if not 1 <= len(percentages) <= seats:
        raise InputError(f"There are {len(percentages)} payouts for {seats} seats. Give 1 to {seats}.")
    if not all(one.is_finite() and 0 < one <= 100 and one == round(one, 2) for one in percentages):
        raise InputError("A payout is out of range. Give percentages above 0, with two decimals at most.")
    if sum(percentages) != 100:
        raise InputError(f"The payouts add up to {sum(percentages)}%. Make them add up to 100%.")
    if list(percentages) != sorted(percentages, reverse=True):
        raise InputError("A later place would win more than an earlier one. Give the largest payout first.")
    return tuple(int(100 * one) for one in percentages)


def by_place(pool: Chips, payouts: Sequence[int], entrants: int) -> list[Chips]:
    """Each place's prize. With fewer entrants than paid places, the spare prizes are shared out."""
    return apportioned(pool, (payouts or _usual_payouts(entrants))[: max(1, entrants)])


def places_paid(payouts: Sequence[int], entrants: int) -> int:
    return min(len(payouts or _usual_payouts(entrants)), entrants)


@cache
def _usual_payouts(entrants: int) -> Sequence[int]:
    """In a large field a place weighs 1 / (place + 1), and each tier has the weight of its last place."""
    if (paid := entrants // _ONE_PAID_IN) <= 3:
        return (100,) if entrants < 4 else (65, 35) if entrants < 7 else (50, 30, 20)
    tiers = (
        place if place <= _OWN_PRIZES else place + (_OWN_PRIZES - place) % _TIER
        for place in range(1, paid + 1)
    )
    return tuple(_WHOLE // (place + 1) for place in tiers)


def apportioned(total: Chips, weights: Sequence[int]) -> list[Chips]:
    """Share chips by weight. Odd ones go to those whom rounding cost most, and then to the first."""
    parts = [divmod(total // CHIP * weight, sum(weights)) for weight in weights]
    odd = total // CHIP - sum(whole for whole, _ in parts)
    lucky = sorted(range(len(parts)), key=lambda at: -parts[at][1])[:odd]
    return [(whole + (at in lucky)) * CHIP for at, (whole, _) in enumerate(parts)]


def split_by_chips(stacks: Sequence[Chips], prizes: Sequence[Chips]) -> list[Chips]:
    """Each takes the prize that all are sure of, and a share of the rest by their chips."""
    prizes = prizes[: len(stacks)]
    sure = prizes[-1] if len(prizes) == len(stacks) else 0
    return [sure + share for share in apportioned(sum(prizes) - sure * len(stacks), stacks)]


def split_by_icm(stacks: Sequence[Chips], prizes: Sequence[Chips]) -> list[Chips]:
    """Each takes what their chips are worth under the Independent Chip Model. The first call loads NumPy."""
    from feltwork.strategy.poker.icm import shares

    prizes = prizes[: len(stacks)]
    if not any(prizes):
        return [0] * len(stacks)
    return apportioned(sum(prizes), [round(share * _WHOLE) for share in shares(stacks, prizes)])

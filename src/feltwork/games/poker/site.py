"""What another card room's dealer did, where ours would go by its own rules."""

from msgspec import Struct

from feltwork.chips import Chips

ANTES = ("ante", "big_blind_ante", "dead_blind")  # the posts that are no part of a bet


class Post(Struct, frozen=True, array_like=True, gc=False):
    kind: str  # that of its step: one of `ANTES`, "small_blind", "big_blind", "straddle" or "bring_in"
    seat: int
    amount: Chips  # what it adds


class Site(Struct, frozen=True, omit_defaults=True, kw_only=True, gc=False):
    """Rooms differ in who posts, in what may be bet, and in rake and odd chips. So these are on record."""

    posts: tuple[Post, ...]
    opener: int | None = None  # the first to act
    runs: int = 1  # of the rest of the board
    mucked: tuple[int, ...] = ()  # seats that gave up at the showdown, though their cards may be known
    paid: dict[int, Chips] = {}  # by seat, from the pots, after rake
    cashed_out: dict[int, Chips] = {}  # by seat, what the house paid for a hand in place of its winnings
    added: Chips = 0  # to the pot, by the house
    rake: Chips = 0  # with any jackpot and other fees

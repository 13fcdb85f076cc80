"""What another card room's dealer did, where ours would go by its own rules."""

from msgspec import Struct
from msgspec.structs import replace

from feltwork.chips import CHIP, Chips

UNBALANCED = "The chips do not add up."
DEAD = ("big_blind_ante", "dead_blind")  # the posts that nobody has to match
ANTES = ("ante", *DEAD)  # the posts that are no part of a bet


class Post(Struct, frozen=True, array_like=True, gc=False):
    kind: str  # that of its step: one of `ANTES`, "small_blind", "big_blind" or "straddle"
    seat: int
    amount: Chips  # what it adds


class Site(Struct, frozen=True, omit_defaults=True, kw_only=True, gc=False):
    """Rooms differ in who posts, in what may be bet, and in rake and odd chips. So these are on record."""

    posts: tuple[Post, ...]
    opener: int | None = None  # the first to act
    runs: int = 1  # of the rest of the board
    forfeited: tuple[int, ...] = ()  # seats that were all-in by their posts, and folded for being away
    mucked: tuple[int, ...] = ()  # seats that gave up at the showdown, though their cards may be known
    paid: dict[int, Chips] | None = None  # by seat, from the pots, after rake; None: as the cards decide
    cashed_out: dict[int, Chips] = {}  # by seat, what the house paid for a cash-out or insurance, or was paid
    added: Chips = 0  # to the pot, by the house
    rake: Chips = 0  # with any jackpot and other fees

    def at_the_deal(self) -> "Site":
        """Without the ending, so that the hand may go another way."""
        return Site(posts=self.posts, opener=self.opener, forfeited=self.forfeited)

    def magnified(self) -> "Site":
        """With a chip for each hundredth."""
        return replace(
            self,
            posts=tuple([replace(post, amount=post.amount * CHIP) for post in self.posts]),
            paid=self.paid and {seat: amount * CHIP for seat, amount in self.paid.items()},
            cashed_out={seat: amount * CHIP for seat, amount in self.cashed_out.items()},
            added=self.added * CHIP,
            rake=self.rake * CHIP,
        )

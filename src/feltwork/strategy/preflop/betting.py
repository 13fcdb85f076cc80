"""The betting before the flop, played by the engine with unknown cards.

Players are numbered in the order in which they act after the flop, so that equal spots are one spot.
Values count in the hand's smallest chips, so that stakes in hundredths are solved as whole ones are.
"""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from feltwork.cards import HIDDEN, Card
from feltwork.chips import Chips
from feltwork.games.example_hands import is_preflop
from feltwork.games.poker import HOLDEM, Round, Rules, streets
from feltwork.games.poker.moves import Move
from feltwork.games.poker.positions import Positions
from feltwork.games.poker.site import Post, Site
from feltwork.games.poker.state import Player
from feltwork.strategy.poker.replay import Prizes, Replay

Line: TypeAlias = tuple[Move, ...]

FOLD = Move("fold")
_NOBODY = -1


class _Posted(NamedTuple):
    """How another room's hand began: a newcomer may post, and a straddle be of any size from any seat."""

    posts: tuple[Post, ...]
    opener: int | None
    forfeited: tuple[int, ...]


class Setup(NamedTuple):
    """All that is known before anyone acts."""

    rules: Rules
    stacks: tuple[Chips, ...]
    positions: Positions
    prizes: Prizes
    posted: _Posted | None = None

    def deal(self) -> Round:
        site = self.posted and Site(**self.posted._asdict())
        round = streets.deal(HOLDEM.variant, self.rules, self.stacks, self.positions, _unknown, site=site)
        return replace(round, site=None)  # from here on, the hand may go any way


def read_betting(replay: Replay) -> tuple[Setup, list[int], Line]:
    """A hand's setup, each player's seat, and the moves before the flop."""
    round = replay.round
    seats, unit = list(round.players), round.rules.unit
    small, big = [seats.index(seat) if seat in seats else _NOBODY for seat in round.blinds]
    setup = Setup(
        replace(round.rules, run_twice=True),  # so an all-in stops short of a showdown, which needs cards
        tuple([player.opening // unit * unit for player in round.players.values()]),
        Positions(len(seats) - 1, small, big),
        replay.prizes,
        _posted(round.site, seats) if round.site else None,
    )
    return setup, seats, tuple([move for before, move in replay.turns if is_preflop(before)])


def _posted(site: Site, seats: list[int]) -> _Posted:
    posts = tuple([replace(post, seat=seats.index(post.seat)) for post in site.posts])
    opener = None if site.opener is None else seats.index(site.opener)
    return _Posted(posts, opener, tuple(map(seats.index, site.forfeited)))


def after(round: Round, move: Move) -> Round:
    return streets.apply(round, actor_of(round).seat, move, _unknown)


def actor_of(round: Round) -> Player:
    assert round.actor is not None
    return round.players[round.actor]


def depth_of(round: Round) -> Chips:
    """The most that the actor can bet in all, and be called."""
    own = actor_of(round)
    rivals = [player.bet + player.behind for player in round.still_in if player is not own]
    return min(own.bet + own.behind, max(rivals))


def pot_after_call(round: Round) -> float:
    """As much of it as the actor can win. Some rules have no forced bet, and then the smallest stands in."""
    own, call = actor_of(round), round.legal.call
    pot = call + sum(min(player.live, own.live + call) + player.dead for player in round.players.values())
    return max(pot, round.rules.smallest_bet) / round.rules.unit


def _unknown(out: Sequence[Card], to: Sequence[int | None]) -> list[Card]:
    return [HIDDEN] * len(to)

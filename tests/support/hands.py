"""Deals chosen hands, for tests."""

from decimal import Decimal

from feltwork.games import Record, replay
from feltwork.games.draw import DRAW
from tests.support.poker_decisions import NAMES, record_of, view_at_end


def played(hands, *actions, draws="", **settings):
    """A round of draw after these actions, with seat 0 first. `draws` are the next cards in the deck."""
    result = replay(record_of(hands, draws, *actions, game="draw", **settings))
    assert result.refused is None
    return result.round


def seen_by(round, viewer):
    return DRAW.view(round, viewer, NAMES[: len(round.stacks)])


# Ada has kings and nines by the river, and Bob a pair of aces.
HEADS_UP = "Ks Ah 9d Ad Kd 7c 2h 9s 3c"


def seen(deck, *actions, viewer=0, game="holdem", stacks=(1000, 1000), **rules):
    stacks = tuple(map(Decimal, stacks))
    return view_at_end(
        Record(game=game, rules=rules, stacks=stacks, first=0, deck=deck, actions=actions), viewer
    )

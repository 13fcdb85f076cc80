"""All-in-adjusted winnings: what a hand was worth once the betting was over and cards were still to come."""

import random
from collections.abc import Sequence
from itertools import combinations
from math import comb
from statistics import fmean

from feltwork import odds
from feltwork.cards import DECK, HIDDEN, Card
from feltwork.protocol import View
from feltwork.strategy.poker.situation import MOVES
from feltwork.strategy.poker.table import variant_of

_MOST_DRAWS = 12_000  # every draw of up to three cards


def adjusted_net(view: View) -> float | None:
    """In chips, for the viewer of a finished hand. None unless they were in an all-in with cards to come."""
    mine, events = view.mine, view.events
    hands = {
        at: seat.hands[0].cards for at, seat in enumerate(view.seats) if seat and seat.playing and seat.hands
    }
    if not (mine and mine.playing) or len(hands) < 2 or any(HIDDEN in cards for cards in hands.values()):
        return None
    if view.rules.get("boards", 1) != 1:  # a bomb pot's two, which no equity is counted for
        return None
    betting = max((at for at, event in enumerate(events) if event.kind in MOVES), default=0)
    board = [card for event in events[:betting] if event.kind == "board" for card in event.cards]
    own_draws = [
        event.cards for event in events[betting:] if event.kind == "discard" and event.seat == view.you
    ]
    if not (own_draws if view.game == "draw" else view.game in ("holdem", "omaha") and len(board) < 5):
        return None
    won = 0.0
    for pot in (pot for pot in view.pots if view.you in pot.seats):
        others = [hands[seat] for seat in pot.seats if seat != view.you]
        dead = [card for seat, cards in hands.items() if seat not in pot.seats for card in cards]
        if not others:
            share = 1.0
        elif own_draws:
            share = _share_before_drawing(view, own_draws[0], others, dead)
        else:
            texts = ["".join(cards) for cards in (mine.hands[0].cards, *others)]
            share = odds.equity(texts, board, dead, game=view.game, exact=True, workers=1).equity[0]
        won += share * float(pot.amount)
    return won - float(mine.staked)


def _share_before_drawing(
    view: View, thrown: Sequence[Card], others: list[tuple[Card, ...]], dead: list[Card]
) -> float:
    """The others' discards stay hidden, so only the viewer's own draw is averaged."""
    dealt = next(event.cards for event in view.events if event.kind == "deal" and event.seat == view.you)
    seen, rank = (
        {*dealt, *dead, *(card for cards in others for card in cards)},
        variant_of(view).hand_types[0].strength,
    )
    free, kept = [card for card in DECK if card not in seen], [card for card in dealt if card not in thrown]
    luck, strengths = random.Random(0), [rank(cards) for cards in others]
    if comb(len(free), len(thrown)) <= _MOST_DRAWS:
        draws: list[Sequence[Card]] = list(combinations(free, len(thrown)))
    else:
        draws = [luck.sample(free, len(thrown)) for _ in range(_MOST_DRAWS)]
    finals = (rank((*kept, *drawn)) for drawn in draws)
    return fmean((final >= max(strengths)) / (1 + strengths.count(final)) for final in finals)

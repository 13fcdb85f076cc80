"""What an all-in gave beyond its worth, once the betting was over and cards were still to come."""

import random
from collections.abc import Sequence
from itertools import combinations
from math import comb

from feltwork.cards import HIDDEN, Card
from feltwork.chips import Chips
from feltwork.games.poker import Round, Variant
from feltwork.games.poker.pots import awarded, build_pots
from feltwork.games.poker.state import Cards, Pot
from feltwork.odds.poker.all_in import COUNTED, shares_on

_BEFORE_THE_LUCK = frozenset(("deal", "bringin", "fold", "check", "call", "bet", "raise"))
_MOST_DRAWS = 12_000  # every draw of up to three cards
_FINE = 10**6  # parts of a chip, in which odd chips are as nothing


def has_luck(round: Round, hero: int | None) -> bool:
    """It is quick, unlike `luck_in`."""
    hands = _hands(round)
    if len(hands) < 2 or any(HIDDEN in cards for cards in hands.values()):
        return False
    later = round.steps[_last_bet(round) + 1 :]
    if round.variant.has_draw:  # with a reshuffle, the hero could not know which cards might come
        drew = any(step.kind == "discard" and step.seat == hero for step in later)
        reshuffled = any(step.kind == "reshuffle" for step in round.steps)
        return (
            hero in hands and drew and bool(round.players[hero].drew) and not reshuffled and not round.board
        )
    if round.variant.is_stud and round.board:  # the deck ran short, through cards that were never seen
        return False
    return round.variant.name in COUNTED and any(step.kind in ("board", "deal_more") for step in later)


def luck_in(round: Round, hero: int | None) -> dict[int, Chips]:
    """By seat: what it took from the pots, less its share of them after rake. A cash-out leaves none."""
    if not has_luck(round, hero):
        return {}
    pots, site = build_pots(list(round.players.values())), round.site
    worth = _worth_of_draw(round, pots, hero or 0) if round.variant.has_draw else _worth_of_deal(round, pots)
    paid_out = (round.pot + site.added - site.rake) / round.pot if site else 1
    return {
        seat: round.players[seat].won - int(chips * paid_out + 0.5)
        for seat, chips in worth.items()
        if not (site and seat in site.cashed_out)
    }


def _hands(round: Round) -> dict[int, Cards]:
    return {seat: round.holdings[seat].cards for seat, player in round.players.items() if not player.folded}


def _last_bet(round: Round) -> int:
    return max([at for at, step in enumerate(round.steps) if step.kind in _BEFORE_THE_LUCK], default=0)


def _worth_of_deal(round: Round, pots: Sequence[Pot]) -> dict[int, float]:
    """The cards of those outside a pot are dead, and so are the up cards of those who folded."""
    ended, worth = round.steps[at := _last_bet(round)], dict.fromkeys(_hands(round), 0.0)
    seen = {
        one.seat: one.showing if one.folded else round.holding_at(at, one.seat).cards for one in ended.players
    }
    for pot in pots:
        out = [card for seat, cards in seen.items() if seat not in pot.seats for card in cards]
        hands, dead = [seen[seat] for seat in pot.seats], tuple([card for card in out if card != HIDDEN])
        shares = shares_on(round.variant.name, hands, ended.boards, dead) if hands[1:] else [1.0]
        for seat, share in zip(pot.seats, shares, strict=True):
            worth[seat] += share * pot.amount
    return worth


def _worth_of_draw(round: Round, pots: Sequence[Pot], hero: int) -> dict[int, float]:
    """The others' discards stay hidden, so only the hero's own last draw is averaged."""
    variant, hands, own = round.variant, _hands(round), round.holdings[hero]
    kept = own.cards[: -len(own.discards)]
    seen = {*kept, *own.thrown, *(card for seat, cards in hands.items() if seat != hero for card in cards)}
    draws, won = _deals(variant, seen, len(own.discards)), 0
    fine = [Pot(pot.amount * _FINE, pot.seats, pot.side) for pot in pots]
    others = {seat: variant.made(cards, ()) for seat, cards in hands.items()}
    for drawn in draws:
        made = others | {hero: variant.made((*kept, *drawn), ())}
        won += sum([dict(pot.shares).get(hero, 0) for pot in awarded(fine, variant.hand_types, [made], 1)])
    return {hero: won / _FINE / len(draws)}


def _deals(variant: Variant, seen: set[Card], count: int) -> Sequence[Sequence[Card]]:
    """All that there are, or else a sample that is the same each time."""
    free, chance = [card for card in variant.deck if card not in seen], random.Random(0)
    if comb(len(free), count) <= _MOST_DRAWS:
        return list(combinations(free, count))
    return [chance.sample(free, count) for _ in range(_MOST_DRAWS)]

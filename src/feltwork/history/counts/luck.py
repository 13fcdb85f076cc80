"""What an all-in gave beyond its worth, once the betting was over and cards were still to come."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import comb

from feltwork import odds
from feltwork.cards import HIDDEN, Card
from feltwork.chips import Chips
from feltwork.games.poker import Round, Variant
from feltwork.games.poker.pots import awarded, build_pots
from feltwork.games.poker.state import Cards, Pot

_BETTING = frozenset(("fold", "check", "call", "bet", "raise"))
_COUNTED_QUICKLY = ("holdem", "omaha")
_MOST_BOARDS = 1000  # every one after a flop
_MOST_DRAWS = 12_000  # every draw of up to three cards
_FINE = 10**6  # parts of a chip, in which odd chips are as nothing


def has_luck(round: Round, hero: int | None) -> bool:
    """It is quick, unlike `luck_in`."""
    hands = _hands(round)
    if len(hands) < 2 or any(HIDDEN in cards for cards in hands.values()) or round.rules.boards > 1:
        return False
    if round.variant.name == "draw":
        later = round.steps[_last_bet(round) :]
        return hero in hands and any(step.kind == "discard" and step.seat == hero for step in later)
    return len(round.steps[_last_bet(round)].boards[0]) < round.variant.board_size


def luck_in(round: Round, hero: int | None) -> dict[int, Chips]:
    """By seat: what it took from the pots, less its share of them after rake. A cash-out leaves none."""
    if not has_luck(round, hero):
        return {}
    pots, site = build_pots(list(round.players.values())), round.site
    worth = (
        _worth_of_board(round, pots) if round.variant.board_size else _worth_of_draw(round, pots, hero or 0)
    )
    paid_out = (round.pot + site.added - site.rake) / round.pot if site else 1
    return {
        seat: round.players[seat].won - int(chips * paid_out + 0.5)
        for seat, chips in worth.items()
        if not (site and seat in site.cashed_out)
    }


def _hands(round: Round) -> dict[int, Cards]:
    return {seat: round.holdings[seat].cards for seat, player in round.players.items() if not player.folded}


def _last_bet(round: Round) -> int:
    return max([at for at, step in enumerate(round.steps) if step.kind in _BETTING], default=0)


def _worth_of_board(round: Round, pots: Sequence[Pot]) -> dict[int, float]:
    variant, hands, board = round.variant, _hands(round), round.steps[_last_bet(round)].boards[0]
    if variant.name not in _COUNTED_QUICKLY:
        seen = {*board, *(card for cards in hands.values() for card in cards)}
        rests = _deals(variant, seen, variant.board_size - len(board), _MOST_BOARDS)
        return _average(variant, pots, [(hands, (*board, *rest)) for rest in rests])
    worth = dict.fromkeys(hands, 0.0)
    for pot in pots:
        texts = ["".join(hands[seat]) for seat in pot.seats]
        dead = [card for seat, cards in hands.items() if seat not in pot.seats for card in cards]
        shares: Sequence[float] = [1.0]
        if texts[1:]:
            shares = odds.equity(texts, board, dead, game=variant.name, exact=True, workers=1).equity
        for seat, share in zip(pot.seats, shares, strict=True):
            worth[seat] += share * pot.amount
    return worth


def _worth_of_draw(round: Round, pots: Sequence[Pot], hero: int) -> dict[int, float]:
    """The others' discards stay hidden, so only the hero's own draw is averaged."""
    hands, own = _hands(round), round.holdings[hero]
    kept = [card for card in own.as_dealt if card not in own.discards]
    seen = {*own.as_dealt, *(card for seat, cards in hands.items() if seat != hero for card in cards)}
    draws = _deals(round.variant, seen, len(own.discards), _MOST_DRAWS)
    endings = [(hands | {hero: (*kept, *drawn)}, ()) for drawn in draws]
    return {hero: _average(round.variant, pots, endings)[hero]}


def _deals(variant: Variant, seen: set[Card], count: int, most: int) -> Sequence[Sequence[Card]]:
    """All that there are, or else a sample that is the same each time."""
    free, chance = [card for card in variant.deck if card not in seen], random.Random(0)
    if comb(len(free), count) <= most:
        return list(combinations(free, count))
    return [chance.sample(free, count) for _ in range(most)]


def _average(
    variant: Variant, pots: Sequence[Pot], endings: Sequence[tuple[Mapping[int, Cards], Cards]]
) -> dict[int, float]:
    """What the engine pays each seat, over these hands and boards."""
    fine, won = [Pot(pot.amount * _FINE, pot.seats, pot.side) for pot in pots], Counter[int]()
    for hands, board in endings:
        made = {seat: variant.made(cards, board) for seat, cards in hands.items()}
        for pot in awarded(fine, variant.hand_types, [made], 1):
            won.update(dict(pot.shares))
    return {seat: won[seat] / _FINE / len(endings) for seat in endings[0][0]}

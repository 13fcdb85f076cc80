"""Random hands of each poker game, or of those named: our engine against PokerKit, in one run."""

import dataclasses
import random
import sys
import time
from collections.abc import Callable, Sequence
from functools import cache, partial

import pokerkit
from pokerkit import Automation, BettingStructure, Deck, Mode, Opening, State, Street

from feltwork.chips import CHIP
from feltwork.games import GAMES, RandomChance
from feltwork.games.catalog import find_poker, is_poker
from feltwork.games.poker import DRAW, Poker, Rules

TARGET = 5
_TURNS = 10
_CHANCE = RandomChance(1)
_FOLDS, _RAISES = 0.15, 0.3
_LIMITS = {
    "no": BettingStructure.NO_LIMIT,
    "pot": BettingStructure.POT_LIMIT,
    "fixed": BettingStructure.FIXED_LIMIT,
}
# PokerKit's own account of these games, so that a mistake in ours is not copied into it.
_THEIR_GAMES = {
    "omaha8": pokerkit.FixedLimitOmahaHoldemHighLowSplitEightOrBetter,
    "shortdeck": pokerkit.NoLimitShortDeckHoldem,
    "stud": pokerkit.FixedLimitSevenCardStud,
    "stud8": pokerkit.FixedLimitSevenCardStudHighLowSplitEightOrBetter,
    "razz": pokerkit.FixedLimitRazz,
    "deuce": pokerkit.NoLimitDeuceToSevenLowballSingleDraw,
    "tripledraw": pokerkit.FixedLimitDeuceToSevenLowballTripleDraw,
    "badugi": pokerkit.FixedLimitBadugi,
}


_Parts = tuple[Deck, tuple[type[pokerkit.Hand], ...], tuple[Street, ...]]


@cache
def _built(game: Poker, rules: Rules) -> _Parts:
    variant, fixed, streets = game.variant, rules.limit == "fixed", []
    for at, street in enumerate(variant.streets):
        bet = rules.smallest_bet // CHIP * (2 if fixed and 2 * at >= len(variant.streets) else 1)
        cap = (3 if at == 0 and rules.big_blind else 4) if fixed else None
        hole = () if at else (False,) * variant.cards
        streets.append(Street(False, hole, street.board, street.draw, Opening.POSITION, bet, cap))
    hand_type = pokerkit.OmahaHoldemHand if variant.must_use else pokerkit.StandardHighHand
    return Deck.STANDARD, (hand_type,), tuple(streets)


@cache
def _their_own(game: Poker, rules: Rules) -> _Parts:
    kind, bet = _THEIR_GAMES[game.info.name], rules.smallest_bet // CHIP
    bets = (bet, 2 * bet if rules.limit == "fixed" else bet)
    theirs = kind((), True, 0, 0, *(bets if kind.__name__.startswith("FixedLimit") else bets[:1]))
    changes = {} if rules.limit == "fixed" else {"max_completion_betting_or_raising_count": None}
    streets = [dataclasses.replace(street, card_burning_status=False, **changes) for street in theirs.streets]
    return theirs.deck, theirs.hand_types, tuple(streets)


def pokerkit_hand(
    game: Poker, rules: Rules, stacks: Sequence[int], automations: Sequence[Automation] = tuple(Automation)
) -> State:
    """The same game in PokerKit, with no card burnt."""
    deck, hand_types, streets = (_their_own if game.info.name in _THEIR_GAMES else _built)(game, rules)
    return State(
        automations=tuple(automations),
        deck=deck,
        hand_types=hand_types,
        streets=streets,
        betting_structure=_LIMITS[rules.limit],
        ante_trimming_status=True,
        raw_antes=rules.ante // CHIP,
        raw_blinds_or_straddles=(rules.small_blind // CHIP, rules.big_blind // CHIP),
        bring_in=rules.bring_in // CHIP,
        raw_starting_stacks=stacks,
        player_count=len(stacks),
        mode=Mode.TOURNAMENT,
    )


def _play_theirs(game: Poker, seats: int, luck: random.Random) -> int:
    state, moves = pokerkit_hand(game, game.variant.rules, (1000,) * seats), 0
    while state.status:
        roll, moves = luck.random(), moves + 1
        if (seat := state.stand_patter_or_discarder_index) is not None:
            state.stand_pat_or_discard(state.hole_cards[seat][: int(4 * roll)])
        elif state.bring_in_status:
            state.post_bring_in()
        elif roll < _FOLDS and state.checking_or_calling_amount:
            state.fold()
        elif roll > 1 - _RAISES and state.can_complete_bet_or_raise_to():
            state.complete_bet_or_raise_to(state.min_completion_betting_or_raising_to_amount)
        else:
            state.check_or_call()
    return moves


def _play_ours(game: Poker, seats: int, luck: random.Random) -> int:
    round = game.start(game.variant.rules, (1000 * CHIP,) * seats, _CHANCE)
    while (seat := round.actor) is not None:
        roll, (stay, wager, *_) = luck.random(), game.options(round, seat)
        if round.phase == "draw":
            thrown = round.holdings[seat].cards[: int(4 * roll)]
            action = f"discard {' '.join(thrown)}" if thrown else "pat"
        elif stay.verb == "bringin":
            action = stay.verb
        elif roll < _FOLDS and stay.amount:
            action = "fold"
        elif roll > 1 - _RAISES and wager.takes_amount:
            action = f"{wager.verb} {wager.min}"
        else:
            action = stay.verb
        round = game.apply(round, seat, action, _CHANCE)
    return len(round.actions)


def _timed(play: Callable[[], int], hands: int) -> tuple[float, int]:
    began = time.process_time()
    moves = sum(play() for _ in range(hands))
    return time.process_time() - began, moves


def _compare(game: Poker, seats: int, hands: int) -> None:
    """The two take turns, so that the machine's noise falls on both."""
    sides = {"Feltwork": (_play_ours, TARGET * hands), "PokerKit": (_play_theirs, hands)}
    plays = {name: partial(play, game, seats, random.Random(1)) for name, (play, _) in sides.items()}
    turns = [{name: _timed(plays[name], sides[name][1]) for name in sides} for _ in range(_TURNS)]
    rates = {}
    print(f"{game.info.title}, {seats} seats")
    for name, (_, count) in sides.items():
        seconds, moves = map(sum, zip(*[turn[name] for turn in turns], strict=True))
        rates[name] = _TURNS * count / seconds
        print(f"  {name}: {rates[name]:,.0f} hands per CPU-second, {moves / count / _TURNS:.1f} moves a hand")
    print(f"  Ratio: {rates['Feltwork'] / rates['PokerKit']:.1f} (target: {TARGET} or more)")


if __name__ == "__main__":
    for poker in map(find_poker, sys.argv[1:] or filter(is_poker, GAMES)):
        _compare(poker, *((2, 300) if poker is DRAW else (6, 60 if poker.variant.has_draw else 15)))

"""Seeded random hands, played move for move by the engine and by PokerKit."""

import random

import pytest
from pokerkit import Automation

from benchmarks.draw_engine import pokerkit_hand
from feltwork.cards import DECK
from feltwork.chips import CHIP
from feltwork.games import RandomChance
from feltwork.games.draw import DRAW, Rules
from feltwork.games.draw.dealing import deal

HANDS = 120


def compare_options(round, judge):
    options = {option.verb: option for option in DRAW.options(round, round.actor)}
    wager = options.get("bet") or options.get("raise")
    assert judge.actor_index == round.actor
    assert judge.checking_or_calling_amount == (options["call"].amount if "call" in options else 0)
    if wager:
        assert judge.max_completion_betting_or_raising_to_amount == wager.max
        assert judge.min_completion_betting_or_raising_to_amount == wager.min
    elif round.high_bet >= round.rules.min_bet:  # below that, PokerKit lets a checker raise
        assert not judge.can_complete_bet_or_raise_to()
    return options, wager


def bet_in_both(round, judge, luck):
    options, wager = compare_options(round, judge)
    roll = luck.random()
    if roll < 0.15 and "call" in options:
        judge.fold()
        return "fold"
    if roll > 0.65 and wager:
        total = int(luck.choice([wager.min, wager.max, min(wager.max, wager.min + luck.randrange(40))]))
        judge.complete_bet_or_raise_to(total)
        return f"{wager.verb} {total}"
    judge.check_or_call()
    return "call" if "call" in options else "check"


def discard_in_both(round, judge, luck):
    assert judge.stand_patter_or_discarder_index == round.actor
    thrown = luck.sample(round.holdings[round.actor].cards, luck.randrange(4))
    judge.stand_pat_or_discard("".join(thrown))
    return f"discard {' '.join(thrown)}" if thrown else "pat"


@pytest.mark.parametrize("seats", [2, 3, 4, 5, 6])
def test_turns_amounts_and_winnings_agree_with_pokerkit(seats):
    luck, side_pots = random.Random(seats), 0
    for _ in range(HANDS):
        stacks = [luck.choice([4, 12, 18, 40, 100, 333, 1000, 1000]) for _ in range(seats)]
        round = deal(Rules(), [stack * CHIP for stack in stacks], 0, luck.sample(DECK, len(DECK)))
        judge = pokerkit_hand(stacks, set(Automation) - {Automation.HOLE_DEALING})
        while True:
            # PokerKit deals the replacements only once everyone has discarded.
            while (seat := judge.hole_dealee_index) is not None:
                judge.deal_hole("".join(round.holdings[seat].cards[len(judge.hole_cards[seat]) :]), seat)
            if round.over:
                break
            move = discard_in_both if round.phase == "draw" else bet_in_both
            round = DRAW.apply(round, round.actor, move(round, judge, luck), RandomChance())
        assert not judge.status
        # PokerKit gives all of a pot's odd chips to one winner, which shows only when three share it.
        odd_chips = sum(max(0, len(pot.shares) - 2) for pot in round.pots)
        assert [stack // CHIP for stack in round.stacks] == pytest.approx(judge.stacks, abs=odd_chips)
        side_pots += len(round.pots) > 1
    assert side_pots > 10 or seats == 2

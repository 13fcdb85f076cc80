"""Seeded random hands, played move for move by the engine and by PokerKit."""

import random
from collections import Counter

import pytest
from pokerkit import Automation

from benchmarks.poker_engine import pokerkit_hand
from feltwork.cards import DECK
from feltwork.chips import CHIP
from feltwork.games import RandomChance
from feltwork.games.poker import DRAW, HOLDEM, OMAHA, Poker
from feltwork.games.poker.positions import starting_at
from feltwork.games.poker.variants import MORE_GAMES

HANDS = 120


def compare_options(round, judge):
    options = {option.verb: option for option in DRAW.options(round, round.actor)}
    wager = options.get("bet") or options.get("raise")
    assert judge.actor_index == round.actor
    assert judge.checking_or_calling_amount == (options["call"].amount if "call" in options else 0)
    if wager:
        assert judge.max_completion_betting_or_raising_to_amount == wager.max
        assert judge.min_completion_betting_or_raising_to_amount == wager.min
    elif round.betting.high >= round.rules.smallest_bet and not round.rules.big_blind:
        # PokerKit lets a checker raise a smaller bet, and with blinds reopens other short all-ins too.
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
        round = DRAW.deal(
            DRAW.read_rules({}), [stack * CHIP for stack in stacks], 0, luck.sample(DECK, len(DECK))
        )
        judge = pokerkit_hand(DRAW, DRAW.read_rules({}), stacks, set(Automation) - {Automation.HOLE_DEALING})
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


def deal_in_pokerkit(round, judge):
    while True:
        if (seat := judge.hole_dealee_index) is not None:
            judge.deal_hole("".join(round.holdings[seat].cards), seat)
        elif judge.can_deal_board():
            known = len(judge.board_cards)
            judge.deal_board("".join(round.board[known : known + judge.board_dealing_count]))
        elif (
            judge.actor_index is not None
            and not judge.checking_or_calling_amount
            and sum(stack > 0 and live for stack, live in zip(judge.stacks, judge.statuses, strict=True)) < 2
        ):
            judge.check_or_call()  # it asks for a check when nobody is left to bet against
        else:
            return


@pytest.mark.parametrize("game", [HOLDEM, OMAHA], ids=lambda game: game.info.name)
@pytest.mark.parametrize("limit", ["no", "pot", "fixed"])
def test_hands_with_blinds_and_a_board_agree_with_pokerkit(game, limit):
    luck, side_pots, showdowns = random.Random(f"{game.info.name} {limit}"), 0, 0
    by_hand = {Automation.HOLE_DEALING, Automation.BOARD_DEALING}
    for _ in range(HANDS // 2):
        seats, ante = luck.randint(2, 10), luck.choice([0, 0, 2])
        rules = game.read_rules({"limit": limit, "ante": ante}, seats)
        # The two differ by design on a short blind, and on what a short all-in does at a fixed limit.
        sizes = [600] if limit == "fixed" else [15, 40, 100, 333, 1000, 1000]
        stacks = [luck.choice(sizes) + ante for _ in range(seats)]
        round = game.deal(rules, [stack * CHIP for stack in stacks], 0, luck.sample(DECK, len(DECK)))
        judge = pokerkit_hand(game, rules, stacks, set(Automation) - by_hand)
        deal_in_pokerkit(round, judge)
        while not round.over:
            round = game.apply(round, round.actor, bet_in_both(round, judge, luck), RandomChance())
            deal_in_pokerkit(round, judge)
        assert not judge.status
        odd_chips = sum(len(pot.shares) - 1 for pot in round.pots)
        assert [stack // CHIP for stack in round.stacks] == pytest.approx(judge.stacks, abs=odd_chips)
        side_pots, showdowns = side_pots + (len(round.pots) > 1), showdowns + bool(round.shown)
    assert showdowns > 30
    assert side_pots > 10 or limit == "fixed"


SHARE = 1680  # any half of so many chips divides among any winners, so no odd chip blurs the comparison
FORCED = {"small_blind": SHARE, "big_blind": 2 * SHARE}
FORCED_IN_STUD = {"ante": SHARE, "bring_in": SHARE, "min_bet": 4 * SHARE}


def catch_up(round, judge, given):
    """Give PokerKit the cards that the engine has dealt. `given` counts them by seat."""
    while True:
        if (seat := judge.hole_dealee_index) is not None:
            first, *later = round.holdings[seat].stages
            cards = [*first.cards, *(card for stage in later for card in stage.drawn)]
            judge.deal_hole(cards[given[seat]], seat)
            given[seat] += 1
        elif judge.can_deal_board():
            known = len(judge.board_cards)
            judge.deal_board("".join(round.board[known : known + judge.board_dealing_count]))
        elif judge.actor_index is not None and (round.over or round.phase == "draw"):
            judge.check_or_call()  # it asks for a check when nobody is left to bet against
        else:
            return


def move_in_both(round, judge, luck):
    if round.phase == "draw":
        return discard_in_both(round, judge, luck)
    legal, roll = round.legal, luck.random()
    assert (judge.actor_index, judge.bring_in_status) == (round.actor, "bringin" in legal.verbs)
    assert judge.bring_in_status or judge.checking_or_calling_amount * CHIP == legal.call
    # The two differ by design on what follows a short all-in.
    full = legal.least == round.betting.step + (0 if legal.completes else round.betting.high)
    if full:
        assert judge.min_completion_betting_or_raising_to_amount * CHIP == legal.least
        assert judge.max_completion_betting_or_raising_to_amount * CHIP == legal.most
    if full and roll > 0.7:
        total = luck.choice([legal.least, legal.least, legal.most]) // CHIP
        judge.complete_bet_or_raise_to(total)
        return f"{legal.verbs[1]} {total}"
    if roll < 0.15 and "call" in legal.verbs:
        judge.fold()
        return "fold"
    (judge.post_bring_in if judge.bring_in_status else judge.check_or_call)()
    return legal.verbs[0]


def has_low_for_some_pots(round):
    """PokerKit then halves every pot, even one in which nobody has a low."""
    return len(set(Counter(pot.side for pot in round.pots if pot.hand_type).values())) > 1


def agree_on(variant, hands):
    """Returns how many of the hands had a side pot, and how many a showdown."""
    game, luck, side_pots, showdowns = Poker(variant), random.Random(variant.name), 0, 0
    by_hand, chance = {Automation.HOLE_DEALING, Automation.BOARD_DEALING}, RandomChance(1)
    rules = game.read_rules(FORCED_IN_STUD if variant.is_stud else FORCED)
    most = 7 if variant.is_stud else variant.max_seats  # PokerKit deals folded cards rather than a shared one
    for _ in range(hands):
        stacks = [luck.choice([6, 13, 25, 60, 200]) * SHARE for _ in range(luck.randint(2, most))]
        round = game.start_at(
            rules, [stack * CHIP for stack in stacks], starting_at(0, range(len(stacks))), chance
        )
        judge, given = pokerkit_hand(game, rules, stacks, set(Automation) - by_hand), Counter()
        catch_up(round, judge, given)
        while not round.over:
            round = game.apply(round, round.actor, move_in_both(round, judge, luck), chance)
            catch_up(round, judge, given)
        assert not judge.status
        assert has_low_for_some_pots(round) or [stack * CHIP for stack in judge.stacks] == list(round.stacks)
        side_pots, showdowns = side_pots + any(pot.side for pot in round.pots), showdowns + bool(round.shown)
    return side_pots, showdowns


@pytest.mark.filterwarnings("ignore::UserWarning")  # it shuffles the discards back at another moment
@pytest.mark.parametrize("variant", MORE_GAMES, ids=lambda variant: variant.name)
def test_each_of_the_other_games_agrees_with_pokerkit(variant):
    side_pots, showdowns = agree_on(variant, 12)
    assert side_pots > 1
    assert showdowns > 5

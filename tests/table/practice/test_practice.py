"""One's own blackjack table: spots, company, the tray and questions. Spots get a card before the dealer."""

import json
import random

import pytest

from feltwork.display.playback import views_of
from feltwork.errors import InputError
from feltwork.games import RandomChance
from feltwork.games.replay import replay
from feltwork.room.formats import from_row, to_row
from feltwork.table import Actor, deadlines, open_private_table
from tests.support.bench import Bench


def own_table(deck="", rules=None, **settings):
    bench = Bench("blackjack", seated=(), deck=deck)
    bench.table = open_private_table("t", Actor("Ada", "Ada"), "blackjack", rules or {})
    bench.do("Ada", f"practice {json.dumps(settings)}")
    return bench


def test_each_spot_has_its_own_cards_moves_and_result_from_one_wallet():
    bench = own_table("As 8s Ts 9d Kd 8h 6c Td  3c 9c Th", spots="3")
    assert str(bench.view("Ada").option("bet").max) == "333.33"
    bench.do("Ada", "bet 10")
    view = bench.view("Ada")
    assert [hand.cards for hand in view.mine.hands] == [("As", "Kd"), ("8s", "8h"), ("Ts", "6c")]
    assert (view.mine.stack, view.prompt) == (970, "Your move, on hand 2 of 3.")
    bench.do("Ada", "split", "double", "stand", "surrender")
    view = bench.view("Ada")
    assert [hand.outcome for hand in view.mine.hands] == ["blackjack", "win", "lose", "surrender"]
    assert view.summary == "Of 4 hands, 2 won, 1 lost and 1 surrendered. You win 20."
    assert (view.mine.stack, len(bench.finishes)) == (1020, 1)


def test_insurance_covers_every_spot_and_early_surrender_is_asked_of_each():
    bench = own_table("Ts 9s Ad 6c 9c Kd", {"early_surrender": "any"}, spots="2")
    bench.do("Ada", "bet 10")
    assert bench.view("Ada").option("insure").text == "Insure for 10"
    bench.do("Ada", "insure", "surrender")
    assert [hand.active for hand in bench.view("Ada").mine.hands] == [False, True]
    bench.do("Ada", "decline")
    assert bench.view("Ada").mine.stack == 1000 - 5 - 10 + 20


def test_original_bets_only_takes_one_bet_from_each_spot():
    bench = own_table(
        "5s 6s Td 6c 5c 9h 9d Ad", {"preset": "european", "original_bets_only": True}, spots="2"
    )
    bench.do("Ada", "bet 10", "double", "double")
    assert bench.view("Ada").mine.stack == 980


def test_a_short_wallet_plays_the_spots_that_it_can_cover():
    bench = own_table(rules={"min_bet": 10}, spots="3")
    bench.set_stacks([25])
    assert "each of 2 spots" in bench.view("Ada").prompt
    with pytest.raises(InputError, match="only 25 chips for 2 spots"):
        bench.do("Ada", "bet 13")


@pytest.mark.parametrize(
    "rules",
    [
        {"decks": 1, "penetration": 0.9, "resplit_aces": True},
        {"early_surrender": "any", "charlie": 5},
        {"preset": "european", "original_bets_only": True},
    ],
    ids=str,
)
def test_in_random_play_every_chip_is_accounted_for_and_the_round_is_stored_and_replayed(rules):
    bench, whim = own_table(rules=rules, spots="3", company="2", system="ko", questions="2"), random.Random(1)
    bench.chance, wallet = RandomChance(3), 1000
    while len(bench.finishes) < 60:
        if not (verbs := bench.verbs("Ada")):
            seat = bench.table.game.to_act(bench.table.round)[0]
            bot = bench.table.seats[seat].id
            bench.do(bot, "bet 5" if "bet" in bench.verbs(bot) else whim.choice(bench.verbs(bot)))
            continue
        verb = "split" if "split" in verbs else whim.choice(verbs)
        bench.do("Ada", {"bet": "bet 2.55", "count": "count 1"}.get(verb, verb))
        assert from_row(to_row(bench.table)) == bench.table
    for finish in bench.finishes:
        view, hands = finish.view, finish.view.mine.hands
        assert view.mine.opening == wallet
        wallet += view.mine.net
        assert view.mine.stack == wallet
        assert len(hands) >= 3
        last = [step for step in views_of(view) if step.events[-1].kind != "result"][-1]
        back = sum(int(hand.bet * 50) for hand in hands if hand.outcome == "surrender")
        assert 100 * last.mine.stack == 100 * (view.mine.opening - view.mine.staked) + back
        assert replay(finish.record).round.stacks[view.you] == 100 * wallet


def test_company_sits_on_both_sides_and_makes_way_for_rules_of_one_seat():
    bench = own_table(company="3", speed="fastest", spots="2")
    assert [bool(seat.bot) for seat in bench.view("Ada").seats] == [True, True, False, True]
    assert len({member.id for member in bench.table.seats}) == 4
    assert bench.refusal("Ada", 'practice {"company": "6"}')
    bench.do("Ada", "rules friendly", "bet 10")
    view = bench.view("Ada")
    assert (len(view.seats), len(view.mine.hands)) == (1, 1)


def test_the_speed_changes_the_pauses_and_the_computers_delay():
    def paces(speed):
        bench = own_table("9s 9h 7d 9c 9d 8c", speed=speed, company="1")
        bench.do("Ada", "bet 10")
        (delay,) = deadlines(bench.table)
        bench.do(bench.table.seats[0].id, "bet 10")
        return delay.share, bench.view("Ada").events[-1].pause

    assert paces("normal") == (1, 380)
    assert paces("fast") == (0.6, 228)


def test_a_question_takes_the_place_of_the_bet_until_it_is_answered():
    bench = own_table("2s Td 3c 7d  5s 4h Ts 9d", {"decks": 1}, system="Hi Lo", questions="1")
    bench.do("Ada", "bet 10", "stand")
    view = bench.view("Ada")
    assert (view.prompt, bench.verbs("Ada")) == ("What is the running count?", ["count", "count skip"])
    assert view.table.tray.filled == round(4 / 52, 3)
    assert bench.refusal("Ada", "count lots")
    bench.do("Ada", "count +2")
    assert bench.notices()[-1].startswith("Not +2. Running count +1, true count +1")
    assert (bench.table.practice.answer.drift, bench.verbs("Ada")) == (1, ["bet"])
    assert bench.refusal("Ada", "count 1")


@pytest.mark.parametrize("rules", [{"penetration": 0}, {"preset": "friendly"}, {"preset": "bank"}], ids=str)
def test_before_a_shuffle_the_tray_is_empty_and_the_finished_shoes_count_is_asked(rules):
    bench = own_table("Ts Td Tc 7d", rules, system="hi-lo", questions="1")
    bench.do("Ada", "bet 10", "stand")
    assert bench.view("Ada").table.tray.label == "New shoe"
    assert "count" in bench.verbs("Ada")
    bench.do("Ada", "count -3")
    assert bench.table.practice.answer.right
    assert bench.verbs("Ada") == ["bet"]


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"spots": "4"}, "Spots: It cannot be"),
        ({"pace": "fast"}, "no setting called"),
        ({"ramp": "0:0, 1:2"}, "Ramp: .*Bet 1 unit"),
        ({"indices": "hard 16, T, fly, 0"}, "Indices: "),
        ({"indices": "9999"}, "more than 200"),
        ({"unit": "0"}, "cannot be 0"),
        ({"spots": 2}, "as JSON texts"),
    ],
)
def test_a_bad_setting_is_refused_by_name(values, cause):
    with pytest.raises(InputError, match=cause):
        own_table(**values)


def test_a_ramp_outlasts_a_break_from_counting():
    bench = own_table(system="zen", ramp="TC;Bet\n1;1\n4;10")
    bench.do("Ada", 'practice {"system": "none"}')
    assert bench.view("Ada").table.tray is None
    bench.do("Ada", 'practice {"system": "zen"}')
    assert bench.table.practice.plan.ramp == "1:1, 4:10"


def test_settings_wait_for_the_end_of_the_round_and_are_not_for_shared_tables():
    bench = own_table("Ts Td 6c 7d")
    bench.do("Ada", "bet 10")
    assert bench.refusal("Ada", "spots 2") == "round_running"
    shared = Bench("blackjack")
    assert shared.refusal("Ada", "spots 2")
    assert not shared.view("Ada").table.can_practise


@pytest.mark.parametrize("system", ["none", "zen"])
def test_a_system_that_is_chosen_in_mid_shoe_begins_with_a_new_one(system):
    bench = own_table("Ts Td Tc 7d  2s Th Kc 7h 8d", system=system, questions="1")
    bench.do("Ada", "bet 10", "stand", 'practice {"system": "hi-lo"}')
    assert from_row(to_row(bench.table)) == bench.table
    assert (bench.view("Ada").table.tray.label, bench.verbs("Ada")) == ("New shoe", ["bet"])
    bench.do("Ada", "bet 10")
    assert (bench.table.round.shoe.discards, bench.table.practice.dealt.fresh) == ("", True)


def test_spots_and_company_can_be_lowered_under_rules_of_one_seat():
    bench = own_table(company="3", spots="2")
    bench.do("Ada", "rules friendly", "spots 1", 'practice {"company": "0"}')
    assert (bench.table.practice.spots, bench.table.practice.company) == (1, 0)


def test_a_rule_that_is_changed_and_changed_back_leaves_the_shoe_and_the_cards_seen_of_it():
    bench = own_table("Ts Td Tc 7d  2s Th Kc 7h", system="hi-lo", questions="0")
    bench.do("Ada", "bet 10", "stand", "rules decks=2", "rules decks=6", "bet 10", "stand")
    assert bench.finishes[-1].seen == bench.table.round.shoe.discards == "TsTdTc7d"

"""The hint and the review read one answer, so they agree."""

import re

import msgspec
import pytest
from msgspec.structs import replace

from feltwork import bots
from feltwork.chips import CHIP
from feltwork.coach.poker.decisions import decisions
from feltwork.coach.poker.grading import Graded, grade_hand
from feltwork.coach.poker.hints import hint
from feltwork.games import RandomChance, find_game
from feltwork.games.hand_history import hand_of
from feltwork.games.poker.site import Post, Site
from feltwork.history.steps import first_step
from feltwork.odds.poker.advice import advise
from feltwork.odds.poker.hints import hint_from
from feltwork.strategy.answer import Answer, RatedMove
from feltwork.strategy.poker.table import exact_price
from tests.support.facing import facing
from tests.support.poker_decisions import NAMES, TO_THE_RIVER, seen

OTHERS = ["2c 3c", "4c 5c", "6c 8c", "9c Tc", "Jc Kc"]
PRIZES = (500 * CHIP, 300 * CHIP, 200 * CHIP)


def at_six_seats(seat, own, board, *actions, **settings):
    return seen([*OTHERS[:seat], own, *OTHERS[seat:]], board, *actions, viewer=seat, **settings)


def last_grade(view):
    return grade_hand(hand_of(view))[-1]


def contradicts_itself(advice):
    """In the ways that a hint's words and its figures could."""
    equity, needed = (re.search(f"{words} ([\\d.]+)%", advice.text) for words in ("equity is \\w+", "needs"))
    move = advice.lines[0].do
    if not equity:
        return False
    if "bluff" in advice.text or "for value" in advice.text:
        return ("bluff" in advice.text) != (float(equity[1]) < 50)
    spare = float(equity[1]) - float(needed[1]) if needed else 0
    at_odds = (move == "fold" and spare > 1) or (move == "call" and spare < -1)
    return at_odds and not re.search("But |betting to come|too close|may call too", advice.text)


@pytest.mark.parametrize(
    ("name", "rules", "stacks", "prizes"),
    [
        ("holdem", {}, (300, 1000, 45), ()),
        ("holdem", {"limit": "fixed"}, (300, 1000, 45), ()),
        ("holdem", {"ante": 2}, (120, 300, 30, 150), PRIZES),
        ("holdem", {"small_blind": 0.25, "big_blind": 0.5}, (30, 50, 4), ()),
        ("omaha", {}, (300, 1000, 45), ()),
        ("draw", {}, (300, 1000, 45), ()),
    ],
)
def test_a_followed_hint_is_never_questioned(name, rules, stacks, prizes, hurried):
    game, chance, round = find_game(name), RandomChance(2), None
    names = NAMES[: len(stacks)]
    for _ in range(4):
        round = game.start(game.read_rules(rules, len(stacks)), [one * CHIP for one in stacks], chance, round)
        faced = []
        while not round.over:
            (seat,) = game.to_act(round)
            view = game.view(round, seat, names)
            if seat:
                move = bots.choose(view, "easy", chance)
            else:
                advice = (
                    hint_from(view, advise(replace(hand_of(view), prizes=prizes))) if prizes else hint(view)
                )
                assert not contradicts_itself(advice), advice.text
                move = advice.lines[0].do
                faced.append((view.phase, exact_price(view)))
            round = game.apply(round, seat, move, chance)
        hand = replace(hand_of(game.view(round, 0, names)), prizes=prizes)
        assert [(one.view.phase, exact_price(one.view)) for one in decisions(hand)] == faced
        assert [one.loss for one in grade_hand(hand)] == [0] * len(faced)


def test_a_fold_that_the_prizes_ask_for_is_a_mistake_only_without_them():
    hands = ["2c 3c", "Ad Qh", "4c 5c", "6c 8c"]
    view = seen(hands, "", "2 fold", "3 fold", "0 allin", "1 fold", viewer=1, stacks=(400, 120, 15, 150))
    (for_chips,), (for_prizes,) = (
        grade_hand(replace(hand_of(view), prizes=one)) for one in ((), (PRIZES[0],) * 3)
    )
    assert for_chips.loss > 1
    assert for_prizes.loss == 0


BUTTON_RAISES = ("2 fold", "3 fold", "4 fold", "5 raise 25", "0 fold", "1 call")
BLUNDERS = {
    "raising seven-deuce under the gun": (2, "7s 2h", "", ("2 raise 25",), None),
    "shoving aces for 100 big blinds": (2, "As Ah", "", ("2 allin",), None),
    "betting 10 into 211 with the nut flush": (
        5,
        "As Qs",
        "Ks 7s 2h 9d 4s",
        (
            *BUTTON_RAISES,
            "1 check",
            "5 bet 28",
            "1 call",
            "1 check",
            "5 bet 50",
            "1 call",
            "1 check",
            "5 bet 10",
        ),
        None,
    ),
    "folding three queens when a check is free": (1, "Qs Qh", "Qd 7s 2h", (*BUTTON_RAISES, "1 fold"), None),
    "folding for 56 into a main pot of 331": (
        1,
        "Js Jh",
        "",
        ("2 raise 200", "3 call", "4 call", "5 call", "0 fold", "1 fold"),
        (1000, 66, 1000, 1000, 1000, 1000),
    ),
    "calling 18 pots with ace high": (
        1,
        "As Qh",
        "Kd 7s 2h 9s 4d",
        (*BUTTON_RAISES, "1 check", "5 check", "1 check", "5 check", "1 check", "5 allin", "1 call"),
        None,
    ),
}


@pytest.mark.parametrize("blunder", BLUNDERS)
def test_a_blunder_is_questioned(blunder):
    seat, own, board, actions, stacks = BLUNDERS[blunder]
    graded = last_grade(at_six_seats(seat, own, board, *actions, stacks=stacks))
    assert graded.loss > 0
    assert graded.chips == pytest.approx(10 * graded.loss)
    assert graded.best != graded.move


def test_folding_ace_high_to_18_pots_costs_nothing():
    seat, own, board, actions, _ = BLUNDERS["calling 18 pots with ace high"]
    graded = last_grade(at_six_seats(seat, own, board, *actions[:-1], "1 fold"))
    assert (graded.kind, graded.loss, graded.solved) == ("facing a river bet", 0, True)


def test_a_hopeless_call_costs_nearly_all_of_it_even_when_it_wins():
    view = seen(["6s 4h", "4d 3c"], "Ks Th 8h Jd 2s", *TO_THE_RIVER, "0 check", "1 bet 200", "0 call")
    hand, graded = hand_of(view), last_grade(view)
    assert view.mine.net > 0
    assert (graded.best, 10 < graded.loss <= 20) == ("fold", True)
    *_, decision = decisions(hand)
    assert view.events[decision.step + first_step(view)].text.startswith("Bob bets 200")
    assert decision.hand.cards == ("6s4h", "")
    assert graded not in grade_hand(hand, unattended=(graded.at,))
    assert msgspec.json.decode(msgspec.json.encode(graded), type=Graded) == graded


def test_another_rooms_hand_is_graded_though_a_player_forfeited_without_a_move():
    posts = (Post("small_blind", 0, 5 * CHIP), Post("big_blind", 1, 8 * CHIP))
    start = facing("AsAh", stacks=(1000, 8, 1000))
    hand = replace(start, site=Site(posts=posts, forfeited=(1,)), moves=("2 call", "0 raise 40", "2 fold"))
    assert [one.hand.replay().actor for one in decisions(hand)] == [2, 2]
    assert grade_hand(hand)[-1].loss > 1


def test_a_bad_discard_is_found():
    actions = ("0 check", "1 check", "0 discard 9s 8h")
    graded = last_grade(seen(["9s 8h 7d 6c 5c", "Ks Kh 4d 3c 2c"], "", *actions, game="draw"))
    assert (graded.kind, graded.best, graded.loss > 0) == ("drawing", "pat", True)


@pytest.mark.parametrize(
    ("move", "lost"),
    [("bet 50", 0), ("check", 0), ("bet 20", 0), ("bet 100", 30), ("fold", 60)],
)
def test_a_move_loses_nothing_within_the_margin_or_if_it_is_really_made(move, lost):
    moves = [
        ("bet 50", 0.8, 60),
        ("check", 0.15, 40),
        ("bet 20", 0, 58),
        ("bet 100", 0.05, 30),
    ]
    assert Answer(tuple(RatedMove(*one) for one in moves), solved=True, margin=3).loss(move) == lost

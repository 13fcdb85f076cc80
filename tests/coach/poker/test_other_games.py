"""The coach at the games that it has no strategy for: it says what is exact, and judges nothing."""

import pytest

from feltwork.coach.chances import chances, is_running_out
from feltwork.coach.poker.decisions import decisions
from feltwork.coach.poker.grading import grade_hand
from feltwork.coach.poker.hints import hint
from feltwork.coach.poker.spots import kind_of_spot
from feltwork.coach.poker.study import study
from feltwork.display.playback import views_of
from feltwork.games.hand_history import hand_of
from feltwork.games.poker.variants import MORE_GAMES
from feltwork.odds import equity
from tests.support.poker_hands import after, called_down, dealt, random_hands, seen

TABLES = [
    *[(variant.name, {}) for variant in MORE_GAMES],
    ("stud8", {"ante": "0.05", "bring_in": "0.10", "min_bet": "0.25"}),
    ("holdem", {"bomb_pot": 10, "boards": 2}),
    ("omaha8", {"small_blind": "0.25", "big_blind": "0.50", "bomb_pot": "1.50", "boards": 2}),
]


def told(round):
    return hint(seen(round, round.actor)).text


@pytest.mark.parametrize(("game", "rules"), TABLES)
def test_no_move_is_named_and_none_is_charged_for(game, rules):
    hands = [hand_of(seen(round, 0)) for round in random_hands(game, 3, **rules)]
    faced = [decision for hand in hands for decision in decisions(hand)]
    assert faced
    for decision in faced:
        advice = hint(decision.view)
        assert not advice.lines
        assert advice.text.splitlines()[0] in study(decision).spoken
    assert {graded.loss for hand in hands for graded in grade_hand(hand)} == {None}


def test_a_split_pot_hint_has_the_price_and_both_directions():
    round = called_down(dealt("omaha8", ["As 2s Kd Qd", "9h 9c Jh Jc"], "5s 8s Kh"), until="flop")
    text = told(after(round, "check", "bet 10"))
    assert "costs 10 to win 30" in text
    assert "a pair of kings, and no low" in text
    assert "9 outs to a flush" in text
    assert "35.6% for eight-high" in text  # a three, four, six or seven: 16 of 45


def test_outs_in_stud_leave_out_the_cards_that_others_showed():
    round = dealt("stud", ["2s 7s 9s", "Kd Qc 3h", "4d 4c 5s"], "Js 6s")
    text = told(after(round, "bringin", "fold", "call"))
    assert "7 outs to a flush" in text
    assert "15.6% on the next card" in text  # 7 of 45
    assert kind_of_spot(seen(after(round, "bringin", "raise", "fold", "call"), 0)).startswith("betting")
    assert kind_of_spot(seen(after(round, "bringin"), 1)) == "opening"


def test_the_chance_of_a_low_draw_is_counted():
    round = called_down(dealt("tripledraw", ["Ks 7h 4d 3c 2s", "9s 9d 9c Qs Qd"]), until="draw")
    assert "17% for seven-high, 25.5% for eight-high or better" in told(round)  # 8 and 12 of 47


def test_outs_are_given_for_each_board_without_the_others_cards():
    text = told(dealt("holdem", ["As Ks", "7d 2c"], "9s 4s 2h Qs Jd Td", bomb_pot=20, boards=2))
    assert "first board you have 8 outs to a flush" in text
    assert "second board you have a straight" in text


def test_the_chances_in_a_bomb_pot_are_of_both_boards():
    cards = "Ks 7h 2c As 8d 3c 9h 9d 4s 4h"
    round = after(dealt("holdem", ["Kd Kc", "Ad Ac"], cards, bomb_pot=20, boards=2), "allin", "call")
    steps = {
        (len(one.board), len(one.second_board)): one for one in views_of(seen(round)) if is_running_out(one)
    }
    # The kings lose the first board to the one ace that is left, and cannot win the second.
    assert chances(steps[4, 4]) == {0: 49, 1: 51}
    assert (5, 4) in steps


def test_the_chances_in_a_split_pot_count_the_low_and_wait_for_the_flop():
    hands = ["As 2s 3d Kd", "Kh Kc Qh Jc"]
    round = after(dealt("omaha8", hands, "4c 8h Ks 9d 9h", limit="no"), "allin", "call")
    shown = {len(view.board): chances(view) for view in views_of(seen(round)) if is_running_out(view)}
    assert list(shown) == [3, 4]
    assert shown[3][0] / 100 == pytest.approx(equity(hands, "4c8hKs", game="omaha8").equity[0], abs=0.005)

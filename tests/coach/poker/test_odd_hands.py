"""The coach and the computer players in hands that seldom come: odd posts, short blinds, a board for all."""

import pytest
from msgspec.structs import replace

from feltwork.bots import choose
from feltwork.chips import CHIP
from feltwork.coach.poker.drills.hand_questions import question_on
from feltwork.coach.poker.grading import grade_hand
from feltwork.coach.poker.solved_ranges import place
from feltwork.games import RandomChance
from feltwork.games.example_hands import with_moves, without_cards
from feltwork.games.poker.positions import starting_at
from feltwork.games.poker.site import Post, Site
from feltwork.odds.poker.advice import advise
from feltwork.odds.poker.hints import hint
from feltwork.strategy.poker.table import exact_price
from tests.support.facing import after, facing, view_of

BLINDS = (("small_blind", 0, 5), ("big_blind", 1, 10))
NEWCOMER = (*BLINDS, ("big_blind", 2, 10), ("dead_blind", 2, 5))
NUTS_FOR_ALL = ("AsKsQsJsTs", "AsKdQhJsTc", "9s9d9h9cAs")


def imported(own, posts, moves="", opener=None, stacks=(1000,) * 3, **more):
    """As `facing`, in another room."""
    site = Site(posts=tuple(Post(kind, seat, chips * CHIP) for kind, seat, chips in posts), opener=opener)
    hand = replace(facing("", stacks=stacks, **more), site=site)
    for move in filter(None, moves.split(", ")):
        hand = after(hand, move)
    hero = hand.replay().actor
    return replace(hand, hero=hero, cards=tuple(own * (seat == hero) for seat in range(len(stacks))))


def test_a_newcomer_who_has_posted_may_check():
    (graded,) = grade_hand(after(imported("7h2c", NEWCOMER), "check"))
    assert (graded.best, graded.loss) == ("check", 0)


def test_a_straddle_of_any_size_and_seat_is_played_as_it_was_posted():
    hand = imported("AsAh", (*BLINDS, ("straddle", 3, 50)), opener=0, stacks=(5000,) * 4, straddle=True)
    assert advise(hand).likeliest.move == "raise 125"


def test_a_call_can_win_a_dead_blind():
    assert exact_price(view_of(imported("AsAh", NEWCOMER, "raise 30, fold"))) == (20, 50)


def test_a_raise_that_nobody_can_call_is_graded_as_a_call(hurried):
    moves = "fold, call, " + "check, " * 5 + "check, bet 90"
    hand = imported("AsAh", BLINDS, moves, stacks=(1000, 100, 1000), board="Ad7c2h9s4d")
    graded = grade_hand(after(hand, "raise 990"))[-1]
    assert (graded.move, graded.loss) == ("call", 0)


def test_a_bet_below_our_smallest_gets_moves_that_can_be_made(hurried):
    moves = "fold, call, " + "check, " * 6 + "bet 3"
    hand = imported("AsAh", BLINDS, moves, board="Ad7c2h9s4d")
    for rated in advise(hand).moves:
        assert after(hand, rated.move).replay().actions[-1] == f"0 {rated.move}"


def test_what_a_short_blind_cannot_match_is_no_part_of_the_price():
    assert "costs 1 to win 11" in hint(view_of(facing("As2s9h8d", stacks=(6, 1000), game="omaha8"))).text
    advice = hint(view_of(facing("2s2h2d7c", stacks=(6, 1000), game="omaha")))
    assert advice.text.startswith("Call 5.")


@pytest.mark.parametrize("level", ["easy", "solid"])
@pytest.mark.parametrize("board", NUTS_FOR_ALL)
def test_no_computer_player_folds_when_the_board_is_the_nuts(board, level):
    view = view_of(facing("3h2c", "call, " + "check, " * 5 + "bet 200", board))
    assert {choose(view, level, RandomChance(seed)) for seed in range(5)} == {"call"}


@pytest.mark.parametrize("board", NUTS_FOR_ALL)
def test_the_coach_expects_nobody_to_fold_when_the_board_is_the_nuts(board):
    answer = advise(facing("3h2c", "call, call, " + "check, " * 7 + "bet 300, call", board, (1000,) * 3))
    assert max(rated.value for rated in answer.moves) == pytest.approx(10)
    assert answer.loss("call") == 0


def test_a_drill_tells_of_a_straddle():
    facts = question_on(facing("AsAh", stacks=(1000,) * 3, straddle=True)).facts
    assert any("straddle" in fact for fact in facts)


def test_under_the_gun_follows_the_big_blind_where_the_small_one_is_dead():
    start = facing("", stacks=(1000,) * 7, game="omaha")
    hand = replace(start, positions=starting_at(0, range(7), dead_small=True))
    hand = replace(hand, cards=("", "AsAhKsKh", "QsQhJsJh", *[""] * 4))
    assert "under the gun" in question_on(hand).prompt
    assert "4 seats before the button" in question_on(after(hand, "fold")).prompt


def test_the_ranges_of_an_imported_hand_lead_on_to_an_all_in_that_is_called():
    line = ["raise 1000", "fold", "call"]
    *_, spoken = place(with_moves(without_cards(imported("AsAh", BLINDS)), line), line, "")
    assert spoken == "The betting before the flop is over."


def test_a_bad_discard_costs_no_more_than_the_pot_that_can_be_won():
    hand = facing("AsAhAdAc2s", "bet 500, call", stacks=(5, 1000, 1000), game="draw")
    assert 5 < grade_hand(after(hand, "discard As Ah Ad"))[-1].chips <= 15

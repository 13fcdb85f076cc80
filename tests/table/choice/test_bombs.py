"""Bomb pots, and a straddle that is the player's choice."""

import pytest

from feltwork.room.formats import from_row, to_row
from tests.support.mixes import deal, hands, offered, play_out, posted, table_of


def is_bomb(view):
    return bool(view.rules.get("bomb_pot"))


@pytest.mark.parametrize("boards", [1, 2])
def test_a_called_bomb_pot_is_one_hand_that_starts_on_the_flop(boards):
    bench = table_of(3)
    bench.do("Ada", "bombs big_blinds=3", f"bomb {boards}")
    view = deal(bench)
    assert (view.phase, view.pot, posted(view, "big")) == ("flop", 90, None)
    assert (len(view.board), len(view.second_board)) == (3, 3 * (boards - 1))
    assert from_row(to_row(bench.table)) == bench.table
    play_out(bench)
    assert is_bomb(bench.finishes[-1].view)
    assert (deal(bench).phase, bench.view(None).pot) == ("preflop", 15)


def test_bomb_pots_come_every_so_many_hands_and_each_seat_gets_their_button():
    bench = table_of(3)
    hands(bench, 1)
    bench.do("Ada", "bombs every=4")
    played = hands(bench, 12)
    assert [at for at, view in enumerate(played, 1) if is_bomb(view)] == [4, 8, 12]
    assert sorted(view.button for view in played if is_bomb(view)) == [0, 1, 2]
    bench.do("Ada", "bombs off")
    assert not any(map(is_bomb, hands(bench, 5)))


def test_a_bomb_pot_waits_for_a_game_with_a_flop_and_takes_no_hand_from_its_orbit():
    bench = table_of(2, "stud", games=("stud", "omaha"))
    assert offered(bench, "Ada", "bomb") == []
    assert bench.refusal("Ada", "bomb")
    bench.do("Ada", "bombs every=2")
    played = [(view.game, is_bomb(view)) for view in hands(bench, 7)]
    assert played == [*[("stud", False)] * 2, *[("omaha", True), ("omaha", False)] * 2, ("stud", False)]


def test_two_boards_are_offered_only_where_the_deck_has_the_cards():
    bench = table_of(9, "omaha5")
    assert offered(bench, "Ada", "bomb") == ["1"]
    assert bench.refusal("Ada", "bomb 2")
    bench.do("Ada", "bombs boards=2 every=2")
    view = hands(bench, 2)[-1]
    assert (is_bomb(view), view.second_board) == (True, ())


def test_the_host_alone_calls_a_bomb_pot_or_calls_it_off():
    bench = table_of(3)
    assert bench.refusal("Bo", "bomb") == "not_host"
    assert all(bench.refusal("Ada", text) for text in ("bomb off", "bomb 3", "bombs", "bombs every=1"))
    bench.do("Ada", "bomb", "bomb off")
    assert not is_bomb(deal(bench))


def test_only_a_player_who_has_chosen_to_straddles():
    bench = table_of(3, rules={"may_straddle": True})
    bench.do("Cy", "straddle on")
    played = hands(bench, 4)
    assert [posted(view, "straddle") for view in played] == ["Cy", None, None, "Cy"]
    assert [view.pot for view in played] == [35, 15, 15, 35]
    bench.do("Cy", "straddle off")
    assert not any(posted(view, "straddle") for view in hands(bench, 3))
    assert table_of(3).refusal("Cy", "straddle on")


def test_after_a_bomb_pot_as_the_first_hand_no_blind_falls_on_a_seat_that_has_gone():
    bench = table_of(2, seats=9, dealers_choice=True)
    bench.do("Cy", "sit 8")
    bench.do("Di", "sit 7")
    bench.do("Ada", "bomb")
    bench.chance.numbers = [2]  # Di gets the first card
    hands(bench, 1)
    bench.do("Ada", "seats 4")
    played = hands(bench, 4)
    assert {posted(view, "small") for view in played} == {"Ada", "Bo", "Cy", "Di"}

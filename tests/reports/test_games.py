"""The forms for a table of several games, and the same over the protocol."""

from decimal import Decimal

import pytest

from tests.support.filling import Filling
from tests.support.guests import Guest


@pytest.fixture
def ada(server):
    return Guest(server, "Ada")


def view_of(guest, table):
    with guest.join(table) as socket:
        return socket.view


def test_a_new_table_s_less_known_games_and_rotations_wait_behind_one_choice(ada):
    form = Filling(ada, "/new-table?game=holdem")
    assert len(form.fields["game"]["choices"]) == 5
    stud = (
        form.set(game="more").set(more="stud8").made(ante="0.10", bring_in="0.25", min_bet="1", stack="40.50")
    )
    assert (stud["game"], stud["rules"]["bring_in"], stud["table"]["unit"]) == (
        "stud8",
        Decimal("0.25"),
        Decimal("0.01"),
    )
    form = Filling(ada, "/new-table?game=8-game&kind=tournament")
    assert form.fields["seats"]["choices"][-1]["value"] == "6"
    eight = form.made()
    assert (eight["game"], len(eight["table"]["mix"]["games"])) == ("tripledraw", 8)
    assert Filling(ada, "/new-table?game=choice").made()["table"]["mix"]["dealers_choice"]


def test_the_host_s_own_rotation_has_the_order_of_ticking_and_the_stakes_that_are_shown(ada):
    table = ada.make_table("holdem")
    form = Filling(ada, f"/games?table={table}").set(
        order="own", **{"with-razz": "true", "with-omaha": "true"}
    )
    assert form.press("apply", **{"fixed-bring_in-bring_in": "50"}).refusal["field"].startswith("fixed")
    assert view_of(ada, table)["table"]["mix"] is None
    assert form.press("apply", **{"fixed-bring_in-bring_in": "5", "every": "10"}).refusal is None
    with ada.join(table) as socket:
        assert socket.view["table"]["mix"]["games"] == ["holdem", "razz", "omaha"]
        assert "Bomb pot in 9 hands" in socket.view["table"]["mix"]["lines"]
        socket.do("game razz")
        assert socket.view["rules"]["bring_in"] == 5


def test_stud_s_ante_and_bring_in_follow_the_big_blind_as_it_is_typed(ada):
    form = Filling(ada, f"/games?table={ada.make_table('holdem')}").set(order="horse")
    form.set(**{"fixed-blinds-big_blind": "100"})
    assert [form.values[f"fixed-bring_in-{rule}"] for rule in ("ante", "bring_in")] == ["20", "30"]


def test_others_read_the_games_and_cannot_change_them(server, ada):
    table = ada.make_table("holdem", games="horse")
    form = Filling(Guest(server, "Bo"), f"/games?table={table}")
    assert (form.fields, len(form.document["blocks"][1]["rows"])) == ({}, 5)
    assert [one["title"] for one in ada.call("GET", "/api/me/tables").json() if one["id"] == table] == [
        "HORSE"
    ]
    assert form.press("apply", order="one").refusal["code"] == "not_host"


def test_a_form_for_rules_stays_with_its_game_while_the_table_moves_on(ada):
    table = ada.make_table("holdem", games=["holdem", "stud"])
    form = Filling(ada, f"/rules?table={table}")
    with ada.join(table) as socket:
        socket.do("game stud")
        stud = socket.view["rules"]
        assert form.press("apply", big_blind="50").refusal is None
        assert view_of(ada, table)["rules"] == stud
        socket.do("game holdem")
        assert socket.view["rules"]["big_blind"] == 50


@pytest.mark.parametrize(
    "games", [[], ["holdem"], ["holdem", "blackjack"], ["stud", "razz"], "horses", [1, 2]]
)
def test_a_list_of_games_that_cannot_be_played_is_refused(ada, games):
    assert ada.call("POST", "/api/tables", {"game": "holdem", "games": games}).status_code == 400

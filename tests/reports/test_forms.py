"""The forms as every face is given them: a new table, a table's rules, and practice."""

from base64 import b64encode

import pytest

from feltwork.errors import InputError
from feltwork.games import GAMES
from feltwork.reports.tournament_form import read_prizes
from tests.support.clubs import play_a_night, start_club
from tests.support.filling import Filling
from tests.support.guests import Guest


@pytest.fixture
def ada(server):
    return Guest(server, "Ada")


@pytest.fixture
def night(ada):
    return Filling(ada, "/new-table?game=holdem&kind=tournament")


def blinds(view):
    return [level["big_blind"] for level in view["table"]["tournament"]["levels"]]


@pytest.mark.parametrize(
    ("kind", "field", "text"),
    [
        *[
            ("cash", "seats", "11"),
            ("cash", "seats", "some"),
            ("cash", "stack", "0"),
            ("cash", "stack", "1.5"),
        ],
        *[
            ("cash", "clock", "9999"),
            ("cash", "bank", "601"),
            ("cash", "least", "lots"),
            ("cash", "most", "0"),
        ],
        *[("cash", "small_blind", "50"), ("cash", "big_blind_ante", "-1"), ("cash", "limit", "sky")],
        *[("tournament", "length", "5"), ("tournament", "length", "all night"), ("tournament", "late", "59")],
        *[("tournament", "rebuys", "x"), ("tournament", "prizes", "60 30"), ("tournament", "file", "AAAA")],
        *[("tournament", "entrants", "201"), ("tournament", "start", "soon")],
        *[("tournament", "addon", "1.5"), ("tournament", "bounty", "1,000")],
        *[("tournament", "structure", "5/10\nlots"), ("tournament", "structure", "")],
    ],
)
def test_an_error_names_its_field(ada, kind, field, text):
    form = Filling(ada, f"/new-table?game=holdem&kind={kind}").set(**{field: text})
    assert form.refusal["field"] == field
    assert field in form.fields


@pytest.mark.parametrize("game", GAMES)
def test_every_game_and_preset_is_offered_with_values_from_its_own_lists(ada, game):
    form = Filling(ada, "/new-table").set(game=game)
    for preset in form.fields.get("preset", {"choices": []})["choices"]:
        assert form.set(preset=preset["value"]).values["preset"] == preset["value"]
        listed = [one for one in form.fields.values() if one["choices"]]
        assert [one for one in listed if one["value"] not in [each["value"] for each in one["choices"]]] == []
    view = form.made()
    assert (view["game"], len(view["seats"])) == (game, GAMES[game].info.default_seats)


@pytest.mark.parametrize("game", GAMES)
def test_rules_that_are_applied_untouched_stay_as_they_were(ada, game):
    with ada.sit(table := ada.make_table(game)) as host:
        rules = host.view["rules"]
        Filling(ada, f"/rules?table={table}").press("apply")
        assert host.until(lambda view: "house rules" in view["table"]["chat"][-1]["text"])["rules"] == rules


def test_a_field_larger_than_the_table_gets_blinds_and_prizes_to_fit_it(ada, night):
    prizes = " ".join(["10"] * 10)
    view = night.made(entrants="40", prizes=prizes, start="2 h", addon="1,500", bounty="250")
    fitted = ada.call("GET", "/api/structure?seats=40").json()["levels"]
    assert blinds(view) == [level["big_blind"] for level in fitted]
    assert (view["table"]["tournament"]["entrants"], round(view["level_seconds"] / 600)) == (40, 12)
    assert "Bounty 250" in view["table"]["tournament"]["lines"]


def test_one_fields_fault_holds_up_no_others_change(night):
    usual = night.values["structure"]
    night.set(prizes="half", length="20")
    assert (night.refusal["field"], night.values["prizes"]) == ("prizes", "half")
    assert night.values["structure"] != usual


def test_what_was_typed_last_counts_though_no_change_was_sent(ada, night):
    view = night.made(stack="50000", seats="9")
    assert (
        view["table"]["tournament"]["levels"]
        == ada.call("GET", "/api/structure?seats=9&stack=50000").json()["levels"]
    )
    assert blinds(Filling(ada, "/new-table?game=omaha&kind=tournament").made(structure="7/14\n9/18")) == [
        14,
        18,
    ]


def test_edited_blinds_outlast_a_new_stack_and_a_look_at_fitted_ones(night):
    night.set(rebuys="5", structure="7/14\n9/18", stack="300", length="45", game="omaha")
    assert blinds(night.set(length="edited").made()) == [14, 18]


def test_blinds_are_read_from_a_file(night):
    sheet = "Friday\r\nSB;BB;BB ante;Minutes\r\n25;50;50;10\r\n50;100;100;10\r\n".encode("utf-16")
    levels = night.set(file=b64encode(sheet).decode()).made()["table"]["tournament"]["levels"]
    assert [level["big_blind_ante"] for level in levels] == [50, 100]


@pytest.mark.parametrize("stack", ["1", "7", "1,000,000,000"])
def test_a_cash_game_is_not_refused_for_the_tournaments_sake(ada, stack):
    form = Filling(ada, "/new-table?game=holdem&kind=tournament").set(prizes="half", structure="lots")
    assert form.set(kind="cash", stack=stack).made()["table"]["tournament"] is None
    assert Filling(ada, "/new-table?game=holdem").set(stack=stack).refusal is None


def test_a_tournament_is_not_refused_for_the_cash_games_sake(ada):
    form = Filling(ada, "/new-table?game=holdem").set(small_blind="lots", least="lots", kind="tournament")
    assert blinds(form.made())


def test_seats_give_way_to_the_game_and_come_back(ada):
    form = Filling(ada, "/new-table?game=holdem").set(seats="9")
    assert [form.set(game=game).values["seats"] for game in ("draw", "omaha")] == ["6", "9"]


def test_a_reload_keeps_all_that_was_filled_in(ada, night):
    night.set(game="omaha", seats="5", entrants="12", structure="5/10, 9 min\n10/20", bounty="50")
    again = Filling(ada, night.document["address"])
    assert (again.refusal, again.values) == (None, night.values)


def test_a_club_s_next_table_shows_and_takes_what_a_chip_last_stood_for_in_any_game(server, ada):
    club = start_club(ada)
    play_a_night(ada, Guest(server, "Bo"), ada.make_table("draw", club=club, chip_worth="1,000 = 1,125 kr"))
    form = Filling(ada, f"/new-table?game=blackjack&club={club}")
    assert (form.refusal, form.values["worth"], form.fields["worth"].get("needs", {})) == (
        None,
        "1.1250 kr",
        {},
    )


def test_stud_s_levels_are_not_called_blinds(ada):
    form = Filling(ada, "/new-table?game=razz&kind=tournament")
    assert (form.fields["structure"]["label"], "Stud has no blinds" in str(form.document)) == ("Levels", True)


def test_an_address_changes_nothing(ada):
    Filling(ada, "/new-table?game=holdem&action=make")
    Filling(ada, "/rules?at_once&decks=2")
    Filling(ada, "/practice?at_once&spots=2")
    assert [one["private"] for one in ada.call("GET", "/api/me/tables").json()] == [True]
    assert (Filling(ada, "/rules").values["decks"], Filling(ada, "/practice").values["spots"]) == ("6", "1")


def test_only_the_host_changes_a_tables_rules(server, ada):
    table, bo = ada.make_table("holdem"), Guest(server, "Bo")
    with ada.sit(table), bo.sit(table):
        assert Filling(bo, f"/rules?table={table}").fields == {}
        assert Filling(bo, f"/rules?table={table}").press("apply", big_blind="20").refusal
        assert Filling(ada, f"/rules?table={table}").press("apply", big_blind="40").document["done"]
        assert Filling(ada, f"/rules?table={table}").values["big_blind"] == "40"


def test_several_forgotten_rules_come_back_the_last_first(ada):
    form = Filling(ada, "/rules")
    for name, decks in (("Alpha", "3"), ("Beta", "5")):
        form.set(decks=decks).press("keep", keep=name)
    form.press("forget").press("forget alpha").set(decks="1").press("undo").press("undo")
    assert {one["name"]: one["rules"]["decks"] for one in ada.call("GET", "/api/me/rules").json()} == {
        "Alpha": 3,
        "Beta": 5,
    }


def test_prizes_are_read_however_they_are_typed():
    for typed in ("50, 30, 20", "50 30 20", "50,30,20", " 50/30/20 ", "50% 30% 20%", "50;30;20", "50-30-20"):
        assert read_prizes(typed, 6) == (50, 30, 20)
    for typed in ("62.5, 37.5", "62,5 37,5", "62,5%; 37,5%", "62,5, 37,5"):
        assert read_prizes(typed, 6) == (62.5, 37.5)
    assert read_prizes(" ", 6) is None


@pytest.mark.parametrize("typed", ["half", "1st 50", "-50, 50", "50, -50", "1e2", "50.30.20"])
def test_prizes_that_are_no_numbers_are_not_guessed_at(typed):
    with pytest.raises(InputError, match="not a list of percentages"):
        read_prizes(typed, 6)

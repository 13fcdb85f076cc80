"""A poker night over real sockets: moves chosen ahead, the level clock, the ledger, and next week."""

import csv
import io
import random
import time

import pytest

from tests.support.guests import Guest
from tests.support.servers import ProcessServer, ThreadServer, wait_until

BLINDS = {"small_blind": 5, "big_blind": 10}
LEVELS = [BLINDS | {"minutes": 0.02}, {"small_blind": 25, "big_blind": 50, "ante": 5, "hands": 20}]


def caught_up(sockets):
    newest = max(socket.view["version"] for socket in sockets)
    for socket in sockets:
        socket.until(lambda view: view["version"] >= newest)


def three_handed(server, **settings):
    """Cy is to act. Ada has the small blind, and Bo the big."""
    guests = [Guest(server, name) for name in ("Ada", "Bo", "Cy")]
    table = guests[0].make_table("holdem", rules=BLINDS, **settings)
    sockets = [guest.sit(table) for guest in guests]
    sockets[0].do("start" if "tournament" in settings else "deal")
    caught_up(sockets)
    return table, guests, sockets


def moves(view):
    return [(one["seat"], one["kind"]) for one in view["events"] if one["kind"] in ("call", "fold", "check")]


def test_moves_chosen_ahead_are_played_in_turn_and_seen_by_nobody_else(server):
    _, _, (ada, bo, cy) = three_handed(server)
    heard, version = len(cy.received), cy.view["version"]
    assert ada.do("ahead call 5")["chosen_ahead"] == "ahead call 5"
    bo.do("ahead check/fold")
    assert cy.do("say hm")["version"] == version + 1
    assert len(cy.received) == heard + 2
    cy.do("call")
    assert moves(cy.until(lambda view: view["phase"] == "flop")) == [(2, "call"), (0, "call"), (1, "check")]
    assert not any('"chosen_ahead":"a' in message for message in cy.received)


def test_a_raise_drops_the_call_that_was_chosen_and_folds_the_check_or_fold(server):
    _, _, (ada, bo, cy) = three_handed(server)
    ada.do("ahead call 5")
    bo.do("ahead check/fold")
    cy.do("raise 40")
    view = ada.until(lambda view: view["options"])
    assert (view["chosen_ahead"], ada.seat["staked"]) == ("", 5)
    ada.do("call")
    assert moves(ada.until(lambda view: view["phase"] == "flop")) == [(0, "call"), (1, "fold")]


def test_a_choice_for_a_bet_that_has_gone_is_refused_and_one_can_be_taken_back(server):
    _, _, (ada, bo, cy) = three_handed(server)
    ada.do("ahead fold", "ahead fold")
    cy.do("raise 40")
    assert ada.until(lambda view: view["options"])["seats"][0]["playing"]
    assert bo.attempt("ahead check")["code"] == "illegal"


def test_a_move_chosen_ahead_outlives_a_restart_and_is_played_once(server):
    table, guests, (ada, _, _) = three_handed(server)
    ada.do("ahead call 5")
    server.restart()
    bo, cy = guests[1].join(table), guests[2].join(table)
    cy.do("call")
    bo.until(lambda view: view["options"])
    bo.do("raise 20")
    server.restart()
    ada, cy = guests[0].join(table), guests[2].join(table)
    cy.do("call")
    assert moves(ada.until(lambda view: view["options"])) == [(2, "call"), (0, "call"), (2, "call")]


def test_a_choice_taken_back_on_another_server_is_not_played(server):
    table, guests, (ada, _, cy) = three_handed(server)
    ada.do("ahead call 5")
    with ThreadServer(server.db) as other:
        assert guests[0].join(table, other).do("ahead none")["chosen_ahead"] == ""
        cy.do("call")
        assert moves(ada.until(lambda view: view["options"])) == [(2, "call")]


@pytest.mark.parametrize("seed", range(3))
def test_no_choice_made_ahead_stakes_more_than_was_agreed(server, seed):
    luck, (_, _, sockets) = random.Random(seed), three_handed(server, stack=100_000)
    agreed, played = {}, 0  # by seat: how many steps it had seen, and the most that it would put in
    for _ in range(2000):
        if played >= 10:
            break
        for socket in sockets:
            socket.do("remarks off")  # its answer comes after any view that is on its way
        if len({socket.view["version"] for socket in sockets}) > 1:
            continue
        for seat, (hand, seen, most) in list(agreed.items()):
            view = sockets[seat].view
            if own := [one for one in view["events"][seen:] if one.get("seat") == seat]:
                played += own[0]["kind"] in ("call", "check", "fold")
                assert own[0]["kind"] not in ("bet", "raise")
                assert own[0]["kind"] != "call" or own[0]["amount"] == most
            if own or view["number"] != hand:
                del agreed[seat]
        socket = luck.choice(sockets)
        view, seat = socket.view, socket.view["you"]
        if view["ahead"]:
            choice = luck.choice([*view["ahead"], view["ahead"][-1]])
            if socket.attempt(choice["verb"])["type"] == "done":
                agreed[seat] = (view["number"], len(view["events"]), choice.get("amount"))
        elif offered := [one for one in view["options"] if one["verb"] not in ("allin", "fold", "show")]:
            option = luck.choice([*offered, offered[0]])
            agreed.pop(seat, None)
            socket.attempt(f"{option['verb']} {option.get('min', '')}")
    assert played >= 10


def test_a_tournament_deals_by_itself_and_its_level_changes_between_hands(server):
    _, _, (ada, _, cy) = three_handed(server, tournament={"levels": LEVELS, "payouts": [70, 30]})
    view = ada.until(lambda view: view["level_seconds"] == 0)
    assert (view["table"]["tournament"]["level"], view["big_blind"]) == (1, 10)
    cy.do("fold")
    ada.until(lambda view: view["options"])
    ada.do("fold")
    view = ada.until(lambda view: view["number"] == 2)
    assert (view["table"]["tournament"]["level"], view["big_blind"]) == (2, 50)
    assert view["table"]["tournament"]["standings"][0] == {"name": "Bo", "place": None, "prize": None}


def test_the_level_clock_stops_where_it_stands_while_a_split_is_considered(server):
    table, guests, (ada, bo, cy) = three_handed(server, tournament={"minutes": 100})

    def time_left():
        with guests[1].join(table) as socket:
            return socket.view["level_seconds"]

    wait_until(lambda: time_left() < 599.8)
    running = time_left()
    cy.do("split chips", "fold")
    ada.until(lambda view: view["options"])
    stopped = ada.do("fold")
    assert not stopped["table"]["tournament"]["ticking"]
    assert bo.do("split no")["level_seconds"] <= stopped["level_seconds"] <= running


def test_a_tournament_goes_on_after_a_kill_with_its_level_s_time(tmp_path):
    with ProcessServer(tmp_path) as server:
        table, guests, (ada, _, _) = three_handed(server, tournament={"minutes": 100})
        before = ada.view
        server.kill()
        server.start()
        began = time.monotonic()
        after = guests[0].join(table).view
        assert 0 <= 600 - float(after["level_seconds"]) <= time.monotonic() - began + 0.1
    assert (after["seats"], after["table"]) == (before["seats"], before["table"])


def test_a_tournament_against_the_computer_starts_at_once_and_waits_for_its_player(server):
    ada = Guest(server, "Ada")
    table = ada.call("POST", "/api/me/tables", {"game": "omaha", "tournament": True}).json()["id"]
    view = ada.join(table).until(lambda view: view["options"])
    night = view["table"]["tournament"]
    assert (night["state"], len(night["standings"])) == ("running", 6)
    assert (view["table"]["clock"], view["level_seconds"], night["ticking"]) == (None, None, False)


def test_the_ledger_is_text_and_csv_also_after_closing(server):
    table, guests, (ada, _, cy) = three_handed(server)
    cy.do("name =1+1", "raise 40")
    ada.until(lambda view: view["options"])
    ada.do("fold")
    guests[1].join(table).do("fold")
    ada.do("close")
    assert guests[1].call("GET", f"/api/tables/{table}/ledger").text.splitlines() == [
        "Texas hold'em, in play chips",
        "=1+1: +15 (bought 1,000, left with 1,015)",
        "Ada: -5 (bought 1,000, left with 995)",
        "Bo: -10 (bought 1,000, left with 990)",
        "",
        "To square up:",
        "Bo pays =1+1 10",
        "Ada pays =1+1 5",
    ]
    assert ada.view["table"]["settle"][0] == {"from": "Bo", "to": "=1+1", "amount": 10}
    saved = guests[1].call("GET", f"/api/tables/{table}/ledger?format=csv").content.decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(saved)))[2:] == [
        ["Bo", "1000", "990", "-10", "0", "10 to '=1+1"],
        ["'=1+1", "1000", "1015", "15", "0", ""],
    ]


def test_the_text_for_a_group_chat_has_a_tournament_s_places(server):
    server.chance.stack("As 4d Ah 4h 2c 7d 9h Jc 3s")
    guests = [Guest(server, name) for name in ("Ada", "Bo")]
    table = guests[0].make_table("holdem", tournament={})
    ada, bo = (guest.sit(table) for guest in guests)
    ada.do("start")
    for socket in (bo, ada):
        socket.until(lambda view: view["options"])
        socket.do("allin")
    assert guests[1].call("GET", f"/api/tables/{table}/ledger").text.splitlines()[1:3] == [
        "Ada, 1st: +1,000 (bought 1,000, left with 2,000)",
        "Bo, 2nd: -1,000 (bought 1,000, left with 0)",
    ]


def test_playing_again_brings_the_regulars_to_a_table_with_the_same_settings_and_standings(server):
    table, guests, (ada, bo, cy) = three_handed(server, time_bank=30, seats=4)
    cy.do("fold")
    caught_up([ada, cy])
    ada.do("fold")
    assert guests[1].call("POST", f"/api/tables/{table}/again").status_code == 400
    ada.do("close")
    assert Guest(server, "Di").call("POST", f"/api/tables/{table}/again").status_code == 400
    (following,) = {guest.call("POST", f"/api/tables/{table}/again").json()["id"] for guest in guests[1:]}
    assert [(one["id"], one["night"]) for one in guests[0].call("GET", "/api/me/tables").json()] == [
        (following, 2)
    ]
    view = guests[1].join(following).view
    assert (view["rules"], len(view["seats"]), view["table"]["time_bank"]) == (bo.view["rules"], 4, 30)
    assert (view["table"]["you_host"], guests[0].join(following).view["table"]["you_host"]) == (False, True)
    assert view["table"]["series"] == [
        {"name": "Bo", "nights": 1, "net": 5, "wins": 1, "places": "1st"},
        {"name": "Cy", "nights": 1, "net": 0, "wins": 0, "places": "2nd"},
        {"name": "Ada", "nights": 1, "net": -5, "wins": 0, "places": "3rd"},
    ]


def test_a_fitted_structure_can_be_edited_kept_and_used_again(db):
    with ThreadServer(db) as server:
        host = Guest(server, "Ada")
        text = host.call("GET", "/api/structure?minutes=90&seats=8&stack=5000").json()["text"]
        host.call("POST", "/api/me/structures", {"name": "Friday", "text": f"1/2, 3 hands\n{text}"})
        server.restart()
        (kept,) = host.call("GET", "/api/me/structures").json()
        view = host.join(host.make_table("draw", tournament={"levels": kept["text"]})).view
        assert view["table"]["tournament"]["levels"] == kept["levels"]
        assert kept["levels"][0] == {"small_blind": 1, "big_blind": 2, "hands": 3}
        assert Guest(server, "Bo").call("GET", "/api/me/structures").json() == []
        assert host.call("POST", "/api/me/structures", {"name": "Friday", "text": None}).json() == []


@pytest.mark.parametrize("ending", ["call", "sitout"])
def test_the_time_bank_is_charged_only_the_seconds_that_were_taken(server, ending):
    _, _, (_, _, cy) = three_handed(server, clock=1, time_bank=60)
    cy.until(lambda view: view["seats"][2]["on_bank"])
    assert 55 <= cy.do(ending)["seats"][2]["bank"] <= 60


@pytest.mark.parametrize("game", ["draw", "holdem", "omaha"])
def test_hints_are_off_at_a_poker_table_unless_the_host_allows_them_for_all_to_see(server, game):
    host = Guest(server, "Ada")
    usual, coached = (
        host.join(host.make_table(game, **said)).view["table"] for said in ({}, {"coach": True})
    )
    assert (usual["coach"], coached["coach"]) == (False, True)
    assert len(coached["house_rules"]) == len(usual["house_rules"]) + 1


def test_a_closed_table_keeps_the_date_of_its_closing(server, monkeypatch):
    table, guests, (ada, _, _) = three_handed(server)
    before = int(time.time())
    ada.do("close")
    monkeypatch.setattr("feltwork.store.tables.now", lambda: before + 7 * 86400)
    guests[1].call("POST", f"/api/tables/{table}/again")
    dates = {one["id"]: one["ended_at"] for one in guests[1].call("GET", "/api/me/tables?closed=true").json()}
    assert before <= dates.pop(table) <= time.time()
    assert list(dates.values()) == [None]

import json
from decimal import Decimal

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.guests import Guest, Socket, call


def test_a_new_player_gets_a_token_and_a_cookie_that_scripts_cannot_read(server):
    response = call("POST", f"{server.url}/api/players", {"name": " Ada "})
    cookie = response.headers["set-cookie"]
    assert (response.status_code, response.json()["name"]) == (201, "Ada")
    assert cookie.startswith(f"feltwork_{server.store.database.id}={response.json()['token']};")
    assert ("HttpOnly" in cookie, "SameSite=lax" in cookie, "Secure" in cookie) == (True, True, False)
    me = call("GET", f"{server.url}/api/me", headers={"Cookie": cookie.split(";")[0]}).json()
    assert me["id"] == response.json()["id"]
    assert call("GET", f"{server.url}/api/me").status_code == 401


def test_a_round_at_the_own_table_pays_into_the_wallet(server):
    server.chance.stack("As 9h Kd 8c")
    with Guest(server, "Ada").join() as ada:
        assert (ada.view["you"], ada.seat["stack"], ada.verbs) == (0, 1000, ["bet"])
        ada.do("bet 12,50")
        assert (ada.seat["stack"], ada.verbs) == (Decimal("1018.75"), ["bet"])
        assert [json.loads(text)["type"] for text in ada.received] == ["view", "view", "done"]


@pytest.mark.parametrize(
    "bet", ["bet", "bet -5", "bet ten", "bet 1000.01", "bet 0", "bet 1e2", "hit", "deal", "skip", ""]
)
def test_a_bad_bet_is_explained_and_moves_no_chip(server, bet):
    with Guest(server, "Ada").join() as ada:
        before = ada.view
        answer = ada.attempt(bet)
        assert (answer["type"], ada.view) == ("refused", before)
        assert answer["message"].count(". ") >= 1, "a cause, and then a cure"


def test_a_move_without_its_turn_or_with_an_old_one_is_stale(server):
    server.chance.stack("2s 9h 3d 8c 2c")
    with Guest(server, "Ada").join() as ada:
        turn = ada.view["turn"]
        ada.do("bet 10")
        assert ada.attempt("hit", turn=turn)["code"] == ada.attempt("hit", turn=None)["code"] == "stale"


def test_the_same_cards_and_bet_are_there_after_a_restart(server):
    server.chance.stack("Ts 9h 6d 8c 4s")
    guest = Guest(server, "Ada")
    with guest.join() as ada:
        before = ada.do("bet 25")
    server.restart()
    with guest.join() as ada:
        assert ada.view == before
        assert ada.do("hit", "stand")["seats"][0]["stack"] == 1025


def test_a_broke_player_rebuys(server):
    server.chance.stack("Ts Th 6d Tc")
    with Guest(server, "Ada").join() as ada:
        ada.do("bet 1,000", "stand")
        assert ada.verbs == ["rebuy"]
        assert ada.do("rebuy")["seats"][0]["stack"] == 1000


def test_rules_without_betting_leave_the_wallets_table_alone(server):
    server.chance.stack("Ts 9h 6d 8c")
    guest = Guest(server, "Ada")

    def choose(rules):
        return guest.call("POST", "/api/me/tables", {"game": "blackjack", "rules": rules}).json()

    with guest.join() as ada:
        ada.do("bet 10")
        assert choose("friendly")["id"] == choose("casino")["id"] == ada.view["table"]["id"]
        with guest.join(choose("duel")["id"]) as duel:
            assert (duel.verbs, duel.view["table"]["betting"]) == (["deal"], False)
        ada.do("stand")
        choose({"preset": "bank", "decks": 2})
        assert ada.until(lambda view: view["rules"]["decks"] == 2)["seats"][0]["stack"] == 990


def test_two_tabs_of_one_player_stay_in_step(server):
    guest = Guest(server, "Ada")
    with guest.join() as first, guest.join() as second:
        assert first.do("bet 10") == second.receive()


def test_nobody_else_comes_to_a_private_table(server):
    with Guest(server, "Ada").join() as ada, Guest(server, "Bo").join(ada.view["table"]["id"]) as bo:
        assert (bo.first["type"], bo.first["code"]) == ("refused", "not_found")
        with pytest.raises(ConnectionClosed) as closed:
            bo.receive()
        assert closed.value.rcvd.code == 4400


def test_a_stranger_may_watch_a_shared_table_but_not_act(server):
    table = Guest(server, "Ada").make_table("draw")
    with Socket(server, table) as stranger:
        assert (stranger.view["you"], stranger.view["seats"]) == (None, [None, None])
        assert stranger.attempt("sit")["code"] == "unknown_player"


def test_a_device_link_works_once_and_only_until_it_expires(server):
    guest = Guest(server, "Ada")
    code = guest.call("POST", "/api/me/links").json()["url"].partition("#code=")[2]
    answers = [call("POST", f"{server.url}/api/tokens", {"code": code}) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [201, 404]
    assert answers[0].json()["token"] != guest.token
    expired = server.store.players.issue_code(answers[0].json()["id"], 0)
    assert call("POST", f"{server.url}/api/tokens", {"code": expired}).json()["code"] == "bad_code"


def test_a_new_name_reaches_the_table_and_frees_a_seat_that_the_old_one_barred(server):
    host, namesake = Guest(server, "Ada"), Guest(server, "ada")
    table = host.make_table("draw")
    with host.sit(table) as ada, namesake.join(table) as other:
        assert other.attempt("sit")["code"] == "name_taken"
        namesake.call("PATCH", "/api/me", {"name": "Bo"})
        other.do("sit")
        host.call("PATCH", "/api/me", {"name": "Cy"})
        ada.until(lambda view: [seat and seat["name"] for seat in view["seats"]] == ["Cy", "Bo"])
    assert [one["names"] for one in namesake.call("GET", "/api/me/tables").json()] == [["Cy", "Bo"]]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess"}, "Choose blackjack, draw"),
        ({"game": "blackjack", "rules": {"decs": 2}}, "Did you mean decks?"),
        ({"game": "blackjack", "rules": "duel", "seats": 2}, "one seat only"),
        ({"game": "draw", "seats": "two"}, "$.seats"),
        ({}, "game"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(server, body, cause):
    response = Guest(server, "Ada").call("POST", "/api/tables", body)
    assert response.status_code == 400
    assert cause in response.json()["message"]


def test_a_socket_that_opens_while_its_table_is_changed_from_outside_catches_up(server, monkeypatch):
    guest, load = Guest(server, "Ada"), server.store.tables.load
    table = guest.call("POST", "/api/me/tables", {"game": "draw"}).json()["id"]

    def load_and_be_overtaken(table_id):
        row = load(table_id)
        monkeypatch.setattr(server.store.tables, "load", load)
        guest.call("PATCH", "/api/me", {"name": "Adele"})
        return row

    monkeypatch.setattr(server.store.tables, "load", load_and_be_overtaken)
    with guest.join(table) as ada:
        assert ada.seat["name"] == "Adele"

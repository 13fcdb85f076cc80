import time

import pytest

from tests.support.guests import Guest
from tests.support.servers import wait_until


def test_the_clock_plays_the_harmless_move_and_then_sits_the_player_out(server):
    host = Guest(server, "Ada")
    table = host.make_table("draw", clock=1)
    with host.sit(table) as ada:
        ada.do("bot easy", "deal")
        assert 0 < ada.seat["seconds_left"] <= 1
        view = ada.until(lambda view: view["seats"][0]["status"] == "Sitting out")
        assert [event["kind"] for event in view["events"] if event.get("seat") == 0][2] == "check"


def test_a_restart_grants_a_full_clock(server):
    host = Guest(server, "Ada")
    table = host.make_table("draw", clock=600)
    with host.sit(table) as ada:
        ada.do("bot", "deal")
        before = wait_until(lambda: ada.do("say hurry") and ada.seat["seconds_left"] < 599.5 and ada.view)
    server.restart()
    began = time.monotonic()
    with host.join(table) as ada:
        assert ada.view["version"] == before["version"]
        assert 600 - float(ada.seat["seconds_left"]) <= time.monotonic() - began + 0.1  # it is sent in tenths


def test_a_countdown_skips_those_who_have_not_bet(server):
    server.chance.stack("Ts 9h 9d 8c")
    host = Guest(server, "Ada")
    table = host.make_table("blackjack")
    with host.sit(table) as ada, Guest(server, "Bo").sit(table):
        ada.until(lambda view: view["seats"][1])
        ada.do("bet 10", "countdown")
        assert ada.until(lambda view: view["phase"] == "play")["seats"][1]["status"] == "No bet"


@pytest.mark.parametrize("game", ["blackjack", "draw"])
def test_computer_players_and_automatic_dealing_keep_a_game_going(server, game):
    host = Guest(server, "Ada")
    with host.sit(host.make_table(game, seats=3)) as ada:
        ada.do("bot easy", "bot solid", "auto on")
        while ada.view["number"] < 3:
            ada.until(lambda view: view["options"] and view["phase"] not in ("waiting", "over"))
            ada.attempt("skip" if game == "blackjack" else "fold")
        assert any(line["net"] for line in ada.view["table"]["ledger"][1:])


def test_a_table_with_nobody_connected_leaves_memory(server):
    with Guest(server, "Ada").join():
        assert len(server.room.open_tables) == 1
    wait_until(lambda: len(server.room.open_tables) == 0)


def test_a_table_whose_host_paused_and_vanished_can_be_taken_over(server):
    host = Guest(server, "Ada")
    table = host.make_table("draw")
    with Guest(server, "Bo").sit(table) as bo:
        with host.sit(table) as ada:
            ada.do("deal", "pause")
        bo.do("claim")
        bo.until(lambda view: view["table"]["you_host"])
        assert not bo.do("resume")["table"]["paused"]

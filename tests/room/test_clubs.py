"""Clubs through a real server: their nights, their hosts, and members who come back on another device."""

import base64
import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from feltwork.store.backups import back_up, transfer
from tests.support.clubs import (
    a_year_passes,
    ask_to_be,
    page,
    personal_link,
    play_a_night,
    press,
    standings,
    start_club,
)
from tests.support.guests import Guest, call
from tests.support.servers import ThreadServer

AFTER_A_NIGHT = {"Bo": (1, 5, 2), "Ada": (1, -5, 1)}


def a_night(ada, bo, club):
    """Ada loses her ante to Bo."""
    table = ada.make_table("draw", club=club)
    play_a_night(ada, bo, table)
    return table


def a_club(server):
    ada, bo = Guest(server, "Ada"), Guest(server, "Bo")
    club = start_club(ada)
    return club, ada, bo, a_night(ada, bo, club)


def rounds_of(guest):
    return guest.call("GET", "/api/history/totals").json()["overall"]["rounds"]


def redeem(server, link):
    return call("POST", f"{server.url}/api/tokens", {"code": link.partition("#code=")[2]})


def device_with(server, link):
    guest = Guest(server, None)
    guest.headers = {"Authorization": f"Bearer {redeem(server, link).json()['token']}"}
    return guest


def test_what_a_chip_stands_for_reaches_the_standings_though_it_is_said_after_the_last_hand(server):
    ada, bo = Guest(server, "Ada"), Guest(server, "Bo")
    club = start_club(ada)
    table = ada.make_table("holdem", club=club, tournament={})
    server.chance.stack("As Kd Ah Kc 2c 7d 9h 3s 4d")
    with ada.sit(table) as host, bo.sit(table) as guest:
        host.do("start")
        guest.until(lambda view: view["number"] == 1)
        first, second = sorted((host, guest), key=lambda one: "fold" not in one.verbs)
        first.do("allin")
        second.until(lambda view: view["options"])
        second.do("call")
        host.until(lambda view: view["table"]["tournament"]["state"] == "finished")
        host.do("worth €0.01")
    assert sorted(net for _, net, _ in standings(server, club).values()) == [-10, 10]


def test_cash_nights_and_tournaments_count_and_can_be_had_as_text_and_csv(server):
    club, ada, bo, _ = a_club(server)
    table = ada.make_table("holdem", club=club, tournament={})
    server.chance.stack("As Kd Ah Kc 2c 7d 9h 3s 4d")
    with ada.sit(table) as host, bo.sit(table) as guest:
        host.do("start")
        guest.until(lambda view: view["number"] == 1)
        first, second = (host, guest) if "allin" in host.verbs else (guest, host)
        first.do("allin")
        second.until(lambda view: view["options"])
        winner = second.do("call")["table"]["tournament"]["standings"][0]["name"]
    won = 1000 if winner == "Bo" else -1000
    assert standings(server, club) == {"Bo": (2, 5 + won, 3 + (won > 0)), "Ada": (2, -5 - won, 2 + (won < 0))}
    path = f"/api/clubs/{club}/standings?format="
    assert f"Bo,2,{1 + (won > 0)},{5 + won}," in ada.call("GET", path + "csv").text
    assert ada.call("GET", path + "text").text.startswith("Friday poker: All time, after 2 nights\n1. ")
    assert [ada.call("GET", one).status_code for one in (path + "pdf", "/api/clubs/none/standings")] == [
        400,
        404,
    ]


def test_whoever_runs_the_club_hosts_whoever_presses_first_and_takes_the_role_back_at_once(server):
    club, ada, bo, first = a_club(server)
    again = bo.call("POST", f"/api/tables/{first}/again").json()["id"]
    for table in (again, bo.make_table("holdem", club=club)):
        with bo.sit(table) as member, ada.sit(table) as runner:
            assert (member.view["table"]["you_host"], runner.view["table"]["you_host"]) == (False, True)
            runner.do("leave")
            assert runner.do("claim")["table"]["you_host"]
            assert not runner.do("leave")["table"]["you_host"]
            assert runner.do("sit")["table"]["you_host"]


def test_playing_again_leads_to_the_table_that_the_club_has_opened_since(server):
    club, ada, bo, first = a_club(server)
    tonight = ada.make_table("omaha", club=club)
    assert bo.call("POST", f"/api/tables/{first}/again").json()["id"] == tonight


def test_playing_again_starts_a_club_that_the_first_host_runs_and_hosts(server):
    ada, bo = Guest(server, "Ada"), Guest(server, "Bo")
    play_a_night(ada, bo, first := ada.make_table("draw"))
    second = bo.call("POST", f"/api/tables/{first}/again").json()["id"]
    with bo.sit(second) as presser, ada.sit(second) as runner:
        assert (presser.view["table"]["you_host"], runner.view["table"]["you_host"]) == (False, True)
    (club,) = bo.call("GET", "/api/me/clubs").json()
    assert (club["name"], standings(server, club["id"])) == ("Ada's club", AFTER_A_NIGHT)
    assert page(bo, "club-settings", club["id"])["code"] == "forbidden"


def test_a_host_who_never_sat_down_runs_the_new_club_under_their_own_name(server):
    ada, bo = Guest(server, "Ada"), Guest(server, "Bo")
    with ada.join(table := ada.make_table("draw")) as host, bo.sit(table):
        host.do("close")
    bo.call("POST", f"/api/tables/{table}/again")
    assert [club["name"] for club in ada.call("GET", "/api/me/clubs").json()] == ["Ada's club"]


def test_a_stranger_with_the_link_can_look_and_ask_and_no_more(server):
    club, ada, bo, _ = a_club(server)
    link, eve, fay = personal_link(bo, club), Guest(server, "Eve"), Guest(server, "Fay")
    codes = {eve: ask_to_be(eve, club, "ADA"), fay: ask_to_be(fay, club, "Fay")}
    attempts = [("club", f"{answer} {code}") for code in codes.values() for answer in ("yes", "no")]
    attempts += [("club-member", one) for one in ("role runner", "remove", "revoke", "merge", "part")]
    attempts += [("club-night", one) for one in ("strike", "count", "save")]
    attempts += [
        ("club-me", "make"),
        ("club-results", "add"),
        ("club-settings", "save"),
        ("club-seasons", "save"),
    ]
    for name, action in attempts:
        refusal = page(eve, name, club, action, member="2", night="1", day="2026-01-01")
        assert refusal.get("code") == "forbidden", (name, action)
    assert page(bo, "club", club, f"yes {codes[fay]}")["code"] == "forbidden"
    assert eve.call("POST", "/api/tables", {"game": "draw", "club": club}).status_code == 403
    press(eve, "club", club, "back")
    secrets = [link.partition("#code=")[2], *(one.call("GET", "/api/me").json()["id"] for one in (ada, bo))]
    seen = json.dumps([page(fay, name, club, night="1") for name in ("club", "club-members", "club-night")])
    assert [one for one in (*secrets, codes[eve]) if one in seen] == []
    assert secrets[0] not in json.dumps(
        [page(ada, "club-member", club, member="2"), page(bo, "club-me", club)]
    )
    assert (standings(server, club), rounds_of(eve), eve.call("GET", "/api/me/clubs").json()) == (
        AFTER_A_NIGHT,
        0,
        [],
    )


def test_someone_who_has_only_played_tonight_confirms_no_member(server):
    club, ada, _, _ = a_club(server)
    table, eve, puppet = ada.make_table("draw", club=club), Guest(server, "Eve"), Guest(server, "Bo")
    with eve.sit(table) as guest:
        with ada.sit(table) as host:
            host.do("deal")
            guest.until(lambda view: view["number"] == 1)
            guest.do("fold")
            host.do("leave")
        with puppet.sit(table):
            assert guest.until(lambda view: view["table"]["you_host"])
            assert guest.attempt("confirm Bo")["code"] == "not_host"
    assert page(eve, "club", club, f"yes {ask_to_be(puppet, club, 'Ada')}")["code"] == "forbidden"


def test_one_word_brings_back_seat_and_standings_a_second_the_rest_and_the_old_device_can_undo_it(db):
    with ThreadServer(db) as server:
        club, ada, bo, _ = a_club(server)
        table, phone = ada.make_table("draw", club=club), Guest(server, None)
        ada.sit(table).close()
        press(bo, "club", club, f"yes {(code := ask_to_be(phone, club, 'ada'))}")
        with phone.join(table) as seat:
            assert (seat.seat["name"], seat.view["table"]["you_host"]) == ("Ada", True)
        assert (rounds_of(phone), page(phone, "club-settings", club)["code"]) == (0, "forbidden")
        assert "Bo confirmed another device as Ada" in json.dumps(page(ada, "club", club))
        assert ada.call("GET", "/api/me/clubs").json()[0]["about"] == "Another device has your place"
        press(ada, "club", club, f"yes {code}")
        assert (standings(server, club), rounds_of(phone), rounds_of(ada)) == (AFTER_A_NIGHT, 1, 1)
        assert ["code" in page(one, "club-settings", club) for one in (phone, ada)] == [False, True]
        press(ada, "club", club, "back")
        press(phone, "club", club, "back")
        with phone.join(table) as gone, ada.join(table) as back:
            assert (gone.view["you"], back.seat["name"], back.view["table"]["you_host"]) == (
                None,
                "Ada",
                True,
            )
            assert gone.attempt("reclaim Bo")["type"] == "done"  # it can only ask
        assert (rounds_of(ada), phone.call("GET", "/api/me/clubs").json()) == (1, [])


@pytest.mark.parametrize("witness", ["Ada", "Bo"])
def test_hidden_cards_follow_a_member_on_their_own_word_alone(server, witness):
    club, ada, bo, _ = a_club(server)
    phone = Guest(server, None)
    code = ask_to_be(phone, club, "Bo")
    press({"Ada": ada, "Bo": bo}[witness], "club", club, f"yes {code}")
    own, copy = (one.call("GET", "/api/history/rounds/1").json() for one in (bo, phone))
    cards = re.findall(r'"([2-9TJQKA][cdhs])"', json.dumps(own))
    shown = [card in json.dumps(copy) for card in map(json.dumps, cards)]
    assert (len(set(cards)), set(shown)) == (5, {witness == "Bo"})
    assert phone.call("GET", "/api/history/export?format=pokerstars").status_code == 200
    press(bo, "club", club, "back")
    assert rounds_of(bo) == 1


def test_a_night_s_form_can_be_saved_as_it_is_shown(server):
    club, ada, _, _ = a_club(server)
    press(ada, "club-night", club, "save", night="1", day="2026-01-02", worth="1,000 = 1,125 kr")
    shown = json.dumps(page(ada, "club-night", club, night="1"))
    worth = re.search(r'"A chip stood for", "value": "([^"]+)"', shown)[1]
    press(ada, "club-night", club, "save", night="1", day="2026-01-03", worth=worth)
    assert standings(server, club)["Bo"][1] == 5.625


def test_a_night_s_payments_follow_a_correction_of_what_a_chip_stood_for(server):
    club = start_club(ada := Guest(server, "Ada"))
    play_a_night(ada, Guest(server, "Bo"), ada.make_table("draw", club=club, chip_worth="$0.50"))
    shown = json.dumps(press(ada, "club-night", club, "save", night="1", day="2026-01-02", worth="$0.05"))
    assert ("Ada pays Bo $0.25" in shown, "$2.50" in shown) == (True, False)


def test_a_confirmed_device_cannot_shut_out_the_earlier_one_or_its_link(server):
    club, ada, bo, _ = a_club(server)
    link, phone = personal_link(ada, club), Guest(server, None)
    press(ada, "club", club, f"yes {ask_to_be(phone, club, 'Ada')}")
    press(phone, "club-member", club, "role runner", member="2")
    for who in (phone, bo):
        for action in ("remove", "revoke", "role guest"):
            assert page(who, "club-member", club, action, member="1")["code"] == "forbidden"
    press(phone, "club-me", club, "sign-out")
    press(phone, "club-me", club, "leave")
    for who in (ada, device_with(server, link)):
        assert page(who, "club-settings", club)["type"] == "document"


def test_a_member_who_confirms_their_own_second_browser_at_a_table_gets_no_history(server):
    club, ada, bo, _ = a_club(server)
    table, second = bo.make_table("draw", club=club), Guest(server, "Ada")
    with bo.sit(table) as member, second.sit(table):
        member.do("confirm Ada")
    assert "Take back Ada's place" in json.dumps(page(ada, "club", club))
    assert (rounds_of(second), page(second, "club-settings", club)["code"]) == (0, "forbidden")


def test_one_who_is_removed_in_mid_game_keeps_one_row_and_is_no_member_again_by_playing(server):
    club, ada, bo, _ = a_club(server)
    table = ada.make_table("draw", club=club)
    with ada.sit(table) as host, bo.sit(table):
        press(ada, "club-member", club, "remove", member="2")
        host.do("deal", "fold", "close")
    assert standings(server, club) == {"Bo": (2, 10, 4), "Ada": (2, -10, 2)}
    assert bo.call("POST", "/api/tables", {"game": "draw", "club": club}).status_code == 403


def test_one_who_was_made_a_guest_stays_one_after_a_night(server):
    club, ada, bo, _ = a_club(server)
    press(ada, "club-member", club, "role guest", member="2")
    a_night(ada, bo, club)
    assert bo.call("POST", "/api/tables", {"game": "draw", "club": club}).status_code == 403


@pytest.mark.parametrize(("answer", "news"), [("yes", "You are in"), ("no", "turned down")])
def test_a_waiting_page_polls_until_it_can_tell_the_answer(server, answer, news):
    ada, cy = Guest(server, "Ada"), Guest(server, "Cy")
    code = ask_to_be(cy, club := start_club(ada), "Cy")
    assert page(cy, "club", club, "look")["poll"] == "look"
    press(ada, "club", club, f"{answer} {code}")
    shown = page(cy, "club", club, "look")
    assert (shown["poll"], news in shown["news"]) == ("", True)


def test_a_member_s_page_moves_on_when_someone_knocks_or_a_table_opens(server):
    club = start_club(ada := Guest(server, "Ada"))
    for event, told in (
        (lambda: ask_to_be(Guest(server, None), club, "Cy"), "Cy asks to join"),
        (lambda: ada.make_table("draw", club=club), "Nobody is seated yet"),
    ):
        poll = page(ada, "club", club)["poll"]
        assert page(ada, "club", club, poll)["poll"] == poll
        event()
        shown = page(ada, "club", club, poll)
        assert (shown["poll"], told in json.dumps(shown)) == ("", True)


def test_a_place_that_is_taken_back_in_mid_hand_leaves_the_impostor_no_claim(server):
    club, ada, bo, _ = a_club(server)
    table, eve = ada.make_table("draw", club=club), Guest(server, None)
    press(ada, "club", club, f"yes {ask_to_be(eve, club, 'Bo')}")
    with ada.sit(table) as host, eve.sit(table) as impostor, bo.join(table) as real:
        host.do("deal")
        press(bo, "club", club, "back")
        host.do("fold")
        assert real.until(lambda view: view["you"] is not None)["seats"][1]["hands"] == []
        assert impostor.attempt("reclaim")["type"] == "refused"


def test_a_confirmation_at_the_table_counts_for_the_club_too(server):
    club, ada, _, _ = a_club(server)
    table, phone = ada.make_table("draw", club=club), Guest(server, "Bo")
    with ada.sit(table) as host, phone.sit(table):
        host.do("deal", "fold", "confirm Bo")
        assert rounds_of(phone) == 2
        host.do("close")
    assert standings(server, club) == {"Bo": (2, 10, 4), "Ada": (2, -10, 2)}


@pytest.mark.parametrize(
    ("answer", "rows"), [("yes", {"Bo": (2, 10, 4)}), ("no", {"Bo": (1, 5, 2), "Bo 2": (1, 5, 2)})]
)
def test_a_namesake_whom_nobody_answered_at_the_table_is_answered_on_the_page(server, answer, rows):
    club, ada, _, _ = a_club(server)
    a_night(ada, Guest(server, "Bo"), club)
    assert standings(server, club)["Bo (unconfirmed)"] == (1, 5, 2)
    code = json.dumps(page(ada, "club", club)).partition('"action": "yes ')[2][:6]
    press(ada, "club", club, f"{answer} {code}")
    assert standings(server, club) == rows | {"Ada": (2, -10, 2)}


def test_a_namesake_who_withdraws_gets_a_name_of_their_own(server):
    club, ada, _, _ = a_club(server)
    a_night(ada, other := Guest(server, "Bo"), club)
    press(other, "club", club, "withdraw")
    assert standings(server, club) == {"Bo": (1, 5, 2), "Bo 2": (1, 5, 2), "Ada": (2, -10, 2)}


def test_a_club_of_one_s_own_is_no_way_to_the_history_of_another_club_s_member(server):
    _, _, bo, _ = a_club(server)
    eve, puppet = Guest(server, "Eve"), Guest(server, None)
    a_night(eve, bo, other := start_club(eve))
    press(eve, "club", other, f"yes {ask_to_be(puppet, other, 'Bo')}")
    assert (rounds_of(bo), rounds_of(puppet)) == (2, 0)


def test_a_personal_link_signs_in_again_and_again_until_it_is_revoked(db):
    with ThreadServer(db) as server:
        club, ada, bo, _ = a_club(server)
        link, me = personal_link(bo, club), bo.call("GET", "/api/me").json()
        a_year_passes(server.store)
        pasted = Guest(server, None)
        press(pasted, "club", club, "ask", who=link.replace("127.0.0.1", "gone.example"))
        assert [one.call("GET", "/api/me").json() for one in (device_with(server, link), pasted)] == [me, me]
        assert page(ada, "club", club, "ask", who=link)["field"] == "who"  # her own history would be lost
        newer = personal_link(bo, club)
        assert [redeem(server, one).status_code for one in (link, newer)] == [404, 201]
        for who, name, action in (
            (bo, "club-me", "revoke"),
            (ada, "club-member", "revoke"),
            (ada, "club-member", "remove"),
        ):
            link = personal_link(bo, club)
            press(who, name, club, action, member="2")
            assert redeem(server, link).status_code == 404


def test_a_member_signs_out_whoever_used_their_link(server):
    club, _, bo, _ = a_club(server)
    link = personal_link(bo, club)
    phone, thief = device_with(server, link), device_with(server, link)
    spare = thief.call("POST", "/api/me/links", {}).json()["url"]
    press(phone, "club-me", club, "sign-out")
    assert [one.call("GET", "/api/me").status_code for one in (bo, phone, thief)] == [200, 200, 401]
    assert [redeem(server, one).status_code for one in (link, spare)] == [404, 404]


def test_signing_out_closes_that_device_s_socket_on_another_server_and_no_other(db):
    with ThreadServer(db) as one, ThreadServer(db) as other:
        ada = Guest(one, "Ada")
        table = ada.make_table("draw", club=(club := start_club(ada)))
        thief = device_with(one, personal_link(ada, club))
        with ada.sit(table, other) as own, thief.join(table, other) as stolen:
            press(ada, "club-me", club, "sign-out")
            with pytest.raises(ConnectionClosed):
                stolen.until(lambda view: False)
            own.do("bot")


def test_a_season_a_ledger_and_a_merge_are_entered_on_the_pages_and_undone_there(server):
    club, ada, _, _ = a_club(server)
    rows = ["player_nickname,player_id,session_start_at,session_end_at,net"]
    rows += ["Bobby,b,2024-03-15T12:00:00Z,,250", "ada,a,2024-03-15T12:00:00Z,,-200"]
    upload = {
        "source": "ledger",
        "cents": "true",
        "file": base64.b64encode("\n".join(rows).encode("utf-16")).decode(),
    }
    assert "they come to +0.50" in json.dumps(press(ada, "club-results", club, "add", **upload))
    assert page(ada, "club-results", club, "add", day="2024-04-01", **upload)["code"] == "counted_already"
    press(ada, "club-member", club, "merge", member="3", into="2")
    assert standings(server, club) == {"Bo": (2, 7.5, 4), "Ada": (2, -7, 2)}
    press(ada, "club-member", club, "part", member="3")
    press(ada, "club-night", club, "strike", night="2")
    assert standings(server, club) == AFTER_A_NIGHT
    press(ada, "club-night", club, "count", night="2")
    press(ada, "club-seasons", club, "save", name="Spring", last="31 May 2024", scoring="points")
    assert standings(server, club) == {"Bobby": (1, 2.5, 2), "Ada": (1, -2, 1), "Bo": (0, 0, 0)}


@pytest.mark.parametrize("junk", ["", "0", "9" * 5000, "\0"], ids=["empty", "zero", "long", "null"])
def test_junk_in_a_club_s_forms_is_refused_or_taken_and_never_breaks_the_page(server, junk):
    club, ada, _, _ = a_club(server)
    names = (
        "who",
        "member",
        "night",
        "into",
        "season",
        "name",
        "title",
        "day",
        "first",
        "note",
        "results",
        "file",
    )
    actions = {"club": ("", "ask", "yes", "again"), "club-member": ("", "merge"), "club-night": ("", "save")}
    actions |= {"club-results": ("", "add"), "club-seasons": ("save", "delete"), "club-settings": ("save",)}
    for name, verbs in actions.items():
        for verb in verbs:
            shown = page(ada, name, club, f"{verb} {junk}".strip(), **dict.fromkeys(names, junk))
            assert shown.get("code", "bad_input") in ("bad_input", "bad_name", "not_found"), (
                name,
                verb,
                shown,
            )
    assert page(ada, "club", club)["type"] == "document"


def test_a_club_is_never_left_with_nobody_to_run_it(server):
    club, ada, bo, _ = a_club(server)
    assert page(ada, "club-me", club, "leave")["code"] == "bad_input"
    press(ada, "club-member", club, "role runner", member="2")
    press(ada, "club-me", club, "leave")
    assert (page(bo, "club", club)["lead"], standings(server, club)) == (
        "Run by Bo · 1 member",
        AFTER_A_NIGHT,
    )


def test_a_club_s_unused_table_and_its_members_do_not_expire(server):
    ada, cy = Guest(server, "Ada"), Guest(server, "Cy")
    table = ada.make_table("draw", club=(club := start_club(ada)))
    press(ada, "club", club, f"yes {ask_to_be(cy, club, 'Cy')}")
    a_year_passes(server.store)
    assert f"/t/{table}" in json.dumps(page(cy, "club", club))


def test_two_servers_on_one_store_lose_no_change_and_count_a_night_once(db):
    with ThreadServer(db) as one, ThreadServer(db) as other:
        club, ada, bo, first = a_club(one)
        bo.server = (elsewhere := Guest(other, None)).server
        elsewhere.headers = ada.headers

        def add(number):
            press(
                (ada, elsewhere)[number % 2],
                "club-results",
                club,
                "add",
                results=f"Cy {number}\nDi -{number}",
            )

        with ThreadPoolExecutor(4) as threads:
            list(threads.map(add, range(1, 9)))
            tables = threads.map(
                lambda who: who.call("POST", f"/api/tables/{first}/again").json()["id"], (ada, bo)
            )
            assert len(set(tables)) == 1
        assert standings(other, club) == AFTER_A_NIGHT | {"Cy": (8, 36, 16), "Di": (8, -36, 8)}


def test_a_night_that_the_club_never_heard_end_is_counted_at_the_next_look(server):
    ada, bo = Guest(server, "Ada"), Guest(server, "Bo")
    table = ada.make_table("draw", club=(club := start_club(ada)))
    with closing(sqlite3.connect(server.db)) as raw, raw:
        before = raw.execute("SELECT document FROM clubs").fetchone()
        play_a_night(ada, bo, table)
        raw.execute("UPDATE clubs SET document = ?", before)
    assert standings(server, club) == AFTER_A_NIGHT


def test_a_club_and_its_links_come_through_a_backup_and_a_transfer(db, tmp_path):
    with ThreadServer(tmp_path / "old.db") as server:
        club, _, bo, _ = a_club(server)
        link = personal_link(bo, club)
        back_up(tmp_path / "old.db", tmp_path / "backup.db")
    transfer(str(tmp_path / "backup.db"), db)
    with ThreadServer(db) as server:
        assert standings(server, club) == AFTER_A_NIGHT
        assert [one["id"] for one in device_with(server, link).call("GET", "/api/me/clubs").json()] == [club]

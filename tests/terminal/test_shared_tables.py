"""Hosting, joining, watching and coming back, in the plain face."""

import re
from types import SimpleNamespace

from feltwork.client.preferences import Preferences
from feltwork.store import data_folder
from tests.support.guests import Guest
from tests.support.servers import wait_until
from tests.support.visits import hosted_by_ada, in_order, is_asked, visit


def test_a_host_makes_a_table_that_a_friend_reaches_and_runs_it():
    sockets = []

    def a_friend_comes(face):
        url, port, table_id = re.search(r"(http://[\d.]+:(\d+))/t/(\w+)", face.said).groups()
        sockets.append(Guest(SimpleNamespace(url=url, port=port), "Ada").sit(table_id))
        wait_until(lambda: "Ada sits down." in face.said)

    def the_clock(face):
        return re.search(r"(\d+)\. Seconds a turn", face.said)[1]

    def the_friend_hears_and_goes(face):
        with sockets[0] as ada:
            view = ada.until(lambda view: view["you"] is None)
        assert (len(view["seats"]), view["table"]["clock"], view["rules"]["ante"]) == (3, 45, 2)
        assert "Welcome" in [line["text"] for line in view["table"]["chat"]]

    form = ["2", "host", "seats 9", "3", "3", "stack 500", "rules ante=2", "clock none", "", "Bo"]
    hosting = ["say Welcome", "bot easy", "ledger", "more", the_clock, "45", "remove 1", "yes"]
    said = visit(*form, a_friend_comes, *hosting, the_friend_hears_and_goes, "menu", "friends", "tables", "1")
    in_order(
        said,
        "needs 2 to 6 seats",
        "What is your name?",
        "Invite friends",
        "Chip, a computer player, sits down.",
        "Player Ada, Bought 500, Stack 500, Net 0.",
        "Close the table",
        "Remove Ada from the table?",
        "1. Five-card draw: 500 chips, Bo, Chip",
        "Stack: 500.",
    )


def test_a_full_table_is_watched_until_a_seat_is_free(server):
    ada, link = hosted_by_ada(server, "blackjack", seats=1)

    def ada_leaves(face):
        ada.until(lambda view: view["table"]["waiting"] == ["Bo"])
        ada.do("leave")
        wait_until(lambda: "Ada leaves." in face.said)

    with ada:
        said = visit(ada_leaves, "", "sitout", "back", "name Cy", link=link, name="Bo")
    in_order(said, "The table is full.", "You are watching.", "Bo sits down.", "Bo sits out.", "Bo is back.")
    assert "Bo is now called Cy." in said


def test_a_place_on_the_waiting_list_outlives_a_lost_connection(server):
    ada, link = hosted_by_ada(server, "blackjack", seats=1)

    def restart(face):
        ada.until(lambda view: view["table"]["waiting"] == ["Bo"])
        ada.close()
        server.restart()
        wait_until(lambda: "Connected again." in face.said)
        with Guest(server, "Cy").join(link.rpartition("/")[2]) as cy:
            face.said += str(cy.until(lambda view: view["table"]["waiting"])["table"]["waiting"])

    assert "['Bo']" in visit(restart, link=link, name="Bo")


def test_remarks_begin_when_the_host_allows_the_coach(server):
    ada, link = hosted_by_ada(server, "blackjack", "Ts 9h Td 8c 5s", coach=False)
    Preferences(data_folder()).choose(remarks=True)

    def remarked(face):
        wait_until(lambda: "Coach:" in face.said, 120)

    with ada:
        ada.do("sitout")
        said = visit(lambda _: ada.do("coach on"), "bet 10", "hit", remarked, link=link, name="Bo")
    in_order(said, "The coach is allowed.", "Coach:")


def test_a_link_is_joined_from_the_menu_under_a_free_name_and_gone_back_to(server):
    ada, link = hosted_by_ada(server, "draw", "As Kd Ah Kc 9c 9d 5d 5h 2c 2d")

    def ada_bets(face):
        ada.until(is_asked)
        ada.do("bet 30")

    joining = ["2", "join", "hello", f"{server.url}/t/nowhere", link, "Bo", "deal", ada_bets]
    with ada:
        said = visit(*joining, "menu", "friends", "tables", "1", "raise half", name="ada")
        assert ada.until(is_asked)["seats"][1]["bet"] == 65
    in_order(
        said,
        "'hello' is not a link",
        "Someone at this table is called ada.",
        "Ada bets 30.",
        "Your round is kept.",
        "Stack: 995. Pot: 40. To call: 30.",
    )


def test_a_device_link_carries_the_seat_to_another_terminal(server, tmp_path, monkeypatch):
    ada, link = hosted_by_ada(server, "blackjack", coach=False)
    with ada:
        said = visit("chart", "device", "25", link=link, name="Bo")
        assert "The host does not allow the coach" in said
        monkeypatch.setenv("FELTWORK_HOME", str(tmp_path / "another computer"))
        assert "Stack: 975. Bet: 25." in visit(link=re.search(r"http\S+#code=\S+", said)[0])


def test_the_clock_warns_before_it_runs_out(server):
    ada, link = hosted_by_ada(server, "blackjack", clock=3)

    def ada_opens_the_round(face):
        ada.do("bet 10")
        wait_until(lambda: "Bo runs out of time." in face.said)

    with ada:
        said = visit(ada_opens_the_round, link=link, name="Bo")
    assert re.search(r"You have \d seconds left\.\n(.*\n)*Bo runs out of time\.", said)


def test_the_form_offers_only_what_it_accepts():
    said = visit("friends", "host", "rules", "friendly", "", "", name="Bo")
    assert re.search(r"\. Casino.*\n\d\. Bank.*\n\d\. Quick.*\n\d\. Las Vegas Strip", said)
    in_order(said, "These rules are for 1 seat at most", "Bo sits down.")


def test_one_who_left_is_not_seated_again_by_opening_the_link(server):
    ada, link = hosted_by_ada(server, "blackjack")
    with ada:
        visit("leave", link=link, name="Bo")
        said = visit(link=link)
    assert "You are watching." in said
    assert "sits down" not in said


def test_the_queue_keeps_its_order_while_a_waiter_is_away_and_takes_back_nobody_who_was_removed(server):
    ada, link = hosted_by_ada(server, "blackjack", seats=1)
    with ada:
        assert "Your place in the line is kept." in visit("menu", link=link, name="Bo")
        with Guest(server, "Cy").join(link.rpartition("/")[2]) as cy:
            cy.do("wait")
            visit(link=link)
            ada.until(lambda view: view["table"]["waiting"] == ["Bo", "Cy"])
            ada.do("remove Bo")
            visit(link=link)
            ada.do("say Who is left?")
            view = cy.until(lambda view: view["table"]["chat"][-1]["text"] == "Who is left?")
    assert view["table"]["waiting"] == ["Cy"]


def test_a_watcher_whom_the_host_removes_is_told_and_stays_away(server):
    ada, link = hosted_by_ada(server, "blackjack")

    def ada_removes_the_watcher(face):
        view = ada.until(lambda view: view["table"]["watchers"] == ["Bo"])
        ada.do(next(one["verb"] for one in view["table"]["host_controls"] if "Bo" in one["text"]))
        wait_until(lambda: "The host removed you" in face.said)

    with ada:
        visit("leave", link=link, name="Bo")
        assert "Reconnecting" not in visit(ada_removes_the_watcher, link=link)


def test_a_closed_table_invites_nobody_and_its_ledger_stays_under_my_tables(server):
    closing = ["friends", "host", "", "close", "yes", "invite", "more", "menu", "friends", "tables", "1"]
    closed = visit(*closing, link=server.url, name="Bo").partition("The host closes the table.")[2]
    in_order(closed, "This table is closed.", "closed 2", ": see its ledger", "Player Bo, Bought 1,000")
    assert "Invite" not in closed


def test_a_name_that_is_taken_at_the_table_is_said_to_be(server):
    ada, link = hosted_by_ada(server, "blackjack")
    with ada:
        assert re.search(r"Your name is Ada\. \w", visit("name Ada", link=link, name="Bo"))


def test_a_host_is_told_who_would_carry_the_traffic_and_goes_online(carriers):
    said = visit("2", "host", "", "Bo", "online tailscale", "online off", "no", "online off", "yes")
    public = f"{carriers.url}/t/"
    in_order(said, "It cannot read it", public, "Go offline?", public, "Go offline?", "http://127.0.0.1")
    assert len(carriers.runs) == 1

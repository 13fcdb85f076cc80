"""Coming to a shared table, talking there, and hosting one."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel, QPushButton

from feltwork.protocol import Option
from feltwork.protocol.links import parse_link
from tests.support.desktop_user import rows
from tests.support.guests import Guest, call

MARKUP = "<b>Bo</b>&amp;"


def names(user):
    return [seat.name for seat in user.table_screen.view.seats if seat]


@pytest.fixture
def hosted(open_window):
    """Ada hosts three seats from her window, and a friend has followed the link."""
    user = open_window(name="Ada")
    user.choose("Play", "Make a table for friends…")
    user.dialog("A table for friends")
    user.pick("Game", "Five-card draw")
    user.until(lambda: [user.field(name).currentText() for name in ("Seats", "Clock")] == ["2", "30 seconds"])
    user.pick("Seats", "3")
    user.fill("Starting stack", "0")
    user.click("Make the table")
    user.sees("That stack will not do.")
    user.fill("Starting stack", "500")
    user.click("Make the table")
    user.dialog("Invite friends")
    user.sees("This link works on this computer alone.")
    user.click("Copy")
    link = parse_link(QGuiApplication.clipboard().text())
    user.click("Close")
    server = SimpleNamespace(url=link.server, port=link.server.rpartition(":")[2])
    with Guest(server, MARKUP).sit(link.table_id) as friend:
        user.until(lambda: names(user) == ["Ada", MARKUP])
        yield user, friend


def test_the_host_runs_the_table_from_a_menu(hosted):
    user, _ = hosted
    user.choose("Table", "Host", "Add a computer player: expert")
    user.choose("Table", "Host", "Seats…")
    user.dialog("Seats").line.setText("4")
    user.click("OK")
    user.until(lambda: len(user.table_screen.view.seats) == 4)
    user.choose("Table", "Host", "Pause")
    user.sees("The host has paused the game.")
    user.choose("Table", "Host", "Resume")
    user.click("Ledger")
    assert user.until(lambda: user.rows("Ledger")) == [
        [name, "500", "500", "0"] for name in ("Ada", MARKUP, "Chip")
    ]
    user.click("Close")
    user.choose("Table", "Host", f"Remove {MARKUP}")
    user.sees(f"Remove {MARKUP} from the table?")
    user.click(f"Remove {MARKUP.replace('&', '&&')}")
    user.choose("Table", "Host", "Close the table")
    user.click("Close the table")
    user.sees("The table is closed.")
    assert names(user) == ["Ada", "Chip"]


def test_the_title_does_not_call_a_player_to_a_paused_game(hosted):
    user, friend = hosted
    user.play("Deal")
    friend.until(lambda view: view["phase"] == "bet1")
    if friend.seat["to_act"]:
        friend.do("check")
    user.until(lambda: user.window.windowTitle().startswith("Your turn"))
    user.choose("Table", "Host", "Pause")
    user.until(lambda: user.window.windowTitle() == "Five-card draw")


def test_names_and_chat_stay_text_and_typing_makes_no_move(hosted):
    user, friend = hosted
    user.button("Deal")
    user.choose("Table", "Chat")
    friend.do("say <img src=x> &lt;")  # the chat keeps the keyboard through a new view
    user.until(lambda: "img" in user.table_screen.sidebar.chat.toPlainText())
    user.press(*"nine", Qt.Key.Key_Return)
    user.until(lambda: user.table_screen.sidebar.chat.toPlainText().endswith("Ada: nine"))
    assert f"{MARKUP}: <img src=x> &lt;" in user.table_screen.sidebar.chat.toPlainText()
    assert user.table_screen.view.number == 0
    worded = [label for label in user.window.findChildren(QLabel) if label.text()]
    assert {label.textFormat() for label in worded} == {Qt.TextFormat.PlainText}


def test_a_player_goes_away_and_back_to_a_table_that_stays_open(hosted):
    user, friend = hosted
    user.click("Sit out")
    user.button("I'm back")
    user.choose("Play", "Blackjack")
    user.sees("Wallet: 1,000", "Your seat at the other table is kept.")
    friend.do("say Still here")
    user.choose("Play", "Lobby…")
    listing = user.dialog("Lobby").listing
    user.until(lambda: len(rows(listing)) == 2)
    listing.setCurrentItem(
        listing.topLevelItem(rows(listing).index(["Five-card draw", f"Ada, {MARKUP}", "2 of 3", "500"]))
    )
    user.click("Go to the table")
    user.click("I'm back")
    user.button("Deal")
    assert "Still here" in user.table_screen.sidebar.chat.toPlainText()


def test_a_full_table_says_so_and_its_seat_is_taken_once_someone_leaves(open_window, server):
    guests = [Guest(server, name) for name in ("Bo", "Cy")]
    table = guests[0].make_table("draw")
    with guests[0].sit(table) as bo, guests[1].sit(table) as cy:
        user = open_window(link=f"{server.url}/t/{table}", name="Ada")
        user.sees("The table is full")
        user.click("Wait for a seat")
        user.sees("Waiting for a seat: Ada.")
        assert user.moves == {"Stop waiting": True}
        bo.until(lambda view: view["table"]["waiting"] == ["Ada"])
        cy.do("leave")
        user.sees("A seat is kept for you.")
        user.click("Sit down")
        user.button("Deal")
        user.click("Leave the table")
        user.until(lambda: names(user) == ["Bo"])


def test_a_pasted_link_asks_for_a_name_that_nobody_there_has(open_window, server):
    guest = Guest(server, "Bo")
    table = guest.make_table("draw")
    with guest.sit(table):
        user = open_window()
        user.choose("Play", "Join by link…")
        for link, words in (
            ("poker", "is not a link"),
            (f"{server.url}/t/none", "table"),
            (f"{server.url}/t/{table}", ""),
        ):
            dialog = user.dialog("Join a table")
            dialog.explain("")
            dialog.line.setText(link)
            user.click("Join")
            if words:
                assert words in user.until(dialog.problem.text)
        user.dialog("Your name").line.setText("Bo")
        user.click("Use this name")
        user.sees("Someone at this table is called Bo.")
        user.front.line.setText("Ada")
        user.press(Qt.Key.Key_Return)
        user.until(lambda: names(user) == ["Bo", "Ada"])
        user.choose("Play", "Change my name…")
        user.dialog("Your name").line.setText("Di")
        user.click("Use this name")
        user.until(lambda: names(user) == ["Bo", "Di"])


def test_a_device_link_makes_another_client_the_same_player(open_window):
    user = open_window(name="Ada")
    user.choose("Play", "Move to another device…")
    user.dialog("Move to another device")
    link = parse_link(user.field("Link").text())
    token = call("POST", f"{link.server}/api/tokens", {"code": link.code}).json()["token"]
    me = call("GET", f"{link.server}/api/me", headers={"Authorization": f"Bearer {token}"}).json()
    assert (me["name"], me["own_table"]) == ("Ada", user.table_screen.view.table.id)


def test_a_host_who_is_offline_is_explained_and_the_link_can_be_tried_again(open_window, server):
    link = f"{server.url}/t/{Guest(server, 'Bo').make_table('draw')}"
    server.stop()
    user = open_window(link=link, name="Ada", ready=False)
    user.dialog("Join a table")
    user.sees("Cannot reach")
    server.start()
    user.click("Join")
    user.until(lambda: names(user) == ["Ada"])


def test_every_control_in_a_view_gets_a_button(open_window):
    user = open_window()
    texts = [f"Control {number}" for number in range(5)]
    view = replace(user.table_screen.view, controls=tuple(Option(text, text) for text in texts))
    user.table_screen.sidebar.show_view(view)
    assert [button.text() for button in user.table_screen.sidebar.controls if button.isVisible()] == texts


def test_a_banner_covers_no_card_and_moves_no_button(heads_up):
    user, _ = heads_up
    screen, moves = user.table_screen, user.table_screen.page.moves
    place = moves.mapTo(screen, QPoint())
    screen.banner.tell("The table is full.")
    user.until(lambda: screen.page.y() > 0)
    assert not screen.banner.geometry().intersects(screen.page.geometry())
    assert moves.mapTo(screen, QPoint()) == place


def test_a_chat_line_outlasts_a_lost_connection_whose_banner_says_that_the_clock_runs(heads_up, server):
    user, _ = heads_up
    user.choose("Table", "Chat")
    user.press(*"good")
    server.stop()
    user.sees("The clock runs on")
    user.press(Qt.Key.Key_Return)
    user.sees("that was not sent")
    server.start()
    user.sees("Connected again.")
    user.press(*" luck", Qt.Key.Key_Return)
    user.until(lambda: user.table_screen.sidebar.chat.toPlainText().endswith("Ada: good luck"))


@pytest.mark.parametrize(("choice", "name"), [("Keep the player", "Ada"), ("Replace the player", "Bo")])
def test_a_device_link_asks_before_it_replaces_a_player(open_window, server, choice, name):
    user = open_window(link=server.url, name="Ada")
    user.window.close()
    link = Guest(server, "Bo").call("POST", "/api/me/links", {}).json()["url"]
    user = open_window(link=link, ready=False)
    user.sees("already plays on that server as Ada")
    user.click(choice)
    user.until(lambda: names(user) == [name])


def test_a_used_device_link_is_explained_once(open_window, server):
    user = open_window(link=f"{server.url}/#code=spent", ready=False)
    assert "link" in user.dialog("Join a table").problem.text()
    assert user.table_screen.banner.text == ""


def test_the_form_for_friends_offers_only_presets_that_friends_can_play(open_window):
    user = open_window(name="Ada")
    user.choose("Play", "Make a table for friends…")
    user.dialog("A table for friends")
    user.click("Rules and options")
    presets = user.field("Start from")
    titles = [presets.itemText(at).partition(":")[0] for at in range(presets.count())]
    assert titles[:3] == ["Casino", "Bank", "Quick"]
    assert not {"Friendly", "Duel"} & set(titles)


def test_one_who_left_is_not_seated_again_by_opening_the_link(open_window, server):
    link = f"{server.url}/t/{Guest(server, 'Bo').make_table('draw')}"
    user = open_window(link=link, name="Ada")
    user.click("Leave the table")
    user.button("Sit down")
    user.window.close()
    user = open_window(link=link)
    user.fill("Chat message", "Only watching")
    user.table_screen.sidebar.say.returnPressed.emit()
    user.until(lambda: "Only watching" in user.table_screen.sidebar.chat.toPlainText())
    assert names(user) == []


def test_a_place_in_the_queue_outlasts_the_window_and_the_seat_is_kept(open_window, server):
    bo, cy, di = (Guest(server, name) for name in ("Bo", "Cy", "Di"))
    table = bo.make_table("draw")
    with bo.sit(table), cy.sit(table) as leaver, di.join(table) as second:
        user = open_window(link=f"{server.url}/t/{table}", name="Ada")
        user.click("Wait for a seat")
        user.button("Stop waiting")
        second.do("wait")
        user.window.close()
        user = open_window(link=f"{server.url}/t/{table}")
        user.sees("Waiting for a seat: Ada, Di.")
        leaver.do("leave")
        user.button("Sit down")
        assert second.attempt("sit")["type"] == "refused"
        user.click("Sit down")
        user.until(lambda: names(user) == ["Bo", "Ada"])


def test_a_watcher_who_is_removed_is_told_so(open_window, server):
    bo = Guest(server, "Bo")
    table = bo.make_table("draw")
    with bo.sit(table) as host, Guest(server, "Cy").sit(table):
        user = open_window(link=f"{server.url}/t/{table}", name="Ada")
        controls = host.until(lambda view: view["table"]["watchers"] == ["Ada"])["table"]["host_controls"]
        host.do(next(control["verb"] for control in controls if "Ada" in control["text"]))
        user.until(lambda: "host" in user.table_screen.banner.text)
        assert not user.table_screen.sidebar.controls[0].isEnabled()


def test_the_host_changes_seats_and_the_clock_in_mid_hand(hosted):
    user, _ = hosted
    user.play("Deal")
    user.choose("Table", "Host", "Seats…")
    user.dialog("Seats").line.setText("5")
    user.click("OK")
    user.until(lambda: len(user.table_screen.view.seats) == 5)
    user.choose("Table", "Host", "Seconds a turn…")
    user.dialog("Seconds a turn").line.setText("90")
    user.click("OK")
    user.sees("90 seconds a turn.")
    assert user.table_screen.view.running


def test_a_closed_table_invites_nobody_and_is_listed_with_its_ledger(hosted):
    user, _ = hosted
    user.choose("Table", "Host", "Close the table")
    user.click("Close the table")
    user.sees("The table is closed.")
    assert not {"Invite", "Open seat"} & {
        text
        for one in user.visible(QLabel) + user.visible(QPushButton)
        for text in (one.text(), one.accessibleName())
    }
    assert not user.table_screen.sidebar.say.isEnabled()
    assert not user.action("Table", "Invite friends…").isEnabled()
    user.choose("Play", "Blackjack")
    user.sees("Wallet: 1,000")
    user.choose("Play", "Lobby…")
    listing = user.dialog("Lobby").listing
    listing.setCurrentItem(
        user.until(lambda: listing.findItems("Closed", Qt.MatchFlag.MatchStartsWith, 2))[0]
    )
    user.click("Go to the table")
    user.click("Ledger")
    assert user.until(lambda: user.rows("Ledger"))[0] == ["Ada", "500", "500", "0"]


def test_a_new_name_that_is_taken_at_the_table_is_explained(hosted):
    user, _ = hosted
    user.choose("Play", "Change my name…")
    user.dialog("Your name").line.setText(MARKUP)
    user.click("Use this name")
    assert MARKUP in user.until(lambda: user.table_screen.banner.text)


def test_a_regular_whose_name_is_taken_is_told_the_way_back_to_their_seat(open_window, server):
    host = Guest(server, "Bo")
    with host.sit(table := host.make_table("holdem")) as bo:
        Guest(server, "Ada").sit(table).close()
        bo.until(lambda view: view["seats"][1])
        user = open_window(link=f"{server.url}/t/{table}", name="Ada")
        dialog = user.dialog("Your name")
        assert "go back and choose 'I played here as Ada'" in dialog.problem.text()
        assert dialog.height() < dialog.width()
        user.click("Cancel")
        user.click("I played here as Ada")
        user.until(lambda: not user.table_screen.view.option("reclaim"))
        bo.do("confirm Ada")
        user.until(lambda: user.table_screen.view.you == 1)


def test_the_host_goes_online_from_the_invite(hosted, carriers):
    user, friend = hosted
    user.choose("Table", "Invite friends…")
    user.sees("It cannot read it")
    assert carriers.runs == []
    user.click("Go online with Tailscale")
    user.sees("Tailscale carries the traffic.")
    user.click("Copy")
    assert QGuiApplication.clipboard().text() == f"{carriers.url}/t/{friend.view['table']['id']}"
    user.click("Go offline")
    user.dialog("Are you sure?")
    user.click("Go offline")
    user.sees("This link works on this computer alone.")


def test_a_chat_line_is_kept_when_the_question_of_a_name_is_dismissed(open_window, server):
    table = Guest(server, "Bo").make_table("draw")
    user = open_window(link=f"{server.url}/t/{table}")
    user.dialog("Your name").reject()
    user.choose("Table", "Chat")
    user.press(*"hello", Qt.Key.Key_Return)
    user.dialog("Your name").reject()
    user.until(lambda: user.table_screen.sidebar.say.text() == "hello")

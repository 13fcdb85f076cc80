"""The history, the coach and the help."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTextEdit

from feltwork.desktop.documents.pictures import PlotPicture
from feltwork.protocol.history import PAGE_SIZE
from tests.support.desktop_user import choose_file, move
from tests.support.guests import Guest
from tests.support.visits import visit


def test_the_history_is_shown_stepped_through_exported_wiped_and_imported(open_window, tmp_path):
    user = open_window("casino", "Ks 9d Qs 8d")
    user.play("Start", "Stand")
    user.choose("History", "Show the history")
    history = user.dialog("History")
    user.sees("1 won", "to 1,010")
    assert user.rows("Rounds")[0][3] == "You K♠ Q♠ (20)\nDealer 9♦ 8♦ (17)"
    assert not history.grab().isNull()

    user.open_row("Rounds")
    replay = user.dialog("Blackjack, round 1")
    totals = []
    while replay.next.isEnabled():
        user.click("Next")
        totals.append(replay.table.dealer.value.text().removeprefix("Hand Value: "))
    assert list(dict.fromkeys(totals)) == ["0", "9", "17"]
    user.click("Close")
    user.click("Wipe my history… (W)")
    user.click("Cancel")
    user.sees("Nothing was done.")
    user.click("Close")

    user.choose("History", "Export", "All rounds, for a spreadsheet…")
    choose_file(user, tmp_path / "rounds.csv")
    user.sees("Saved as")
    history = user.front
    user.click("Wipe my history… (W)")
    user.click("Wipe my history")
    user.sees("No rounds yet")
    (tmp_path / "other.csv").write_bytes(b"\x89PNG\0")
    user.click("Import files… (I)")
    choose_file(user, tmp_path / "other.csv")
    user.until(history.problem.text)
    user.click("Import files… (I)")
    choose_file(user, tmp_path / "rounds.csv")
    user.until(lambda: len(user.rows("Rounds")) == 1)
    assert history.problem.text() == ""


def test_a_long_history_comes_in_pages(open_window):
    user = open_window("duel")
    user.play(*["Start", "Stand"] * (PAGE_SIZE + 1))
    user.choose("History", "Show the history")
    user.sees("page 1 of 2")
    assert [int(row[0]) for row in user.rows("Rounds")] == list(range(PAGE_SIZE + 1, 1, -1))
    user.click("Older (N)")
    user.sees("page 2 of 2")
    assert [row[0] for row in user.rows("Rounds")] == ["1"]


def test_the_coach_hints_remarks_and_shows_the_chart(open_window):
    user = open_window("casino", "Ks 6d Qs Td 5s")
    coach = user.table_screen.sidebar.coach
    assert not user.action("Coach", "Hint").isEnabled()
    user.choose("Coach", "A word after a costly move")
    user.play("Start")
    user.click("Hint")
    user.sees("From a full shoe.")
    assert coach.lines.topLevelItem(0).text(0) == "★ Stand"
    user.choose("Coach", "Count the cards seen since the shuffle")
    user.press("?")
    user.sees("seen")
    user.play("Hit")
    user.until(lambda: coach.isVisible() and coach.lines.isHidden())
    assert "stand" in coach.words.text().lower()
    user.play("Start")
    user.until(coach.isHidden)

    user.click("Chart")
    assert ["11", *["Dh"] * 9, "H"] in user.until(lambda: user.rows("Hard totals"))


def test_switches_are_remembered(open_window):
    user = open_window()
    user.choose("Play", "Mute the turn alert")
    user.window.close()
    assert open_window().action("Play", "Mute the turn alert").isChecked()


def test_the_terminal_and_the_window_share_their_switches(open_window):
    visit("1", "hint seen", "remarks on")
    user = open_window()
    assert user.action("Coach", "Count the cards seen since the shuffle").isChecked()
    assert user.action("Coach", "A word after a costly move").isChecked()
    user.choose("Play", "Mute the turn alert")
    user.window.close()
    assert "The turn alert is on." in visit("1", "sound")


def test_pointing_at_a_line_of_the_poker_hint_marks_its_cards(open_window):
    user = open_window(None, "As Ks Ah Kh 8d 9c 4c 5d 3h 2c", name="Ada")
    user.choose("Play", "Lobby…")
    user.pick("Opponents at poker", "Easy")
    user.click("Play Five-card draw against the computer")
    user.play("Deal", "Check")
    user.until(lambda: user.offered)
    if user.table_screen.view.phase == "bet1":
        user.play(user.offered[1])
    user.is_offered("Stand pat")
    user.click("Hint")
    lines = user.table_screen.sidebar.coach.lines
    user.until(lines.topLevelItemCount)
    lines.setCurrentItem(lines.topLevelItem(0))
    assert user.table_screen.ring.table.own_cards.marked == ["8d", "4c", "3h"]


def test_help_tells_both_games_the_house_rules_and_the_keys(open_window):
    user = open_window("bank")
    for path, title, words in (
        (("Help", "How to play"), "How to play", ("Get closer to 21", "Straight flush")),
        (("Rules", "House rules"), "House rules", ("ordinary 21",)),
    ):
        user.choose(*path)
        text = "".join(page.toPlainText() for page in user.dialog(title).findChildren(QTextEdit))
        assert all(word in text for word in words)
        user.press(Qt.Key.Key_Escape)
    user.choose("Help", "Keyboard")
    assert user.dialog("Keyboard").listing.findItems("Hint", Qt.MatchFlag.MatchExactly, 1)


def test_how_to_play_and_the_chart_follow_the_rules_being_played(open_window):
    user = open_window("duel")
    user.choose("Help", "How to play")
    guide = user.dialog("How to play").tabs.currentWidget().toPlainText()
    assert "surrender" not in guide.lower()
    user.click("Close")
    user.choose("Rules", "Quick: no betting")
    user.until(lambda: user.table_screen.view.rules["preset"] == "quick")
    user.choose("Coach", "The table's chart")
    assert {code for _, *codes in user.until(lambda: user.rows("Hard totals")) for code in codes} == {
        "H",
        "S",
    }


def test_an_export_with_nothing_to_hold_says_so_and_makes_no_file(open_window, tmp_path):
    user = open_window()
    user.choose("History", "Export", "All rounds, for a spreadsheet…")
    choose_file(user, tmp_path / "rounds.csv")
    user.until(user.dialog("History").problem.text)
    assert not (tmp_path / "rounds.csv").exists()


def test_a_rebuy_is_announced_and_marked_on_the_wallets_plot(open_window):
    user = open_window("bank", "Ks Kd 9s Qd Ks Kd 9s Qd", "Ks Kd 9s Qd")
    user.fill("Amount to bet", "1000")
    user.play("Start", "Stand", "Rebuy")
    news = user.until(lambda: user.table_screen.banner.text)
    assert "1,000" in news
    assert news in user.table_screen.sidebar.log.toPlainText()
    user.play("Start", "Stand")
    user.choose("History", "Show the history")
    (picture,) = user.until(lambda: user.visible(PlotPicture))
    held, unaided = picture.plot.lines
    assert (len(picture.plot.rings.points), held.points[-1][1] - unaided.points[-1][1]) == (1, 1000)


def test_own_rules_come_back_after_a_visit_to_a_preset(open_window):
    user = open_window("casino")
    user.change_rules({"Smallest bet": "25"})
    user.until(lambda: user.action("Rules", "My own rules").isChecked())
    user.choose("Rules", "Bank: ties lose")
    user.until(lambda: user.action("Rules", "Bank: ties lose").isChecked())
    user.window.close()
    user = open_window()
    user.choose("Rules", "My own rules")
    user.until(lambda: user.table_screen.view.rules["min_bet"] == 25)


def test_a_smallest_bet_above_the_wallet_is_explained_with_a_way_out(open_window):
    user = open_window("casino")
    user.change_rules({"Smallest bet": "5000"})
    user.sees("5,000")
    user.click(user.until(lambda: [text for text in user.offered if text != "Start"])[0])
    user.button("Start")


def test_opponents_whose_cards_were_not_seen_share_a_line(open_window, server):
    bo, cy = Guest(server, "Bo"), Guest(server, "Cy")
    table = bo.make_table("draw", seats=3)
    with bo.sit(table) as first, cy.sit(table) as second:
        user = open_window(link=f"{server.url}/t/{table}", name="Ada")
        user.play("Deal")
        move(first, "allin")
        move(second, "fold")
        user.play("Fold")
        user.choose("History", "Show the history")
        cards = user.until(lambda: user.rows("Rounds"))[0][3]
    assert cards.splitlines()[1:] == ["Bo, Cy (not shown)"]

"""A poker night: tournaments, cash games, quick play and the next week."""

import csv
import time

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from feltwork.desktop.sidebar.panel import Sidebar
from tests.support.bench import Bench
from tests.support.desktop_user import choose_file, move, rows
from tests.support.guests import Guest

# Heads-up, Bruno is dealt first and has the big blind. Ada's aces hold on either board.
ACES = "7c As 2d Ah Ks 9h 4c 3s Jh Qd 8s 5c Td 6h"
LOSING = "As 7c Ah 2d Ks 9h 4c 3s Jh"
LEVELS = [
    {"small_blind": 10, "big_blind": 20, "minutes": 10},
    {"small_blind": 25, "big_blind": 50, "ante": 5},
]


def go_all_in(user):
    user.is_offered("All-in")
    user.click("All-in")
    user.click(user.dialog("Are you sure?").agree.text())
    user.until(lambda: user.table_screen.view.mine.stack == 0)


def give_amount(user, title, amount):
    user.dialog(title).line.setText(amount)
    user.click("OK")


def tournament_form(user):
    user.choose("Play", "Make a table for friends…")
    user.dialog("A table for friends")
    user.pick("Game", "Texas hold'em")
    user.pick("Played as", "Tournament")
    user.click("Edit the blinds")
    user.click("Rules and options")
    user.until(lambda: "Straddle" in user.labels and "House rules" not in user.labels)
    return user.field("Blind levels")


def write(lines, text):
    lines.setFocus()
    lines.selectAll()
    lines.insertPlainText(text)


def test_a_structure_is_fitted_edited_kept_used_again_and_forgotten(open_window):
    user = open_window(name="Ada")
    two_hours = tournament_form(user).toPlainText()
    assert not {"Big blind", "Smallest bet, if no blinds", "Largest buy-in"} & set(user.labels)
    user.pick("Length of the night", "About an hour")
    user.until(lambda: user.field("Blind levels").toPlainText() != two_hours)
    write(user.field("Blind levels"), "10/20, 5 hands\nlots")
    user.click("Make the table")
    user.sees("Line 2: 'lots' is not a level.")
    assert user.field("Blind levels").property("invalid")
    write(user.field("Blind levels"), "10/20, 5 hands\n50/100 ante 10")
    user.fill("Keep them for next time as", "Fridays").setFocus()
    user.press(Qt.Key.Key_Return)
    user.until(lambda: user.field("Length of the night").currentText() == "My structure: Fridays")
    user.click("Cancel")

    tournament_form(user)
    user.pick("Length of the night", "My structure: Fridays")
    user.click("Forget “Fridays”")
    user.until(lambda: user.field("Length of the night").findText("My structure: Fridays") < 0)
    user.fill("Prizes in percent, such as 50, 30, 20", "70, 30")
    user.pick("Rebuys", "To level 1")
    user.click("Make the table")
    user.dialog("Invite friends")
    user.click("Close")
    user.sees("Level 1: 10/20, 5 hands left", "50/100", "Rebuys")
    user.choose("Table", "Host", "Add a computer player: easy")
    user.until(lambda: user.table_screen.view.table.tournament.prizes == (1400, 600))
    user.click("Start the tournament")
    user.until(lambda: user.table_screen.view.number)


def test_a_tournament_is_played_out_played_again_and_counted_in_the_club(friends):
    user, bruno = friends("holdem", 1, ACES, tournament={"levels": LEVELS})
    bruno.do("start")
    user.sees("Level 1: 10/20", "9:5")
    user.click("Standings")
    user.dialog("Ledger and standings")
    assert len(user.rows("Levels")) == 2
    user.click("Close")
    go_all_in(user)
    user.click("Standings")
    user.dialog("Ledger and standings")
    move(bruno, "allin")
    user.until(lambda: user.rows("Standings")[0][:2] == ["Ada", "1st"])
    assert user.rows("Payments") == [["Bruno pays Ada", "1,000"]]
    user.click("Close")
    user.sees("The tournament is over")
    user.click("Play again")
    user.until(lambda: user.table_screen.view.table.series and user.table_screen.view.mine)
    assert not user.table_screen.view.table.you_host  # Bruno hosted the first night
    user.sees("Level 1: 10/20")
    user.click("Ledger")
    assert user.until(lambda: user.rows("Club standings"))[0] == ["Ada (1st)", "1", "1", "+1,000"]


def test_the_last_players_agree_to_split(friends):
    user, bruno = friends("holdem", 1, tournament={"levels": LEVELS, "payouts": [60, 40]})
    bruno.do("start")
    user.is_offered("Fold")
    bruno.do("split icm")
    user.until(lambda: "would like to split" in user.table_screen.sidebar.chat.toPlainText())
    user.play("Fold")
    user.click("Agree to split")
    user.sees("End the tournament with this split?")
    user.click("Agree to split")
    user.button("Play on")
    bruno.do("split icm")
    user.sees("The prizes are split: 1,002 to Bruno and 998 to you.")


def test_closing_is_asked_again_if_its_outcome_changes_meanwhile(friends):
    user, bruno = friends("holdem", 1, tournament={"levels": LEVELS})
    bruno.do("leave", "sit")
    user.click("Start the tournament")
    user.play("Call 10")
    user.table_screen.sidebar.host_menu.actions()[-1].trigger()
    user.sees("First place is shared")
    move(bruno, "fold")
    user.until(lambda: user.table_screen.view.over)
    user.click("Close the table")
    user.sees("Ada wins the tournament")
    assert not user.table_screen.view.table.closed


def test_a_player_who_is_out_rebuys(friends):
    user, bruno = friends("holdem", 1, LOSING, tournament={"levels": LEVELS, "rebuys_until": 1})
    bruno.do("start")
    go_all_in(user)
    move(bruno, "allin")
    user.sees("You are out of chips. The tournament ends in a minute, unless someone rebuys.")
    user.click(user.until(lambda: [text for text in user.offered if text.startswith("Rebuy")])[0])
    user.until(lambda: user.table_screen.view.number == 2)
    assert user.table_screen.view.mine.playing
    assert "3,000" in user.table_screen.ring.bar.details.text()


def test_a_regular_follows_the_host_to_the_next_night(open_window, server):
    host = Guest(server, "Bo")
    first = host.make_table("holdem")
    with host.sit(first) as bo:
        user = open_window(link=f"{server.url}/t/{first}", name="Ada")
        user.button("Deal")
        bo.do("close")
        user.button("Play again")
    table = host.call("POST", f"/api/tables/{first}/again", {}).json()["id"]
    user.click("Go to the next night's table")
    user.until(lambda: user.table_screen.view.table.id == table and user.table_screen.view.mine)
    assert user.front is user.window


def test_a_tournament_against_the_computer_starts_in_one_press(open_window):
    user = open_window()
    user.click("Lobby")
    user.click("Texas hold'em tournament against the computer")
    user.sees("Level 1", "hands left")
    assert user.until(lambda: user.offered)
    assert user.table_screen.view.table.tournament.state == "running"


def test_a_buy_in_and_a_top_up_keep_to_the_limits(friends):
    user, _ = friends("holdem", 1, min_stack=400, max_stack=2000)
    user.click("Buy in")
    give_amount(user, "Buy in", "100")
    assert "400" in user.until(user.front.problem.text)
    give_amount(user, "Buy in", "1,500")
    user.until(lambda: user.front is user.window)
    user.click("Top up…")
    assert user.dialog("Top up").line.text() == "500"
    user.click("OK")
    user.until(lambda: user.table_screen.view.mine.stack == 2000)
    user.click("Top up: at the limit")
    user.sees("topped up to 2,000")


def test_a_host_runs_a_cash_game_and_the_ledger_outlasts_the_table(open_window, tmp_path):
    user = open_window(None, ACES, name="Ada")
    user.choose("Play", "Make a table for friends…")
    user.dialog("A table for friends")
    user.pick("Game", "Texas hold'em")
    user.click("Rules and options")
    user.pick("Time bank, for when the clock runs out", "120 seconds")
    user.pick("Straddle", "Yes")
    user.fill("Largest buy-in", "lots")
    user.click("Make the table")
    user.sees("Largest buy-in: ")
    user.fill("Largest buy-in", "2000")
    user.click("Make the table")
    user.dialog("Invite friends")
    user.click("Close")
    user.click("Sit down")
    user.sees("Your time bank: 120 s.")
    assert user.table_screen.view.rules["straddle"]
    user.choose("Table", "Host", "Add a computer player: easy")
    user.choose("Table", "Host", "Correct a stack", "Correct Ada's stack…")
    give_amount(user, "Correct Ada's stack", "1200")
    user.until(lambda: user.front is user.window)
    user.choose("Table", "Host", "Change the blinds or rules…")
    user.fill("Small blind", "25")
    user.fill("Big blind", "50")
    user.click("Play by these rules")
    user.until(lambda: user.table_screen.view.rules["big_blind"] == 50)
    user.play("Deal")  # Ada has the big blind, and the computer has the aces
    while "Deal" not in user.until(lambda: user.offered):
        user.play("Check" if "Check" in user.offered else "Fold")
    user.choose("Table", "Host", "Close the table")
    user.click("Close the table")
    user.sees("The table is closed.")
    user.click("Ledger")
    user.dialog("Ledger")
    assert user.rows("Ledger")[0] == ["Ada", "1,200", "1,150", "-50"]
    user.click("Copy as text")
    user.sees("Copied.")
    assert "Ada pays Chip 50" in QGuiApplication.clipboard().text()
    user.click("Save as CSV")
    choose_file(user, tmp_path / "night.csv")
    user.sees("Saved as")
    with (tmp_path / "night.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [line["Net"] for line in csv.DictReader(file)] == ["-50", "50"]
    user.click("Close")
    user.click("Lobby")
    listing = user.dialog("Lobby").listing
    dated = time.strftime("Closed %Y-")
    listing.setCurrentItem(user.until(lambda: listing.findItems(dated, Qt.MatchFlag.MatchStartsWith, 2))[0])
    user.click("Play again")
    user.dialog("Invite friends")
    user.click("Close")
    user.click("Lobby")
    listing = user.dialog("Lobby").listing
    assert user.until(lambda: rows(listing))[0][0] == "Texas hold'em, night 2"


def test_a_move_chosen_ahead_is_ticked_dropped_when_the_bet_changes_and_else_played(friends):
    user, bruno, cleo, dev = friends("holdem", 3)
    user.play("Deal")
    user.click("Call 10")
    size = user.window.size()
    user.until(user.button("Call 10").isChecked)
    move(dev, "raise 40")
    user.play("Call 40")
    move(bruno, "call")
    move(cleo, "fold")
    user.button("Check or fold")
    user.press("f")
    user.until(user.button("Check or fold").isChecked)
    move(bruno, "bet 50")
    move(dev, "call")
    user.until(lambda: "You fold." in user.table_screen.sidebar.log.toPlainText())
    assert user.window.size() == size


def test_the_time_bank_shows_once_the_clock_has_run_out(friends):
    user, _ = friends("holdem", 1, clock=1, time_bank=600)
    user.play("Deal")
    user.until(lambda: "on the time bank" in user.table_screen.ring.table.seats[0].accessibleName())
    user.play("Call 5")


def test_one_card_is_shown_after_a_hand(friends):
    user, bruno = friends("holdem", 1, ACES)
    user.play("Deal", "Raise to 20")
    move(bruno, "fold")
    user.click("Show only A♥")
    view = bruno.until(lambda view: "Ah" in view["seats"][1]["hands"][0]["cards"])
    assert view["seats"][1]["hands"][0]["cards"] == ["Ah", "??"]


def test_a_straddle_is_marked(friends):
    user, *_ = friends("holdem", 3, rules={"straddle": True})
    user.play("Deal")
    user.is_offered("Call 20")
    assert "Dev, straddle" in user.table_screen.ring.table.seats[3].accessibleName()


def test_the_board_is_run_twice(friends):
    user, bruno = friends("holdem", 1, ACES, rules={"run_twice": True})
    user.play("Deal")
    go_all_in(user)
    move(bruno, "allin")
    move(bruno, "twice")
    user.play("Run it twice")
    user.until(lambda: user.table_screen.view.over)
    middle = user.table_screen.ring.table.middle
    assert [len(board.cards) for board in middle.hands] == [5, 5]
    assert "Second board: queen of diamonds" in middle.accessibleName()


def test_the_menu_of_a_host_who_is_a_stranger_has_no_blinds_or_rules(swept, qtbot):
    bench, sidebar = Bench("holdem", ("Bo", "Ada")), Sidebar()
    qtbot.addWidget(sidebar)

    def offers_rules():
        sidebar.show_view(bench.view(bench.table.host))
        return any("rules" in action.text() for action in sidebar.host_menu.actions())

    bench.do("Ada", "deal", "fold")
    assert offers_rules()
    bench.do("Eve", "claim")
    bench.let_fall_due("claim")
    assert not offers_rules()

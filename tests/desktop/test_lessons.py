"""Blackjack's review, drills and counting, and the lab, in the window."""

from PySide6.QtCore import Qt

from feltwork.desktop.documents.cards import Mat

HI_LO = dict.fromkeys("23456", 1) | dict.fromkeys("789", 0) | dict.fromkeys("TJQKA", -1)


def count_on(user):
    (mat,) = user.visible(Mat)
    return sum(HI_LO[card[0]] for card in mat.cards.holdings[0].cards)


def test_a_mistake_is_reviewed_opened_at_its_step_and_drilled(open_window):
    user = open_window("casino", "Kd Qs 6c 7d")
    user.play("Start", "Stand")
    user.choose("Coach", "Review")
    user.open_row("Costliest mistakes")
    assert "The chart says surrender" in user.dialog("Blackjack, round 1").steps.currentItem().text()
    user.click("Close")
    user.click("Drill my own mistakes")
    user.sees("hard 16 against a 10")
    user.press("r")
    user.sees("Right: surrender")
    assert user.rows("What each move is worth")[0] == ["★ Surrender", "-50.00 chips"]


def test_a_shoe_is_counted_from_the_keyboard_and_a_deck_against_the_clock(open_window):
    user = open_window("casino")
    user.choose("Coach", "Counting")
    user.sees("Deal 1 of")
    running = count_on(user)
    user.fill("Running count", str(running))
    user.press(Qt.Key.Key_Return)
    assert user.front.focusWidget() is user.fill("True count", f"{running / 6:.1f}")
    user.press(Qt.Key.Key_Return)
    user.sees("Deal 2 of", "1 of 1 right")
    assert user.field("Running count").text() == ""

    user.pick("Practice", "Against the clock")
    running = 0
    for turn in range(24):
        user.click("Next cards" if turn else "Start the clock")
        running += count_on(user)
    user.click("Next cards")
    user.fill("Running count", str(running))
    user.click("Check")
    user.sees("Right. The count is", "48 cards in")


def test_the_lab_blames_a_folded_field_and_stops_when_told(open_window):
    user = open_window()
    user.choose("Coach", "Lab")
    user.click("Stop")
    user.sees("Stopped.")
    user.click("Players, pace and precision +")
    user.fill("Rounds an hour", "fast")
    user.click("Players, pace and precision −")
    user.click("Work it out")
    user.sees("Rounds an hour: 'fast' will not do")
    assert user.front.focusWidget() is user.field("Rounds an hour")


def test_the_coachs_menu_teaches_the_rules_of_the_players_own_table(open_window):
    user = open_window("european")
    user.choose("Coach", "Drills")
    user.sees("The chart is for the rules “European")

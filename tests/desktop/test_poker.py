import itertools

import pytest
from PySide6.QtCore import Qt

from feltwork.desktop.poker.board import PokerBoard
from feltwork.protocol import BOT_LEVELS, Seat, View
from tests.desktop.user import move


def test_a_hand_against_a_remote_player(heads_up):
    user, bo = heads_up
    board = user.table_screen.poker.board
    user.sees("Waiting for Bo.")
    assert user.moves == dict.fromkeys(["Fold", "Check", "Bet", "All-in"], False)
    assert board.seats[1].hands[0].cards == ("??",) * 5
    assert "Pair of aces" in board.seats[0].accessibleName()

    move(bo, "bet 20")
    user.until(lambda: user.offered == ["Fold", "Call 20", "Raise to 40", "All-in"])
    assert board.accessibleName() == "Pot: 30"
    assert user.window.windowTitle() == "Your turn – Five-card draw"
    assert 500 < board.seats[0].clock.seconds <= 600
    user.click("Pot: 70")
    user.play("Raise to 70")
    move(bo, "call")

    move(bo, "pat")
    user.until(lambda: user.moves == {"Stand pat": True, "Discard": False})
    for card in ("ace of spades", "eight of diamonds", "ace of spades"):
        user.click(f"Discard {card}")
    user.press("4", "5")
    user.play("Discard 3")
    assert "Stood pat" in board.seats[1].accessibleName()

    move(bo, "check")
    user.fill("Amount to bet", "50")
    user.play("Bet 50")
    move(bo, "call")
    user.button("Deal")
    assert board.accessibleName() == "You win 250 with a full house, aces over sevens. You are up 125."
    assert "1,125 chips" in board.seats[0].accessibleName()
    log = user.table_screen.sidebar.log.toPlainText().splitlines()
    assert log[:3] == ["Round 1", "Bo antes 5.", "You ante 5."]
    assert log[-1].startswith("You win 250 from the pot")


def test_a_bet_above_the_stack_is_explained(heads_up):
    user, bo = heads_up
    move(bo, "check")
    user.button("Check")
    user.press(*"5000", Qt.Key.Key_Return)
    assert "995" in user.until(lambda: user.table_screen.banner.text)
    assert "Check" in user.offered


def test_folding_for_nothing_asks_first(heads_up):
    user, bo = heads_up
    move(bo, "check")
    user.click("Fold")
    user.sees("You can check for free.")
    user.click("Cancel")
    user.click("Fold")
    user.dialog("Are you sure?")
    assert user.table_screen.view.running
    user.click("Fold")
    user.until(lambda: user.table_screen.view.over)


def test_the_slider_runs_from_the_least_to_all_in(heads_up):
    user, bo = heads_up
    move(bo, "check")
    user.button("Bet 10")
    slider = user.table_screen.poker.sizes.slider
    slider.setValue(slider.maximum())
    assert "Bet 995" in user.offered
    user.click("Min: 10")
    assert (slider.value(), "Bet 10" in user.offered) == (0, True)


def test_a_lost_connection_is_explained_until_the_seat_and_the_cards_are_back(heads_up, server):
    user, bo = heads_up
    move(bo, "check")
    user.button("Check")
    server.stop()
    user.sees("The connection is lost. Reconnecting…")
    user.click("Check")
    user.sees("There is no connection")
    server.start()
    user.sees("Connected again.")
    assert [toggle.card for toggle in user.table_screen.poker.board.own_cards.toggles] == [
        "As",
        "Ah",
        "8d",
        "4c",
        "3h",
    ]
    user.play("Check")


def test_a_name_is_asked_for_once_and_then_each_computer_player_is_offered(open_window):
    user = open_window()
    user.choose("Play", "Five-card draw…")
    user.dialog("Your name")
    user.click("That's me")
    assert user.until(lambda: user.front.problem.text())
    user.front.line.setText("Ada")
    user.click("That's me")
    for level in BOT_LEVELS:
        user.sees("Welcome, Ada.")
        user.click(level.capitalize())
        user.until(
            lambda level=level: (
                f"computer player, {level}" in user.table_screen.poker.board.seats[1].accessibleName()
            )
        )
        user.choose("Play", "Five-card draw…")
    user.click("Close")
    user.play("Deal", "Check")
    user.until(lambda: "Chip" in user.table_screen.sidebar.log.toPlainText().partition("You check.")[2])


@pytest.mark.parametrize("seats", range(2, 7))
def test_no_seat_covers_another_or_leaves_the_table(themed, seats):
    board = PokerBoard()
    board.resize(board.minimumSize())
    board.show_view(View(game="draw", you=1, seats=tuple(Seat(f"Seat {at}", 5) for at in range(seats))))
    widgets = board.seats[:seats]
    assert [widget.seat.name for widget in widgets] == [f"Seat {(1 + at) % seats}" for at in range(seats)]
    for own in (widgets[0], board.own_cards):
        boxes = [widget.geometry() for widget in (own, *widgets[1:])]
        assert all(board.rect().contains(box) for box in boxes)
        assert not any(one.intersects(other) for one, other in itertools.combinations(boxes, 2))

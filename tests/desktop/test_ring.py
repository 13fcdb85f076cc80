"""Games with a board, at tables of two to ten."""

import itertools

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor

from feltwork.art.palette import BLUE
from feltwork.cards import DECK
from feltwork.client.preferences import Choices
from feltwork.desktop.ring import places
from feltwork.desktop.ring.table import RingTable
from feltwork.desktop.widgets.theme import GOLD
from feltwork.games.catalog import GAMES
from feltwork.games.poker import Poker, Street, Variant
from feltwork.protocol import Hand, Hint, HintLine, Seat, View
from tests.support.desktop_user import choose_file, move

# Bruno has queens, Cleo rubbish and Ada king-nine. Then comes the board.
HOLDEM = "Qs 7c Kd Qh 2d 9d Ks 9h 4c 3s Jh"


def has_colour(widget, colour):
    image, wanted = widget.grab().toImage(), QColor(colour).rgb()
    return any(image.pixel(x, y) == wanted for x in range(image.width()) for y in range(image.height()))


def test_a_hand_of_holdem_from_the_blinds_to_the_showdown_and_again_in_the_history(friends, tmp_path):
    user, bruno, cleo = friends("holdem", 2, HOLDEM)
    table = user.table_screen.ring.table
    user.play("Deal")
    user.until(lambda: user.offered == ["Fold", "Call 10", "Raise to 20", "All-in"])
    ada, small, big = (seat.accessibleName() for seat in table.seats[:3])
    assert "on the button" in ada
    assert "small blind, 995 chips, bet 5" in small
    assert "big blind, 990 chips, bet 10" in big
    user.click("3 BB: 30")
    user.play("Raise to 30")
    move(bruno, "call")
    move(cleo, "fold")
    move(bruno, "check")
    user.click("½ pot: 35")
    assert table.middle.accessibleName() == (
        "Board: king of spades, nine of hearts and four of clubs. Pot: 70."
    )
    assert "Two pair, kings and nines" in table.seats[0].accessibleName()
    assert not has_colour(table.middle, GOLD)
    user.play("Bet 35")
    move(bruno, "call")
    for _ in ("turn", "river"):
        move(bruno, "check")
        user.play("Check")
    user.sees("You win 140 with two pair, kings and nines.")
    assert set(table.middle.look.lit) == {"Kd", "Ks", "9d", "9h", "Jh"}
    assert has_colour(table.middle, GOLD)

    user.choose("History", "Export", next(text for text in user.menu("History", "Export") if "PHH" in text))
    choose_file(user, tmp_path / "hands.phhs")
    user.sees("Saved as")
    assert "Ks9h4c" in (tmp_path / "hands.phhs").read_text()
    cards = user.until(lambda: user.rows("Rounds"))[0][3]
    assert cards.splitlines()[2:] == ["Bruno Q♠ Q♥ (Pair of queens)", "Cleo (not shown)"]
    user.open_row("Rounds")
    replay = user.dialog("Texas hold'em, round 1")
    boards = []
    while replay.next_street.isEnabled():
        user.click("Next street")
        boards.append(sum(len(hand.cards) for hand in replay.table.middle.hands))
    assert boards == [3, 4, 5, 5]  # it opens at the deal
    assert replay.steps.currentRow() == replay.steps.count() - 1
    user.click("Previous street")
    assert "jack of hearts" in replay.steps.currentItem().text()


def test_an_all_in_is_dealt_street_by_street_and_each_pot_says_who_can_win_it(friends):
    user, bruno, cleo = friends("holdem", 2, HOLDEM)
    bruno.do("stack 0 100")
    screen, seen = user.table_screen, []
    screen.shown.connect(lambda view: seen.append((len(view.board), screen.sidebar.pots.toPlainText())))
    user.until(lambda: screen.view.seats[0].stack == 100)
    user.play("Deal")
    user.fill("Amount to bet", "1000")
    user.click("Raise to 1,000")
    user.click(user.dialog("Are you sure?").agree.text())
    user.until(lambda: screen.view.mine.stack == 0)
    move(bruno, "allin")
    move(cleo, "allin")
    user.sees("You win")
    pots = "Main pot: 300, for everyone\nSide pot 1: 1,800, for Cleo, you"
    assert list(dict.fromkeys(cards for cards, text in seen if text == pots)) == [0, 3, 4, 5]
    assert screen.sidebar.pots.isVisible()
    paid = ["Main pot: 300, to you (two pair)", "Side pot 1: 1,800, to you (two pair)"]
    assert screen.sidebar.pots.toPlainText().splitlines() == paid


def test_stacks_in_big_blinds_and_four_colours_are_choices_that_show_at_once(friends):
    user, *_ = friends("holdem", 2, HOLDEM)
    table = user.table_screen.ring.table
    user.play("Deal")
    user.is_offered("Call 10")
    assert not has_colour(table.own_cards, BLUE)
    user.choose("Play", "Four-colour deck")
    user.choose("Play", "Stacks in big blinds")
    assert has_colour(table.own_cards, BLUE)
    assert "99.5 BB" in table.seats[1].accessibleName()


def test_a_fixed_limit_has_no_size_to_choose(friends):
    user, *_ = friends("holdem", 2, rules={"limit": "fixed"})
    user.play("Deal")
    user.is_offered("Raise to 20")
    assert user.table_screen.ring.sizes.isHidden()
    user.press("r")
    user.until(lambda: user.table_screen.view.mine.bet == 20)


def test_one_press_plays_the_computer_and_one_makes_a_table_for_friends(open_window):
    user = open_window()
    user.click("Lobby")
    user.click("Play Texas hold'em against the computer")
    user.until(lambda: user.window.windowTitle() == "Texas hold'em")
    user.press(Qt.Key.Key_Return)
    user.until(lambda: len(user.table_screen.ring.table.own_cards.cards) == 2)
    assert user.table_screen.ring.table.seats[0].accessibleName().startswith("You, ")
    user.click("Lobby")
    user.click("Omaha with friends")
    user.dialog("Your name")
    user.click("Use this name")
    assert user.until(user.front.problem.text)
    user.front.line.setText("Ada")
    user.click("Use this name")
    user.dialog("Invite friends")
    user.until(lambda: user.table_screen.view.mine)
    view = user.table_screen.view
    assert (view.game, view.rules["big_blind"], view.table.you_host) == ("omaha", 10, True)


def test_from_blackjack_the_form_for_a_night_opens_on_the_featured_poker_game(open_window):
    user = open_window(name="Ada")
    user.click("Lobby")
    user.click("Set up a cash game or a tournament…")
    assert user.field("Game").currentText() == "Texas hold'em"


def test_a_game_that_was_just_registered_is_in_the_menu_the_lobby_the_form_and_the_help(
    open_window, monkeypatch
):
    streets = (Street("opening"), Street("window", 2))
    trio = Variant(
        name="trio", title="Trio", about="", cards=3, streets=streets, max_seats=8, default_seats=8
    )
    monkeypatch.setitem(GAMES, "trio", Poker(trio))
    user = open_window(name="Ada")
    user.choose("Play", "Trio against the computer")
    user.play("Deal")
    screen = user.table_screen
    while user.until(lambda: user.offered) and not screen.view.over:
        user.play(user.offered[1])
    assert (len(screen.ring.table.own_cards.cards), len(screen.view.board)) == (3, 2)
    assert sum(seat.isVisible() for seat in screen.ring.table.seats) == 8
    user.choose("Help", "How to play")
    tabs = user.dialog("How to play").tabs
    assert tabs.tabText(tabs.currentIndex()) == "Trio"
    user.click("Close")
    user.click("Lobby")
    user.button("Trio with friends")
    user.click("Set up a cash game or a tournament…")
    seats = user.field("Seats")
    assert (user.field("Game").currentText(), seats.itemText(seats.count() - 1)) == ("Trio", "8")


def test_ten_omaha_hands_are_readable_in_the_smallest_window(friends):
    user, *others = friends("omaha", 9, rules={"limit": "no"}, clock=600)
    for seat in range(9):
        others[0].do(f"stack {seat} {100 * (1 + seat % 5)}")
    user.until(lambda: user.table_screen.view.seats[8].stack == 400)
    user.window.resize(user.window.minimumSizeHint())
    user.play("Deal")
    for socket in others[2:]:
        move(socket, "allin")
    user.play("Call 500")
    for socket in others[:2]:
        move(socket, "allin")
    user.until(lambda: user.table_screen.view.over)
    assert user.window.size().boundedTo(user.window.minimumSizeHint()) == user.window.size()
    assert (user.window.width() <= 1100, user.window.height() <= 700) == (True, True)
    for seat in user.table_screen.ring.table.seats[1:]:
        (cards,) = seat.card_places()
        scale = seat.height() / places.SEAT_HEIGHT
        assert len(cards) == 4
        assert cards[0].height() * scale >= 48
        # A large index fills the left 55% of its card.
        assert all(
            right.left() - left.left() >= 0.55 * left.width() for left, right in itertools.pairwise(cards)
        )


@pytest.mark.parametrize("seats", range(2, 11))
@pytest.mark.parametrize("stretch", [(1, 1), (1.2, 1), (1, 1.2)])
def test_no_seat_bet_or_button_covers_another_or_the_board(seats, stretch):
    room = QRectF(0, 0, places.SMALLEST_ROOM.width() * stretch[0], places.SMALLEST_ROOM.height() * stretch[1])
    own, *others = ring = places.places(seats, room.size())
    boxes = [places.middle(room.size()), places.own_cards(room.size(), 5), *(place.seat for place in others)]
    boxes += [QRectF(place.bet.x() - 40, place.bet.y() - 13, 80, 26) for place in others]
    boxes += [QRectF(place.button.x() - 12, place.button.y() - 12, 24, 24) for place in ring]
    assert len(ring) == seats
    assert all(room.contains(box) for box in (own.seat, *boxes))
    assert [pair for pair in itertools.combinations(boxes, 2) if pair[0].intersects(pair[1])] == []


@pytest.mark.parametrize("cards", [1, 7])
def test_the_viewer_sits_at_the_bottom_with_any_number_of_cards(themed, cards):
    table = RingTable()
    table.resize(table.minimumSize())
    seats = tuple(Seat(f"Seat {at}", 5, (Hand(DECK[:cards]),)) for at in range(4))
    table.show_view(View(game="any", you=1, seats=seats), Choices())
    assert not table.grab().isNull()
    assert [widget.seat.name for widget in table.seats[:4]] == ["Seat 1", "Seat 2", "Seat 3", "Seat 0"]
    assert table.seats[0].y() == max(widget.y() for widget in table.seats)
    assert [toggle.card for toggle in table.own_cards.toggles] == list(DECK[:cards])


def test_an_all_in_shows_each_hands_chances(friends):
    user, bo = friends(
        "holdem", 1, "Kd As Kc Ah 2c 7d 9s Jh 3c", rules={"preset": "standard", "run_twice": True}
    )
    seats = user.table_screen.ring.table.seats[:2]
    user.play("Deal", "Call 5")
    move(bo, "allin")
    user.is_offered("Call 990")
    assert [seat.chance for seat in seats] == [None, None]
    user.click("Call 990")
    user.click(user.dialog("Are you sure?").agree.text())
    user.until(lambda: [seat.chance for seat in seats] == [81, 19])
    user.window.grab()  # so that they are painted too
    asked = user.until(lambda: [seat.name for seat in user.table_screen.view.seats if seat.to_act])[0]
    user.play("Run it once") if asked == "Ada" else move(bo, "once")
    user.until(lambda: user.table_screen.view.over)
    assert [seat.chance for seat in seats] == [None, None]


@pytest.mark.parametrize("level", ["Easy", "Expert"])
def test_a_tournament_against_the_computer_is_played_at_the_chosen_level(open_window, level):
    user = open_window()
    user.click("Lobby")
    user.pick("Opponents at poker", level)
    user.click("Texas hold'em tournament against the computer")
    user.sees("Level 1")
    assert {seat.bot for seat in user.table_screen.view.seats} == {None, level.lower()}


def test_a_line_of_a_hint_sets_a_size_with_hundredths_too(friends):
    user, _ = friends("holdem", 1, rules={"hundredths": True})
    screen, sizes = user.table_screen, ("22.50", "30")
    screen.take(
        Hint(screen.view.turn, "Raise.", lines=tuple(HintLine(f"raise {one}", one, "") for one in sizes))
    )
    for at, size in enumerate(sizes):
        screen.sidebar.coach.lines.setCurrentItem(screen.sidebar.coach.lines.topLevelItem(at))
        assert screen.ring.amount.text() == size

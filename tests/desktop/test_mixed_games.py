"""Several games at one table, in the window."""

from decimal import Decimal

from msgspec.structs import replace

from feltwork.client.preferences import Choices
from feltwork.desktop.ring.table import RingTable
from tests.support.desktop_user import move
from tests.support.stud_scenes import TO_THE_SHOWDOWN, stud_bench


def test_the_button_chooses_a_game_and_reads_its_help_and_bets_in_hundredths(friends):
    cents = {"small_blind": 0.25, "big_blind": 0.5, "rabbit": True}
    user, bo = friends("holdem", 1, rules=cents, stack=20, dealers_choice=True, clock=None)
    bo.do("deal")
    user.is_offered("Fold")
    user.table_screen.ring.sizes.slider.setValue(20)
    assert user.table_screen.ring.amount.amount == Decimal("1.76")
    user.play("Fold")
    user.click("See the rest")
    user.sees_painted("Would have come: ")
    bo.until(lambda view: view["rabbit_cards"])
    bo.do("deal")
    move(bo, "fold")
    user.sees("Ada chooses next")
    user.is_offered("Choose the game")
    user.click("Choose the game")
    user.dialog("Choose the game")
    user.click("Omaha hi-lo")
    user.sees("Next hand: Omaha hi-lo")
    bo.do("bomb 2", "deal")
    user.sees("Dealer's choice: Omaha hi-lo", "Bomb pot", "eight or less")
    user.sees_painted("Second board: ")


def test_the_lobby_keeps_the_less_known_games_behind_one_list_and_the_host_starts_a_rotation(open_window):
    user = open_window(name="Ada")
    assert "Razz against the computer" in user.menu("Play", "More games")
    user.choose("Play", "Lobby…")
    user.dialog("Lobby")
    assert "Razz" not in user.labels
    user.pick("More games", "Razz")
    user.click("Razz with friends")
    user.until(lambda: user.table_screen.view.game == "razz" and user.front is not user.window)
    user.click("Close")
    user.choose("Table", "Host", "Rotation and bomb pots…")
    user.dialog("Games")
    user.pick("The table plays", "HORSE")
    user.fill("Big blind", "40")
    user.click("Play like this")
    user.sees("HORSE: Texas hold'em (fixed limit)")
    assert user.table_screen.view.rules["big_blind"] == 40


def test_a_stud_showdown_shows_every_index_and_tells_the_up_cards_and_both_halves(swept, qtbot, themed):
    table, view = RingTable(), stud_bench(TO_THE_SHOWDOWN).view("Ada")
    qtbot.addWidget(table)
    table.show()
    table.show_view(replace(view, table=None, seats=(*view.seats[:7], None)), Choices())
    assert [toggle.accessibleName().endswith("showing") for toggle in table.own_cards.toggles] == [
        *[False] * 2,
        *[True] * 4,
        False,
    ]
    assert not any(toggle.new for toggle in table.own_cards.toggles)
    assert "Main pot (low): 74, to Cleo (seven-four low)" in table.middle.accessibleName()
    first, second, *_ = table.seats[1].card_places()[0]
    assert second.left() - first.left() > first.width() * 0.54
    assert not table.seats[7].isVisible()  # a past hand has no seat to offer

"""A tournament of many tables, in the window."""

from tests.support.field_scenes import with_entrants
from tests.support.guests import Guest


def test_a_player_is_moved_to_their_seat_and_watches_another_table(open_window, server):
    link = with_entrants(server, host := Guest(server, "Bo"), others=5, seats=3)
    user = open_window(link=f"{server.url}/t/{link}", name="Ada")
    user.sees("You have entered, with 5 others.")
    with host.join(link) as lobby:
        lobby.do("start", "pause")
    user.sees("You have drawn a seat at table 2.")
    assert user.until(lambda: user.table_screen.view.mine).name == "Ada"
    user.click("Watch another table…")
    user.click("Table 1")
    user.click("Back to your seat")
    user.until(lambda: user.table_screen.view.mine)


def test_one_press_starts_a_tournament_of_27(open_window):
    user = open_window()
    user.click("Lobby")
    user.click("Texas hold'em tournament against the computer, 27 players")
    user.until(lambda: user.table_screen.view.table.tournament and user.table_screen.view.mine)
    assert user.table_screen.view.table.tournament.entrants == 27

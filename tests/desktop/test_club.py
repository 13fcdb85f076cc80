"""A club in the window."""

from tests.support.clubs import answer_all, personal_link, play_a_night, start_club
from tests.support.guests import Guest


def test_a_personal_link_opens_the_club_and_leads_on_to_its_next_table(open_window, server):
    ada = Guest(server, "Ada")
    club = start_club(ada)
    play_a_night(ada, Guest(server, "Bo"), ada.make_table("draw", club=club))
    user = open_window(link=personal_link(ada, club))
    assert user.until(lambda: user.rows("Standings")) == [
        ["1. Bo", "1", "1", "+5"],
        ["2. Ada", "1", "0", "-5"],
    ]
    user.click("Play again")
    user.until(lambda: user.table_screen.view.table.club and user.table_screen.view.mine)
    assert user.table_screen.view.table.you_host
    user.choose("Play", "Clubs…")
    user.dialog("Clubs")


def test_the_window_of_someone_who_waits_moves_on_by_itself(open_window, server):
    club = start_club(ada := Guest(server, "Ada"))
    user = open_window(link=f"{server.url}/club?id={club}", name="Cy")
    user.click("That is me")
    user.button("Withdraw")
    answer_all(ada, club)
    user.sees("You are in, as Cy.")

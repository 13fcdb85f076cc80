"""A club in the plain face."""

from tests.support.clubs import answer_all, personal_link, play_a_night, standings, start_club
from tests.support.guests import Guest
from tests.support.visits import hears, in_order, visit


def test_a_personal_link_opens_the_club_where_results_are_typed_and_the_next_night_is_opened(server):
    ada = Guest(server, "Ada")
    club = start_club(ada)
    play_a_night(ada, Guest(server, "Bo"), ada.make_table("draw", club=club))
    typed = ["results", "results Ada +20|Cy -20", "add", "club"]
    said = visit(*typed, "again", "ledger", "club", link=personal_link(ada, club))
    in_order(said, "Friday poker", "The night is added.", "Ada sits down", "Run by Ada")
    assert standings(server, club)["Ada"] == (2, 15, 3)


def test_someone_who_waits_hears_the_answer_without_a_key(server):
    club = start_club(ada := Guest(server, "Ada"))
    steps = ["who Cy", "ask", lambda _: answer_all(ada, club), hears("You are in")]
    in_order(
        visit(*steps, link=f"{server.url}/club?id={club}"), "Waiting for an answer", "You are in, as Cy."
    )

"""Spots, kept rules and counting practice in the terminal."""

from tests.support.guests import Guest
from tests.support.visits import in_order, visit


def test_a_counter_sets_up_the_table_answers_a_question_and_reviews(server, tmp_path):
    server.chance.stack("Ts 9h 7d Td Th Kd")
    (tmp_path / "mine.csv").write_text("Hand;Up;Move;Index\n16;10;stand;0\n12;4;stand;0\n")
    ada = Guest(server, "Ada")
    link = ada.call("POST", "/api/me/links", {"table": ada.call("GET", "/api/me").json()["own_table"]})
    setting_up = (
        "practice",
        "1",
        "2",
        "system zen",
        "unit 10",
        "questions every round",
        f"indices file {tmp_path}/mine.csv",
    )
    playing = ("back", "bet 10", "stand", "stand", "-7", "review")
    in_order(
        visit(*setting_up, *playing, link=link.json()["url"]),
        "Indices: 2 lines",
        "A new shoe.",
        "You bet 10 on each of 2 spots.",
        "on hand 2 of 2",
        "What is the running count?",
        "Right. Running count -7",
        "Counting: 0.\n0 wrong of 1 answer.",
    )


def test_rules_are_kept_and_chosen_by_name():
    said = visit("rules", "decks=3", "keep Reno", "casino", "reno", "forget reno", "forget reno")
    in_order(said, "Chosen: Reno.", "Chosen: Casino", "Chosen: Reno.", "3 decks", "kept no rules as")


def test_a_tray_a_countdown_and_an_index_in_another_system():
    countdown = ("kind countdown", *[""] * 25, "99")
    said = visit("coach", "count", "kind decks", "9", "system ko", *countdown, "guide", "indices")
    in_order(said, "% full", "too high", "48 of 48", "48 cards in", "Start the shoe at", "The true count is")


def test_practice_at_a_poker_table_says_where_it_is():
    in_order(visit("table", "practice", name="Ada"), "Practice is for your own blackjack table")

"""The poker coach in the terminal."""

from tests.support.guests import Guest
from tests.support.poker_past import shove_seven_deuce
from tests.support.visits import hears, hosted_by_ada, in_order, visit


def test_a_drill_tells_the_cards_and_marks_the_answer():
    said = visit("coach", "poker-review", "poker-drills", "kind pot odds", "hit", "call")
    in_order(said, "nothing to review", "Board: ", "Call or fold?", "Say fold or call", "a call needs")


def test_the_review_leads_to_the_step_of_a_decision(server):
    shove_seven_deuce(server, ada := Guest(server, "Ada"), Guest(server, "Ben"))
    link = ada.call("POST", "/api/me/links", {}).json()["url"]
    said = visit("coach", "poker-review", "1", "replay", link=link)
    in_order(
        said,
        "Winnings: +1,000.",
        "Position Big blind, Hands 1, VPIP 100%",
        "would fold",
        "Step ",
    )


def test_a_hint_is_told_part_by_part(server):
    ada, link = hosted_by_ada(server, "holdem", "2c As 7d Ah", coach=True)
    with ada:
        said = visit("deal", hears("Your move"), "hint", "study", link=link, name="Bo")
    in_order(said, "more than", "Fold: 0%, 0 BB.\n", "Solved.", "The hand so far")

"""The poker coach in the terminal."""

from feltwork.chips import Amount
from feltwork.client.presenter import Presenter
from feltwork.protocol import Hint
from feltwork.terminal.table.scene import Scene, table_page
from tests.support.guests import Guest
from tests.support.poker_decisions import seen
from tests.support.poker_past import shove_seven_deuce
from tests.support.visits import hears, hosted_by_ada, in_order, visit


def test_a_drill_tells_the_cards_and_marks_the_answer():
    said = visit("coach", "poker-review", "poker-drills", "kind pot odds", "hit", "call")
    in_order(said, "nothing to review", "Board: ", "Call or fold?", "Say fold or call", "a call needs")


def test_the_review_leads_to_the_step_of_a_decision(server):
    shove_seven_deuce(server, ada := Guest(server, "Ada"), Guest(server, "Ben"))
    link = ada.call("POST", "/api/me/links", {}).json()["url"]
    said = visit("coach", "poker-review", "1", "replay", "coach", link=link)
    in_order(
        said,
        "Winnings: +1,000.",
        "Position Big blind, Hands 1, VPIP 100%",
        "would fold",
        "Step ",
        "A decision in round 1",
    )


def test_a_hint_is_told_part_by_part(server):
    ada, link = hosted_by_ada(server, "holdem", "2c As 7d Ah", coach=True)
    with ada:
        said = visit("deal", hears("Your move"), "hint", "study", link=link, name="Bo")
    in_order(said, "more than", "Fold: 0%, 0 BB.\n", "Solved.", "The hand so far")


def test_after_a_hint_the_key_for_a_raise_offers_its_size():
    presenter = Presenter(view := seen(["As Ah", "7d 2c"], "", "1 raise 25"))
    presenter.hint = Hint(view.turn, "Raise to 90.", amount=Amount(90))
    offered = table_page(Scene(presenter)).choices
    assert {one.command: one.suggested for one in offered if one.suggested} == {"raise": "90"}

"""The poker coach in the window."""

from concurrent.futures import Future

from feltwork.coach import registry
from feltwork.desktop.sidebar import coach
from tests.support.guests import Guest
from tests.support.poker_past import shove_seven_deuce
from tests.support.visits import hosted_by_ada


def test_the_review_opens_a_decision_at_its_step(open_window, server):
    shove_seven_deuce(server, ada := Guest(server, "Ada"), Guest(server, "Ben"))
    user = open_window(link=ada.call("POST", "/api/me/links", {}).json()["url"])
    user.choose("Coach", "Poker review")
    user.sees("after 1 hand you are 1,000 up", "The coach questions 1 of 1 decision")
    user.open_row("Costliest mistakes")
    user.sees("would fold")
    user.click("Replay the hand (R)")
    steps = user.dialog("Texas hold'em, round 1").steps
    assert "would fold" in steps.currentItem().text()
    assert steps.item(steps.currentRow() + 1).text().startswith("You call")
    report = steps.window().parent()
    user.click("Close")
    report.follow("/history/1?step=3")  # as from a decision that was no mistake
    assert user.dialog("Texas hold'em, round 1").steps.currentRow() == 2
    user.click("Ask the coach")
    user.dialog("A decision in round 1")


def test_a_double_click_answers_one_question(open_window):
    user = open_window()
    user.choose("Coach", "Poker drills")
    user.pick("What to drill", "Pot odds · 0 of 40")
    user.sees("Call or fold?")
    user.click("Fold (F)")
    user.sees("a call needs", "0 of 40 mastered, 1 in progress")
    shown = user.labels
    following = "Fold (F)" if any(text.startswith("Right") for text in shown) else "Next hand (N)"
    user.click(following, after=0.1)
    assert user.button(following).isVisible()
    assert user.labels == shown


def test_a_hint_sets_the_size_and_leads_to_its_decision(open_window, server):
    ada, link = hosted_by_ada(server, "holdem", "2c Ks 7d Jh", coach=True, clock=None)
    with ada:
        user = open_window(link=link, name="Bo")
        user.play("Deal")
        user.is_offered("Fold")
        user.click("Hint")
        presenter = user.table_screen.presenter
        user.until(lambda: presenter.hint)
        assert user.table_screen.ring.amount.amount == presenter.hint.amount > 0
        assert presenter.hint.lines[0].text in user.offered
        user.click("Study this decision")
        user.sees("Texas hold'em: opening.")


def test_a_hint_that_waits_for_the_compiler_says_why(open_window, server, monkeypatch):
    monkeypatch.setattr(coach, "THINKING_SECONDS", 0)
    monkeypatch.setattr(registry, "hint", lambda *_: Future())
    ada, link = hosted_by_ada(server, "holdem", "2c Ks 7d Jh", coach=True, clock=None)
    with ada:
        user = open_window(link=link, name="Bo")
        user.play("Deal")
        user.is_offered("Fold")
        user.click("Hint")
        user.sees("to compile")

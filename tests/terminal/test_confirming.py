"""What has a question is asked first, however it was typed."""

import pytest

from feltwork.client.presenter import Presenter
from feltwork.games import RandomChance
from feltwork.terminal.page import Page
from feltwork.terminal.screen import frame
from feltwork.terminal.table.scene import Scene, table_page
from feltwork.terminal.table.typed import in_full, question_before
from tests.support.visits import Game, hears, hosted_by_ada, plays, visit


def asked(view, typed, **how):
    return question_before(view, in_full(view, table_page(Scene(Presenter(view))).meaning(typed)), **how)


def view_after(*moves):
    """Of the player to act, in a hand of two where the first to act has made these moves."""
    game = Game("draw", 2, RandomChance(1))
    game.do(0, "deal")
    first = next(seat for seat in (0, 1) if game.view(seat).options)
    game.do(first, *moves)
    return next(view for view in map(game.view, (0, 1)) if view.options)


@pytest.mark.parametrize(
    "typed",
    [
        "a",
        "A",
        "allin",
        "all in",
        "All-In",
        "995",
        "$995",
        "raise 995",
        "r 995",
        "raise to  995",
        "raise all-in",
    ],
)
def test_the_whole_stack_is_never_staked_unasked(typed):
    view = view_after("bet 20")
    assert asked(view, typed) == view.option("allin").confirm != ""


@pytest.mark.parametrize("typed", ["c", "call", "Call 995", "a"])
def test_a_call_for_the_whole_stack_is_asked_about(typed):
    assert asked(view_after("allin"), typed)


@pytest.mark.parametrize("typed", ["call", "raise 994", "raise pot", "fold", "say allin", "a good hand"])
def test_other_lines_go_at_once(typed):
    assert asked(view_after("bet 20"), typed) == ""


@pytest.mark.parametrize("typed", ["close", "CLOSE now", "remove 1", "remove  1 bartholomew 山田 smith"])
def test_the_hosts_commands_are_asked_about_in_any_spelling(typed):
    assert asked(Game("draw", 2, RandomChance(1)).view(0), typed)


def test_a_question_is_shown_once_though_a_refusal_repeats_it():
    page = Page("Blackjack", prompt="Rebuy to play on.", choices=())
    assert len(frame.question(page, [(page.prompt, "error")], 80)) == 1


def test_a_script_is_asked_what_a_person_is_but_for_going_all_in():
    assert all(asked(view_after(), typed, scripted=True) for typed in ("fold", "leave", "sitout"))
    assert not any(asked(view_after("bet 20"), typed, scripted=True) for typed in ("allin", "raise 995"))
    assert not asked(view_after("allin"), "call", scripted=True)


def test_a_choice_from_a_tables_menu_holds_though_the_hand_has_moved_on_under_it(server):
    def as_a_person(face):
        face.scripted = False

    ada, link = hosted_by_ada(server, "holdem", clock=None)
    with ada:
        meanwhile = (plays(ada, "raise 40"), hears("At the table:"))
        said = visit("deal", "call", as_a_person, "more", *meanwhile, "sitout", link=link, name="Bo")
    assert "Sit out now?" in said


def test_a_number_that_a_tables_menu_lacks_is_not_staked():
    said = visit("1", "more", "99")
    assert "Choose a number from 1 to" in said.partition("At this table")[2]
    assert "You bet" not in said

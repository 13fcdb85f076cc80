"""No press acts on a screen that the player has not seen."""

import pytest

from feltwork.terminal.face import Line
from feltwork.terminal.guard import DOUBLE_PRESS_SECONDS, Guard
from feltwork.terminal.page import Page
from feltwork.terminal.screen.line import CommandLine
from tests.support.pseudo_terminal import ENTER, Terminal

TOO_SOON = "so nothing was done"
PAST_A_DOUBLE_PRESS = DOUBLE_PRESS_SECONDS + 0.01


def hand(number):
    return Page("Blackjack", decision=number, harmless=("say",))


def acts(guard, page, text, at, clicked=False):
    guard.note_line(Line(text, at, clicked))
    return guard.admits(page, text)


def after_a_hit(next_hand_at):
    """The player hit at second 10."""
    guard = Guard()
    guard.note_page(hand(1), 0)
    assert acts(guard, hand(1), "hit", 10)
    guard.note_page(hand(2), next_hand_at)
    return guard


@pytest.mark.parametrize(("text", "clicked"), [("hit", False), ("", False), ("bet 10", True)])
@pytest.mark.parametrize(("gap", "admitted"), [(0.12, False), (0.15, False), (PAST_A_DOUBLE_PRESS, True)])
def test_the_second_half_of_a_double_press_does_not_act(text, clicked, gap, admitted):
    assert acts(after_a_hit(10.02), hand(2), text, 10 + gap, clicked) == admitted


def test_a_line_that_came_before_a_slow_answer_does_not_act_unless_it_is_harmless():
    assert not acts(after_a_hit(12), hand(2), "stand", 11)
    assert acts(after_a_hit(12), hand(2), "say hello", 11)


def test_a_key_held_down_acts_once():
    guard = after_a_hit(10.02)
    assert not any(acts(guard, hand(2), "hit", 10 + 0.05 * repeat) for repeat in range(1, 100))


def test_menus_take_lines_typed_ahead_and_no_double_click():
    guard, menu, poker = Guard(), Page("Menu"), Page("Five-card draw")
    for clicked in (False, True):
        guard.note_page(menu, 0)
        assert acts(guard, menu, "2", 10 + clicked, clicked)
        guard.note_page(poker, 20)
        assert acts(guard, poker, "2", 10.1 + clicked, clicked) != clicked


@pytest.mark.parametrize(
    ("title", "gap", "admitted"),
    [("Friday", 0.1, False), ("Friday", PAST_A_DOUBLE_PRESS, True), ("Clubs", 0.1, True)],
)
def test_a_second_enter_does_not_act_on_a_page_that_the_first_has_opened(title, gap, admitted):
    guard, form, following = Guard(), Page("Clubs"), Page(title)
    guard.note_page(form, 0)
    assert acts(guard, form, "", 10)
    guard.note_page(following, 10.05)
    assert acts(guard, following, "", 10 + gap) == admitted


@pytest.mark.parametrize("term", ["xterm-256color", "dumb"], ids=["full screen", "plain"])
def test_moves_questions_and_drills_take_one_of_two_presses(server, term):
    server.chance.stack("2s 6d 3h Tc 4s 5s Kd")
    with Terminal(server.url, TERM=term) as terminal:
        terminal.sees("Choose a number").type("1").sees("Place your bet.").type("10").sees("Your move.")
        terminal.press(f"h{ENTER}" * 2).sees(TOO_SOON).type("stand").sees("21 beats 9.", "You lose 10.")
        terminal.type("menu").type("6").type("y").sees("Wipe your whole history?")
        terminal.type("no").sees("Nothing was wiped.")
        terminal.type("coach").type("drills").type("kind hard").sees("Hard totals", "Your move?")
        terminal.press(f"s{ENTER}" * 2).sees("Your last answer", TOO_SOON, "1 in progress")


def test_two_escapes_close_a_page_and_do_not_leave_the_table_under_it():
    guard, table, lines = Guard(), hand(1)._replace(escape="menu"), []
    for page, at, admitted in ((Page("Help"), 10, True), (table, 10.1, False), (table, 11, True)):
        guard.note_page(page, at)
        CommandLine(page, lines.append).escape(at)
        guard.note_line(lines[-1])
        assert guard.admits(page, page.meaning(lines[-1].text)) == admitted
    assert table.meaning(lines[-1].text) == "menu"

"""The real program, full-screen in a pseudo-terminal of 80 by 24."""

import re
import signal
import time

import pytest

from feltwork.display.pacing import RESULT_SECONDS
from tests.support.guests import Guest
from tests.support.pseudo_terminal import (
    CTRL_C,
    CTRL_D,
    ENTER,
    ESCAPE,
    PAGE_DOWN,
    PAGE_UP,
    RIGHT,
    UP,
    Terminal,
)
from tests.support.servers import wait_until
from tests.support.site_hands import GG
from tests.support.visits import hosted_by_ada, is_asked, visit

termios = pytest.importorskip("termios")

MENU = "Choose a number from 1 to 7."
COLOUR = re.compile(rb"\x1b\[(?:\d+;)*(?:[34][0-8]|9[0-7]|10[0-7])(?:;\d+)*m")


def left_tidy(terminal):
    back_on_the_first_screen = terminal.written.rindex(b"\x1b[?1049l") > terminal.written.rindex(
        b"\x1b[?1049h"
    )
    cursor_shown = terminal.written.rindex(b"\x1b[?25h") > terminal.written.rindex(b"\x1b[?25l")
    modes = termios.tcgetattr(terminal.process.child_fd)[3]
    return back_on_the_first_screen and cursor_shown and modes & termios.ECHO and modes & termios.ICANON


def test_the_menu_answers_keys_words_and_junk_and_ctrl_c_says_goodbye():
    with Terminal() as terminal:
        terminal.sees(
            *("1 Play blackjack", "2 Play five-card draw", "3 Instructions", "4 House rules"),
            *("5 View history", "6 Wipe history", "7 Quit"),
        )
        terminal.type("[b]42").sees("'[b]42' is not one of the choices")
        terminal.type("3").sees("Blackjack: the aim", without="spares you")
        terminal.type("keys").sees("Ctrl+C: in a round, goes back to the menu")
        terminal.type("hand rankings").sees("Straight flush", "High card")
        terminal.press(ESCAPE).sees(MENU).type("rules").sees("Chosen: Casino", "European", "↑↓ scroll")
        terminal.press(PAGE_DOWN).sees("insurance costs half").press(PAGE_UP).sees("Chosen: Casino")
        terminal.type("3").sees("Chosen: Bank", "One deck")
        terminal.type("menu").type("5").sees("No rounds yet")
        assert COLOUR.search(terminal.written)
        terminal.press(CTRL_C).sees("Goodbye")
        assert terminal.ends() == 0
        assert left_tidy(terminal)


def test_a_round_is_played_kept_by_ctrl_c_and_found_in_the_history_which_is_wiped_only_on_a_yes(server):
    server.chance.stack("Ts 6d 4h Tc 5s 9c  9s 7d Kh Qc")
    with Terminal(server.url) as terminal:
        terminal.sees(MENU).type("1").sees("Place your bet.")
        terminal.type("bet 75").sees("Your move.", "14 · bet 75", "925 chips", "░░░░░")
        terminal.type("help").sees("bet 75, or just 75")
        terminal.press(CTRL_C).sees(MENU, "Your round is kept.")
        terminal.type("1").sees("Your move.", "14 · bet 75")
        terminal.type("quick on").sees("Keys act as they go down").press("h").sees("19 · bet 75")
        terminal.type(" quick off").sees("Keys wait for Enter.")
        stood_at = time.monotonic()
        terminal.type("stand").sees(
            "The dealer busts with 25. You win 75.", "Play again for 75", "1,075 chips"
        )
        assert time.monotonic() - stood_at > 1, "the dealer's cards come one by one"
        terminal.press(ENTER).sees("Your move.", "19 · bet 75", without="busts")
        terminal.type("s").sees("You win 75.").type("menu")

        terminal.type("6").sees("Wipe your whole history?").type("n").sees(MENU, "Nothing was wiped.")
        terminal.type("5").sees("You 10♠ 4♥ 5♠ (19) Dealer 6♦ 10♣ 9♣ (25) +75", "Bet 75", "Win rate 100.0%")
        terminal.type("c").sees("1,150 ┤", "1,000 ┤", without="Type a round's number")
        terminal.press(ESCAPE).sees("Type a round's number")
        terminal.type("1").sees("Step 1 of").press("\x1b[C").sees("Step 2 of")
        terminal.type("end").sees("25 Bust!", "You win 75.")
        terminal.type("menu").type("6").sees("Wipe your whole history?").type("y").sees(MENU, "2 rounds")
        terminal.type("5").sees("No rounds yet")
        terminal.type("back").type("1").sees("1,150 chips", "Play again").press(CTRL_C).sees("Goodbye")
        assert terminal.ends() == 0


def test_a_shared_table_without_colour_survives_resizes_and_a_lost_connection(server):
    ada, link = hosted_by_ada(server, "draw", "As Kd Ah Kc 9c 9d 5d 5h 2c 2d 3s 4s", clock=600)
    with ada, Terminal(link, NO_COLOR="1") as terminal:
        terminal.sees("What is your name?").type("Bo").sees("Deal when you are ready.")
        ada.do("say [red]hello[/]")
        terminal.sees("Ada says: [red]hello[/]").type("deal").sees("Waiting for Ada.")
        bells = terminal.written.count(b"\a")
        ada.until(is_asked)
        ada.do("bet 20")
        terminal.sees("20 to call", "Pair of kings", "Pot 30")
        terminal.until(lambda: re.search(r"▶ Bo \d+s", terminal.text), "the clock")
        terminal.until(lambda: terminal.written.count(b"\a") > bells, "the bell")
        assert terminal.written.count(b"\a") == bells + 1
        terminal.sees("Call 20", without="600s")  # a second on, a click is no half of a double press
        terminal.click("Call 20").sees("Waiting for Ada to draw.")
        terminal.resize(30, 6).sees("›").resize(200, 60).sees("Pair of kings").resize(80, 24)
        terminal.sees("Pair of kings", "Waiting for Ada to draw.")
        ada.until(is_asked)
        ada.do("pat")
        terminal.sees("Discard up to 3").press("34").sees("› 3 4", "discard discard")
        terminal.press("3").sees("› 4").click("│2 ").sees("› 4 5").press(ENTER)
        terminal.sees("You discard five of hearts and two of diamonds")

        terminal.press("/good ").sees("good")
        server.stop()
        terminal.sees("The connection is lost. Reconnecting", "The clock runs on")
        terminal.type("luck").sees("that was not sent", "› say good luck")
        server.start()
        terminal.sees("Connected again.", "Pair of kings", "Waiting for Ada.", without="was not sent")
        terminal.press(ENTER).sees("Bo says: good luck")
        assert not COLOUR.search(terminal.written)
        terminal.press(CTRL_D).sees("Goodbye")
        assert terminal.ends() == 0
        assert left_tidy(terminal)


def test_a_result_outlasts_another_players_quick_repeat(server):
    ada, link = hosted_by_ada(server, "blackjack", "Ts Th 9d Td Tc 9c", clock=600)
    with ada, Terminal(link, "--name", "Bo") as terminal:
        terminal.sees("Place your bet.").type("10").sees("Waiting for Ada")
        ada.until(is_asked)
        ada.do("bet 10")
        ada.until(is_asked)
        ada.do("stand")
        terminal.sees("Your move.")
        stood_at = time.monotonic()
        terminal.type("stand")
        ada.until(lambda view: view["phase"] == "over")
        ada.do("bet 10")
        terminal.sees("You win 10.", "1 round dealt").sees("2 rounds dealt", "The last round:")
        assert time.monotonic() - stood_at > RESULT_SECONDS


def test_all_in_is_asked_about_and_the_next_hand_has_one_name(server):
    server.chance.stack("As Kd Ah Kc Ac 9d 5d 5h 2c 2d")
    with Terminal(server.url) as terminal:
        terminal.sees(MENU).type("2").type("easy").sees("Enter Deal t More").type("deal").sees("a All-in")
        terminal.type("a").sees("y Yes", "Pot 10").type("no").sees("a All-in", "995 chips")
        terminal.type("fold").sees("Fold anyway?").type("yes").sees("Play again", without="Deal")


def test_hold_em_is_one_key_away_and_the_arrows_size_a_raise(server):
    with Terminal(server.url) as terminal:
        terminal.sees(MENU).type("h").sees("BLINDS 5/10", "Enter Deal").type("deal").sees("Your move", "←→")
        terminal.type("raise").sees("› raise", without="The amount is missing").press(ESCAPE)
        terminal.sees(without="› raise")
        least = int(terminal.until(lambda: re.search(r"Min (\d+)", terminal.text), "the sizes")[1])
        terminal.press(RIGHT).sees(f"› raise {least}").press(UP).sees(f"› raise {least + 10}", "●")
        terminal.type("").sees(f"You raise to {least + 10}.")


def test_a_device_link_asks_before_it_replaces_this_computers_player(server):
    visit(link=server.url, name="Bo")
    link = Guest(server, "Ada").call("POST", "/api/me/links", {}).json()["url"]
    for answer, name in (("no", "Bo"), ("yes", "Ada")):
        with Terminal(link, TERM="dumb") as terminal:
            terminal.sees("already plays on that server as Bo").type(answer).sees(MENU)
        assert f"{name} sits down." in visit("friends", "host", "", link=server.url)


def test_a_script_that_does_not_say_yes_keeps_this_computers_player_too(server):
    visit(link=server.url, name="Bo")
    assert "replace that player?" in visit(
        link=Guest(server, "Ada").call("POST", "/api/me/links", {}).json()["url"]
    )
    assert "Bo sits down." in visit("friends", "host", "", link=server.url)


def test_an_imports_long_report_scrolls_above_the_choices_and_its_round_can_be_read(server, tmp_path):
    (folder := tmp_path / "hands").mkdir()
    (folder / "a.txt").write_text(GG)
    for name, text in {
        "b": "{}",
        "c": "junk",
        "d": "[1]",
        "e": "#Game No : 1\n***** 888poker Hand History",
    }.items():
        (folder / name).write_text(text)
    with Terminal(server.url) as terminal:
        terminal.sees(MENU).type("5").type("i").type(str(folder)).sees(
            "Imported 1 round.", "Left out", "Esc Back"
        )
        assert "Imported 1 round." in terminal.screen.display[1]
        terminal.type("1").sees("Step 1 of", " USD").press(ESCAPE).sees("+351 USD")
        terminal.type("menu").type("c").type("ranges").sees("Or type a name, such as AA.")
        terminal.type("AAx").sees("'AAx' is not one of the choices", "Or type a name")


def test_a_wrong_link_is_explained_on_a_tidy_screen(server):
    with Terminal(f"{server.url}/t/nowhere") as terminal:
        assert terminal.ends() == 2
        assert left_tidy(terminal)
        assert b"link" in terminal.written.rpartition(b"\x1b[?1049l")[2]


@pytest.mark.parametrize("hang_up", [signal.SIG_DFL, signal.SIG_IGN], ids=["with a signal", "without"])
def test_closing_the_terminal_ends_the_program(hang_up):
    before = signal.signal(signal.SIGHUP, hang_up)
    try:
        terminal = Terminal()
    finally:
        signal.signal(signal.SIGHUP, before)
    with terminal:
        terminal.sees(MENU)
        terminal.process.ptyproc.fileobj.close()
        wait_until(lambda: not terminal.process.isalive())


def test_plain_lines_on_a_dumb_terminal_keep_a_round_on_ctrl_c(server):
    server.chance.stack("Ts 6d 4h Tc")
    with Terminal(server.url, TERM="dumb") as terminal:
        terminal.sees(MENU, "Enter alone: deal me blackjack").type("").sees("Your move.")
        terminal.press(CTRL_C).sees("Your round is kept.").type("1").sees("Your hand: ten of spades")
        terminal.type("surrender").sees("You lose 5.", "play again", without="> surrender Your move.").press(
            CTRL_C
        ).sees("Goodbye")
        assert terminal.ends() == 0
        assert b"\x1b" not in terminal.written


def test_a_hint_is_a_page_of_its_own_and_esc_leads_back_to_the_table(server):
    server.chance.stack("8d Qs 8c 7d 3h")
    with Terminal(server.url) as terminal:
        terminal.sees(MENU).type("1").sees("Place your bet.").type("bet 50").sees("Your move.")
        terminal.press("?").sees("A number makes that move.", "against Q♠", "Double", "From a full shoe.")
        assert "↑↓ scroll" not in terminal.text
        terminal.press(ESCAPE).sees("Your move.", "16 · bet 50")
        terminal.press("?").sees("A number makes that move.").type("h").sees("19 · bet 50")


@pytest.mark.parametrize(("typed", "shown"), [("allin", "Go all-in"), ("hint", "You hold")])
def test_what_was_asked_about_a_turn_goes_when_the_clock_makes_the_move(server, typed, shown):
    ada, link = hosted_by_ada(server, "draw", clock=600, coach=True)
    with ada, Terminal(link, "--name", "Bo") as terminal:
        terminal.sees("Deal when you are ready.").type("deal").sees("Waiting for Ada.")
        ada.until(is_asked)
        ada.do("bet 20")
        terminal.sees("20 to call").type(typed).sees(shown)
        ada.do("clock 1")
        terminal.sees("Ada wins", without=shown)


def test_a_share_of_the_pot_is_typed_as_a_bet(server):
    ada, link = hosted_by_ada(server, "draw", clock=600)
    with ada, Terminal(link, "--name", "Bo") as terminal:
        terminal.sees("Deal when you are ready.").type("deal").sees("Waiting for Ada.")
        ada.until(is_asked)
        ada.do("bet 40")
        terminal.sees("40 to call").type("2/3").sees("You raise to 100.")


def test_an_all_in_shows_each_hands_chances(server):
    ada, link = hosted_by_ada(server, "holdem", clock=600, rules={"run_twice": True})
    server.chance.stack("Kd As Kc Ah 2c 7d 9s Jh 3c")
    with ada, Terminal(link, "--name", "Bo") as terminal:
        terminal.sees("Deal when you are ready.").type("deal").sees("5 to call").type("call")
        ada.until(is_asked)
        ada.do("allin")
        terminal.sees("990 to call", without="%").type("allin").sees("Go all-in").type("yes")
        terminal.sees("Bo · 0 chips · 81%", "0 chips · 19%")

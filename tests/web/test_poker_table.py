"""What a table of hold'em or Omaha shows, to the eye and to a screen reader."""

from tests.web import poker_scenes, scenes

_WHOSE = "found.closest('.seat').getAttribute('aria-label')"


def test_the_button_the_blinds_and_each_bet_are_at_their_seats(server, browser):
    with scenes.friends(server, browser, "holdem", 4) as seated:
        poker_scenes.deal(seated)
        poker_scenes.in_turn(seated, "raise 30")
        browser.sees(".stake", "30")
        assert browser.all(".dealer-button", f"[{_WHOSE}, found.ariaLabel]") == [["Dev", "Dealer button"]]
        assert browser.all(".blind", f"[{_WHOSE}, found.textContent]") == [
            ["You · host", "SB"],
            ["Bruno", "BB"],
        ]
        bets = browser.all(".stake", f"[{_WHOSE}, found.textContent]")
        assert bets == [["You · host", "Bet 5"], ["Bruno", "Bet 10"], ["Cleo", "Bet 30"]]
        assert browser.all(".far .cards", "found.ariaLabel") == ["2 face-down cards"] * 3


def test_the_hand_is_named_with_the_board_so_far_and_stacks_can_be_in_big_blinds(server, browser):
    with poker_scenes.on_the_turn(server, browser):
        board = ["king of diamonds", "nine of hearts", "four of diamonds", "queen of hearts"]
        assert browser.all("#board img", "found.alt") == board
        assert len(browser.all("#board .outline")) == 1
        assert browser.texts(".mine .stack, .total") == ["910", "Pair of kings"]
        browser.click(".tool.menu", "#menu-settings", "#setting-bigBlinds")
        browser.sees(".mine .stack", "91 BB")


def test_each_pot_says_who_can_win_it_and_marks_their_plates(server, browser):
    with poker_scenes.omaha_side_pots(server, browser):
        assert browser.all(".pot", "found.title") == [
            "Main pot can be won by everyone",
            "Side pot 1 can be won by all but Cleo, Dev",
        ]
        main, side = (set(browser.all(f".plate .pot-{number}", _WHOSE)) for number in (0, 1))
        assert len(main) == 9
        assert main - side == {"Cleo", "Dev"}


def test_the_five_cards_that_win_are_lit_and_each_pot_names_its_winner(server, browser):
    with poker_scenes.omaha_showdown(server, browser):
        lit = {f"{rank} of hearts" for rank in ("ace", "queen", "king", "ten", "seven")}
        assert set(browser.all(".lit img", "found.alt")) == lit
        assert browser.texts(".lit") == ["winning"] * 5
        assert browser.texts(".claimants") == ["you", "you", "you", "Grace"]
        assert browser.all(".paid", _WHOSE) == ["You · host", "Grace"]

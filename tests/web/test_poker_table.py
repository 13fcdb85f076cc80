"""What a table of hold'em or Omaha shows, to the eye and to a screen reader."""

from selenium.webdriver import Keys

from feltwork.cards import card_name
from tests.support import poker_scenes, scenes
from tests.support.browser import PHONE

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
        assert " ".join(browser.texts("#spoken p")).count("Your hand: Pair of kings.") == 1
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


def test_the_marks_of_nine_pots_stay_on_a_phones_plates(server, browser):
    with scenes.friends(server, browser, "holdem", 10, you=1) as seated:
        seated[0].do(*(f"stack {seat} {100 + 50 * seat}" for seat in range(10) if seat != 1), "deal")
        poker_scenes.in_turn(seated, ", ".join(["allin"] * 9))
        browser.resize(PHONE)
        browser.reload()
        browser.sees("#pots", "Side pot 8")
        right = "found.getBoundingClientRect().right"
        over = f"{right} - found.closest('.plate').getBoundingClientRect().right"
        assert max(browser.all(".shares .pot-mark", over)) <= 0


def test_the_five_cards_that_win_are_lit_and_each_pot_names_its_winner(server, browser):
    with poker_scenes.omaha_showdown(server, browser):
        lit = {f"{rank} of hearts" for rank in ("ace", "queen", "king", "ten", "seven")}
        assert set(browser.all(".lit img", "found.alt")) == lit
        assert browser.texts(".lit") == ["winning"] * 5
        assert browser.texts(".claimants") == ["you", "you", "you", "Grace"]
        assert browser.all(".paid", _WHOSE) == ["You · host", "Grace"]


def test_a_raise_is_sized_in_big_blinds_then_in_pots_or_by_the_slider_or_the_keys(server, browser):
    with scenes.friends(server, browser, "holdem", 3, you=2) as seated:
        poker_scenes.deal(seated)
        browser.find("#do-raise")
        assert browser.texts(".size") == ["Min", "2.5 BB", "3 BB", "4 BB", "All-in"]
        browser.click("#size-3-bb", "#do-raise")
        browser.sees(".mine .stake", "30")
        seated[0].until(lambda view: view["pot"] == 45)
        poker_scenes.in_turn(seated, "call, call, check, check")
        browser.find("#do-bet")
        sizes = browser.all(".size", "`${found.textContent}: ${found.title}`")
        assert sizes == ["⅓ pot: 30", "½ pot: 45", "¾ pot: 67", "Pot: 90", "All-in: 970"]
        browser.run("document.querySelector('#slider').focus()")
        browser.press(Keys.END)
        browser.sees("#do-bet", "Bet 970")
        browser.press("55", Keys.ENTER)
        browser.sees(".mine .stake", "55")


def test_the_four_colour_deck_reaches_the_board(server, browser):
    with poker_scenes.on_the_turn(server, browser):
        browser.click(".tool.menu", "#menu-settings", "#setting-fourColour")
        assert (
            browser.all("#board img, .mine .card img", "found.dataset.picture.includes('colours=4')")
            == [True] * 6
        )


def test_a_straddle_is_marked_and_the_time_bank_waits_behind_the_clock(server, browser):
    with poker_scenes.straddled(server, browser):
        assert browser.all(".blind", f"[{_WHOSE}, found.textContent]")[-1] == ["Cleo", "STR"]
        assert browser.texts(".bank") == ["+120"]


def test_the_time_bank_runs_when_the_clock_has_run_out(server, browser):
    with scenes.friends(server, browser, "holdem", 3, you=2, clock=1, time_bank=120) as seated:
        poker_scenes.deal(seated)
        assert browser.find(".mine .seconds.on-bank").accessible_name.endswith("seconds in the time bank")
        browser.click("#do-call")
        browser.sees(".mine .stake", "10")


def test_an_all_in_is_dealt_card_by_card_on_both_boards_and_the_result_comes_last(server, browser):
    with poker_scenes.asked_to_run_it_twice(server, browser):
        browser.sees(".mine .leading", "86% chance")
        assert browser.texts(".face-up .stack") == ["14% chance", "86% chance"]
        browser.run("""
            window.seen = new Set();
            const count = (selector) => document.querySelectorAll(selector).length;
            const parts = ["#board .card", "#second-board .card", "#result:not(.hidden)"];
            const note = () => seen.add(parts.map(count).join(" "));
            new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
        """)
        browser.press("t")
        browser.find("#result")
        assert browser.run("return [...seen]") == ["3 0 0", "4 0 0", "5 0 0", "5 1 0", "5 2 0", "5 2 1"]
        assert browser.all("#second-board img", "found.alt") == ["queen of clubs", "two of spades"]
        assert browser.texts(".mine .total") == ["Flush, ace high / Pair of kings"]
        assert browser.texts(".claimants") == ["you", "Dev"]
        assert browser.texts(".face-up .stack") == ["1,007", "1,008"]
        assert browser.all(".far .lit", _WHOSE) == ["Dev", "Dev"]


def test_one_card_can_be_shown_and_then_the_other(server, browser):
    def seen_by(socket):
        return [card for hand in socket.view["seats"][5]["hands"] for card in hand["cards"]]

    with poker_scenes.may_show(server, browser) as (ada, *_):
        browser.click("[aria-label='Show the king of hearts']")
        browser.sees("#do-show", "Show K♥")
        browser.click("#do-show")
        ada.until(lambda _: seen_by(ada) == ["Kh", "??"])
        browser.gone("[aria-label='Show the king of hearts']")
        browser.press("w")
        ada.until(lambda _: seen_by(ada) == ["Ah", "Kh"])
        browser.gone("#do-show")


def test_a_past_hand_is_stepped_through_street_by_street(server, browser):
    with poker_scenes.past_hand(server, browser):
        assert browser.texts("#extras button") == ["Deal", "Flop", "Turn", "River", "Result"]
        seen = []
        for key in (Keys.UP, Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.DOWN):
            browser.press(key)
            seen += [(*browser.texts("#extras [aria-current]"), len(browser.all("#board .card")))]
        assert seen == [("Deal", 0), ("Flop", 3), ("Turn", 4), ("River", 5), ("Result", 5)]
        assert not browser.all(".seconds")
        browser.press(Keys.UP)
        step = browser.texts("#note")[0].partition("step ")[2].split()[0]
        browser.until(lambda: browser.driver.current_url.endswith(f"#step={step}"), "the step in the address")
        browser.reload()
        browser.sees("#extras [aria-current]", "River")


def test_on_a_phone_a_screen_reader_is_told_ten_omaha_hands_in_full(server, browser):
    with poker_scenes.omaha_showdown(server, browser):
        browser.resize(PHONE)
        nodes = browser.devtools("Accessibility.getFullAXTree")["nodes"]
        told = {node["name"]["value"] for node in nodes if "name" in node and not node["ignored"]}
        cards = {card_name(card) for hand in poker_scenes.OMAHA_HANDS for card in hand.split()}
        assert len(cards) == 40
        assert cards | {*scenes.NAMES[1:], "Board", "Dealer button", "Pair of aces"} <= told


def test_a_dead_button_lies_at_its_empty_seat_and_no_small_blind_is_marked(server, browser):
    with scenes.friends(server, browser, "holdem", 5, you=2, rules={"big_blind_ante": 10}) as seated:
        poker_scenes.deal(seated)
        poker_scenes.in_turn(seated, "fold, fold, fold, fold")
        scenes.play(seated, "0 leave, 1 leave, 2 deal")
        browser.sees(".mine .blind", "BB")
        browser.sees(".mine .stack", "980")
        assert browser.texts(".blind") == ["BB"]
        assert browser.all(".dealer-button", _WHOSE) == ["Open seat"]

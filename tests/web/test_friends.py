"""Shared tables, between two real browsers."""

from urllib.parse import quote

from selenium.webdriver import Keys

from feltwork.games.blackjack.rules import PRESETS
from tests.support.browser import PHONE
from tests.support.guests import Guest
from tests.support.scenes import friends, play, poker_deck

HANDS = ("Js Jh 2c 2d 9s", "As Ad 8c 7c 3h")


def make_table(server, host, game):
    host.open(server.url)
    host.click("#make-table", f"#field-game-{game}")
    host.type("#field-name", "Ada")
    host.choose("#field-clock", "none")
    host.click("#do-make")
    link = host.read("#link", "found.value")
    host.click("#close-dialog")
    return link


def accept_invite(guest, link, name):
    guest.open(link)
    guest.type("#name", name + Keys.ENTER)


def own_cards(browser):
    browser.find(".mine .card")
    return browser.all(".mine .card img", "found.alt")


def survive_a_reload_and_a_restart(server, reloading, staying):
    held = [own_cards(browser) for browser in (reloading, staying)]
    reloading.reload()
    reloading.find(".mine .card")
    server.stop()
    try:
        for browser in (reloading, staying):
            browser.sees("#connection", "Reconnecting… Your seat and cards are safe.")
    finally:
        server.start()
    for browser in (reloading, staying):
        browser.gone("#connection")
    assert [own_cards(browser) for browser in (reloading, staying)] == held


def test_a_hand_of_poker_goes_through_a_reload_and_a_restart(server, browser, friend):
    server.chance.stack(poker_deck(HANDS, "Jd 4s 5s Kh"))
    friend.resize(PHONE)
    accept_invite(friend, make_table(server, browser, "draw"), "Bo")
    friend.click("#do-deal")
    browser.sees(".mine .total", "Two pair, jacks and twos")
    browser.click("#size-all-in")
    browser.sees("#do-bet", "Bet 995")
    browser.click("#size-min", "#do-bet")
    friend.sees("[aria-live]", "Ada bets 10.")
    assert friend.driver.title.startswith("● Your turn")
    assert friend.all(".seat:not(.mine) .card img", "found.alt") == ["face-down card"] * 5
    survive_a_reload_and_a_restart(server, friend, browser)

    friend.type("#amount", "30" + Keys.ENTER)
    browser.click("#do-call", "[aria-label='Discard the nine of spades']")
    assert browser.all("[aria-pressed=true] img", "found.alt") == ["nine of spades"]
    browser.click("#do-discard")
    friend.sees(".status", "Drew 1")
    friend.press("2345")
    friend.sees(".refused #note", "3 at most")
    friend.press("25d")
    browser.click("#do-fold")
    browser.sees("#dialog-title", "You can check for free")
    browser.click("#cancel", "#do-check")
    friend.click("#do-check")
    friend.sees("#prompt", "Ada wins 70 with a full house")
    browser.click("#open-chat", "#tab-log")
    browser.sees("#log-lines", "Bo draws 3 cards.")
    browser.click("#tab-ledger")
    browser.find("[aria-label='Ledger']")
    assert browser.texts("#drawer [aria-label='Ledger'] td:last-child") == ["+35", "−35"]


def test_a_round_of_blackjack_goes_through_a_reload_and_a_restart(server, browser, friend):
    server.chance.stack("Ts 9d 7h Th 7d Tc Kc")
    accept_invite(friend, make_table(server, browser, "blackjack"), "Bo")
    browser.sees(".name", "Bo")
    friend.click("#size-5")
    browser.click("#size-25", "#do-bet")
    friend.click("#size-5", "#do-bet")
    browser.find("#do-stand")
    friend.sees("#prompt", "Waiting for Ada")
    survive_a_reload_and_a_restart(server, browser, friend)
    browser.click("#do-stand")
    friend.click("#do-hit")
    friend.sees("#result", "Bust! −10")
    browser.sees("#result", "You win +25")


def test_the_invite_copies_without_the_clipboard_api_and_tells_how_to_let_friends_in(server, browser):
    link = make_table(server, browser, "draw")
    browser.open(link)
    browser.sees(".mine .name", "host")
    browser.run("""
        delete Navigator.prototype.clipboard;
        addEventListener("copy", () => (window.copied = String(getSelection())));
    """)
    browser.click("#do-invite", "#copy")
    browser.sees("#copied", "Copied.")
    assert browser.run("return copied") == link
    browser.until(lambda: browser.run("return document.getElementById('qr').naturalWidth"), "the QR code")
    browser.open(browser.read("#loopback a", "found.href"))
    browser.sees("pre", "--lan")
    browser.sees("pre", "--online")


def test_the_host_runs_the_table(server, browser):
    with friends(server, browser, "draw", 2):
        browser.click("#open-host")
        browser.type("#host-seats", "9" + Keys.ENTER)
        browser.sees("#drawer .problem", "2 to 6 seats")
        browser.type("#host-seats", "3" + Keys.ENTER)
        browser.click("#host-bot-expert")
        browser.sees(".name", "Chip · expert")
        browser.click("#host-remove-1", "#confirm")
        browser.sees(".name", "Open seat")
        browser.click("#host-pause")
        browser.sees("#prompt", "paused")
        browser.click("#host-resume", "#host-coach-on", "#host-coach-off", "#host-auto-on")
        browser.find("#do-fold")
        assert browser.all("#do-hint") == []
        browser.click("#host-close", "#confirm")
        browser.sees("#prompt", "closed")
        assert browser.texts(".tab[aria-pressed='true']") == ["Ledger"]
        assert "Open seat" not in browser.texts(".name")
        browser.click("#open-menu")
        assert browser.all("#open-invite, #menu-invite, #do-invite") == []
        browser.click("#close-dialog", "#do-home")
        browser.sees(".table-link", "(closed)")
        browser.click(".table-link", "#do-results")
        browser.sees("[aria-label='Ledger']", "Bruno")


def test_a_removed_player_is_told_so_and_shown_the_way_out(server, browser):
    with friends(server, browser, "draw", 2, you=1) as (host, _):
        host.do("remove Bruno")
        browser.sees("#prompt", "The host removed you")
        assert browser.texts("#moves span") == ["Go to the card room"]


def test_an_invite_is_shared_by_the_device_or_else_by_email(server, browser):
    link = make_table(server, browser, "draw")
    browser.run("delete Navigator.prototype.share")
    browser.click("#do-invite")
    assert browser.read("#share", "found.href") == f"mailto:?body={quote(link, safe='')}"
    browser.run("navigator.share = async ({ url }) => (window.shared = url)")
    browser.click("#close-dialog", "#do-invite", "#share")
    assert browser.run("return shared") == link


def test_a_countdown_skips_those_who_have_not_bet(server, browser):
    with friends(server, browser, "blackjack", 2, "Ts 7h 9d Tc"):
        browser.click("#size-5", "#do-bet", "#do-countdown")
        browser.find("#do-hit")
        assert browser.texts(".seat:not(.mine) .status") == ["No bet"]


def test_the_clock_shows_warns_and_rings_unless_muted(server, browser):
    with friends(server, browser, "draw", 2, poker_deck(HANDS), clock=600) as seated:
        browser.run("window.notes = 0; OscillatorNode.prototype.start = () => notes++")
        browser.run("OscillatorNode.prototype.stop = () => {}")
        browser.click("#do-deal")
        assert 500 < int(browser.read(".mine .seconds", "found.innerText")) <= 600
        assert browser.run("return notes") == 2
        browser.click("#open-sound")
        browser.run("const now = performance.now.bind(performance); performance.now = () => now() + 595_000")
        browser.sees("[aria-live]", "left.")
        browser.find(".mine .hurry")
        seated[0].until(lambda view: view["phase"] == "bet1")
        play(seated, "0 check, 1 bet 10")
        browser.find("#do-call")
        assert browser.run("return notes") == 2


def test_names_and_chat_stay_text(server, browser):
    markup = "<b>&amp;</b>]]>"
    with friends(server, browser, "draw", 2) as seated:
        play(seated, f"1 name {markup}, 1 say \uffff<img src='x'/>\x01")
        browser.sees(".name", markup)
        browser.sees("#open-chat .badge", "1")
        browser.click("#open-chat")
        browser.type("#say", "fold <i>" + Keys.ENTER)
        browser.sees("#chat-lines", "Ada: fold <i>")
        assert f"{markup}: <img src='x'/>" in browser.texts("#chat-lines p")
        assert browser.all("b, i, #drawer img, #open-chat .badge") == []


def test_a_link_to_no_table_or_to_anothers_own_says_so(server, browser):
    ada = Guest(server, "Ada")
    ada.join().close()
    for table_id in ("nowhere", ada.call("GET", "/api/me").json()["own_table"]):
        browser.open(f"{server.url}/t/{table_id}")
        browser.find("#dead-end")
        assert browser.all("#dock") == []


def test_a_player_can_ask_to_take_over_from_a_host_who_is_gone(server, browser):
    with friends(server, browser, "draw", 2, you=1) as (host, _):
        said = host.until(lambda view: view["seats"][1])["table"]["chat"][-1]["number"]
        browser.click("#open-menu", "#menu-claim", "#confirm")
        line = host.until(lambda view: view["table"]["chat"][-1]["number"] > said)["table"]["chat"][-1]
        assert "Bruno" in line["text"]
        assert "host" in line["text"]


def test_a_chat_line_outlives_a_dropped_connection_whose_banner_tells_of_the_clock(server, browser):
    with friends(server, browser, "draw", 2, clock=600):
        browser.click("#open-chat")
        browser.type("#say", "back in a")
    server.stop()
    try:
        browser.sees("#connection", "The clock runs on")
        browser.press(" moment", Keys.ENTER)
        browser.sees("#drawer .problem", "connection is down")
    finally:
        server.start()
    browser.gone("#connection")
    assert browser.focused == "say"
    browser.reload()
    browser.click("#open-chat", "#send")
    browser.sees("#chat-lines", "Ada: back in a moment")


def test_a_name_that_is_taken_at_the_table_is_said_to_be(server, browser):
    with friends(server, browser, "draw", 2):
        browser.click("#open-menu", "#menu-name")
        browser.type("#name", "Bruno" + Keys.ENTER)
        browser.sees("#information", "Bruno")


def test_a_quick_repeat_by_another_leaves_my_result_and_my_own_repeat_counts(server, browser):
    with friends(server, browser, "blackjack", 2, "Ts 9d 7h Th 9c Tc") as seated:
        # Time stands still, so that a slow machine cannot use up the hold.
        browser.run("const now = performance.now(); performance.now = () => now")
        play(seated, "0 bet 25, 1 bet 10, 0 stand, 1 stand, 1 bet 10")
        browser.find("#result")
        browser.settle()
        assert browser.texts("#result") == ["You win +25"]
        browser.click("#do-repeat")
        view = seated[1].until(lambda view: view["number"] == 2 and view["phase"] != "bet")
        assert view["seats"][0]["staked"] == 25
        browser.until(lambda: "You win +25" not in browser.texts("#result"), "the next round")


def test_dealing_just_after_a_friend_did_is_no_error(server, browser):
    with friends(server, browser, "draw", 2) as seated:
        browser.run("const now = performance.now(); performance.now = () => now")
        play(seated, "0 deal, 0 bet 10, 1 fold, 1 deal")
        browser.find("#result")
        browser.click("#do-deal", "#open-chat")
        browser.type("#say", "again" + Keys.ENTER)
        browser.sees("#chat-lines", "Ada: again")
        assert browser.all("#result, .refused") == []


def test_every_preset_that_the_form_offers_can_be_made_into_a_table(server, browser):
    ada = Guest(server, "Ada")
    browser.open(server.url)
    browser.click("#make-table", "#field-game-blackjack", "#section-rules")
    browser.find("#field-preset")
    offered = browser.all("[name=preset]", "found.value")
    assert offered == [name for name, rules in PRESETS.items() if rules.max_seats > 1]
    for preset in offered:
        ada.make_table("blackjack", rules=preset, seats=7, stack=100)
    browser.click("#field-preset-bank", "#section-every-rule")
    browser.choose("#field-hole_card", "early")
    browser.sees("#section-seat-limit", "1 seat at most")
    browser.type("#field-name", "Bo" + Keys.ENTER)
    browser.find("#do-bet")


def test_what_the_host_is_typing_outlasts_the_next_deal(server, browser):
    with friends(server, browser, "draw", 2) as seated:
        browser.click("#open-host")
        browser.type("#host-seats", "4")
        play(seated, "1 deal")
        browser.find(".mine .card")
        assert browser.focused == "host-seats"
        browser.press(Keys.ENTER)
        seated[1].until(lambda view: 4 in (view["table"]["next_seats"], len(view["seats"])))
        browser.until(lambda: browser.all("#host-seats", "found.value") == ["4"], "four seats")


def test_an_amount_that_is_the_whole_stack_asks_first(server, browser):
    with friends(server, browser, "draw", 2):
        browser.click("#do-deal")
        browser.type("#amount", "$995" + Keys.ENTER)
        browser.click("#cancel")
        assert browser.texts(".mine .stack") == ["995"]


def test_a_question_about_a_move_goes_when_the_clock_makes_the_move(server, browser):
    with friends(server, browser, "draw", 2) as (host, _):
        browser.click("#do-deal")
        browser.type("#amount", "995" + Keys.ENTER)
        browser.find("#cancel")
        host.do("clock 1")
        browser.gone("#dialog")
        assert browser.texts(".mine .stack") != ["0"]


def test_on_a_phone_news_takes_the_place_of_the_logo_and_the_counts(server, browser):
    browser.resize(PHONE)
    with friends(server, browser, "draw", 2) as (_, bo):
        bo.do("say Good evening")
        browser.sees("#toasts", "Good evening")
        assert browser.all("#brand, #counts", "getComputedStyle(found).visibility") == ["hidden"] * 2


def test_the_slider_follows_the_amount_and_sets_it(server, browser):
    with friends(server, browser, "draw", 2):
        browser.click("#do-deal", "#size-all-in")
        assert browser.all("#slider", "found.value") == ["100"]
        browser.run("document.getElementById('slider').focus()")
        browser.press(Keys.HOME, Keys.ARROW_RIGHT, Keys.ENTER)
        browser.sees(".mine .stack", "984")

import pytest
from selenium.webdriver import Keys

from feltwork.protocol.documents import address
from tests.support.guests import Guest
from tests.support.measuring import SMALL_PHONE, faults
from tests.support.spots import ENDLESS, ON_PAPER

pytestmark = pytest.mark.xdist_group("web.test_solver")


@pytest.fixture(scope="module")
def ada(server):
    """Each player's solver is a process that is slow to start, so most of these tests share one player."""
    return Guest(server, "Ada")


@pytest.fixture
def as_ada(browser, ada):
    browser.sign_in(ada)


def value(browser, name):
    return browser.read(f"#field-{name}", "found.value")


def test_a_spot_is_picked_solved_and_walked_by_keyboard_and_its_link_survives_a_reload(server, browser):
    browser.open(f"{server.url}/poker-solver")
    browser.click("#pick-board", "#card-Qh", "#card-8h", "#card-6c", "#card-3s")
    assert faults(browser, scrolls=True) == ""
    browser.click("#pick-oop", "#class-AA", "#class-KK", "#class-76s")
    assert faults(browser, scrolls=True) == ""
    browser.click("#do-solve")
    browser.sees("#field-ip-problem", "empty")
    browser.reload()
    assert (value(browser, "board"), value(browser, "oop")) == ("Qh 8h 6c 3s", "KK+,76s")
    browser.type("#field-ip", "AQs,JJ")
    browser.type("#field-turn", "33%,75%")
    browser.click("#do-solve")
    browser.until(lambda: browser.all("#do-check"), "the solved spot")
    assert (browser.focused, browser.all("h1", "found.getBoundingClientRect().top >= 0")) == (
        "do-check",
        [True],
    )
    assert faults(browser, scrolls=True) == ""

    browser.run("arguments[0].focus()", browser.find("#section-strategy a"))
    browser.press(Keys.DOWN, Keys.DOWN, Keys.ENTER)
    browser.sees("#section-strategy .numbers th", "7h6h")
    browser.click("#do-check")
    browser.sees("#section-place", "After check.")
    browser.click("#do-check", "td[title^='Ah'] a")
    browser.sees("#section-place", "After check, check, Ah.")
    browser.press("p")
    browser.sees("#section-place", "A card comes next")
    browser.reload()
    browser.find("a#do-next")
    browser.press("n")
    browser.sees("#section-place", "After check, check, Ah.")


@pytest.mark.usefixtures("as_ada")
def test_figures_that_stand_in_a_column_on_a_phone_keep_apart(server, browser):
    browser.open(server.url + address("poker-solver", ON_PAPER))
    browser.click("#do-solve")
    browser.until(lambda: browser.all(".figure"), "the solved spot")
    browser.resize(SMALL_PHONE)
    ends = browser.all(".figure .meaning", "found.getBoundingClientRect().bottom")
    starts = browser.all(".figure", "found.getBoundingClientRect().top")
    assert starts[1] - ends[0] >= 6


@pytest.mark.usefixtures("as_ada")
def test_six_bets_have_a_colour_each_and_their_tables_fit_a_small_phone(server, browser):
    spot = ON_PAPER | {"pot": "1000", "stack": "9000", "river": "25%,50%,75%,125%,200%,a", "target": "1"}
    browser.open(server.url + address("poker-solver", spot))
    browser.click("#do-solve")
    browser.until(lambda: browser.all("#do-check"), "the solved spot")
    assert len(set(browser.all(".legend .square", "getComputedStyle(found).backgroundColor"))) == 7
    browser.click("#section-values", "#section-range")
    assert faults(browser, scrolls=True) == ""
    browser.resize(SMALL_PHONE)
    assert browser.all(".numbers", "found.scrollWidth - found.clientWidth") == [0] * 4


@pytest.mark.usefixtures("as_ada")
def test_stop_keeps_the_answer_and_solving_goes_on_from_it(server, browser):
    def iterations():
        browser.until(lambda: "exploitable" in "".join(browser.texts(".job-words")), "progress")
        browser.until(lambda: "line=" in browser.driver.current_url, "an address that shows what was found")
        browser.click(".job-stop")
        browser.sees(".news", "Stopped.")
        return int(browser.texts("#section-solution .said")[0].split()[0].replace(",", ""))

    browser.open(server.url + address("poker-solver", ENDLESS))
    browser.click("#do-solve")
    first = iterations()
    browser.click("#do-solve")
    assert iterations() > first >= 10


@pytest.mark.usefixtures("as_ada")
def test_a_long_link_to_a_tree_that_is_gone_solves_again_in_one_press(server, browser):
    spot = ON_PAPER | {"oop": "QQ" + " " * 3000}
    browser.open(server.url + address("poker-solver", spot, line="check").replace("?", "#"))
    browser.click("#do-solve")
    browser.until(lambda: browser.all("#do-bet100"), "the solved spot")
    server.restart()
    browser.click("#do-bet100")
    browser.sees("h2", "Not in memory")
    browser.reload()
    browser.click("#do-solve")
    browser.until(lambda: browser.all("#do-call"), "the same place")
    assert "?" not in browser.driver.current_url

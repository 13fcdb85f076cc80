"""However full the table, everything is in sight and every move can be tapped, at both sizes."""

import pytest

from tests.support.browser import PHONE, WIDE
from tests.web import scenes, study_scenes

_OUT_OF_SIGHT = """
return [...document.querySelectorAll(".card, .plate, .total, button, input, #message")]
  .filter((part) => part.checkVisibility())
  .filter((part) => {
    const box = part.getBoundingClientRect();
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) return true;
    if (part.id === "message") return box.height > 60;
    if (!part.matches("button, input, .card")) return false;
    // A card must show its corner, and a control its middle.
    const [across, down] = part.matches(".card") ? [0.15, 0.15] : [0.5, 0.5];
    const onTop = document.elementFromPoint(box.left + box.width * across, box.top + box.height * down);
    return !part.contains(onTop) || (part.matches("button") && part.scrollWidth > part.clientWidth + 1);
  })
  .map((part) => part.outerHTML);
"""


@pytest.mark.parametrize("scene", [*scenes.TABLES, study_scenes.past_round])
def test_nothing_is_out_of_sight_or_covered(server, browser, scene):
    with scene(server, browser):
        for size in (WIDE, PHONE):
            browser.resize(size)
            assert browser.run(_OUT_OF_SIGHT) == []
            assert min(browser.all(".near .card", "found.offsetWidth"), default=50) >= 50


@pytest.mark.parametrize("size", [WIDE, PHONE])
def test_hit_and_stand_keep_their_places_when_other_moves_go(server, browser, size):
    scenes.own_table(server, browser, "4s 9h 4d 8c 2s", "bet 10")
    browser.resize(size)
    browser.find("#do-split")
    places = ("#do-hit, #do-stand, .plate, #dealer", "found.getBoundingClientRect().toJSON()")
    before = browser.all(*places)
    browser.press("h")
    browser.gone("#do-split")
    assert browser.all(*places) == before


@pytest.mark.parametrize("size", [PHONE, (360, 640), (768, 1024)])
def test_on_a_small_screen_the_hint_shows_every_value_and_hides_nothing(server, browser, size):
    browser.resize(size)
    with scenes.hint_of_five_moves(server, browser):
        edges = "[found.getBoundingClientRect().top, found.getBoundingClientRect().bottom]"
        ((top, bottom),) = browser.all("#coach", edges)

        def table_ends():
            return max(end for _, end in browser.all(".card, .total, .plate", edges))

        browser.until(lambda: table_ends() <= top, "the table above the hint")
        values = browser.all("#coach td", edges)
        assert len(values) == 5
        assert max(end for _, end in values) < bottom
        assert bottom <= min(start for start, _ in browser.all("#moves button, #extras button", edges))


_TOO_WIDE = """
return [...document.querySelectorAll(".study *")]
  .filter((part) => part.checkVisibility() && !part.closest(".under, .unseen"))
  .filter((part) => part.getBoundingClientRect().right > innerWidth)
  .map((part) => part.outerHTML);
"""


@pytest.mark.parametrize("scene", study_scenes.PAGES)
def test_no_page_is_wider_than_the_screen(server, browser, scene):
    with scene(server, browser):
        for size in (WIDE, PHONE):
            browser.resize(size)
            assert browser.run(_TOO_WIDE) == []

"""Remakes the pictures in docs/images/, from stacked decks: scripts/python -m scripts.screenshots"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scripts import screenshots_of_the_window
from tests.support import night_scenes, poker_scenes, scenes, study_scenes
from tests.support.browser import PHONE, WIDE, Browser
from tests.support.servers import ThreadServer

IMAGES = Path(__file__).parents[1] / "docs" / "images"


@contextmanager
def _poker_hint(server: ThreadServer, browser: Browser) -> Iterator[None]:
    deck = scenes.poker_deck(poker_scenes.HOLDEM_HANDS[:6])
    with scenes.friends(server, browser, "holdem", 6, deck, you=5, coach=True) as seated:
        poker_scenes.deal(seated)
        poker_scenes.in_turn(seated, "fold, raise 25, fold")
        browser.click("#do-hint")
        browser.find("#coach .square")
        yield


SHOTS = {
    "blackjack": (scenes.hint, WIDE),
    "holdem": (poker_scenes.holdem_showdown, WIDE),
    "poker-hint": (_poker_hint, (1280, 860)),
    "review": (study_scenes.review, WIDE),
    "chart": (study_scenes.chart, WIDE),
    "phone-holdem": (poker_scenes.on_the_turn, PHONE),
    "phone-tournament": (night_scenes.choosing_ahead, PHONE),
}


def main() -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    with ThreadServer() as server, Browser() as browser:
        # A running clock would make every picture differ from the last.
        browser.devtools("Page.addScriptToEvaluateOnNewDocument", source="performance.now = () => 0")
        for name, (scene, size) in SHOTS.items():
            browser.forget()
            browser.resize(size)
            with scene(server, browser):
                browser.screenshot(IMAGES / f"{name}.png")
            print(IMAGES / f"{name}.png")
    for picture in screenshots_of_the_window.take_pictures(IMAGES):
        print(picture)


if __name__ == "__main__":
    main()

"""What a first visit downloads, as a real browser with an empty cache counts it."""

from tests.support.browser import Browser
from tests.support.guests import Guest
from tests.support.servers import ThreadServer

TARGET_KB = 400
_DECK = 52
_LOADED = (
    "return [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]"
)


def weigh(title: str, url: str, cards: int = 0) -> None:
    """Waits for so many card pictures, which a table fetches ahead."""
    with Browser() as browser:
        browser.open(url)
        count_cards = f"{_LOADED}.filter((entry) => entry.name.includes('/cards/')).length"
        browser.until(lambda: browser.run(count_cards) >= cards, "the whole deck")
        browser.driver.get_screenshot_as_png()  # painting asks for the last pictures
        sizes = browser.run(f"{_LOADED}.map((entry) => [entry.transferSize, entry.decodedBodySize])")
    sent, unpacked = (sum(column) / 1000 for column in zip(*sizes, strict=True))
    print(
        f"{title}: {sent:.0f} KB in {len(sizes)} requests, {unpacked:.0f} KB unpacked "
        f"(target: under {TARGET_KB} KB)"
    )


def main() -> None:
    with ThreadServer() as server:
        weigh("The home page", server.url)
        table_id = Guest(server, "Ada").make_table("blackjack")
        weigh("A table, with the whole deck", f"{server.url}/t/{table_id}", _DECK)


if __name__ == "__main__":
    main()

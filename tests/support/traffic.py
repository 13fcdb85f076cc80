"""A page's requests, as the browser timed them. One counts from when it was made, even if it had to queue."""

from typing import NamedTuple

_TIMED = """
const entries = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
return entries.map((entry) => [entry.name, entry.startTime, entry.responseEnd]);
"""


class Timed(NamedTuple):
    url: str
    start: float
    end: float


def requests_of(browser):
    return [Timed(*entry) for entry in browser.run(_TIMED)]


def most_at_once(requests):
    return max(sum(other.start <= one.start < other.end for other in requests) for one in requests)

"""Shows a round as it went: a view holds the end of many steps, and people want to see each one."""

from itertools import islice

from msgspec import Struct

from feltwork.display.playback import views_of
from feltwork.protocol import Event, View

# Seconds to wait before a step that follows another in the same view.
_PAUSES = {"ante": 0.05, "deal": 0.25, "up_card": 0.25, "return": 0.3, "result": 0.1, "win": 0.7}
_USUAL_PAUSE = 0.65
RESULT_SECONDS = 2.5  # a result stays in view this long, though someone else has begun the next round


class Frame(Struct, frozen=True):
    view: View
    event: Event | None = None  # the step that it adds
    pause: float = 0.0  # seconds to wait before showing it


def frames(shown: View | None, view: View) -> list[Frame]:
    """The way from the last view to the next, a frame for each new event. The last one holds `view`."""
    if shown is None:
        return [Frame(view)]
    known = len(shown.events) if shown.number == view.number else 0
    if known >= len(view.events):
        return [Frame(view)]
    views = [*islice(views_of(view), known, len(view.events) - 1), view]
    return [
        Frame(step, view.events[at], _pause(view.events[at - 1], view.events[at]) if at > known else 0.0)
        for at, step in enumerate(views, known)
    ]


def _pause(before: Event, event: Event) -> float:
    first_result = event.kind == "result" and before.kind != "result"
    return _USUAL_PAUSE if first_result else _PAUSES.get(event.kind, _USUAL_PAUSE)

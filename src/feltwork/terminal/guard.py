"""Stops a press from acting on a screen that the player has not seen. Every line passes through here."""

import math
from collections.abc import Hashable

from feltwork.terminal.face import Line
from feltwork.terminal.page import Page, verb_and_rest

DOUBLE_PRESS_SECONDS = 0.4


class Guard:
    """A decision takes no line that came before it was shown, and not the second half of a double press.

    Pages without a decision, such as menus, may be typed ahead of. They refuse only a double click,
    and the second of two Enters, which would close the new page or press its button.
    """

    def __init__(self) -> None:
        self._title = ""
        self._decision: Hashable = None
        self._decision_shown_at = -math.inf
        self._page_is_new = False  # it has changed since a line last acted
        self._line = Line("", -math.inf)
        self._is_double_press = False

    def note_page(self, page: Page, now: float) -> None:
        if page.title != self._title:
            self._title, self._page_is_new = page.title, True
        if page.decision is not None and page.decision != self._decision:
            self._decision, self._decision_shown_at, self._page_is_new = page.decision, now, True

    def note_line(self, line: Line) -> None:
        repeats = line.clicked or line.text in ("", self._line.text)
        self._is_double_press = repeats and line.at - self._line.at < DOUBLE_PRESS_SECONDS
        self._line = line

    def admits(self, page: Page, command: str) -> bool:
        """Whether the last line may act as `command` on the page."""
        decides = page.decision is not None and verb_and_rest(command)[0] not in page.harmless
        if decides and self._line.at < self._decision_shown_at:
            return False
        is_blind = self._line.clicked or not self._line.text
        if (decides or is_blind) and self._is_double_press and self._page_is_new:
            return False
        self._page_is_new = False
        return True

"""Drops clicks and keys that the player cannot have meant. No other part of the window does this.

- A press on something that changed a moment ago was aimed at what was there before: the second half of a
  double click, or a click on Check just as it became Call.
- A letter among other letters is part of a word, not a shortcut.
"""

import math
import time

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QShortcutEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLineEdit, QMenu, QWidget

from feltwork.desktop.widgets.basic import REPEATABLE
from feltwork.desktop.widgets.page import Page

SETTLE_SECONDS = 0.35
TYPING_SECONDS = 1.0

_Type = QEvent.Type
_CLICKS = (_Type.MouseButtonPress, _Type.MouseButtonDblClick)
_WATCHED = frozenset((*_CLICKS, _Type.KeyPress, _Type.Shortcut, _Type.Show, _Type.Hide))
_PRESSING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_CHANGED_AT = "changed_at"


class InputGuard(QObject):
    """An event filter for the whole application, which minds one window and its dialogs."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.clock = time.monotonic
        self._window = window
        self._typed_at = -math.inf
        self._last_letter = ""
        if application := QApplication.instance():
            application.installEventFilter(self)

    def stop(self) -> None:
        if application := QApplication.instance():
            application.removeEventFilter(self)

    def mark_changed(self, widget: QWidget) -> None:
        """For a moment, drop presses on this widget and on everything in it."""
        widget.setProperty(_CHANGED_AT, self.clock())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind not in _WATCHED or not self._is_ours(watched):
            return False
        if isinstance(event, QShortcutEvent):
            return self._drops_shortcut(watched.parent(), event.key().toString())
        if not isinstance(watched, QWidget):
            return False
        if isinstance(event, QKeyEvent):
            return self._drops_key(watched, event)
        if kind in _CLICKS:
            return not isinstance(watched, QLineEdit) and self._drops_press(watched)
        if isinstance(watched, QDialog | QMenu) and not event.spontaneous():
            self._note_popup(watched, shown=kind == _Type.Show)
        return False

    def _note_popup(self, popup: QWidget, *, shown: bool) -> None:
        if shown and isinstance(popup, QDialog):
            self.mark_changed(popup)
        elif not shown and (parent := popup.parentWidget()) and not isinstance(parent, QMenu):
            self.mark_changed(parent.window())

    def _drops_shortcut(self, target: QObject | None, key: str) -> bool:
        if len(key) > 1:  # Ctrl+M, F1 and Esc are never part of a word, and make no move
            return False
        if key.lower() != self._last_letter and self._continues_typing():
            return True
        return isinstance(target, QWidget) and self._drops_press(target)

    def _drops_key(self, target: QWidget, event: QKeyEvent) -> bool:
        """For a key that no shortcut has taken."""
        focused, text = QApplication.focusWidget(), event.text()
        in_field = isinstance(focused, QLineEdit)
        if text.isalpha():
            # Pressing H again because Hit was not ready the first time is not typing.
            self._typed_at, self._last_letter = self.clock(), "" if in_field else text.lower()
            return False
        presses = event.key() in _PRESSING_KEYS and not (in_field and text == " ")
        if presses and (event.isAutoRepeat() or self._drops_press(target)):
            return True
        # On the table itself, digits and Enter would make a bet.
        return text != "" and not in_field and isinstance(target, Page) and self._continues_typing()

    def _drops_press(self, target: QWidget) -> bool:
        widget: QWidget | None = target
        while widget:
            changed_at = widget.property(_CHANGED_AT)
            if changed_at is not None and self.clock() - changed_at < SETTLE_SECONDS:
                return True
            widget = None if widget.isWindow() else widget.parentWidget()
        # A second press would undo a toggle, or come before the first one's answer.
        if isinstance(target, QAbstractButton) and target.isEnabled() and not target.property(REPEATABLE):
            self.mark_changed(target)
        return False

    def _continues_typing(self) -> bool:
        """Whether this key follows typing closely. If so it counts as typing too."""
        if self.clock() - self._typed_at >= TYPING_SECONDS:
            return False
        self._typed_at = self.clock()
        return True

    def _is_ours(self, watched: QObject | None) -> bool:
        while watched is not None and watched is not self._window:
            watched = QObject.parent(watched)
        return watched is not None

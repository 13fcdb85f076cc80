"""A strip for news and errors. It has a row of its own, so that it never covers the cards."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QSizePolicy

from feltwork.desktop.widgets.basic import announce, button, label, row

_NARROWEST_TEXT = 540  # in the smallest window
_NEWS_MILLISECONDS = 7000


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setObjectName("banner")
        self._text = label(wrap=True)
        self._lasting = ""
        close = button("×", self._dismiss)
        close.setAccessibleName("Dismiss the message")
        layout = row(self._text, close, margin=6)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._timer = QTimer(self, singleShot=True, interval=_NEWS_MILLISECONDS)
        self._timer.timeout.connect(self.clear)
        self.hide()

    @property
    def text(self) -> str:
        return "" if self.isHidden() else self._text.text()

    def tell(self, news: str) -> None:
        """Show this for a few seconds."""
        self._show(news, error=False)
        self._timer.start()

    def explain(self, error: str) -> None:
        """Show this until the next successful action."""
        self._show(error, error=True)

    def hold(self, error: str) -> None:
        """Show this until `hold("")` is called. It comes back after any other message."""
        self._lasting = error
        self.clear()

    def clear(self) -> None:
        self._show(self._lasting, error=True)

    def _dismiss(self) -> None:
        self._show("", error=False)

    def _show(self, text: str, *, error: bool) -> None:
        self._timer.stop()
        self._text.setText(text)
        self.setProperty("error", error)
        self.style().polish(self)
        # Qt's minimum height leaves out wrapped lines, which would then squeeze the table.
        self._text.setMinimumHeight(0)
        self._text.setMinimumHeight(max(self._text.heightForWidth(_NARROWEST_TEXT), 0))
        self.setVisible(bool(text))
        announce(self, text)

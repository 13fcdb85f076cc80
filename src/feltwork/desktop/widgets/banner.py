"""A message that floats over the table, so that nothing moves when it comes and goes."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from feltwork.desktop.widgets.basic import announce, button, label, row

_WIDEST = 600
_NEWS_MILLISECONDS = 7000


class Banner(QFrame):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.setObjectName("banner")
        self._over = over
        self._text = label(wrap=True)
        self._lasting = ""
        close = button("×", self._dismiss)
        close.setAccessibleName("Dismiss the message")
        layout = row(self._text, close, margin=10)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._timer = QTimer(self, singleShot=True, interval=_NEWS_MILLISECONDS)
        self._timer.timeout.connect(self.clear)
        over.installEventFilter(self)
        self.hide()

    @property
    def text(self) -> str:
        return "" if self.isHidden() else self._text.text()

    def tell(self, news: str) -> None:
        """For a few seconds."""
        self._show(news, error=False)
        self._timer.start()

    def explain(self, error: str) -> None:
        """Until something goes right."""
        self._show(error, error=True)

    def hold(self, error: str) -> None:
        """Until it is replaced by an empty text. It comes back after any other message."""
        self._lasting = error
        self.clear()

    def clear(self) -> None:
        self._show(self._lasting, error=True)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _dismiss(self) -> None:
        self._timer.stop()
        self.hide()

    def _show(self, text: str, *, error: bool) -> None:
        self._timer.stop()
        self._text.setText(text)
        self.setProperty("error", error)
        self.style().polish(self)
        self.setVisible(bool(text))
        self._place()
        self.raise_()
        announce(self, text)

    def _place(self) -> None:
        width = min(_WIDEST, self._over.width() - 24)
        self.setGeometry((self._over.width() - width) // 2, 8, width, self.heightForWidth(width))

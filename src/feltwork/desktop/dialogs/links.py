"""Shows a link to pass on: as text to copy, and as a code for a phone's camera."""

import segno
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from feltwork.desktop.dialogs.base import Dialog
from feltwork.desktop.widgets.basic import announce, button, column, container, field, label, row
from feltwork.display.sharing import ONLY_HERE, works_only_here

_CODE_SIZE = 230


class _Code(QLabel):
    def __init__(self, url: str) -> None:
        super().__init__()
        self.setAccessibleName("The link as a QR code")
        self._rows = [list(line) for line in segno.make_qr(url).matrix_iter()]
        self._module = max(2, _CODE_SIZE // len(self._rows))
        self.setFixedSize(self._module * len(self._rows), self._module * len(self._rows))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._module
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), Qt.GlobalColor.white)
            for y, line in enumerate(self._rows):
                for x, dark in enumerate(line):
                    if dark:
                        painter.fillRect(QRect(x * size, y * size, size, size), Qt.GlobalColor.black)


def shared_link(dialog: QWidget, about: str, url: str) -> QWidget:
    link = field("Link", url)
    link.setReadOnly(True)
    link.setCursorPosition(0)

    def copy_it() -> None:
        QGuiApplication.clipboard().setText(url)
        copy.setText("Copied")
        announce(dialog, "Copied")

    copy = button("Copy", copy_it, "primary")
    copy.setDefault(True)
    return container(
        column(label(about, wrap=True), row(None, _Code(url), None), row(link, copy), spacing=12)
    )


class LinkDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, about: str, url: str) -> None:
        super().__init__(parent, title)
        self.setMinimumWidth(540)
        self.arrange(shared_link(self, about, url))
        if works_only_here(url):
            self.explain(ONLY_HERE)

"""Shows a link to pass on: as text to copy, and as a code for a phone's camera."""

import io

import segno
from PySide6.QtGui import QGuiApplication, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from feltwork.desktop.dialogs.base import Dialog
from feltwork.desktop.widgets.basic import announce, button, column, container, field, label, row
from feltwork.display.sharing import ONLY_HERE, works_only_here

_CODE_SIZE = 230


def _qr_code(url: str, density: float) -> QLabel:
    """Each module is a whole number of the screen's pixels, so that its edges are sharp."""
    code, png, picture = segno.make_qr(url), io.BytesIO(), QPixmap()
    module = max(2, _CODE_SIZE // code.symbol_size()[0])
    code.save(png, kind="png", scale=round(module * density))
    picture.loadFromData(png.getvalue())
    picture.setDevicePixelRatio(density)
    shown = QLabel(pixmap=picture)
    shown.setAccessibleName("The link as a QR code")
    return shown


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
    code = row(None, _qr_code(url, dialog.devicePixelRatio()), None)
    return container(column(label(about, wrap=True), code, row(link, copy), spacing=12))


class LinkDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, about: str, url: str) -> None:
        super().__init__(parent, title)
        self.setMinimumWidth(540)
        self.arrange(shared_link(self, about, url))
        if works_only_here(url):
            self.explain(ONLY_HERE)

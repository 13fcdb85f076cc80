"""Takes the files and folders that are dropped on a window."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget


class FileDrops(QObject):
    """It is at work while the window accepts drops."""

    def __init__(self, window: QWidget, take: Callable[[list[str]], object]) -> None:
        super().__init__(window)
        self._take = take
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):  # which a drag's entering and moving are too
            return False
        if paths := [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]:
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, a file manager deletes the files
            event.accept()
            if event.type() == QEvent.Type.Drop:
                self._take(paths)
        return True

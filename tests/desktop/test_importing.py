"""Importing other sites' hands in the window."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from tests.support.desktop_user import choose_file
from tests.support.site_hands import GG, watched


def test_a_folder_is_imported_after_one_question_and_its_hand_is_stepped_through(open_window, tmp_path):
    (folder := tmp_path / "hands").mkdir()
    (folder / "a.txt").write_text(watched(1))
    user = open_window("duel")
    user.choose("History", "Import a folder…")
    choose_file(user, folder)
    user.dialog("Import").name.setCurrentText("Cy")
    user.click("Import")
    user.sees("Imported 1 round.")
    user.until(lambda: user.rows("Rounds"))
    user.open_row("Rounds")
    user.dialog("Texas hold'em, round 1, PokerStars #1, in USD, rake 0.06")


def drop(widget, *urls):
    """Returns what a file manager is told to do with the files."""
    data, either = QMimeData(), Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    data.setUrls(urls)
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(
            QPointF(9, 9), either, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
        )
        QApplication.sendEvent(widget, event)
        if not event.isAccepted():
            return None
    return event.dropAction()


def test_files_that_are_dropped_on_the_table_or_the_history_are_imported_and_never_moved(
    open_window, tmp_path
):
    (a := tmp_path / "a.txt").write_text(GG)
    (b := tmp_path / "b.txt").write_text(watched(1))
    user = open_window("duel")
    assert drop(user.window, QUrl("https://example.org/a.txt")) is None
    assert drop(user.window, QUrl.fromLocalFile(a)) == Qt.DropAction.CopyAction
    user.sees("Imported 1 round.")
    user.until(lambda: user.rows("Rounds"))
    drop(user.dialog("History"), QUrl.fromLocalFile(b))
    question = user.dialog("Import")
    user.click("Import")
    assert question.isVisible(), "no name is chosen for the player"
    question.name.setCurrentText("Cy")
    user.click("Import")
    user.until(lambda: len(user.rows("Rounds")) == 2)

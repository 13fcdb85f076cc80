"""Importing other sites' hands in the window."""

from tests.support.desktop_user import choose_file
from tests.support.site_hands import watched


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

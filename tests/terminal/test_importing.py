"""Importing other sites' hands in the terminal, and on the command line."""

import json

from tests.support.site_hands import GG, watched
from tests.support.visits import in_order, visit


def test_a_folder_is_imported_after_one_question_stepped_through_and_taken_out(tmp_path):
    (folder := tmp_path / "hands").mkdir()
    (folder / "a.txt").write_text(watched(1))
    said = visit("5", "import", str(folder), "3", "1", "end", "back", "imports", "take-out-1", "yes")
    in_order(said, "Which player", "-1 USD", "in USD, rake 0.06", "You are down 1.", "Took out the 1 round")


def test_the_command_says_what_it_needs_and_takes_an_import_out(feltwork, tmp_path):
    (a := tmp_path / "a.txt").write_text(watched(1))
    (b := tmp_path / "b.txt").write_text(GG)
    assert "--me NAME. Those seated most are Ada, Bo and Cy" in feltwork(f"history import '{a}'", status=2)
    assert "Imported 2 rounds" in feltwork(f"history import '{a}' '{b}' --me Bo")
    listed = json.loads(feltwork("history show --json"))
    assert [(one["net"], one["unit"], one["rake"]) for one in listed] == [
        (351, "USD", 13.5),
        (-0.05, "USD", 0.06),
    ]
    assert "1. a.txt and 1 more: 2 rounds" in feltwork("history imports")
    assert "--yes" in feltwork("history imports --take-out 1", status=2)
    assert "Took out the 2 rounds" in feltwork("history imports --take-out 1 --yes")

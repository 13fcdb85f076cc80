"""Importing other sites' hands in the terminal, and on the command line."""

import json
import os
import re

import pytest

from feltwork.terminal.documents.paths import paths_in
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
    statistics = feltwork("history stats")
    assert "Win rate" in statistics
    assert not re.search(r"Filter|\n\n\n", statistics)
    assert "1. a.txt and 1 more: 2 rounds" in feltwork("history imports")
    assert "--yes" in feltwork("history imports --take-out 1", status=2)
    assert "Took out the 2 rounds" in feltwork("history imports --take-out 1 --yes")


@pytest.mark.parametrize("dragged", ["{a}", "'{a}' ", '"{a}"', "{escaped}", "{address}", "'{a}' '{b}'"])
def test_files_are_found_however_a_terminal_writes_those_that_are_dragged_in(tmp_path, dragged):
    a, b = tmp_path / "my  hands (1).txt", tmp_path / "b.txt"
    a.touch()
    b.touch()
    escaped = f'"{a}"' if os.name == "nt" else re.sub(r"[ ()]", r"\\\g<0>", str(a))
    typed = dragged.format(a=a, b=b, escaped=escaped, address=a.as_uri()).strip()
    assert paths_in(typed) == [str(a), *[str(b)] * ("{b}" in dragged)]


def test_a_path_that_leads_nowhere_is_named_as_it_was_typed():
    assert "Cannot read Bo's old hands:" in visit("5", "import", "Bo's old hands")

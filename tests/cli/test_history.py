import json
import subprocess

import pytest

from tests.support.rounds import THEIR_FILE, THEIR_ROWS, keep
from tests.support.servers import FELTWORK, run_feltwork


@pytest.fixture
def db():
    """The store in the data folder, which a command opens when it is told of no other."""
    return


def test_a_missing_store_is_made_and_shows_what_is_imported():
    assert run_feltwork("history", "import", "-", text=THEIR_FILE).stdout == "Imported 3 rounds.\n"
    first, _, _ = json.loads(run_feltwork("history", "show", "--json").stdout)
    expected = {"number": 1, "game": "blackjack", "player_cards": ["Ad", "5d", "Ks"], "player_score": 26}
    expected |= {"dealer_cards": ["4h"], "dealer_score": 4, "outcome": "lose"}
    assert {key: first[key] for key in expected} == expected


def test_show_has_pages_totals_and_a_chart_and_wipe_asks_first(history, run_here):
    keep(history, "blackjack", 25)
    shown = run_here("history", "show").stdout
    assert all(part in shown for part in ("Page 1 of 2", "Win rate", "┤"))
    assert run_here("history").stdout == shown
    assert "You bet 1." in run_here("history", "show", 25).stdout
    assert (run_feltwork("history", "wipe", text="y\n").returncode, history.count()) == (2, 25)
    assert "Wiped 25 rounds." in run_here("history", "wipe", "--yes").stdout
    assert "25 wiped rounds" in run_here("history").stdout
    assert run_here("history", "erase").returncode == 2
    run_here("history", "undo")
    assert run_here("history").stdout == shown


def test_a_file_over_the_limit_is_refused(tmp_path, run_here):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(51 * 2**20)
    refused = run_here("history", "import", file.name)
    assert (refused.returncode, "50 MB" in refused.stderr) == (2, True)


def test_a_damaged_store_is_explained_and_left_alone(tmp_path, run_here):
    (damaged := tmp_path / "damaged.db").write_bytes(b"not a database" * 100)
    refused = run_here("history", "wipe", "--yes", "--db", damaged)
    assert (refused.returncode, refused.stderr.count("\n"), "damaged" in refused.stderr) == (1, 1, True)
    assert damaged.read_bytes() == b"not a database" * 100


def test_an_import_that_fills_the_disk_is_explained_and_adds_nothing(history):
    resource = pytest.importorskip("resource")
    refused = subprocess.run(
        [*FELTWORK, "history", "import", "-"],
        input=(THEIR_ROWS * 2000).encode(),
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000)),
        check=False,
    )
    assert (refused.returncode, refused.stderr.count(b"\n"), b"full" in refused.stderr) == (1, 1, True)
    assert history.count() == 0


def test_a_script_gets_the_headings_of_an_empty_history_and_a_person_the_reason(run_here):
    run = run_here("history", "export")
    assert (run.returncode, run.stdout.count("\n"), "nothing to export" in run.stderr) == (0, 1, True)

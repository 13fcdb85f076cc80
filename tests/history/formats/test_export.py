import csv
import io
import re

import pytest
from msgspec.structs import replace

from feltwork.errors import InputError
from feltwork.games import read_record, replay
from feltwork.games.blackjack import PRESETS
from feltwork.history.formats import pokerstars
from tests.support.rounds import THEIR_FILE, exported, keep
from tests.support.site_hands import import_data


def test_csv_comes_back_whole_and_adds_nothing_to_its_own_history(history, other):
    keep(history, "blackjack", 60)
    keep(history, "draw", 30)
    import_data(history, THEIR_FILE.encode())
    data = exported(history, "csv")
    assert (import_data(history, data).added, import_data(other, data).added) == (0, 93)
    ours, theirs = (list(csv.reader(io.StringIO(exported(h, "csv").decode()))) for h in (history, other))
    # All but Wallet and Imported.
    assert [row[:13] + row[15:] for row in ours] == [row[:13] + row[15:] for row in theirs]
    assert (other.totals().wallet, import_data(other, data).added) == ((), 0)
    assert other.round(70).steps[-1].text == history.round(70).steps[-1].text


def test_a_row_that_has_lost_its_cards_is_refused(history):
    import_data(history, THEIR_FILE.encode())
    with pytest.raises(InputError, match=r"Line 2: .* missing"):
        import_data(history, exported(history, "csv").replace(b"Ad 5d Ks", b""))


def test_a_name_never_becomes_a_formula(history):
    keep(history, "draw", 20)
    cells = [cell for row in csv.reader(io.StringIO(exported(history, "csv").decode())) for cell in row]
    assert any(cell.startswith("'=Bob()") for cell in cells)
    assert not [cell for cell in cells if re.match(r"[=+@]|-\D", cell)]


@pytest.mark.parametrize("preset", PRESETS)
def test_records_replay_to_the_same_result(history, preset):
    rounds = keep(history, "blackjack", 30, stacks=(20_000,), rules={"preset": preset})
    keep(history, "draw", 1)
    replays = [replay(read_record(line)).round for line in exported(history, "jsonl").splitlines()]
    assert [(r.over, r.stacks, r.hands, r.dealer) for r in replays] == [
        (True, r.stacks, r.hands, r.dealer) for r in rounds
    ]


def test_pokerstars_text_holds_just_the_cards_seen_and_its_chips_add_up(history):
    rounds = keep(history, "draw", 150)
    texts = exported(history, "pokerstars").decode().strip().split("\n\n\n")
    for round, text in zip(rounds, texts, strict=True):
        own, shown = round.holdings[0], [card for cards in round.shown.values() for card in cards]
        assert set(" ".join(re.findall(r"\[([^]]*)(?<! ET)\]", text)).split()) == {
            *own.cards,
            *own.thrown,
            *shown,
        }
        collected = sum(map(int, re.findall(r"collected (\d+) from", text)))
        assert collected == int(re.search(r"Total pot (\d+)", text)[1]) == round.pot // 100
        assert "Seat 1: Ada (200 in chips)" in text


@pytest.mark.parametrize(
    ("names", "written"),
    [
        (("Zed", "Zed: folds", "Zed_folds"), ["Zed", "Zed_folds_2", "Zed_folds"]),
        (("Ada B.", "Seat 1", "Al [As] (5)"), ["Ada B.", "Seat_1", "Al_As_5"]),
        (("Zoë", "Zoë collected 9", "***"), ["Zoë", "Zoë_collected_9", "Player"]),
    ],
)
def test_no_name_in_pokerstars_text_can_pass_for_a_move(history, monkeypatch, names, written):
    monkeypatch.setattr("tests.support.rounds.NAMES", names)
    keep(history, "draw", 5)
    text = exported(history, "pokerstars").decode()
    assert re.findall(r"^Seat \d: (.*) \(\d+ in chips", text, re.MULTILINE) == written * 5
    assert not [
        name for name in names if name not in written and f"\n{name}: " in text.replace("Seat 1: ", "")
    ]


@pytest.mark.parametrize(
    ("seconds", "times"),
    [
        (1767232800, "2026/01/01 02:00:00 UTC [2025/12/31 21:00:00 ET]"),
        (1782907200, "2026/07/01 12:00:00 UTC [2026/07/01 08:00:00 ET]"),
    ],
)
def test_pokerstars_text_gives_the_time_in_new_york_too(history, seconds, times):
    keep(history, "draw", 1)
    (row,) = history.store.rounds.between(history.player_id, 1, 1)
    assert pokerstars.write(replace(row, finished_at=seconds)).splitlines()[0].endswith(times)

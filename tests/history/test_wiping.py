import pytest

from feltwork.errors import InputError, LimitError
from feltwork.history.importing import Adding
from feltwork.history.offer import read_offer
from feltwork.history.sources import files_at
from feltwork.store import wiped_rounds
from tests.support.rounds import THEIR_FILE, exported, keep
from tests.support.site_hands import import_data, stars


def rows(history):
    return list(history.store.rounds.between(history.player_id, 1, history.count()))


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(wiped_rounds, "_BATCH", 3)


def test_undo_brings_back_every_round_as_it_was_and_later_ones_follow(history, other):
    keep(history, "blackjack", 10)
    keep(other, "blackjack", 2)
    before = rows(history)
    other.wipe()
    history.wipe()
    assert (history.count(), history.totals().overall.rounds) == (0, 0)
    keep(history, "draw", 4)
    later = [row.document for row in rows(history)]
    assert history.undo_wipe().rounds == 10
    assert (rows(history)[:10], [row.document for row in rows(history)[10:]]) == (before, later)
    assert (history.totals().wiped_text, other.count(), other.undo_wipe().rounds) == ("", 0, 2)


def test_wipes_are_undone_from_the_last_to_the_first(history):
    for game in ("blackjack", "draw"):
        keep(history, game, 4)
        history.wipe()
    history.wipe()
    history.undo_wipe()
    assert [row.game for row in rows(history)] == ["draw"] * 4
    history.undo_wipe()
    assert [row.game for row in rows(history)] == ["blackjack"] * 4 + ["draw"] * 4


def test_undo_after_importing_the_export_counts_no_round_twice(history):
    keep(history, "blackjack", 7)
    before, data = rows(history), exported(history, "csv")
    history.wipe()
    import_data(history, data)
    import_data(history, THEIR_FILE.encode())
    history.undo_wipe()
    assert (rows(history)[:7], history.count()) == (before, 10)


def test_a_round_that_ends_in_the_middle_of_a_wipe_is_not_lost(history, monkeypatch):
    keep(history, "blackjack", 7)
    database, writes = history.store.database, []
    writing = database.writing

    def interrupted():
        writes.append(1)
        if len(writes) == 2:
            keep(history, "draw", 1)
        return writing()

    monkeypatch.setattr(database, "writing", interrupted)
    assert (history.wipe().rounds, history.undo_wipe().rounds, history.count()) == (8, 8, 8)


def test_erased_rounds_are_gone_for_good(history):
    keep(history, "blackjack", 7)
    history.wipe()
    keep(history, "draw", 1)
    assert (history.erase_wiped().rounds, history.count()) == (7, 1)
    with pytest.raises(InputError, match="no wipe to undo"):
        history.undo_wipe()


def test_wiping_is_no_way_around_a_servers_limit_on_imports(history, tmp_path):
    (file := tmp_path / "theirs.csv").write_bytes(THEIR_FILE.encode())
    order = history.order(files_at([file]), "", tmp_path, most=3)
    offer = read_offer(order, lambda share: None)
    for _ in range(2):
        list(Adding(history.store, order, offer, in_parts=True))
        assert history.wipe().rounds == 3
    with pytest.raises(LimitError, match="Erase"):
        list(Adding(history.store, order, offer, in_parts=True))


def test_undo_keeps_another_hand_that_went_just_like_a_wiped_one(history):
    import_data(history, stars(1).encode())
    history.wipe()
    import_data(history, stars(2).encode())
    history.undo_wipe()
    assert [past.origin for past in history.rounds()] == ["PokerStars #1", "PokerStars #2"]

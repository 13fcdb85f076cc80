"""An import as a whole: its files, its hero, its units, its copies, and taking it out."""

import zipfile
from decimal import Decimal

import pytest

from feltwork.errors import InputError, NotFoundError
from feltwork.games import GAMES
from feltwork.games.catalog import is_poker
from feltwork.history import sources
from feltwork.history.played_round import read_hand
from feltwork.reports.history import totals_block
from tests.support.rounds import THEIR_FILE, exported, keep
from tests.support.site_hands import DRAW, GG, STUD, changed, import_paths, reasons, stars, watched

on_one_store = pytest.mark.parametrize("db", [":memory:"])


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return path


@on_one_store
def test_a_folder_gives_its_files_and_zip_files_and_names_those_that_cannot_be_read(history, tmp_path):
    (inner := tmp_path / "hands" / "may").mkdir(parents=True)
    files = {
        "a.txt": stars(1, 2),
        "b.txt": "Winamax Poker - CashGame",
        ".DS_Store": "\0",
        "c.csv": THEIR_FILE,
    }
    for name, text in files.items():
        (inner / name).write_bytes(text.encode())
    zipped(inner / "more.zip", {"x/d.txt": stars(2, 3), "__MACOSX/x/._d.txt": "\0", "c.csv": THEIR_FILE})
    imported = import_paths(history, tmp_path / "hands")
    assert (imported.added, imported.known, list(reasons(imported).values())) == (6, 4, [["hands/may/b.txt"]])
    assert [(one.name, one.rounds) for one in history.imports()] == [("hands", 6)]


@on_one_store
def test_an_archive_past_the_limit_is_refused_before_it_is_unpacked(history, tmp_path, monkeypatch):
    archive = zipped(tmp_path / "big.zip", {"a.txt": stars(1), "b.txt": " " * 2**20})
    monkeypatch.setattr(sources, "MAX_IMPORT_BYTES", 2**20)
    monkeypatch.setattr(zipfile.ZipFile, "open", None)
    with pytest.raises(InputError, match="limit is 1 MB"):
        import_paths(history, archive)


@on_one_store
def test_an_archive_of_too_many_files_is_refused_before_they_are_listed(history, tmp_path, monkeypatch):
    archive = zipped(tmp_path / "many.zip", {str(number): "" for number in range(200)})
    monkeypatch.setattr(sources, "MAX_IMPORT_FILES", 10)
    monkeypatch.setattr(zipfile, "ZipInfo", None)
    with pytest.raises(InputError, match="in 10 files"):
        import_paths(history, archive)


@on_one_store
def test_a_damaged_archive_is_refused(history, tmp_path):
    whole = zipped(tmp_path / "a.zip", {"a.txt": stars(1)}).read_bytes()
    for data in (whole[:60] + bytes(40) + whole[100:], whole[:-30]):
        with pytest.raises(InputError, match="zip file is damaged"):
            history.import_data(data)


def test_the_player_is_asked_once_who_they_are(history):
    asked = history.import_data(watched(1).encode())
    assert (asked.added, asked.candidates) == (0, ("Ada", "Bo", "Cy"))
    with pytest.raises(InputError, match="'Eve' is in none"):
        history.import_data(watched(1).encode(), "Eve")
    assert history.import_data(watched(1).encode(), "Bo").added == 1
    assert history.import_data(watched(2).encode()).candidates == ()
    assert [past.net for past in history.rounds()] == [Decimal("-0.05")] * 2
    assert history.round(2).steps[0].view.mine.hands[0].cards == ("??", "??")


@on_one_store
def test_a_hand_that_the_player_watched_is_listed_and_counts_in_no_total(history):
    history.import_data((watched(1).replace("Ada", "Eve") + stars(2)).encode())
    assert [(past.verdict, past.net) for past in history.rounds()] == [
        ("Won", Decimal("0.99")),
        ("Watched", 0),
    ]
    assert (history.totals().overall.rounds, history.round(2).steps[-1].view.you) == (1, None)


def test_currencies_play_chips_and_tournament_chips_are_never_added_together(history, other):
    (ours,) = keep(history, "holdem", 1)
    euros = changed(stars(3), "$", "€", "USD", "EUR")
    history.import_data((stars(1, 2) + euros + GG + STUD + DRAW).encode())
    other.import_data(exported(history, "csv"))
    own = Decimal(ours.players[0].net) / 100
    for totals in (history.totals(), other.totals()):
        assert {(tally.unit, tally.net) for tally in totals.games} == {
            *(("", own), ("EUR", Decimal("0.99")), ("USD", Decimal("1.98")), ("USD", 351)),
            *(("PokerStars chips", -10), ("tournament chips", 60)),
        }
        assert totals.overall.net == own
    figures = totals_block(history.totals()).blocks[0].blocks[0].figures
    assert [figure.text for figure in figures[3:]] == ["+0.99", "+352.98"]


def test_the_same_hand_never_comes_in_twice(history, other):
    assert history.import_data(stars(1, 2, 1).encode()).added == 2
    assert history.import_data(stars(2, 3).encode()).added == 1
    assert history.import_data(exported(history, "csv")).known == 3
    other.import_data(exported(history, "csv"))
    assert other.import_data(stars(1, 2, 3, 4).encode()).added == 1
    history.wipe()
    history.import_data(stars(1).encode())
    history.undo_wipe()
    assert history.count() == 3


def test_one_import_is_taken_out_and_the_other_rounds_close_up(history):
    keep(history, "blackjack", 1)
    first = history.import_data(stars(*range(300)).encode())
    keep(history, "draw", 1)
    history.import_data(GG.encode())
    assert history.take_out(first.number).rounds == 300
    assert [history.row(number).game for number in (1, 2, 3)] == ["blackjack", "draw", "omaha"]
    assert (history.count(), len(history.imports()), history.totals().wiped_text) == (3, 1, "")
    with pytest.raises(NotFoundError):
        history.take_out(first.number)
    assert history.import_data(stars(7).encode()).added == 1


def told(history):
    """What each hand's last view shows of cards and chips, and its bets."""
    for number in range(1, history.count() + 1):
        played, round = read_hand(row := history.row(number))
        bets = [(step.kind, step.seat, step.amount) for step in round.steps if step.kind in ("raise", "call")]
        seen = {seat: sorted(own.cards) for seat, own in round.holdings.items()}
        yield (
            row.game,
            row.net,
            row.unit,
            row.finished_at,
            played.hand.hero,
            round.stacks,
            round.boards,
            bets,
            seen,
        )


@on_one_store
@pytest.mark.parametrize("format", ["pokerstars", "phh"])
@pytest.mark.parametrize(
    ("game", "rules"),
    [
        *((game, {}) for game in GAMES if is_poker(game)),
        ("holdem", {"straddle": True, "run_twice": True, "big_blind_ante": 10, "ante": 1, "seven_deuce": 5}),
        ("holdem", {"small_blind": "0.05", "big_blind": "0.10", "limit": "fixed"}),
        ("omaha", {"bomb_pot": 10, "boards": 2}),
    ],
    ids=str,
)
def test_our_own_exports_come_back_whole(history, other, format, game, rules):
    keep(history, game, 6, rules=rules)
    if not (data := exported(history, format)):
        assert (format, game) in {("phh", "draw"), ("phh", "omaha5"), ("phh", "omaha8")}
        return
    assert other.import_data(data).left_out == ()
    assert list(told(other)) == list(told(history))
    assert exported(other, format).count(b"Feltwork") == 6
    assert (history.import_data(data).known, other.import_data(exported(history, "csv")).known) == (6, 6)


@on_one_store
def test_nothing_is_added_while_the_player_is_still_to_be_asked(history, tmp_path):
    archive = zipped(tmp_path / "a.zip", {"a.txt": stars(1), "b.txt": watched(2)})
    assert (import_paths(history, archive, me=None).candidates, history.count()) == (("Ada", "Bo", "Cy"), 0)
    assert import_paths(history, archive, me="").added == 1

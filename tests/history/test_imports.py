"""An import as a whole: its files, its hero, its units, its copies, and taking it out."""

import json
import struct
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from decimal import Decimal

import pytest

from feltwork.calls.registry import Upload
from feltwork.client import connect
from feltwork.errors import InputError, NotFoundError
from feltwork.games import GAMES
from feltwork.games.catalog import is_poker
from feltwork.history import offer, sources
from feltwork.history.importing import ADDING
from feltwork.history.played_round import read_hand
from feltwork.reports.history import totals_block
from tests.support.rounds import THEIR_FILE, exported, keep
from tests.support.site_hands import (
    DRAW,
    GG,
    PHH,
    STUD,
    changed,
    import_data,
    import_paths,
    poker_now,
    reasons,
    stars,
    watched,
)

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
            import_data(history, data)


def test_the_player_is_asked_once_who_they_are(history):
    asked = import_data(history, watched(1).encode())
    assert (asked.added, asked.candidates) == (0, ("Ada", "Bo", "Cy"))
    with pytest.raises(InputError, match="'Eve' is in none"):
        import_data(history, watched(1).encode(), "Eve")
    assert import_data(history, watched(1).encode(), "Bo").added == 1
    assert import_data(history, watched(2).encode()).candidates == ()
    assert [past.net for past in history.rounds()] == [Decimal("-0.05")] * 2
    assert history.round(2).steps[0].view.mine.hands[0].cards == ("??", "??")


@on_one_store
def test_a_hand_that_the_player_watched_is_listed_and_counts_in_no_total(history):
    import_data(history, (watched(1).replace("Ada", "Eve") + stars(2)).encode())
    assert [(past.verdict, past.net) for past in history.rounds()] == [
        ("Won", Decimal("0.99")),
        ("Watched", 0),
    ]
    assert (history.totals().overall.rounds, history.round(2).steps[-1].view.you) == (1, None)


def test_currencies_play_chips_and_tournament_chips_are_never_added_together(history, other):
    (ours,) = keep(history, "holdem", 1)
    euros = changed(stars(3), "$", "€", "USD", "EUR")
    import_data(history, (stars(1, 2) + euros + GG + STUD + DRAW).encode())
    import_data(other, exported(history, "csv"))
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
    assert import_data(history, stars(1, 2, 1).encode()).added == 2
    assert import_data(history, stars(2, 3).encode()).added == 1
    assert import_data(history, exported(history, "csv")).known == 3
    import_data(other, exported(history, "csv"))
    assert import_data(other, stars(1, 2, 3, 4).encode()).added == 1
    history.wipe()
    import_data(history, stars(1).encode())
    history.undo_wipe()
    assert history.count() == 3


def test_one_import_is_taken_out_and_the_other_rounds_close_up(history):
    keep(history, "blackjack", 1)
    first = import_data(history, stars(*range(300)).encode())
    keep(history, "draw", 1)
    import_data(history, GG.encode())
    assert history.take_out(first.number).rounds == 300
    assert [history.row(number).game for number in (1, 2, 3)] == ["blackjack", "draw", "omaha"]
    assert (history.count(), len(history.imports())) == (3, 1)
    with pytest.raises(NotFoundError):
        history.take_out(first.number)
    assert import_data(history, stars(7).encode()).added == 1
    assert history.undo_wipe().text == "Brought back 300 rounds, in place of 1 imported round."
    assert [history.row(number).game for number in (1, 2, 3, 303)] == ["blackjack", "draw", "holdem", "omaha"]
    assert ([one.rounds for one in history.imports()], history.totals().wiped_text) == ([1, 300], "")


@on_one_store
def test_a_wrong_name_goes_with_its_import_and_an_undo_brings_no_hand_twice(history):
    history.take_out(import_data(history, watched(1).encode(), "Bo").number)
    assert import_data(history, watched(1).encode()).candidates == ("Ada", "Bo", "Cy")
    import_data(history, watched(1, 2).encode(), "Cy")
    history.undo_wipe()
    assert [past.origin for past in history.rounds()] == ["PokerStars #1", "PokerStars #2"]


def test_an_undo_brings_back_no_watched_copy_of_a_hand_that_has_come_in_as_played(history):
    history.take_out(import_data(history, (watched(1).replace("Ada", "Phone") + stars(2)).encode()).number)
    import_data(history, stars(1).encode())
    assert history.undo_wipe().rounds == 1
    assert sorted((past.origin[-1], past.verdict) for past in history.rounds()) == [
        ("1", "Won"),
        ("2", "Won"),
    ]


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
@pytest.mark.parametrize("format", ["pokerstars", "phh", "hands"])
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
    assert import_data(other, data).left_out == ()
    assert list(told(other)) == list(told(history))
    assert exported(other, format).count(b"Feltwork") == data.count(b"Feltwork") >= 6
    assert (import_data(history, data).known, import_data(other, exported(history, "csv")).known) == (6, 6)


@on_one_store
def test_nothing_is_added_while_the_player_is_still_to_be_asked(history, tmp_path):
    archive = zipped(tmp_path / "a.zip", {"a.txt": stars(1), "b.txt": watched(2)})
    assert (import_paths(history, archive, me=None).candidates, history.count()) == (("Ada", "Bo", "Cy"), 0)
    assert import_paths(history, archive, me="").added == 1


def everything(history):
    return [history.round(number) for number in range(1, history.count() + 1)]


def test_hands_from_every_site_survive_an_export_a_wipe_and_an_import(history):
    capped = changed(stars(5), "$0.10 USD", "$0.10 - $4 Cap -  USD")
    sites = [
        (stars(1) + watched(2).replace("Ada", "Eve") + capped + GG + STUD + DRAW, ""),
        (PHH, "Cy"),
        (poker_now(), ""),
    ]
    for text, me in sites:
        import_data(history, text.encode(), me)
    before, totals, data = everything(history), history.totals().games, exported(history, "hands")
    history.wipe()
    assert (import_data(history, data).added, everything(history), history.totals().games) == (
        9,
        before,
        totals,
    )
    assert [import_data(history, text.encode(), me).added for text, me in sites] == [0, 0, 0]
    assert exported(history, "hands") == data


@on_one_store
@pytest.mark.parametrize(
    ("old", "new"), [('"rake":1350', '"rake":0'), ('"runs":3', '"runs":99'), ("KhKs", "KhKh")]
)
def test_a_hand_that_was_changed_in_our_own_file_is_left_out(history, other, old, new):
    import_data(history, (GG + stars(1)).encode())
    imported = import_data(other, changed(exported(history, "hands").decode(), old, new).encode())
    assert (imported.added, list(reasons(imported).values())) == (1, [["1"]])


@on_one_store
@pytest.mark.parametrize(
    ("format", "counts"),
    [("csv", [1]), ("jsonl", [3]), ("pokerstars", [1, 2]), ("phh", [1, 2]), ("hands", [1])],
)
def test_an_export_counts_the_rounds_that_it_leaves_out(history, other, format, counts):
    keep(history, "holdem", 1)
    import_data(other, GG.encode())
    for data in (
        exported(other, "csv"),
        THEIR_FILE.encode(),
        (stars(1) + watched(2).replace("Ada", "Eve")).encode(),
    ):
        import_data(history, data)
    notes = []
    list(history.export(format, warn=notes.append))
    assert [int(note.split()[2]) for note in notes] == counts


@on_one_store
def test_a_third_run_is_listed_and_comes_back_from_a_spreadsheet(history, other):
    import_data(history, GG.encode())
    import_data(other, exported(history, "csv"))
    for past in (*history.rounds(), *other.rounds()):
        assert (past.third_board, past.board_cards.count("|")) == (("Js", "5s", "Jd", "4s", "Th"), 2)


@on_one_store
def test_two_sites_may_give_their_hands_one_number(history):
    assert (
        import_data(history, (stars(1) + changed(stars(1), "PokerStars Hand", "Poker Hand")).encode()).added
        == 2
    )


@on_one_store
def test_a_rivals_record_of_a_hand_does_not_take_the_place_of_the_players(history, tmp_path):
    rivals = changed(stars(1), "Dealt to Ada [Ah Kd]", "Dealt to Cy [Qs 7s]")
    imported = import_paths(
        history, zipped(tmp_path / "a.zip", {"a.txt": rivals, "b.txt": stars(1)}), me="Ada"
    )
    assert ([past.net for past in history.rounds()], imported.left_out[0].names) == (
        [Decimal("0.99")],
        ["a.zip/a.txt #1"],
    )
    assert import_data(history, rivals.encode()).known == 1


@on_one_store
def test_a_zip_file_within_one_is_opened_and_what_cannot_be_read_is_named(history, tmp_path):
    inner = zipped(tmp_path / "inner.zip", {"a.txt": stars(1), "empty.txt": ""}).read_bytes()
    outer = zipped(tmp_path / "outer.zip", {"inner.zip": inner, "b.txt": stars(2), "cut.zip": inner[:-30]})
    imported = import_paths(history, outer)
    assert (imported.added, list(reasons(imported).values())) == (
        2,
        [["outer.zip/cut.zip"], ["outer.zip/inner.zip/empty.txt"]],
    )


@on_one_store
def test_zip_files_within_one_share_its_limit_and_are_opened_only_so_deep(history, tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "MAX_IMPORT_BYTES", 2**20)
    half = zipped(tmp_path / "a.zip", {"a.txt": stars(1) + " " * 2**19}).read_bytes()
    with pytest.raises(InputError, match="limit is 1 MB"):
        import_paths(history, zipped(tmp_path / "a.zip", {"a.zip": half, "b.zip": half}))
    for _ in range(4):
        half = zipped(tmp_path / "a.zip", {"a.zip": half}).read_bytes()
    with pytest.raises(InputError, match="within too many"):
        import_data(history, half)


@on_one_store
def test_hidden_files_in_zip_files_within_one_count_towards_its_limit(history, tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "MAX_IMPORT_FILES", 20)
    hidden = zipped(tmp_path / "a.zip", {f".{number}": "" for number in range(50)}).read_bytes()
    with pytest.raises(InputError, match="in 20 files"):
        import_paths(
            history, zipped(tmp_path / "a.zip", {"a.zip": hidden, "b.zip": hidden, "c.txt": stars(1)})
        )


async def test_a_stopped_import_leaves_no_inner_zip_file_behind(tmp_path, monkeypatch):
    inner = zipped(tmp_path / "inner.zip", {"a.txt": stars(*range(3000))}).read_bytes()
    upload = Upload(sources.files_at([zipped(tmp_path / "outer.zip", {"inner.zip": inner})]), "")
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    async with connect(db=":memory:") as client, aclosing(client.history.import_files(upload)) as steps:
        async for step in steps:
            if step.share:
                break
    assert list(scratch.glob("feltwork-import-*")) == []


@on_one_store
def test_a_zip_file_that_understates_its_size_is_refused(history, tmp_path):
    text = stars(*range(100))
    true, false = struct.pack("<I", len(text)), struct.pack("<I", len(stars(1)))
    with pytest.raises(InputError, match="zip file is damaged"):
        import_data(history, zipped(tmp_path / "a.zip", {"a.txt": text}).read_bytes().replace(true, false))


@on_one_store
def test_a_folder_with_only_hidden_files_is_refused(history, tmp_path):
    (folder := tmp_path / "hands").mkdir()
    (folder / ".DS_Store").write_bytes(b"\0")
    with pytest.raises(InputError, match="no file there"):
        import_paths(history, folder)


def test_an_import_that_was_cut_off_is_finished_by_the_next(history, tmp_path, monkeypatch):
    def stop(step):
        if step.text == ADDING:
            raise KeyboardInterrupt

    monkeypatch.setattr(offer, "ROUNDS_A_COMMIT", 3)
    archive = zipped(tmp_path / "a.zip", {"a.txt": stars(*range(10))})
    with pytest.raises(KeyboardInterrupt):
        history.import_files(sources.files_at([archive]), "", stop)
    assert (import_paths(history, archive).added, [one.rounds for one in history.imports()]) == (7, [7, 3])


def test_two_imports_at_once_add_each_hand_once(history, monkeypatch):
    monkeypatch.setattr(offer, "ROUNDS_A_COMMIT", 3)
    files = [stars(*range(40)).encode(), stars(*range(49, 9, -1)).encode()]
    with ThreadPoolExecutor(2) as pool:
        assert (
            sum(imported.added for imported in pool.map(lambda file: import_data(history, file), files)) == 50
        )
    assert sorted(past.origin for past in history.rounds()) == sorted(f"PokerStars #{at}" for at in range(50))


@pytest.mark.parametrize("at_once", [True, False])
def test_a_hand_that_was_played_takes_the_place_of_its_watched_copy(history, tmp_path, at_once):
    files = {"a.txt": watched(1, 2).replace("Ada", "Phone") + stars(3), "b.txt": stars(1)}
    for part in [files] if at_once else [{name: text} for name, text in files.items()] * 2:
        import_paths(history, zipped(tmp_path / "a.zip", part))
    verdicts = sorted((past.origin[-1], past.verdict) for past in history.rounds())
    assert (verdicts, history.totals().wiped_text) == ([("1", "Won"), ("2", "Watched"), ("3", "Won")], "")


@on_one_store
def test_a_name_given_earlier_claims_no_hand_in_a_file_that_has_its_own_hero(history):
    import_data(history, PHH.encode(), "Cy")
    import_data(history, (watched(1).replace("Ada", "Eve") + stars(2)).encode())
    assert [past.verdict for past in history.rounds() if past.unit == "USD"] == ["Won", "Watched"]


@on_one_store
def test_a_new_name_for_one_file_leaves_an_earlier_one_for_the_others(history, tmp_path):
    import_data(history, watched(1).encode(), "Bo")
    archive = zipped(tmp_path / "a.zip", {"a.txt": watched(2), "b.phh": PHH.replace("Bo", "Al")})
    assert import_paths(history, archive, me=None).candidates == ("Ada", "Al", "Cy", "Di")
    assert import_paths(history, archive, me="Di").added == 2


@on_one_store
def test_the_summary_names_the_weightiest_reason_first_and_each_cure_once(history, tmp_path):
    files = {"a.md": "Notes", "b.txt": "Winamax Poker - ", "c.txt": watched(2, 3, 4, 5), "d.txt": stars(1)}
    lines = import_paths(history, zipped(tmp_path / "a.zip", files), me="Eve").text.splitlines()
    assert lines[:4] == [
        "Imported 1 round.",
        "Left out 4 hands (c.txt #2, c.txt #3, c.txt #4, and 1 more): You were not dealt in.",
        "Left out 1 file (a.md): That is not a history that Feltwork reads.",
        "Left out 1 file (b.txt): That file is from Winamax, whose hands Feltwork does not read.",
    ]
    assert [line.split()[:3] for line in lines[4:]] == [
        ["To", "give", "another"],
        ["Import", "hands", "from"],
    ]


@on_one_store
def test_an_export_that_would_be_empty_names_the_one_that_holds_the_hands(history):
    import_data(history, stars(1).encode())
    with pytest.raises(InputError, match=r"nothing to export.*other sites.*All poker"):
        history.export("pokerstars", refuse_empty=True)


@on_one_store
@pytest.mark.parametrize("game", ["holdem", "stud", "tripledraw"])
def test_a_hand_whose_heros_cards_are_not_known_is_exported_without_them(history, other, game):
    keep(history, game, 20)
    rows = [json.loads(line) for line in exported(history, "hands").splitlines()]
    folded = [row for row in rows if row["played"]["hand"]["moves"].count("0 fold")]
    for hand in (row["played"]["hand"] for row in folded):
        hand["cards"][0] = ""
    assert import_data(other, "\n".join(map(json.dumps, folded)).encode()).added
    text = exported(other, "pokerstars")
    assert (text.count(b"SUMMARY"), b"??" in text) == (other.count(), False)

import csv
import io
import zipfile

import pytest

from feltwork.errors import InputError
from feltwork.history.formats.csv_values import read_chips, read_signed_chips, read_time
from tests.support.rounds import THEIR_FILE, THEIR_HEADER, THEIR_ROWS, exported, keep
from tests.support.site_hands import import_data

# For what is settled before the store is reached.
on_one_store = pytest.mark.parametrize("db", [":memory:"])


def separated(separator):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows(csv.reader(io.StringIO(THEIR_FILE)))
    return saved.getvalue()


SAVED_AGAIN = {
    "as written": THEIR_FILE.encode(),
    "no header": THEIR_ROWS.encode(),
    "BOM": THEIR_FILE.encode("utf-8-sig"),
    "UTF-16 with tabs": separated("\t").encode("utf-16"),
    "UTF-16 with no mark": THEIR_FILE.encode("utf-16-be"),
    "semicolons": separated(";").encode(),
    "scientific numbers": THEIR_FILE.replace(",26,", ",2.60E+01,").encode(),
    "capitals": THEIR_FILE.upper().encode(),
    "title and blank rows": f"My games\n,,,\n\n{THEIR_FILE}\n,,,,,\n".encode(),
    "the earlier header": THEIR_FILE.replace("P. Score", "Player Score").replace("D. ", "Dealer ").encode(),
    "tabs under titles with commas": ("Mine, all\nMay, June\n" + separated("\t")).encode(),
    "no last line end": THEIR_FILE.rstrip().encode(),
    "old Mac line ends": THEIR_FILE.replace("\r\n", "\n").replace("\n", "\r").encode(),
}


@on_one_store
@pytest.mark.parametrize("data", SAVED_AGAIN.values(), ids=SAVED_AGAIN)
def test_scores_and_results_are_kept_as_recorded_however_the_file_was_saved(history, data):
    import_data(history, data)
    kept = [(p.cards, p.score, p.opponents[0].score, p.outcome, p.net, p.imported) for p in history.rounds()]
    assert kept == [
        ("A♦ 5♦ K♠", "26", "4", "lose", None, True),
        ("10♣ 9♥", "19", "19", "push", None, True),
        ("J♣ 3♥", "13", "22", "win", None, True),
    ]
    assert import_data(history, THEIR_FILE.encode()).added == 0


def test_rows_that_are_alike_in_one_file_are_separate_rounds(history):
    files = (THEIR_FILE, THEIR_FILE + THEIR_ROWS, THEIR_FILE + THEIR_ROWS)
    assert [import_data(history, text.encode()).added for text in files] == [3, 3, 0]


@on_one_store
@pytest.mark.parametrize(
    ("text", "message"),
    [
        (THEIR_FILE.replace("♥9", "♥1"), "Line 4: .* not a card"),
        (THEIR_FILE.replace(",13,", ",many,"), "Line 6: .* not a score"),
        (THEIR_FILE.replace("It's a draw", "Hm"), "Line 4: .* who won"),
        (THEIR_FILE[:-6], "Line 6: A quote is never closed"),
        (THEIR_HEADER + "1,['♥4'],4\n", "Line 2: The row ends"),
        ("1,oops,3,oops,4,You win\n" + THEIR_ROWS, "Line 1: "),
        ("name,age\nAda,36\n", "not a history"),
        ("", "empty"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_imported(history, text, message):
    with pytest.raises(InputError, match=message):
        import_data(history, text.encode())
    assert history.count() == 0


def test_a_long_file_is_numbered_in_order_after_the_rounds_that_are_there(history):
    keep(history, "blackjack", 2)
    assert import_data(history, (THEIR_ROWS * 1400).encode()).added == 4200
    assert [(past.number, past.score) for past in history.rounds() if past.imported] == list(
        enumerate(["26", "19", "13"] * 1400, 3)
    )


def test_an_import_that_another_overtook_adds_nothing_twice(history):
    import_data(history, THEIR_FILE.encode())
    assert not history.store.rounds.add_imported(history.player_id, [], compared=0)


def test_a_date_is_read_only_if_it_can_mean_one_thing():
    assert read_time("31/01/2026 6:30 PM") == read_time("2026-01-31T18:30:00Z") == 1769884200
    with pytest.raises(InputError, match="day or the month"):
        read_time("01/02/2026 18:30")


@on_one_store
@pytest.mark.parametrize("ours", [True, False])
def test_a_file_cut_short_anywhere_in_its_last_row_is_refused(history, other, ours):
    keep(other, "blackjack", 2)
    unquoted = THEIR_FILE + "4,['♣J'],10,['♠Q'],10,It's a draw! Nobody has won 🥲\r\n"
    whole = (exported(other, "csv") if ours else unquoted.encode()).rstrip()
    for end in range(whole.rindex(b"\n") + 2, len(whole.rstrip(b","))):  # an empty board holds nothing
        with pytest.raises(InputError, match="cut short"):
            import_data(history, whole[:end])
    assert import_data(history, whole).added == (2 if ours else 4)


@on_one_store
def test_a_file_of_another_kind_is_named_with_what_to_import_instead(history, other):
    keep(other, "blackjack", 2)
    workbook = io.BytesIO()
    with zipfile.ZipFile(workbook, "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    for data, message in [
        (exported(other, "jsonl"), "JSON.*feltwork replay.*CSV"),
        (workbook.getvalue(), "workbook.*CSV"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), "workbook.*CSV"),
        (b"SQLite format 3\0" + bytes(99), "database.*--db"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81", "not text"),
    ]:
        with pytest.raises(InputError, match=message):
            import_data(history, data)


def test_chips_may_be_in_a_spreadsheets_scientific_form():
    assert (read_chips("2.50E+01"), read_signed_chips("-5.00E-01")) == (2500, -50)

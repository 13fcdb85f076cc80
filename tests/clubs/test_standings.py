"""Seasons, scoring, merging, and results that come from elsewhere."""

import csv
from datetime import date

import pytest

from feltwork.clubs import members, nights
from feltwork.clubs.club import Club, Season
from feltwork.clubs.poker_now import read_ledger
from feltwork.clubs.seasons import ALL_TIME, find_season, read_day, with_season
from feltwork.clubs.standings import Standings
from feltwork.clubs.standings_files import standings_csv, standings_text
from feltwork.clubs.typed_results import read_currency, read_results
from feltwork.errors import InputError
from feltwork.table.worth import read_worth

HEADER = "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net"
ROWS = [
    '"Al, again",a1,2026-03-06T12:30:08.396Z,,5000,,11000,6000',
    '"Bo",b2,2026-03-06T12:00:00.100Z,,5000,,4000,-1000',
    '"Looker",c3,,2026-03-06T11:58:00.000Z,6000,6000,0,0',
    '"Al",a1,2026-03-06T12:00:00.000Z,2026-03-06T12:29:00.000Z,5000,0,0,-5000',
]
LEDGER = "\n".join([HEADER, *ROWS])


def with_night(club, day, text):
    return nights.from_elsewhere(club, "A night", date.fromisoformat(day), read_results(text))


def with_ledger(club, text, **how):
    ledger = read_ledger(text, **how)
    return nights.from_elsewhere(club, "A night", club.day_at(ledger.began), ledger.entries, ledger.sittings)


def table(club, season=ALL_TIME):
    return [(one.rank, one.name, one.nights, one.net, one.points) for one in Standings(club, season).lines]


@pytest.fixture
def club():
    club = with_night(Club("c", "Ours"), "2025-12-31", "Ada +900\nBo -450\nCy -450")
    club = with_night(club, "2026-01-01", "1. Bo +20\n2. Cy -10\n3. ada -10")
    return with_night(club, "2026-06-30", "Bo 5\nAda -5")


def test_net_and_points_rank_the_same_nights_differently(club):
    assert table(club) == [(1, "Ada", 3, 885, 5), (2, "Bo", 3, -425, 7), (3, "Cy", 2, -460, 4)]
    assert [row[1] for row in table(club, Season("All", scoring="points"))] == ["Bo", "Ada", "Cy"]


def test_nights_add_up_in_what_their_chips_stood_for_and_other_units_stay_apart(club):
    for number, worth in ((1, "€0.01"), (2, "1 €")):
        club = nights.changed(club, club.night(number), worth=read_worth(worth))
    lines = [(one.name, one.net, one.worth) for one in Standings(club, ALL_TIME).lines]
    assert lines == [
        ("Bo", 15.5, "+15.50 €, +5 chips"),
        ("Ada", -1, "-1 €, -5 chips"),
        ("Cy", -14.5, "-14.50 €"),
    ]
    assert standings_csv(Standings(club, ALL_TIME)).splitlines()[:2] == [
        "\ufeffName,Nights,Wins,Net in €,Net in chips,Points,Rank",
        "Bo,3,2,15.5,5,7,1",
    ]


def test_typed_amounts_are_in_the_currency_that_they_name():
    assert [read_currency(text) for text in ("Ke$ha +5\nBo -5", "Ada +€5\r\nBo -5 €")] == [
        None,
        read_worth("€1"),
    ]
    assert read_currency("Ada +€5\u200e\nBo -€5\u200e") == read_worth("€1")  # as a chat program marks it
    with pytest.raises(InputError, match="all in one"):
        read_currency("Ada +€5\nBo -$5")


def test_a_club_s_days_are_those_of_its_own_zone():
    days = [
        Club("c", "Ours", zone=zone).day_at(1_767_240_000) for zone in ("America/Los_Angeles", "Asia/Tokyo")
    ]
    assert days == [date(2025, 12, 31), date(2026, 1, 1)]


def test_a_season_has_its_first_and_last_day_and_equals_share_a_rank(club):
    assert table(club, Season("A", date(2026, 1, 1), date(2026, 1, 1))) == [
        (1, "Bo", 1, 20, 3),
        (2, "Ada", 1, -10, 1),
        (2, "Cy", 1, -10, 2),
    ]


def test_the_season_on_show_is_the_one_under_way_or_else_the_last(club):
    for name, first, last in (("Year", (1, 1), (12, 31)), ("March", (3, 1), (3, 31))):
        club = with_season(club, Season(name, date(2026, *first), date(2026, *last)))
    days = (date(2025, 1, 1), date(2026, 3, 31), date(2026, 4, 1))
    assert [find_season(club, "", day).name for day in days] == ["All time", "March", "Year"]
    for season in (Season("year"), Season("All time"), Season("B", date(2026, 2, 2), date(2026, 2, 1))):
        with pytest.raises(InputError):
            with_season(club, season)


def test_two_rows_of_one_person_are_merged_and_parted_again(club):
    merged = members.merged(club, 3, 2)
    assert table(merged) == [(1, "Ada", 3, 885, 4), (2, "Bo", 3, -885, 5)]
    assert members.parted(merged, 3) == club
    with pytest.raises(InputError, match="both Bo"):
        members.merged(merged, 2, 3)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Bo +500\nAda +400\nBobby -900", [(1, "Ada", 1, 400, 2), (2, "Bo", 1, -400, 1)]),
        (
            "1. Bo -10\n2. Ada +20\n3. Bobby 0\n4. Cy -10",
            [(1, "Ada", 1, 20, 2), (2, "Bo", 1, -10, 3), (2, "Cy", 1, -10, 1)],
        ),
    ],
    ids=["by net", "by place"],
)
def test_one_person_who_had_two_rows_in_a_night_is_placed_once(text, rows):
    assert table(members.merged(with_night(Club("c", "Ours"), "2026-01-01", text), 3, 1)) == rows


def test_results_that_do_not_add_up_are_shown_as_such_until_they_are_taken_out(club):
    wrong = with_night(club, "2026-07-01", "Ada +10\nBo -7.50")
    assert "1 Jul 2026 do not add up: they come to +2.50" in standings_text(Standings(wrong, ALL_TIME))
    struck = nights.changed(wrong, wrong.nights[-1], counts=False)
    assert standings_text(Standings(struck, ALL_TIME)) == standings_text(Standings(club, ALL_TIME))


def test_a_spreadsheet_finds_no_formula_in_the_standings():
    club = with_night(Club("c", "Ours"), "2026-01-01", "=SUM(A1:A9) +5\n@Bo -5")
    rows = list(csv.reader(standings_csv(Standings(club, ALL_TIME)).splitlines()))
    assert [(row[0], row[3]) for row in rows[1:]] == [("'=SUM(A1:A9)", "5"), ("'@Bo", "-5")]


@pytest.mark.parametrize(
    ("line", "read"),
    [
        ("Ada Lee: +1,200.50", ("Ada Lee", 120050, None)),
        ("Ada\t−12,50", ("Ada", -1250, None)),
        ("Ada,-20", ("Ada", -2000, None)),
        ("Ada,200", ("Ada", 20000, None)),
        ("2nd Bo 2 -$20", ("Bo 2", -2000, 2)),
        ("Ada; (20)", ("Ada", -2000, None)),
    ],
)
def test_a_typed_line_is_read_as_it_is_meant(line, read):
    assert [(one.name, one.net, one.place) for one in read_results(f"\n{line}\r\n")] == [read]


@pytest.mark.parametrize(
    "text",
    [
        "1 Ada -5\n2 Bo +5",
        "1\tAda\t-5\n2\tBo\t5",
        "1,Ada,-5\n2,Bo,5",
        "1.Ada -5\n2)Bo +5",
        "- 1ST Ada -5\n- 2ND Bo +5",
        "1. Ada -5\n2. Bo +5\n\nTotal: 0",
    ],
)
def test_a_place_a_bullet_or_a_total_never_becomes_a_name(text):
    assert [(one.name, one.net, one.place) for one in read_results(text)] == [
        ("Ada", -500, 1),
        ("Bo", 500, 2),
    ]


def test_a_name_may_start_with_a_number():
    assert [one.name for one in read_results("7 Deuce +5\nBo -5")] == ["7 Deuce", "Bo"]


@pytest.mark.parametrize(
    "text",
    ["", "Ada", "Ada 1 200", "Ada - 20", "Ada, 100, 250", "Ada 1.200", "Ada 5\nada -5", "1. Ada 5\nBo -5"],
)
def test_typed_results_with_no_sure_reading_are_refused(text):
    with pytest.raises(InputError):
        read_results(text)


def test_a_day_is_read_only_if_it_has_one_reading():
    texts = ("2026-03-04", "4.3.2026", "4 mar 2026", "March 4, 2026", "2026/3/4")
    assert {read_day(text) for text in texts} == {date(2026, 3, 4)}
    for text in ("3/4/2026", "2026-02-30", "next Friday", "0001-01-01"):
        with pytest.raises(InputError):
            read_day(text)


@pytest.mark.parametrize(
    "text",
    [
        LEDGER,
        f"Friday\n\n{LEDGER}\nTotal,,,,,,,0\n",
        f"{LEDGER}\n{LEDGER}",
        LEDGER.replace(HEADER, HEADER.upper()),
    ],
)
def test_a_ledger_s_sittings_are_summed_by_id_under_the_latest_nickname(text):
    club = with_ledger(Club("c", "Ours"), text, in_cents=True)
    assert table(club) == [(1, "Al, again", 1, 10, 2), (2, "Bo", 1, -10, 1)]
    assert club.nights[0].day == date.fromtimestamp(1772798400)


def test_a_newcomer_with_a_member_s_old_nickname_does_not_get_their_row():
    club = with_ledger(Club("c", "Ours"), LEDGER)
    rows = ["Bo,new,2026-04-03T12:00:00Z,,50,,80,30", "Robert,b2,2026-04-03T12:05:00Z,,50,,20,-30"]
    club = with_ledger(club, "\n".join([HEADER, *rows]))
    assert table(club)[1:] == [(2, "Bo 2", 1, 30, 2), (3, "Bo", 2, -1030, 2)]


def test_a_player_with_an_invisible_nickname_goes_by_their_id():
    assert read_ledger(LEDGER.replace("Bo", "\u3164")).entries[0].name == "b2"


def test_a_ledger_never_counts_twice_even_if_it_was_saved_in_mid_game():
    club = with_ledger(Club("c", "Ours"), "\n".join([HEADER, *ROWS[1:]]))
    with pytest.raises(InputError, match="has that game already"):
        with_ledger(club, LEDGER.replace(":00.100Z", ":00Z"))
    club = with_ledger(nights.changed(club, club.nights[0], counts=False), LEDGER)
    assert table(club) == [(1, "Al", 1, 1000, 2), (2, "Bo", 1, -1000, 1)]
    with pytest.raises(InputError, match="has that game already"):
        nights.counted_again(club, club.nights[0])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("entry,at,order\nx,y,z", "not a ledger"),
        (HEADER, "Nobody"),
        (f"{LEDGER}\n{LEDGER.replace('4000,-1000', '3000,-2000')}", "Row 8: Bo's sitting is there twice"),
        (LEDGER.replace("b2", "#NAME?"), "Row 3: A spreadsheet"),
        (LEDGER[:-2], "Row 5"),
        (LEDGER[:-12], "Row 5"),
    ],
)
def test_a_ledger_that_is_something_else_or_cut_short_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_ledger(text)

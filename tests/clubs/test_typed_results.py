"""Results as they are pasted from a group chat."""

from datetime import date

import pytest

from feltwork.clubs import nights
from feltwork.clubs.club import Club
from feltwork.clubs.typed_results import read_results
from feltwork.errors import InputError


@pytest.mark.parametrize(
    "text",
    [
        "1. Ada - -5\n2. Bo - +5",
        "1. Ada — $-5\n2. Bo – +$5",
        "1. Ada | -5\n2. Bo | 5",
        "1. Ada -> -5\n2. Bo → 5",
        "1. Ada ... -5\n2. Bo ... 5",
        "1 - Ada -5\n2 - Bo +5",
        "#1 Ada -5\n#2 Bo +5",
        "1st place: Ada -5\n2nd - Bo +5",
        "\ufeff1 Ada -5\n2 Bo +5",
        "\u20601.\u2060 \u2060Ada -5\n\u20602.\u2060 \u2060Bo +5",
    ],
)
def test_what_stands_between_place_name_and_net_is_no_part_of_the_name(text):
    read = [(one.place, one.name, one.net) for one in read_results(text)]
    assert read == [(1, "Ada", -500), (2, "Bo", 500)]


@pytest.mark.parametrize(
    "line",
    [
        "Ada - $20",
        "Ada — 20",
        "Ada lost 20",
        "Ada down: €20",
        "Ada,100,250",
        "Ada $100 $250",
        "Ada: $100 -> $250",
        "Ada 500 700 +200",
        "Ada 100 -> 250",
        "Ada 100 → 250 = +150",
        "Ada | 100 | 250",
        "Ada | 100 | 250 | +150",
        "Ada lost ... 20",
    ],
)
def test_a_line_whose_sign_or_column_is_in_doubt_is_refused(line):
    with pytest.raises(InputError, match="two ways"):
        read_results(line)


def test_a_total_that_is_wrong_is_no_player():
    with pytest.raises(InputError, match="Line 3: The lines above it come to -2"):
        read_results("Ada +5\nBo -7\nTotal 0")
    assert [one.name for one in read_results("Ada +5\nSum -5")] == ["Ada", "Sum"]


def test_two_games_of_one_evening_that_end_alike_are_told_apart_by_title_or_sittings():
    game = date(2026, 1, 1), read_results("Ada +5\nBo -5")
    club = nights.from_elsewhere(Club("c", "Ours"), "Game 1", *game)
    with pytest.raises(InputError, match="give it another title"):
        nights.from_elsewhere(club, "Game 1", *game)
    with pytest.raises(InputError, match="has that game already"):
        nights.from_elsewhere(club, "Poker Now", *game, ("a",))
    assert len(nights.from_elsewhere(club, "Game 2", *game).nights) == 2
    club = nights.from_elsewhere(Club("c", "Ours"), "Poker Now", *game, ("a",))
    assert len(nights.from_elsewhere(club, "Poker Now", *game, ("b",)).nights) == 2

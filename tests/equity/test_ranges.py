"""Ranges as players type them, and as the grid writes them back."""

import random

import pytest

from feltwork.errors import InputError
from feltwork.odds.poker.hand_order import ORDER
from feltwork.odds.poker.notation import hands_by_class, parse_range
from feltwork.odds.poker.range_grid import range_grid, spell_range
from feltwork.protocol.equity import RangeRequest


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("QQ+,AK", "AA,KK,QQ,AKs,AKo"),
        (" qq+ ; ak ,", "AA,KK,QQ,AKs,AKo"),
        ("{QQ+ KA}", "AA,KK,QQ,AKs,AKo"),
        ("AJs+", "AKs,AQs,AJs"),
        ("T9s-76s", "T9s,98s,87s,76s"),
        ("76s – 109s", "T9s,98s,87s,76s"),
        ("A5s-A3s", "A5s,A4s,A3s"),
        ("77-99", "99,88,77"),
        ("44-", "44,33,22"),
        ("1010", "TT"),
        ("AK suited", "AKs"),
        ("4xs", "43s,42s"),
        ("A♠ 10♥", "AsTh"),
        ("THAS", "AsTh"),
        ("AsKs, AhKh", "AsKs,AhKh"),
        ("AK:10%", "AK:0.1"),
        ("KK+,AA:0", "KK"),
        ("top 1%", "AA,KK"),
    ],
)
def test_spellings(typed, meant):
    assert parse_range(typed) == parse_range(meant)


def test_sizes():
    sizes = {"AA": 6, "AKs": 4, "AKo": 12, "22+,A2s+,KTs+,AJo+": 174, "any two": 1326}
    assert {text: len(parse_range(text)) for text in sizes} == sizes
    assert sorted(ORDER) == sorted(hands_by_class())


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("AKx", "is not a hand or a range"),
        ("AsAs", "As is twice"),
        ("As", "has 1"),
        ("AAs", "A pair has no s or o"),
        ("T9s-64s", "not in line"),
        ("76s+", "read in two ways"),
        ("AK:2", "from 0 to 1"),
        ("xx," * 100, "over and over"),
        ("A" * 20_000, "more than 16,000 letters"),
    ],
    ids=lambda value: value[:12],
)
def test_what_cannot_be_read_is_named(typed, words):
    with pytest.raises(InputError, match=words):
        parse_range(typed)


def test_any_range_is_written_so_that_it_reads_back():
    luck = random.Random(1)
    for _ in range(40):
        hands, share = {}, luck.random()
        for members in hands_by_class().values():
            if luck.random() < share:
                some = members if luck.random() < 0.9 else members[:3]
                hands |= dict.fromkeys(some, luck.choice([1.0, 1.0, 1.0, 0.1]))
        assert parse_range(spell_range(hands)) == hands


def test_the_grid_changes_cells():
    grid = range_grid(RangeRequest("KK+, AsKs", add=("QQ", "A5s", "A4s"), remove=("AA",)))
    assert grid.text == "KK-QQ,AsKs,A5s-A4s"
    assert grid.cells == {"KK": 1, "QQ": 1, "AKs": 0.25, "A5s": 1, "A4s": 1}
    assert grid.words == "21 combinations, 1.6% of all hands"

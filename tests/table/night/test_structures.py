import json
import re
from decimal import Decimal

import pytest

from feltwork.errors import InputError
from feltwork.files import decode_text
from feltwork.protocol.night import Level
from feltwork.table.night import structure
from feltwork.table.night.structure_text import as_text, from_text
from tests.support.paths import DATA

SAMPLES = DATA / "structures"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
CLEAN = (Level(10, 20, 0, Decimal(10), None, 5), Level(500, 1000, 100, Decimal(10)))


@pytest.mark.parametrize("minutes", [10, 30, 60, 120, 240, 480])
@pytest.mark.parametrize(("seats", "stack"), [(2, 100), (6, 1000), (10, 1500), (9, 1_000_000)])
def test_a_fitted_structure_reaches_its_end_in_the_time_asked_for(minutes, seats, stack):
    levels = structure.checked(structure.fitted(minutes, seats, stack))
    blinds = [level.big_blind for level in levels]
    assert blinds == sorted(set(blinds))
    assert stack / blinds[0] >= 20
    played = levels[:-4]  # the others are spare
    assert 0.85 <= sum(level.minutes + level.break_minutes for level in played) / minutes <= 1.15
    assert 15 <= seats * stack / played[-1].big_blind <= 27
    assert from_text(as_text(levels)) == levels


@pytest.mark.parametrize(
    "text",
    [
        "10/20, 10 min\nbreak 5 min\n500/1,000 ante 100, 10 min",
        "\r\n10 / 20   10 Minutes\r\n\r\n5 minute break\r\n500/1000/100\r\n",
        "Level 1: 10-20 for 10m\nBREAK: 5\nLevel 2: 500-1000 (ante 100)",
        "1. 10/20; 10 mins\n5-min break\n2. 500/1000, ante: 100",
        "Friday\nSmall blind\tBig blind\tAnte\tMinutes\n10\t20\t\t10\nBreak\t\t\t5\n500\t1,000\t100\t10",
        "SB,BB,Ante,Minutes,Remarks\n10.0,20.0,0.0,10.0,Rebuys\n,,,5.0,Break\n500.00,1000.00,100.0,10.0,",
        "Level;Duration;SB;BB;Ante\n1;10 min;10;20;0\nBreak;5 min;;;\n;;;;\n2;10;500;1000;100",
        "Poker, January 2, 2027\n€10/€20 (10 min)\nDinner break (5 min)\n500/1.000 ante 100",
        "Stack: 10,000\n10,20,0,10\nSB,BB,Ante,Minutes\nBreak,,,5\n500,1K,100,10\nTotal,,,25\nHave fun",
        "Level,Blinds,Notes,Remarks\n1,10/20 (10 min),Break after this,\n2,500/1000/100,,1 rebuy",
        "10/20, 10 min\nSB,BB,Ante,Minutes\n5 min break\n0.5k,1k,100,10",
        "Level,Blinds,Ante,Time,Break\n#1,10/20,-,0:10,5\n#2,500/1K,100,00:10:00,",
        "Time,SB,BB,Ante,Length,Notes\n19:00,10,20,,10,5 min break after\n19:15,500,1000,100,10,No break",
        "SB,BB,Ante,Minutes,Notes\n10,20,,10,Break after this\n,,,5,Break\n500,1000,100,10,Eat at the break",
        "Type,small_blind,big_blind,ante,duration_min\nPlay,10,20,0,10\nBreak,10,20,0,5\nPlay,500,1000,100,10",
        "| Level | Blinds | Ante | Time |\n|---|---|:-:|---|\n| 1 | 10 / 20 | | 10 min |\n"
        "| | **Break** | | 5 min |\n| 2 | 500 / 1 000 | 100 | 10 min |",
    ],
)
def test_a_structure_reads_as_hosts_type_it_or_paste_it(text):
    assert from_text(text) == CLEAN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("10/20, 10 min\n20 40 10", "Line 2: '20 40 10' is not a level"),
        ("10/20 10", "Line 1"),
        ("10/20\n20/40, 5 min", "Level 1: it needs one length"),
        ("1.000/2.000, 5 min", "Line 1: .*1.000.*two ways"),
        ("20 minute levels\n10/20\n20/40", "it needs one length"),
        ("1,25,50,15\n2,50,100,15", "Line 1: '1,25,50,15' is not a level"),
        ("First 10 20\n20/40, 5 min", "Line 1"),
        ("SB,BB,Min,Notes\n25,50,10,10 min break before this level", "a row of its own"),
        ("Level,SB,BB,Min\n1,25,50,15\nEnd of rebuys - break\n2,50,100,15", "how long"),
        ("Level,SB,BB,Min\n1,25,50,15\nBreak 1\n2,50,100,15", "how long"),
        pytest.param("SB,BB\n" + "1,2\n" * 4000, "too long", id="endless rows"),
        pytest.param("break" + "-" * 15_000 + "x,BB", "too long", id="an endless heading"),
        ("12.5/25, 5 min", "not whole"),
        ("SB,BB,Time\n10,20,19:00\n20,40,19:20", "when each level starts"),
        ("SB,BB,Length\n10,20,1:00", "Row 2, column C.*two ways"),
        ("SB,BB,Duration (seconds)\n10,20,900", "unknown heading"),
        ("SB,BB,Minutes\n500,1,000,15", "Row 2, column D.*no heading"),
        ("Level,SB,BB,Minutes\n1,10,20,30\n2,,,30", "Row 3, column B.*missing"),
        ("Level,SB,BB,Minutes\n1,10,20,30\nColour up,,,10", "Row 3"),
        ("Level,SB,BB,Minutes\n1,10,20,30\nBreak,,,", "how long"),
        ("Level,SB,BB,Minutes\n1,10,Lots,30", "'Lots' is not a big blind"),
        ("break 5\n10/20", "Line 1"),
        ("50/100/10, 5 min\n100/200/200", "Line 1: .* has a small ante"),
        ("10/20, 1 min\n" * 61, "61 levels"),
        ("SB\tBB\tMinutes\n10\t\t10", "Row 2, column B"),
        ("SB\tBB\tBounty\n10\t20\t10", "Bounty"),
        ("SB,BB,Minutes,Notes\n5,10,10,\n10,20,10,Break", "Row 3.*a row of its own"),
        ("", "0 levels"),
    ],
)
def test_what_is_no_structure_is_refused_with_its_line(text, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        from_text(text)
    first_sentence = re.split(r"\. [A-Z]", refusal.value.message)[0]
    assert all(quote.removesuffix("…") in text for quote in re.findall("'(.*?)'", first_sentence))


@pytest.mark.parametrize("name", [name for name in EXPECTED if name != "about"])
def test_structures_as_clubs_keep_them(name):
    levels = from_text(decode_text((SAMPLES / name).read_bytes(), name))
    for level, wanted in zip(levels, EXPECTED[name], strict=True):
        read = level.small_blind, level.big_blind, level.minutes, level.break_minutes, level.big_blind_ante
        assert [None if right is None else one for one, right in zip(read, wanted, strict=True)] == wanted
        assert level.ante == 0
    assert from_text(as_text(levels)) == levels


@pytest.mark.parametrize(
    ("text", "ante", "big_blind_ante"),
    [
        ("100/200 BB ante 200", 0, 200),
        ("100/200, big-blind ante: 100", 0, 100),
        ("100/200/200", 0, 200),
        ("SB,BB,Ante\n100,200,200", 0, 200),
        ("With a big blind ante\nSB,BB,Ante\n100,200,100", 0, 100),
        ("100/200/25", 25, 0),
        ("100/200 ante 200", 200, 0),
        ("SB,BB,Ante each\n100,200,200", 200, 0),
    ],
)
def test_an_ante_is_paid_by_all_or_by_the_big_blind(text, ante, big_blind_ante):
    levels = from_text(text)
    assert levels == (Level(100, 200, ante, big_blind_ante=big_blind_ante),)
    assert from_text(as_text(levels)) == levels


def test_a_note_of_a_break_keeps_its_level_and_blinds_alone_get_the_usual_length():
    noted = from_text("SB,BB,Notes\n1K,2K,Break after this level\n1.5M,3M,")
    assert as_text(noted) == "1,000/2,000, 15 min\nbreak 5 min\n1,500,000/3,000,000, 15 min"


@pytest.mark.parametrize(("seats", "small_blinds"), [(2, 0), (4, 1), (9, 2)])
def test_a_fitted_structure_has_a_big_blind_ante_that_suits_the_table(seats, small_blinds):
    first, *_, last = levels = structure.fitted(120, seats, 5000)
    assert (first.big_blind_ante, last.big_blind_ante) == (0, small_blinds * last.small_blind)
    assert not any(level.ante for level in levels)

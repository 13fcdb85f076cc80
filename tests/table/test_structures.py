from decimal import Decimal

import pytest

from feltwork.errors import InputError
from feltwork.protocol.night import Level
from feltwork.table import structure
from feltwork.table.structure_text import as_text, from_text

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
    ],
)
def test_a_structure_reads_as_hosts_type_it_or_paste_it(text):
    assert from_text(text) == CLEAN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("10/20, 10 min\n20 40 10", "Line 2: '20 40 10' is not a level"),
        ("10/20 10", "Line 1"),
        ("10/20\n20/40", "Level 1: it needs one length"),
        ("500/1.000, 5 min", "Line 1: .*1.000"),
        ("break 5\n10/20", "Line 1"),
        ("10/20, 1 min\n" * 61, "61 levels"),
        ("SB\tBB\tMinutes\n10\t\t10", "Line 2"),
        ("SB\tBB\tBounty\n10\t20\t10", "Bounty"),
        ("SB,BB,Minutes,Notes\n5,10,10,\n10,20,10,break after this", "Line 3 has both blinds and a break"),
        ("", "0 levels"),
    ],
)
def test_what_is_no_structure_is_refused_with_its_line(text, cause):
    with pytest.raises(InputError, match=cause):
        from_text(text)

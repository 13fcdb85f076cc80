import time
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from feltwork.errors import InputError
from feltwork.reports.start_time import now_in, read_start

NOON = datetime.now().replace(hour=12, minute=0, second=0, microsecond=0) + timedelta(days=1)


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("20:30", 510),
        ("8.30 PM", 510),
        ("at 8pm", 480),
        ("12:15 am", 735),
        ("9:00", 21 * 60),
        ("in 15 min", 15),
        ("2 hours", 120),
        (f"{NOON.date() + timedelta(days=2)} 12:00", 48 * 60),
    ],
)
def test_a_start_is_read_as_people_write_it(text, minutes):
    assert read_start(text, NOON) - NOON == timedelta(minutes=minutes)


@pytest.mark.parametrize(
    "text",
    ["20", "25:00", "13 pm", "soon", "2001-01-01 20:30", "9999-12-31 23:59", "0001-01-01 0:00", "9999 h"],
)
def test_one_that_is_unclear_past_or_too_far_ahead_is_refused(text):
    with pytest.raises(InputError):
        read_start(text, NOON)


def test_a_wait_keeps_its_length_when_the_clocks_change(monkeypatch):
    now = datetime(2030, 3, 31, 1, 30, tzinfo=ZoneInfo("Europe/Oslo"))
    monkeypatch.setattr(time, "time", now.timestamp)
    assert [read_start(text, now).timestamp() - now.timestamp() for text in ("2 h", "4:30")] == [7200] * 2


@pytest.mark.parametrize("zone", ["", "Nowhere/Town", "../x", "Europe", "x" * 999])
def test_an_unknown_zone_means_the_server_s(zone):
    assert now_in(zone).tzinfo is None

from datetime import datetime, timedelta

import pytest

from feltwork.errors import InputError
from feltwork.reports.start_time import read_start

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

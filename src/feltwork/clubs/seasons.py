"""Seasons, and the days that bound them."""

import re
from contextlib import suppress
from datetime import date, datetime

from msgspec.structs import replace

from feltwork.clubs.club import Club, Season
from feltwork.errors import InputError, LimitError, NotFoundError, quoted
from feltwork.table.user_text import name_key

ALL_TIME = Season("All time")
_MOST_SEASONS = 100
_IN_WORDS = ("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")
_YEARS = range(1971, 3000)


def read_day(text: str) -> date:
    """`2027-01-31`, `31 Jan 2027`, or any order of figures that can be read in one way only."""
    spaced = " ".join(re.split(r"[-/.,\s]+", text.strip()))
    day_first = ["%d %m %Y"] if "." in text else ["%d %m %Y", "%m %d %Y"]
    days = set()
    for form in ("%Y %m %d", *_IN_WORDS, *day_first):
        with suppress(ValueError):
            days.add(datetime.strptime(spaced, form).date())
    if len(days) > 1:
        raise InputError(f"{quoted(text)} may have the day or the month first. Write it as 2027-01-31.")
    if not days or (day := days.pop()).year not in _YEARS:
        raise InputError(f"{quoted(text)} is not a date. Write it as 2027-01-31.")
    return day


def day_text(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def span_text(season: Season) -> str:
    ends = (("from", season.first, date.min), ("to", season.last, date.max))
    return " ".join(f"{word} {day_text(day)}" for word, day, unbounded in ends if day != unbounded)


def find_season(club: Club, name: str, today: date) -> Season:
    """With no name, the last that has begun."""
    if not name:
        begun = [one for one in club.seasons if one.first <= today]
        return max(begun, key=lambda one: (one.last >= today, one.first), default=ALL_TIME)
    for season in (*club.seasons, ALL_TIME):
        if name_key(season.name) == name_key(name):
            return season
    raise NotFoundError(f"The club has no season called {quoted(name)}. Choose one from its page.")


def without_season(club: Club, name: str) -> Club:
    return replace(club, seasons=tuple(one for one in club.seasons if name_key(one.name) != name_key(name)))


def with_season(club: Club, season: Season) -> Club:
    if season.last < season.first:
        raise InputError("The season ends before it begins. Swap the two days.", field="last")
    if any(name_key(one.name) == name_key(season.name) for one in (*club.seasons, ALL_TIME)):
        raise InputError(f"There is a season called {season.name}. Choose another name.", field="name")
    if len(club.seasons) >= _MOST_SEASONS:
        raise LimitError(f"A club has room for {_MOST_SEASONS} seasons. Delete an old one.")
    return replace(club, seasons=tuple(sorted((*club.seasons, season), key=lambda one: one.first)))

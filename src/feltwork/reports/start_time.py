"""The time at which a tournament starts, as a host types it."""

import re
from datetime import datetime, timedelta

from feltwork.errors import InputError, quoted
from feltwork.protocol.zones import zone_named
from feltwork.reports.registry import OFF
from feltwork.room.lobby import require_start_ahead

_WAIT = re.compile(r"(?:in )?(\d{1,4}) ?(?:(m|mins?|minutes?)|h|hours?)")
_TIME = re.compile(r"(?:(2\d{3}-\d\d-\d\d)[ t])?(?:at )?(\d\d?)(?:[:.](\d\d))? ?([ap]m)?")


def now_in(zone: str) -> datetime:
    """By the server's clock if the zone is unknown. `start_text` names the one that was used."""
    return datetime.now(zone_named(zone))


def read_start(text: str, now: datetime) -> datetime | None:
    """`20:30`, `8.30 pm`, `2030-05-17 20:30` or `in 15 min`. A time is the next in the zone of `now`."""
    written = " ".join(text.lower().split())
    if written in ("", *OFF):
        return None
    if wait := _WAIT.fullmatch(written):
        seconds = int(wait[1]) * (60 if wait[2] else 3600)
        start = datetime.fromtimestamp(now.timestamp() + seconds, now.tzinfo)  # the clocks may change between
    else:
        start = _time_of_day(text, _TIME.fullmatch(written), now)
    require_start_ahead(int(start.timestamp()))
    return start


def _time_of_day(text: str, found: re.Match[str] | None, now: datetime) -> datetime:
    fault = InputError(f"{quoted(text)} is not a time. Give one such as 20:30, or a wait such as 15 min.")
    if not (found and (found[3] or found[4])) or (found[4] and not 1 <= int(found[2]) <= 12):
        raise fault
    day, hour, minute, half = found.groups()
    hours = int(hour) % 12 + 12 * (half == "pm") if half else int(hour)
    try:
        start = datetime.fromisoformat(f"{day or now.date()} {hours:02}:{minute or '00'}")
    except ValueError:
        raise fault from None
    start = start.replace(tzinfo=now.tzinfo)
    return start + timedelta(days=1) if start <= now and not day else start


def start_text(start: datetime, now: datetime) -> str:
    """With the zone and the wait, so that a misreading shows."""
    hours, minutes = divmod(round((start.timestamp() - now.timestamp()) / 60), 60)
    wait = f"{hours} h {minutes} min" if hours else f"{minutes} min"
    return f"It starts on {start.astimezone(now.tzinfo):%A at %H:%M %Z}, which is in {wait}."

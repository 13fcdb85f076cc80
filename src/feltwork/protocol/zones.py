"""The time zone that a request names."""

from zoneinfo import ZoneInfo


def zone_named(name: str) -> ZoneInfo | None:
    """None, which stands for this computer's, if it is unknown."""
    try:
        return ZoneInfo(name)
    except (LookupError, ValueError, OSError):
        return None

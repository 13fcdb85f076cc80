"""A tournament of many tables that lacks only its host, whom a face plays."""

from tests.support.guests import Guest
from tests.support.scenes import NAMES

LEVELS = "10/20, 15 min\n20/40"


def with_entrants(server, host, others, seats, **tournament):
    """Its id. The others have entered and gone."""
    link = host.make_table("holdem", seats=seats, tournament={"levels": LEVELS, "entrants": 40} | tournament)
    for name in [*NAMES[1:], *(f"Guest {number}" for number in range(others))][:others]:
        Guest(server, name).sit(link).close()
    return link

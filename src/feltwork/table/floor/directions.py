"""Tells a viewer of one of a tournament's tables that they belong at another."""

from feltwork.errors import InputError
from feltwork.games.narration import listed
from feltwork.protocol.messages import Moved, Watch
from feltwork.table.night_state import table_id
from feltwork.table.state import Member, Table
from feltwork.table.user_text import whole_number

_WHY = {
    "drawn": "You have drawn a seat at table {}.",
    "balanced": "You have moved to table {}, to keep the tables even.",
    "broken": "Your table has been broken up. You have moved to table {}.",
    "final": "You have reached the final table.",
}


def directions(roster: Table, at: int, member: Member | None) -> Moved | Watch | None:
    """For a viewer of table `at`, or of the roster if that is 0. `member` is their entry, if any."""
    in_use = roster.tournament.in_use if roster.tournament and not roster.night_is_over else ()
    if in_use and member and member.stack and member.table:
        if member.table == at:
            return None
        return Moved(table_id(roster.id, member.table), _WHY[member.why_moved].format(member.table))
    if not in_use or at in in_use:
        return None
    why = f"Table {at} has been broken up. " if at else ""
    return Watch(table_id(roster.id, in_use[0]), f"{why}You are watching {_called(roster, in_use[0])}.")


def to_watch(roster: Table, player: str | None, argument: str) -> Moved | Watch:
    """The answer to `watch 3`."""
    in_use = roster.tournament.in_use if roster.tournament else ()
    if not in_use:
        raise InputError("There is no other table to watch.")
    if (number := whole_number(argument, "watch 2")) not in in_use:
        raise InputError(f"Nobody plays at table {number}. Choose {listed(list(map(str, in_use)), 'or')}.")
    member = roster.member(player)
    if member and member.stack and member.table == number:
        return back_to_seat(roster, member)
    return Watch(table_id(roster.id, number), f"You are watching {_called(roster, number)}.")


def back_to_seat(roster: Table, member: Member) -> Moved:
    return Moved(table_id(roster.id, member.table), f"You are back at your seat, at table {member.table}.")


def _called(roster: Table, number: int) -> str:
    return (
        "the final table" if roster.tournament and len(roster.tournament.in_use) == 1 else f"table {number}"
    )

"""Wiping a history, undoing that, and making it final."""

from collections import Counter

from feltwork.errors import DamagedError, InputError
from feltwork.games.narration import counted
from feltwork.history.imported_rounds import likeness_of
from feltwork.protocol.history import Wiped
from feltwork.store.imports import Imports
from feltwork.store.rounds import RoundRow
from feltwork.store.wiped_rounds import WipedRounds


def wipe(wiped: WipedRounds) -> Wiped:
    rounds = wiped.wipe(wiped.last_wipe() + 1)
    if not rounds:
        return Wiped(0, "Your history is empty, so nothing was wiped.")
    return Wiped(rounds, f"Wiped {counted(rounds, 'round')}. Your chips are as they were.")


def undo(wiped: WipedRounds, imports: Imports) -> Wiped:
    """The last wipe's rounds get their numbers back, and any that came since follow them."""
    if not (last := wiped.last_wipe()):
        raise InputError("There is no wipe to undo: no wiped rounds are kept.", "nothing_wiped")
    may_be_copies = imports.count_rounds()
    since, restored = wiped.wipe(last + 1), Counter[bytes | None]()

    def note(row: RoundRow) -> bool:
        if may_be_copies:
            restored[_likeness(row)] += 1
        return True

    def is_no_copy(row: RoundRow) -> bool:
        """An export that was imported after the wipe would otherwise count every round twice."""
        if not (row.imported and (likeness := _likeness(row))):
            return True
        restored[likeness] -= 1
        return restored[likeness] < 0

    rounds = wiped.put_back(last, note)
    copies = since - wiped.put_back(last + 1, is_no_copy)
    replaced = f", in place of {counted(copies, 'imported round')}" if copies > 0 else ""
    return Wiped(rounds, f"Brought back {counted(rounds, 'round')}{replaced}.")


def erase(wiped: WipedRounds, imports: Imports) -> Wiped:
    rounds = wiped.erase()
    imports.forget_empty()
    return Wiped(rounds, f"Erased {counted(rounds, 'wiped round')} for good.")


def _likeness(row: RoundRow) -> bytes | None:
    try:
        return likeness_of(row)
    except DamagedError:
        return None

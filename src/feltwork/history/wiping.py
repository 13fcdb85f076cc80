"""Taking rounds out of a history, all of them or one import's; undoing that; and making it final."""

from collections.abc import Container
from contextlib import suppress

from feltwork.errors import DamagedError, InputError, NotFoundError
from feltwork.games.narration import counted
from feltwork.history.imported_rounds import Likenesses, likeness_of
from feltwork.history.played_round import is_from_site
from feltwork.protocol.history import Wiped
from feltwork.store.imports import Imports
from feltwork.store.rounds import WATCHED, RoundRow
from feltwork.store.wiped_rounds import WipedRounds


def wipe(wiped: WipedRounds) -> Wiped:
    rounds = wiped.wipe(wiped.last_wipe() + 1)
    if not rounds:
        return Wiped(0, "Your history is empty, so nothing was wiped.")
    return Wiped(rounds, f"Wiped {counted(rounds, 'round')}. Your chips are as they were.")


def take_out(wiped: WipedRounds, imports: Imports, number: int) -> Wiped:
    """It is a wipe of that import alone. Later rounds move down, so that the numbers have no gap."""
    if not 0 < number < 2**31 or (first := imports.first_round(number)) is None:
        raise NotFoundError(f"There is no import {number} in your history. Choose one that it lists.")
    this = wiped.last_wipe() + 1
    moved = wiped.wipe(this, above=first - 1, only_import=number)
    rounds = moved - wiped.put_back(this + 1, lambda row: True)
    return Wiped(rounds, f"Took out the {counted(rounds, 'round')} of that import.")


def undo(wiped: WipedRounds, imports: Imports) -> Wiped:
    """The last wipe's rounds come back before any that came since. Of those, imported copies go."""
    if not (last := wiped.last_wipe()):
        raise InputError("There is no wipe to undo: no wiped rounds are kept.", "nothing_wiped")
    first = imports.first_round_after(number) if (number := wiped.only_import(last)) else 1
    restored = _Restored() if first and imports.count_rounds() else None
    since = wiped.wipe(last + 1, above=first - 1) if first else 0
    rounds = wiped.put_back(last, lambda row: not restored or restored.note(row))
    copies = since - wiped.put_back(last + 1, lambda row: not (restored and restored.has_copy_of(row)))
    if restored and restored.played_since:
        rounds -= drop_watched(wiped, imports, restored.played_since)
    replaced = f", in place of {counted(copies, 'imported round')}" if copies > 0 else ""
    return Wiped(rounds, f"Brought back {counted(rounds, 'round')}{replaced}.")


def drop_watched(wiped: WipedRounds, imports: Imports, played: Container[str | None]) -> int:
    """The watched copies of these hands go for good. Returns how many there were."""
    if numbers := [number for identity, number in imports.watched().items() if identity in played]:
        aside = wiped.last_wipe() + 1
        wiped.wipe(aside, above=min(numbers) - 1)
        wiped.put_back(aside, lambda row: not (row.outcome == WATCHED and row.identity in played))
    return len(numbers)


def erase(wiped: WipedRounds, imports: Imports) -> Wiped:
    rounds = wiped.erase()
    imports.forget_empty()
    return Wiped(rounds, f"Erased {counted(rounds, 'wiped round')} for good.")


class _Restored:
    """A file that was imported after the wipe would otherwise count its rounds twice."""

    def __init__(self) -> None:
        self._likenesses, self._outcomes = Likenesses(), dict[str | None, str]()
        self.played_since = set[str | None]()  # the hands that come back as watched

    def note(self, row: RoundRow) -> bool:
        self._outcomes[row.identity] = row.outcome
        with suppress(DamagedError):
            self._likenesses.add(row, likeness_of(row))
        return True

    def has_copy_of(self, row: RoundRow) -> bool:
        """Each round accounts for one copy. A hand that was played is no copy of one that was watched."""
        if row.identity and (outcome := self._outcomes.get(row.identity)):
            if outcome == WATCHED != row.outcome:
                self.played_since.add(row.identity)
            return row.identity not in self.played_since
        with suppress(DamagedError):
            if row.imported and (rivals := self._likenesses.rivals(is_own=not is_from_site(row))):
                rivals[key := self._likenesses.key(row, likeness_of(row))] -= 1
                return rivals[key] >= 0
        return False

"""A view on its way to a socket: whole, or as its difference from the one before."""

from collections.abc import Callable
from decimal import Decimal
from functools import cache, cached_property
from itertools import compress, count
from operator import is_not
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict, astuple, fields, replace

from feltwork.protocol.messages import Fields, ViewChanges, encode
from feltwork.protocol.views import Event, OwnPart, Seat, View

_Struct = TypeVar("_Struct", bound=Struct)
_SHORT = frozenset({str, int, bool, type(None)})


class SharedView:
    """One moment's public view, compared and encoded once. Each viewer's part is laid over it."""

    def __init__(self, public: View) -> None:
        self.public = public
        self._differences: dict[int, tuple[View, ViewChanges]] = {}  # as a rule, all saw the same one last

    def whole(self, own: OwnPart) -> bytes:
        view, encoded = own.laid_over(self.public), self._encoded_parts
        seats = [encoded.get(id(seat), seat) for seat in view.seats]
        events = [encoded.get(id(event), event) for event in view.events]
        table = encoded.get(id(view.table), view.table)
        return encode(replace(view, seats=seats, events=events, table=table))

    def changes(self, old: View, was: OwnPart, own: OwnPart, serial: int) -> bytes:
        """For a viewer who last got the part `was`, over the public view `old`."""
        public, you = self.public, own.view.get("you")
        _, shared = self._differences.get(id(old)) or self._compare_with(old)
        view, seats, table, events = shared.view, shared.seats, shared.table, shared.events
        is_onlooker = own == was and shared.events_kept is None and not (table or you in seats)
        if is_onlooker and own.view.keys().isdisjoint(view) and "seats" not in view:
            return encode(replace(shared, serial=serial))
        kept = len(old.events) if shared.events_kept is None else 0
        has_events = own.events is not was.events
        # Someone who sits down, say, has another part in what stays. That is rare, and worked out in full.
        is_retold = has_events and kept and _is_retold(was, own, kept)
        if is_retold or you != was.view.get("you") or "seats" in view:
            return encode(replace(_difference(was.laid_over(old), own.laid_over(public)), serial=serial))
        if own.view != was.view or not own.view.keys().isdisjoint(view):
            view = _with_own(view, public, was.view, own.view)
        if you is not None and (own.seat != was.seat or not own.seat.keys().isdisjoint(seats.get(you) or ())):
            seats = seats | {you: _with_own(seats.get(you) or {}, public.seats[you], was.seat, own.seat)}
            if not seats[you]:
                del seats[you]  # a client could take that for an empty seat
        if own.table != was.table or (table and own.table):
            table = _with_own(table, public.table, was.table, own.table)
        told: list[Any] = list(map(own.events.get, count(kept), events)) if has_events or not kept else events
        return encode(ViewChanges(serial, view, seats, table, shared.events_kept, told))

    @cached_property
    def _encoded_parts(self) -> dict[int, Raw]:
        public = self.public
        return {id(part): Raw(encode(part)) for part in (*public.seats, *public.events, public.table)}

    def _compare_with(self, old: View) -> tuple[View, ViewChanges]:
        return self._differences.setdefault(id(old), (old, _difference(old, self.public)))


def _difference(old: View, new: View) -> ViewChanges:
    seats: dict[int, Fields | None] = {}
    if by_seat := len(old.seats) == len(new.seats):
        for at in compress(count(), map(is_not, old.seats, new.seats)):
            if (seat := new.seats[at]) is None:
                seats[at] = None
            elif changed := _changed(old.seats[at], seat):
                seats[at] = changed
    rest = replace(new, seats=(old if by_seat else new).seats, table=old.table, events=old.events)
    table = _changed(old.table, new.table) if new.table and new.table is not old.table else {}
    goes_on = new.events[: len(old.events)] == old.events
    events = list(map(Raw, map(encode, new.events[len(old.events) if goes_on else 0 :])))
    return ViewChanges(0, _changed(old, rest), seats, table, None if goes_on else 0, events)


def _changed(old: Struct | None, new: Struct) -> dict[str, Any]:
    """Long values are encoded here, once for all viewers."""
    if old is None:
        return asdict(new)
    changes, before, after = {}, astuple(old), astuple(new)
    for at in compress(count(), map(is_not, before, after)):  # most values are the very same objects
        if (value := after[at]) != before[at]:
            changes[new.__struct_fields__[at]] = value if type(value) in _SHORT else Raw(encode(value))
    return changes


def _is_retold(was: OwnPart, own: OwnPart, kept: int) -> bool:
    """Whether events that stay for everyone else are other ones for this viewer."""
    added = own.events.keys() - was.events
    return min(added, default=kept) < kept or not was.events.items() <= own.events.items()


def _with_own(changes: Fields, public: Struct | None, was: dict[str, Any], own: dict[str, Any]) -> Fields:
    """The changes of a public struct, for a viewer who has values of their own for some of its fields."""
    changes = changes | own
    for name, value in was.items():
        if name not in own:
            changes[name] = getattr(public, name)
        elif own[name] == value:
            del changes[name]
    return changes


def with_changes(view: View, changes: ViewChanges) -> View:
    """The view that follows. Raises `msgspec.DecodeError` if they cannot be read."""
    view = _updated(view, changes.view)
    seats = list(view.seats)
    for at, given in changes.seats.items():
        seats[at] = None if given is None else _updated(seats[at] or Seat("", Decimal()), given)
    events = view.events[: changes.events_kept] + tuple(map(_decode_event, changes.events))
    table = view.table and _updated(view.table, changes.table)
    return replace(view, seats=tuple(seats), events=events, table=table)


def _updated(old: _Struct, given: Fields) -> _Struct:
    readers = _readers(type(old))
    return replace(old, **{name: readers[name](raw) for name, raw in given.items() if name in readers})


@cache
def _readers(kind: type[Struct]) -> dict[str, Callable[[Raw], Any]]:
    return {field.name: _reader(field.type) for field in fields(kind)}


def _reader(kind: object) -> Callable[[Raw], Any]:
    return msgspec.json.Decoder(kind, float_hook=Decimal).decode


_decode_event = _reader(Event)

"""A view told as its difference from the one before, for clients that ask for that."""

from collections.abc import Callable
from decimal import Decimal
from functools import cache
from itertools import compress
from operator import ne
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import fields, replace

from feltwork.protocol.messages import NO_FIELDS, ViewChanges, encode
from feltwork.protocol.views import Event, Seat, View

_Struct = TypeVar("_Struct", bound=Struct)


class ViewEncoder:
    """For the views of one moment. They share most of their parts, and each part is encoded once."""

    def __init__(self) -> None:
        # By the ids of the parts, which each entry keeps alive.
        self._encoded: dict[tuple[int, int], tuple[Raw, object, object]] = {}

    def whole(self, view: View) -> bytes:
        part = self._part
        seats, events = [part(None, one) for one in view.seats], [part(None, one) for one in view.events]
        return encode(replace(view, seats=seats, events=events, table=part(None, view.table)))

    def changes(self, old: View, new: View, serial: int) -> bytes:
        changed, part = _changed_fields(old, new), self._part
        seats, kept, events, table = {}, None, [], NO_FIELDS
        if len(old.seats) == len(new.seats) and changed.pop("seats", None):
            for at in compress(range(len(new.seats)), map(ne, old.seats, new.seats)):
                seats[at] = part(old.seats[at], new.seats[at])
        if changed.pop("events", None) is not None:
            kept = len(old.events) if new.events[: len(old.events)] == old.events else 0
            events = [part(None, event) for event in new.events[kept:]]
        if old.table and new.table and changed.pop("table", None):
            table = part(old.table, new.table)
        return encode(ViewChanges(serial, changed, seats, table, kept, events))

    def _part(self, old: Struct | None, new: Struct | None) -> Raw:
        """The fields that differ, or all of `new` if either is None."""
        if (known := self._encoded.get(key := (id(old), id(new)))) is None:
            part = new if old is None or new is None else _changed_fields(old, new)
            known = self._encoded[key] = (Raw(encode(part)), old, new)
        return known[0]


def _changed_fields(old: Struct, new: Struct) -> dict[str, Any]:
    return _comparer(type(new))(old, new)


@cache
def _comparer(kind: type[Struct]) -> Callable[[Struct, Struct], dict[str, Any]]:
    """Written out field by field, as `dataclasses` writes its methods: a loop takes thrice as long."""
    test = "if old.{0} is not new.{0} and old.{0} != new.{0}: changed['{0}'] = new.{0}"
    lines = ["def compare(old, new):", "changed = {}", *map(test.format, kind.__struct_fields__)]
    made: dict[str, Callable[[Struct, Struct], dict[str, Any]]] = {}
    exec("\n    ".join([*lines, "return changed"]), made)
    return made["compare"]


def with_changes(view: View, changes: ViewChanges) -> View:
    """The view that follows. Raises `msgspec.DecodeError` if they cannot be read."""
    view = _updated(view, changes.view)
    seats = list(view.seats)
    for at, part in changes.seats.items():
        seat, given = seats[at], _decode_fields(part)
        seats[at] = _decode_seat(part) if seat is None or given is None else _updated(seat, given)
    events = view.events[: changes.events_kept] + tuple(map(_decode_event, changes.events))
    table = view.table and _updated(view.table, _decode_fields(changes.table) or {})
    return replace(view, seats=tuple(seats), events=events, table=table)


def _updated(old: _Struct, given: dict[str, Raw]) -> _Struct:
    readers = _readers(type(old))
    return replace(old, **{name: readers[name](raw) for name, raw in given.items() if name in readers})


@cache
def _readers(kind: type[Struct]) -> dict[str, Callable[[Raw], Any]]:
    return {field.name: _reader(field.type) for field in fields(kind)}


def _reader(kind: object) -> Callable[[Raw], Any]:
    return msgspec.json.Decoder(kind, float_hook=Decimal).decode


_decode_fields, _decode_seat, _decode_event = map(_reader, (dict[str, Raw] | None, Seat | None, Event))

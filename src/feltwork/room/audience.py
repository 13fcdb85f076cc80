"""Who is connected to a table, and how each of them gets their view."""

from collections.abc import Collection
from typing import Protocol

from feltwork.protocol import Message, OwnPart
from feltwork.protocol.view_changes import SharedView
from feltwork.room.moves_ahead import MovesAhead
from feltwork.table import Actor, Table, Views
from feltwork.table.people.removing import STRANGERS
from feltwork.table.surroundings import concerned


class Viewer(Protocol):
    """One open connection. No call may block."""

    def show(self, shared: SharedView, own: OwnPart) -> None: ...

    def send(self, message: Message) -> None: ...

    def drop(self) -> None:
        """Close the connection, so that its client connects again and reloads the table."""


class Audience:
    """Whatever changes who is here returns the players whose views change with that."""

    def __init__(self) -> None:
        self.viewers: dict[Viewer, str | None] = {}  # each with its player's id
        self.people: tuple[Actor, ...] = ()  # each of them once

    def expect(self, table: Table, person: Actor | None) -> set[str]:
        """Before their viewer is added, so that its first view has them in it."""
        person = person or STRANGERS
        return self._become(table, {one.id: one for one in (*self.people, person)}.values())

    def rename(self, table: Table, person: Actor) -> set[str]:
        return self.expect(table, person) if person.id in self.viewers.values() else set()

    def remove(self, table: Table, viewer: Viewer) -> set[str]:
        if viewer not in self.viewers or (gone := self.viewers.pop(viewer)) in self.viewers.values():
            return set()
        return self._become(table, [one for one in self.people if one.id != (gone or STRANGERS.id)])

    def clear(self) -> list[Viewer]:
        viewers, self.viewers, self.people = list(self.viewers), {}, ()
        return viewers

    def show(self, views: Views, ahead: MovesAhead, only: Collection[str] | None = None) -> None:
        shared, choices = SharedView(views.public), ahead.choices
        for viewer, player_id in list(self.viewers.items()):
            if only is None or player_id in only:
                own = views.own(player_id)
                viewer.show(shared, ahead.shown(player_id, own) if player_id in choices else own)

    def _become(self, table: Table, people: Collection[Actor]) -> set[str]:
        before, self.people = self.people, tuple(people)
        return set(filter(None, concerned(table, before, self.people)))

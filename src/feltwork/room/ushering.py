"""Sends a tournament's viewers to the tables where they belong."""

from collections.abc import Iterable

from feltwork.room.audience import Viewer
from feltwork.room.live import LiveTable
from feltwork.table import Member, Table
from feltwork.table.floor.directions import back_to_seat, directions
from feltwork.table.night.stages import tournament_of


class Usher:
    def __init__(self) -> None:
        self._sent_to: dict[Viewer, str] = {}  # so that each is told once
        # Players who have chosen to watch another table, each with their entry as it was then.
        self._visiting: dict[Viewer, Member] = {}

    def welcome(self, roster: Table, live: LiveTable, viewer: Viewer, *, only_watching: bool) -> None:
        member = roster.member(live.viewers[viewer])
        if only_watching and member and member.stack and member.table != _number(live):
            self._visiting[viewer] = member
        self._direct(roster, _number(live), viewer, member)

    def forget(self, viewer: Viewer) -> None:
        self._sent_to.pop(viewer, None)
        self._visiting.pop(viewer, None)

    def direct(self, roster: Table, tables: Iterable[LiveTable]) -> None:
        members = {member.id: member for member in roster.members}
        for live in tables:
            for viewer, player_id in list(live.viewers.items()):
                self._direct(roster, _number(live), viewer, members.get(player_id or ""))

    def call_back(self, roster: Table, table: Table) -> None:
        """Nobody misses their turn by watching another table."""
        if self._visiting and table.running:
            asked = {one.id: one for seat in table.game.to_act(table.round) if (one := table.seats[seat])}
            for viewer, member in list(self._visiting.items()):
                if member.id in asked:
                    del self._visiting[viewer]
                    self._sent_to[viewer] = table.id
                    viewer.send(back_to_seat(roster, asked[member.id]))

    def _direct(self, roster: Table, at: int, viewer: Viewer, member: Member | None) -> None:
        if visitor := self._visiting.get(viewer):
            if (
                member
                and member.stack
                and member.table == visitor.table
                and at in tournament_of(roster).in_use
            ):
                return
            del self._visiting[viewer]
        if (message := directions(roster, at, member)) is None:
            self._sent_to.pop(viewer, None)
        elif self._sent_to.get(viewer) != message.table:
            self._sent_to[viewer] = message.table
            viewer.send(message)


def _number(live: LiveTable) -> int:
    return live.table.part.number if live.table.part else 0

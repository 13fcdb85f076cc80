"""A roster and its tables, while one step of the tournament is worked out."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from feltwork.table.night.part import part_of
from feltwork.table.night.stages import tournament_of
from feltwork.table.night_state import Part, table_id
from feltwork.table.state import Member, Table, TableOf, with_news, with_seat

# What the host chooses for all tables at once.
SETTINGS = ("private", "host", "barred", "clock", "time_bank", "coach", "paused")


def marked(table: Table, **changes: Any) -> Table:
    return replace(table, part=replace(part_of(table), **changes))


def settings_of(roster: Table) -> dict[str, Any]:
    return {name: getattr(roster, name) for name in SETTINGS}


class Floor:
    """Tables go by their numbers, from 1. One that has been broken up stays, with no players."""

    def __init__(self, roster: Table, tables: Sequence[Table]) -> None:
        self.roster = roster
        self.tables = dict(enumerate(tables, 1))
        self._entries: tuple[Member | None, ...] = ()  # those that `_players` was made from
        self._players: dict[int, list[Member]] = {}

    def stage(self, number: int) -> str:
        return part_of(self.tables[number]).stage

    def at_stage(self, *stages: str) -> list[int]:
        return [number for number in self.tables if self.stage(number) in stages]

    def mark(self, number: int, **changes: Any) -> None:
        self.tables[number] = marked(self.tables[number], **changes)

    def tell(self, number: int, news: str) -> None:
        self.tables[number] = with_news(self.tables[number], news)

    def players(self) -> dict[int, list[Member]]:
        """Who is still in, at each table that is in use."""
        if self._entries is not self.roster.seats:
            found: dict[int, list[Member]] = {}
            for member in self.roster.seats:
                if member and member.stack and member.table:
                    found.setdefault(member.table, []).append(member)
            self._entries, self._players = self.roster.seats, dict(sorted(found.items()))
        return self._players

    def seat(self, member: Member) -> int | None:
        """Where an entrant sits at their table. Whoever is out loses their seat at its next deal."""
        return self.tables[member.table].seat_of(member.id) if member.table else None

    def put(self, number: int, seat: int, member: Member | None) -> None:
        if self.tables[number].seats[seat] != member:
            self.tables[number] = with_seat(self.tables[number], seat, member)

    def clear(self, number: int) -> None:
        table = self.tables[number]
        empty = (None,) * len(table.seats)
        self.tables[number] = replace(table, seats=empty, round=None, dealt=(), unattended=(), blinds=None)
        self.mark(number, stage="ready", hands=0)

    def spare_table(self, besides: Sequence[int]) -> int:
        """One that was broken up, or else a new one."""
        roster = self.roster
        number = min(set(range(1, len(self.tables) + 2)) - set(besides))
        if number not in self.tables:
            self.tables[number] = TableOf(
                id=table_id(roster.id, number),
                version=0,
                game_name=roster.game_name,
                rules=roster.rules,
                mix=roster.mix.afresh(),
                bombs=roster.bombs.afresh() if tournament_of(roster).in_use else roster.bombs,
                buy_in=roster.buy_in,
                seats=(None,) * tournament_of(roster).table_size,
                part=Part(roster.id, number),
                roster=roster,
                **settings_of(roster),
            )
        return number

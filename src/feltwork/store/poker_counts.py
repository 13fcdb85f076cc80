"""Keeps what is summed of each poker hand. It all follows from the hand's round, and goes when that does."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple
from sqlalchemy import Connection, Exists, Select, Table, delete, exists, func, insert, select

from feltwork.chips import Chips
from feltwork.store.database import Database, execute_each
from feltwork.store.players import writing_for
from feltwork.store.rounds import ROUND_ROWS, NewRound, RoundRow, read_rounds
from feltwork.store.schema import lacks_counts, poker_decisions, poker_seats, poker_stakes, rounds

OWN = ""  # in place of an opponent's name
HANDS_A_COMMIT = 100
_MARK = "UPDATE rounds SET counted = ?, grades = coalesce(?, grades) WHERE player_id = ? AND number = ?"


class Stakes(NamedTuple):
    unit: str
    game: str
    betting: str  # no, pot or fixed limit
    big: Chips  # the big blind, or else the smallest bet; 0 in tournaments, where it keeps changing
    small: Chips


class SeatCount(Struct, frozen=True, array_like=True, gc=False):
    seat: int  # by its relation to the button
    opponent: str
    chances: int  # a bit for each frequency in whose denominator the hand counts
    taken: int  # and in whose numerator
    net: Chips
    luck: Chips  # what an all-in gave beyond its worth
    net_blinds: float
    luck_blinds: float
    staked_blinds: float | None = None  # the player's own, if they made a decision with known cards
    graded: int | None = None  # with that: the version of the coach that graded the hand, or 0


class DecisionCount(Struct, frozen=True, array_like=True, gc=False):
    seat: int
    spot: str
    loss: float  # in big blinds
    graded: int


class HandCount(Struct, frozen=True, array_like=True, gc=False):
    """One without seats counts in no total."""

    stakes: Stakes | None = None
    start: int = 0  # the code of the player's own starting hand
    seats: tuple[SeatCount, ...] = ()
    decisions: tuple[DecisionCount, ...] = ()
    grades: str | None = None
    counted: bool | None = True  # None: it is to be counted again. False: it cannot be


class PokerCounts:
    def __init__(self, database: Database, player_id: str) -> None:
        self._database, self._player_id = database, player_id
        self._theirs = rounds.c.player_id == player_id

    def lacking(self) -> tuple[int, int]:
        """How many hands wait to be counted, and how many cannot be."""
        query = select(func.count(), func.count(rounds.c.counted)).where(self._theirs, lacks_counts)
        ((lacking, left_out),) = self._database.rows(query)
        return lacking - left_out, left_out

    def waiting(self) -> list[RoundRow]:
        """The next of those, the last to enter the history first."""
        query = ROUND_ROWS.where(self._theirs, lacks_counts, rounds.c.counted.is_(None))
        return read_rounds(self._database, query.order_by(rounds.c.number.desc()).limit(HANDS_A_COMMIT))

    def keep(self, counted: Iterable[tuple[int, NewRound, HandCount]]) -> None:
        """By number, with the round as it was read. One that has changed or gone since is passed over."""
        hands, me = {number: (read, count) for number, read, count in counted}, self._player_id
        as_stored = select(*rounds.c["number", "document", "grades"]).where(
            self._theirs, rounds.c.number.in_(hands)
        )
        with writing_for(self._database, me) as connection:
            current = {
                number: hands[number]
                for number, *stored in connection.execute(as_stored)
                if stored == [hands[number][0].document, hands[number][0].grades]
            }
            if not current:
                return
            ids = self._ids(connection, {count.stakes for _, count in current.values() if count.stakes})
            for table, part in ((poker_seats, "seats"), (poker_decisions, "decisions")):
                connection.execute(delete(table).where(table.c.player_id == me, table.c.number.in_(current)))
                rows = [
                    (me, number, place, ids[count.stakes], read.finished_at, count.start, *astuple(one))
                    for number, (read, count) in current.items()
                    for place, one in enumerate(getattr(count, part))
                ]
                _insert(connection, table, rows)
            marks = [(count.counted, count.grades, me, number) for number, (_, count) in current.items()]
            execute_each(connection, _MARK, marks)

    def stakes(self) -> dict[int, Stakes]:
        """Those at which the history has hands, by their ids."""
        rows = self._database.rows(self._all_stakes().where(self._is_played()))
        return {id: Stakes(*stakes) for id, *stakes in rows}

    def forget_unplayed_stakes(self) -> None:
        with writing_for(self._database, self._player_id) as connection:
            theirs = poker_stakes.c.player_id == self._player_id
            connection.execute(delete(poker_stakes).where(theirs, ~self._is_played()))

    def _ids(self, connection: Connection, wanted: Collection[Stakes]) -> dict[Stakes | None, int]:
        ids: dict[Stakes | None, int] = {
            Stakes(*stakes): id for id, *stakes in connection.execute(self._all_stakes())
        }
        for stakes in sorted(set(wanted).difference(ids)):
            ids[stakes] = max(ids.values(), default=0) + 1
            row = {"player_id": self._player_id, "id": ids[stakes], **stakes._asdict()}
            connection.execute(insert(poker_stakes).values(row))
        return ids

    def _all_stakes(self) -> Select[*tuple[Any, ...]]:
        columns = poker_stakes.c[("id", *Stakes._fields)]
        return select(*columns).where(poker_stakes.c.player_id == self._player_id)

    def _is_played(self) -> Exists:
        seats = poker_seats.c
        return exists().where(
            seats.player_id == self._player_id, seats.opponent == OWN, seats.stakes == poker_stakes.c.id
        )


def _insert(connection: Connection, table: Table, rows: Sequence[tuple[object, ...]]) -> None:
    own = SeatCount if table is poker_seats else DecisionCount
    names = ("player_id", "number", "place", "stakes", "time", "start", *own.__struct_fields__)
    if rows:
        blanks = ", ".join("?" * len(names))
        execute_each(connection, f"INSERT INTO {table.name} ({', '.join(names)}) VALUES ({blanks})", rows)

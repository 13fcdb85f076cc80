"""Sums of a player's counted poker hands. Each reads one index, in its order, and no document."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import BigInteger, ColumnElement, Select, Table, cast, func, literal_column, select

from feltwork.store.database import Database, Rows
from feltwork.store.poker_counts import OWN
from feltwork.store.schema import poker_decisions, poker_seats

_Query: TypeAlias = Select[*tuple[Any, ...]]

_seats, _decisions = poker_seats.c, poker_decisions.c
_AMOUNTS = ("net", "luck", "net_blinds", "luck_blinds")
_HOUR = 3600
_SAMPLED_EVERY, _OFTEN = 997, 10
# Left alone, PostgreSQL reads the whole table and sorts it on disk, which takes three times as long.
_BY_THE_INDEX = "SET LOCAL enable_seqscan = off; SET LOCAL enable_sort = off; SET LOCAL jit = off"


class Selection(NamedTuple):
    stakes: Sequence[int] | None = None  # their ids
    seat: int | None = None
    since: int | None = None
    before: int | None = None
    starts: Sequence[int] | None = None
    start_factor: int = 0  # which divides the starting hand's code


class SpotSum(NamedTuple):
    spot: str
    decisions: int
    mistakes: int
    loss: float


class PokerSums:
    def __init__(self, database: Database, player_id: str, selection: Selection) -> None:
        self._database, self._player_id, self._selection = database, player_id, selection

    def hands_by_stakes(self, whose: str) -> dict[int, int]:
        query = self._of(whose, _seats.stakes, func.count()).group_by(_seats.stakes)
        return {row[0]: row[1] for row in self._read(query)}

    def sums(self, whose: Sequence[str], by: str, bits: int, *, in_chips: bool) -> Rows:
        """By a column and the stakes: hands, net, luck, squared big blinds, and each bit's chances and times.

        Hands that went alike are next to each other in the index, so their bits are taken apart only once.
        """
        alike = _seats["opponent", "stakes", "seat", "chances", "taken"]
        net, luck = _seats["net", "luck"] if in_chips else _seats["net_blinds", "luck_blinds"]
        amounts = [
            func.sum(net).label("net"),
            func.coalesce(func.sum(luck).filter(luck != 0), 0).label("luck"),  # few hands have any
            func.sum(_seats.net_blinds * _seats.net_blinds).label("squares"),
        ]
        groups = (
            self._select(poker_seats, *alike, func.count().label("hands"), *amounts)
            .where(_seats.opponent.in_(whose))
            .group_by(*alike)
            .subquery()
        )
        counts = [
            func.sum(groups.c.hands * flags.bitwise_rshift(bit).bitwise_and(1))
            for flags in (groups.c.chances, groups.c.taken)
            for bit in range(bits)
        ]
        totals = [func.sum(groups.c[name]) for name in ("hands", *[one.name for one in amounts])]
        key = groups.c[by, "stakes"]
        return self._read(select(*key, *totals, *counts).group_by(*key))

    def stretches(self, whose: str, rounds_each: int, by_hour: bool) -> Rows:
        """In the order of play: the hands, net and luck of each, in chips and then in big blinds."""
        time = func.coalesce(_seats.time, _number(0)) // _number(_HOUR if by_hour else 1)
        order = (time, _seats.number // _number(rounds_each))
        amounts = map(func.sum, _seats[_AMOUNTS])
        return self._read(self._of(whose, func.count(), *amounts).group_by(*order).order_by(*order))

    def regulars(self, rounds: int) -> list[str]:
        """The opponents with very many hands, whatever the selection, going by a sample of the rounds."""
        sampled = _seats.number.in_(range(1, rounds + 1, _SAMPLED_EVERY))
        names = select(_seats.opponent).where(_seats.player_id == self._player_id, sampled)
        met = names.limit(rounds * 10).subquery().c.opponent  # with no limit, all hands are read by name
        query = select(met).group_by(met).having(func.count() >= _OFTEN).order_by(met)
        return [name for (name,) in self._read(query) if name != OWN]

    def opponents(self, named: str, regulars: Sequence[str], most: int) -> dict[str, int]:
        """The hands of at least the `most` with the most, among those who are no regulars.

        `named` is a part of their name.
        """
        query = self._select(poker_seats, _seats.opponent, func.count()).group_by(_seats.opponent)
        if named:  # the count makes it a test of each name, and not of each hand
            query = query.having(_holds(func.min(_seats.opponent), named))
        query = query.order_by(func.count().desc(), _seats.opponent).limit(most)
        gaps = [query.where(_seats.opponent > name) for name in (OWN, *regulars)]
        gaps[:-1] = [gap.where(_seats.opponent < name) for gap, name in zip(gaps, regulars, strict=False)]
        return {row[0]: row[1] for gap in gaps for row in self._read(gap)}

    def progress(self, coach: int) -> tuple[int, int]:
        """How many hands this version of the coach has graded, and how many have decisions to grade."""
        graded = func.count().filter(_seats.graded == coach)
        ((done, hands),) = self._read(self._of(OWN, graded, func.count(_seats.graded)))
        return done, hands

    def ungraded(self, coach: int, most: int) -> list[int]:
        """The rounds with the most at stake first."""
        query = self._of(OWN, _seats.number).where(_seats.graded != coach)
        order = (_seats.staked_blinds.desc(), _seats.number.desc())
        return [number for (number,) in self._read(query.order_by(*order).limit(most))]

    def spots(self, coach: int) -> list[SpotSum]:
        sums = (func.count(), func.count().filter(_decisions.loss > 0), func.sum(_decisions.loss))
        query = self._select(poker_decisions, _decisions.spot, *sums).where(_decisions.graded == coach)
        return [SpotSum(*row) for row in self._read(query.group_by(_decisions.spot))]

    def costliest(self, coach: int, spot: str, most: int) -> list[int]:
        """The rounds with a mistake in such a spot."""
        query = self._select(poker_decisions, _decisions.number).where(
            _decisions.graded == coach, _decisions.spot == spot, _decisions.loss > 0
        )
        rows = self._read(query.order_by(_decisions.loss.desc()).limit(most))
        return list(dict.fromkeys(number for (number,) in rows))

    def _of(self, whose: str, *columns: Any) -> _Query:
        return self._select(poker_seats, *columns).where(_seats.opponent == whose)

    def _select(self, table: Table, *columns: Any) -> _Query:
        chosen, query = self._selection, select(*columns).where(table.c.player_id == self._player_id)
        if chosen.stakes is not None:
            query = query.where(table.c.stakes.in_(chosen.stakes))
        if chosen.seat is not None:
            query = query.where(table.c.seat == chosen.seat)
        if chosen.since is not None:
            query = query.where(table.c.time >= chosen.since)
        if chosen.before is not None:
            query = query.where(table.c.time < chosen.before)
        if chosen.starts is not None:
            query = query.where(table.c.start.in_(chosen.starts))
        if chosen.start_factor:
            query = query.where(table.c.start % chosen.start_factor == 0)
        return query

    def _read(self, query: _Query) -> Rows:
        with self._database.reading() as connection:
            if not self._database.is_sqlite:
                connection.exec_driver_sql(_BY_THE_INDEX)
            return connection.execute(query).all()


def _holds(name: ColumnElement[str], part: str) -> ColumnElement[bool]:
    """In any letter case. SQLite knows only ASCII's, and PostgreSQL only its locale's."""
    if part.isascii():
        return name.icontains(part, autoescape=True)
    return name.regexp_match(
        "".join([f"({re.escape(one.lower())}|{re.escape(one.upper())})" for one in part])
    )


def _number(value: int) -> ColumnElement[int]:
    """Written out, so that PostgreSQL sees one expression where it is grouped and ordered."""
    return cast(literal_column(f"{value:d}"), BigInteger)

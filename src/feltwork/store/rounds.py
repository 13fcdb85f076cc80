"""Each player's finished rounds, numbered from 1 with no gaps."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple
from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Select,
    bindparam,
    cast,
    func,
    literal,
    select,
    tuple_,
)

from feltwork.chips import Chips
from feltwork.store.database import Database, execute_each
from feltwork.store.players import claim, writing_for
from feltwork.store.schema import has_wallet, rounds

WATCHED = "watched"  # an imported hand in which the player was not dealt in. It counts in no total


class NewRound(Struct, frozen=True, kw_only=True, gc=False):
    player_id: str
    game: str
    finished_at: int | None
    outcome: str  # win, push, lose or `WATCHED`
    staked: Chips
    net: Chips
    wallet: Chips | None
    imported: bool = False
    format: int
    document: str
    tournament: int | None = None  # its number
    unit: str | None = None  # "USD" or "Poker Now chips"; None for our chips, and for any tournament's
    identity: str | None = None  # of an imported hand that has its moves
    import_number: int | None = None
    grades: str | None = None  # of a poker hand's decisions, once the coach has solved them

    @property
    def ending_only(self) -> bool:
        """It came from a CSV file, which has no moves."""
        return self.imported and self.identity is None


class RoundRow(NewRound, frozen=True, kw_only=True, gc=False):
    number: int


class Outline(NamedTuple):
    number: int
    game: str
    tournament: int | None
    unit: str | None
    finished_at: int
    net: Chips


class Subtotal(NamedTuple):
    game: str
    in_tournament: bool
    unit: str
    outcome: str
    rounds: int
    net: Chips


class Wallet(Struct, frozen=True, gc=False):
    number: int  # after this round
    chips: Chips
    won: Chips  # the net of the rounds since the last `Wallet`; any other gain is a rebuy


_BATCH = 200
ROUNDS_A_COMMIT = 500  # of an import or a wipe: every table waits while SQLite's write lock is held
_HALF = 2**24  # summed in two halves, nets cannot overflow 64 bits however many there are
_COLUMNS = RoundRow.__struct_fields__
_THEIRS = rounds.c.player_id == bindparam("whose")
_NEWEST = select(func.coalesce(func.max(rounds.c.number), 0)).where(_THEIRS)
ROUND_ROWS = select(*rounds.c[_COLUMNS])
_ROWS = ROUND_ROWS.where(_THEIRS)
_UNDATED = rounds.c.finished_at.is_(None)
_TIME_ORDER = (rounds.c.finished_at, rounds.c.number)
_APPEND = (
    f"INSERT INTO rounds ({', '.join(_COLUMNS)}) VALUES ({'?, ' * len(NewRound.__struct_fields__)}"
    "(SELECT coalesce(max(number), 0) + 1 FROM rounds WHERE player_id = ?))"
)


def read_rounds(database: Database, query: Select[*tuple[Any, ...]], **values: object) -> list[RoundRow]:
    """`query` selects a `RoundRow`'s fields, as `ROUND_ROWS` does."""
    return [RoundRow(**dict(zip(_COLUMNS, row, strict=True))) for row in database.rows(query, **values)]


def append_rounds(connection: Connection, new_rounds: Sequence[NewRound]) -> None:
    """Number and add rounds, inside the caller's transaction."""
    if new_rounds:
        claim(connection, {new.player_id for new in new_rounds})
        execute_each(connection, _APPEND, [(*astuple(new), new.player_id) for new in new_rounds])


def _after(row: RoundRow) -> ColumnElement[bool]:
    """The dated rounds that follow a dated one, or the undated ones that follow an undated one."""
    if row.finished_at is None:
        return _UNDATED & (rounds.c.number > row.number)
    return tuple_(*_TIME_ORDER) > (row.finished_at, row.number)


class RoundStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def count(self, player_id: str) -> int:
        return int(self._database.value(_NEWEST, whose=player_id))

    def between(self, player_id: str, first: int, last: int) -> Iterator[RoundRow]:
        """By number, a batch at a time, so that a slow reader holds neither memory nor a connection."""
        query = _ROWS.order_by(rounds.c.number)
        for start in range(first, last + 1, _BATCH):
            batch = rounds.c.number.between(start, min(start + _BATCH - 1, last))
            yield from read_rounds(self._database, query.where(batch), whose=player_id)

    def oldest_first(self, player_id: str) -> Iterator[RoundRow]:
        """By time, a batch at a time. Rounds with no time count as the oldest."""
        query = _ROWS.order_by(*_TIME_ORDER).limit(_BATCH)
        rest: ColumnElement[bool]
        for rest in (_UNDATED, ~_UNDATED):
            while rows := read_rounds(self._database, query.where(rest), whose=player_id):
                yield from rows
                rest = _after(rows[-1])

    def newest_first(self, player_id: str, skip: int, size: int) -> list[RoundRow]:
        order = (rounds.c.finished_at.desc().nulls_last(), rounds.c.number.desc())
        # The skipping is done in the index alone.
        numbers = select(rounds.c.number).where(_THEIRS).order_by(*order).offset(skip).limit(size)
        rows = read_rounds(self._database, _ROWS.where(rounds.c.number.in_(numbers)), whose=player_id)
        return sorted(rows, key=lambda row: (row.finished_at is not None, row.finished_at, row.number))[::-1]

    def outlines(self, player_id: str, first: int, last: int) -> list[Outline]:
        """Of those among these rounds that the player played and that have their moves, by time."""
        has_moves = ~rounds.c.imported | rounds.c.identity.is_not(None)
        query = select(*rounds.c[Outline._fields]).where(
            _THEIRS, rounds.c.number.between(first, last), has_moves, rounds.c.outcome != WATCHED
        )
        rows = self._database.rows(query, whose=player_id)
        found = [Outline(*row)._replace(finished_at=row.finished_at or 0) for row in rows]
        return sorted(found, key=lambda one: (one.finished_at, one.number))

    def sum_of_numbers(self, player_id: str, game: str, first: int, last: int) -> int:
        """Of a game's rounds among these. It changes when they are renumbered."""
        which = (_THEIRS, rounds.c.game == game, rounds.c.number.between(first, last))
        query = select(func.sum(rounds.c.number)).where(*which)
        return int(self._database.value(query, whose=player_id) or 0)

    def count_newer(self, row: RoundRow) -> int:
        newer = _after(row) | ~_UNDATED if row.finished_at is None else _after(row)
        return int(self._database.value(select(func.count()).where(_THEIRS, newer), whose=row.player_id))

    def tallies(self, player_id: str, after: tuple[int, int] | None = None) -> list[Subtotal]:
        """Of all rounds, or of those after a time and, within that second, a number."""
        kind = (rounds.c.game, rounds.c.unit, rounds.c.tournament, rounds.c.outcome)
        halves = (func.sum(rounds.c.net // _HALF), func.sum(rounds.c.net % _HALF))
        query = select(*kind, func.count(), *halves).where(_THEIRS).group_by(*kind)
        if after:
            query = query.where(tuple_(*_TIME_ORDER) > after)
        rows = self._database.rows(query, whose=player_id)
        return [
            Subtotal(game, tournament is not None, unit or "", outcome, count, int(high) * _HALF + int(low))
            for game, unit, tournament, outcome, count, high, low in rows
            if outcome != WATCHED
        ]

    def end_of_first(self, player_id: str, game: str, count: int) -> tuple[int, int] | None:
        """The time and the number of the last of a game's first rounds, if there are so many."""
        of_game = select(*_TIME_ORDER).where(_THEIRS, rounds.c.game == game).order_by(rounds.c.number)
        first = of_game.limit(count).subquery()
        query = select(func.count(), func.max(first.c.finished_at), func.max(first.c.number))
        ((found, time, number),) = self._database.rows(query, whose=player_id)
        return (time, number) if count and found == count else None

    def wallets(self, player_id: str, points: int) -> list[Wallet]:
        """The wallet after each of about `points` evenly spread rounds, and before the first of them."""
        whose = {"whose": player_id}
        numbers = select(rounds.c.number).where(_THEIRS, has_wallet).limit(1)
        first_row = numbers.add_columns(rounds.c.wallet - rounds.c.net).order_by(rounds.c.number)
        newest = numbers.order_by(rounds.c.number.desc())
        with self._database.reading() as connection:
            opening, last = connection.execute(first_row, whose).first(), connection.scalar(newest, whose)
            if opening is None or last is None:
                return []
            first, before = opening
            stride = (last - first) // points + 1
            marks = select(cast(literal(last), BigInteger).label("mark")).cte(recursive=True)
            marks = marks.union_all(select(marks.c.mark - stride).where(marks.c.mark - stride >= first))
            stretch = rounds.c.number.between(marks.c.mark - stride + 1, marks.c.mark)
            of_stretch = (
                newest.where(stretch),
                newest.where(stretch).with_only_columns(rounds.c.wallet),
                select(func.sum(rounds.c.net)).where(_THEIRS, has_wallet, stretch),
            )
            query = select(*[one.correlate(marks).scalar_subquery() for one in of_stretch]).select_from(marks)
            found = sorted(tuple(row) for row in connection.execute(query, whose) if row[0] is not None)
        return [Wallet(first - 1, before, 0), *(Wallet(at, chips, int(won)) for at, chips, won in found)]

    def add_imported(self, player_id: str, new_rounds: Sequence[NewRound], *, compared: int) -> int | None:
        """All or none. Returns the newest number; None if an import or a wipe came since `compared`."""
        whose = {"whose": player_id}
        rivals = select(rounds.c.number).where(_THEIRS, rounds.c.number > compared, rounds.c.imported)
        # Few statements, their values made before the lock is taken.
        placed = ((*astuple(new), place) for place, new in enumerate(new_rounds, compared + 1))
        batches = [
            tuple(chain.from_iterable(islice(placed, ROUNDS_A_COMMIT)))
            for _ in range(0, len(new_rounds), ROUNDS_A_COMMIT)
        ]
        names, blanks = ", ".join(_COLUMNS), ", ".join("?" * len(_COLUMNS))
        with writing_for(self._database, player_id) as connection:
            newest: int = connection.scalar(_NEWEST, whose) or 0
            if newest < compared or connection.scalar(rivals.limit(1), whose):
                return None
            for values in batches:
                rows = ", ".join([f"({blanks} + {newest - compared:d})"] * (len(values) // len(_COLUMNS)))
                execute_each(connection, f"INSERT INTO rounds ({names}) VALUES {rows}", [values])
        return newest + len(new_rounds)

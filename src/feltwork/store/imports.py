"""A player's imports, and what a new one must know of the rounds that are there."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, func, insert, select

from feltwork.store.database import Database
from feltwork.store.rounds import ROUNDS_A_COMMIT, WATCHED, RoundRow, claim_numbering
from feltwork.store.schema import imports, now, rounds, wiped_rounds


class ImportRow(NamedTuple):
    number: int
    name: str
    imported_at: int
    rounds: int


class Imports:
    def __init__(self, database: Database, player_id: str) -> None:
        self._database, self._player_id = database, player_id
        self._theirs, self._their_rounds = imports.c.player_id == player_id, rounds.c.player_id == player_id

    def begin(self, name: str, me: str) -> int:
        """Returns the new import's number."""
        with self._database.writing() as connection:
            claim_numbering(connection, [self._player_id])
            number = (connection.scalar(select(func.max(imports.c.number)).where(self._theirs)) or 0) + 1
            row = {"player_id": self._player_id, "number": number, "name": name, "me": me}
            connection.execute(insert(imports).values(**row, imported_at=now()))
        return int(number)

    def newest_first(self) -> list[ImportRow]:
        """Those that have rounds in the history."""
        count = select(func.count()).where(self._of(imports.c.number)).scalar_subquery()
        query = select(*imports.c["number", "name", "imported_at"], count).where(self._theirs)
        with self._database.reading() as connection:
            rows = connection.execute(query.order_by(imports.c.number.desc()))
            return [ImportRow._make(row) for row in rows if row[-1]]

    def names_given(self) -> set[str]:
        """Whoever the player has said that they are. A wrong answer goes when its import is taken out."""
        query = select(imports.c.me).where(self._theirs, imports.c.me != "", self._has_rounds())
        with self._database.reading() as connection:
            return set(connection.scalars(query))

    def first_round(self, number: int) -> int | None:
        return self._first_round(self._of(number))

    def first_round_after(self, number: int) -> int | None:
        """Of any later import."""
        return self._first_round(self._their_rounds & (rounds.c.import_number > number))

    def _first_round(self, which: ColumnElement[bool]) -> int | None:
        with self._database.reading() as connection:
            return min(connection.scalars(select(rounds.c.number).where(which)), default=None)

    def forget_empty(self) -> None:
        """Those whose rounds are gone for good."""
        wiped = select(wiped_rounds.c.import_number).where(
            wiped_rounds.c.player_id == self._player_id, wiped_rounds.c.import_number.is_not(None)
        )
        with self._database.writing() as connection:
            connection.execute(
                delete(imports).where(self._theirs, ~self._has_rounds(), imports.c.number.not_in(wiped))
            )

    def count_rounds(self) -> int:
        with self._database.reading() as connection:
            return connection.scalar(select(func.count()).where(self._their_rounds, rounds.c.imported)) or 0

    def held(self, identities: Collection[str]) -> set[str]:
        """Which of these hands the history has."""
        query = select(rounds.c.identity).where(self._their_rounds, rounds.c.identity.in_(identities))
        with self._database.reading() as connection:
            return set(connection.scalars(query))

    def watched(self) -> dict[str, int]:
        """The number of each hand that the player only watched, by its identity."""
        query = select(*rounds.c["identity", "number"]).where(self._their_rounds, rounds.c.outcome == WATCHED)
        with self._database.reading() as connection:
            return {row.identity: row.number for row in connection.execute(query)}

    def endings_of_poker(self) -> Iterator[RoundRow]:
        """The poker hands that came from a CSV file, and so have no identity."""
        which = (
            self._their_rounds,
            rounds.c.imported,
            rounds.c.identity.is_(None),
            rounds.c.game != "blackjack",
        )
        query = select(*rounds.c[RoundRow.__struct_fields__]).where(*which).order_by(rounds.c.number)
        last = 0
        while True:
            with self._database.reading() as connection:
                rows = connection.execute(query.where(rounds.c.number > last).limit(ROUNDS_A_COMMIT)).all()
            if not rows:
                return
            yield from (RoundRow(**row._asdict()) for row in rows)
            last = rows[-1].number

    def _has_rounds(self) -> ColumnElement[bool]:
        return select(rounds.c.number).where(self._of(imports.c.number)).exists()

    def _of(self, number: int | ColumnElement[int]) -> ColumnElement[bool]:
        return self._their_rounds & (rounds.c.import_number == number)

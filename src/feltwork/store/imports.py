"""A player's imports, and what a new one must know of the rounds that are there."""

from collections.abc import Collection, Iterator

from sqlalchemy import ColumnElement, delete, func, insert, select

from feltwork.protocol.history import PastImport
from feltwork.store.database import Database
from feltwork.store.players import writing_for
from feltwork.store.rounds import ROUND_ROWS, ROUNDS_A_COMMIT, WATCHED, RoundRow, read_rounds
from feltwork.store.schema import imports, now, rounds, wiped_rounds


class Imports:
    def __init__(self, database: Database, player_id: str) -> None:
        self._database, self._player_id = database, player_id
        self._theirs, self._their_rounds = imports.c.player_id == player_id, rounds.c.player_id == player_id

    def begin(self, name: str, me: str) -> int:
        """Returns the new import's number."""
        with writing_for(self._database, self._player_id) as connection:
            number = (connection.scalar(select(func.max(imports.c.number)).where(self._theirs)) or 0) + 1
            row = {"player_id": self._player_id, "number": number, "name": name, "me": me}
            connection.execute(insert(imports).values(**row, imported_at=now()))
        return int(number)

    def newest_first(self) -> tuple[PastImport, ...]:
        """Those that have rounds in the history."""
        count = select(func.count()).where(self._of(imports.c.number)).scalar_subquery()
        query = select(*imports.c["number", "name", "imported_at"], count).where(self._theirs)
        rows = self._database.rows(query.order_by(imports.c.number.desc()))
        return tuple([PastImport(*row) for row in rows if row[-1]])

    def names_given(self) -> set[str]:
        """Whoever the player has said that they are. A wrong answer goes when its import is taken out."""
        query = select(imports.c.me).where(self._theirs, imports.c.me != "", self._has_rounds())
        return {row.me for row in self._database.rows(query)}

    def first_round(self, number: int) -> int | None:
        return self._first_round(self._of(number))

    def first_round_after(self, number: int) -> int | None:
        """Of any later import."""
        return self._first_round(self._their_rounds & (rounds.c.import_number > number))

    def _first_round(self, which: ColumnElement[bool]) -> int | None:
        rows = self._database.rows(select(rounds.c.number).where(which))
        return min([row.number for row in rows], default=None)

    def forget_empty(self) -> None:
        """Those whose rounds are gone for good."""
        wiped = select(wiped_rounds.c.import_number).where(
            wiped_rounds.c.player_id == self._player_id, wiped_rounds.c.import_number.is_not(None)
        )
        gone = (~self._has_rounds(), imports.c.number.not_in(wiped))
        self._database.write(delete(imports).where(self._theirs, *gone))

    def count_rounds(self) -> int:
        return int(self._database.value(select(func.count()).where(self._their_rounds, rounds.c.imported)))

    def held(self, identities: Collection[str]) -> set[str]:
        """Which of these hands the history has."""
        query = select(rounds.c.identity).where(self._their_rounds, rounds.c.identity.in_(identities))
        return {row.identity for row in self._database.rows(query)}

    def watched(self) -> dict[str, int]:
        """The number of each hand that the player only watched, by its identity."""
        query = select(*rounds.c["identity", "number"]).where(self._their_rounds, rounds.c.outcome == WATCHED)
        return {row.identity: row.number for row in self._database.rows(query)}

    def endings_of_poker(self) -> Iterator[RoundRow]:
        """The poker hands that came from a CSV file, and so have no identity."""
        which = (rounds.c.imported, rounds.c.identity.is_(None), rounds.c.game != "blackjack")
        query = ROUND_ROWS.where(self._their_rounds, *which).order_by(rounds.c.number)
        last = 0
        while rows := read_rounds(self._database, query.where(rounds.c.number > last).limit(ROUNDS_A_COMMIT)):
            yield from rows
            last = rows[-1].number

    def _has_rounds(self) -> ColumnElement[bool]:
        return select(rounds.c.number).where(self._of(imports.c.number)).exists()

    def _of(self, number: int | ColumnElement[int]) -> ColumnElement[bool]:
        return self._their_rounds & (rounds.c.import_number == number)

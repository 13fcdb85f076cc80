"""Players, tables and finished rounds, in SQLite or PostgreSQL. Documents are opaque text here."""

from feltwork.store.clubs import ClubStore
from feltwork.store.database import Database
from feltwork.store.drills import DrillStore
from feltwork.store.failures import CommitUnknownError, RowRefusedError
from feltwork.store.location import MEMORY, data_folder
from feltwork.store.moves_ahead import MoveAheadStore
from feltwork.store.named_texts import NamedTextStore
from feltwork.store.personal_links import PersonalLinkStore
from feltwork.store.players import Player, PlayerStore
from feltwork.store.rounds import NewRound, RoundStore
from feltwork.store.schema import kept_rules, structures
from feltwork.store.tables import TableRow, TableStore, TableWrite

__all__ = [
    "MEMORY",
    "CommitUnknownError",
    "Database",
    "NewRound",
    "Player",
    "RowRefusedError",
    "Store",
    "TableRow",
    "TableWrite",
    "data_folder",
]


class Store:
    """Every call blocks, may come from any thread, and raises `StoreError` if the database fails."""

    def __init__(self, location: str | None = None) -> None:
        """`location` is a path, a URL or `:memory:`; None is the file in the data folder."""
        self.database = Database(location)
        self.players = PlayerStore(self.database)
        self.tables = TableStore(self.database)
        self.clubs = ClubStore(self.database)
        self.personal_links = PersonalLinkStore(self.database)
        self.rounds = RoundStore(self.database)
        self.drills = DrillStore(self.database)
        self.moves_ahead = MoveAheadStore(self.database)
        self.structures = NamedTextStore(self.database, structures)
        self.kept_rules = NamedTextStore(self.database, kept_rules)

    def close(self) -> None:
        self.database.close()

"""One player's history: everything that a command, a route or a client asks of it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from feltwork.errors import InputError, NotFoundError, printable
from feltwork.history import wiping
from feltwork.history.formats.export import export, export_some
from feltwork.history.importing import ADDING, READING, Adding
from feltwork.history.lines import ending_of, past_round
from feltwork.history.offer import Order, read_offer
from feltwork.history.played_round import read_played
from feltwork.history.sources import scratch_folder
from feltwork.history.steps import only_step, steps_of, streets_of
from feltwork.history.totals import score_of, totals_of
from feltwork.protocol.history import (
    PAGE_SIZE,
    File,
    HistoryPage,
    HistoryTotals,
    Imported,
    ImportStep,
    PastImport,
    PastRound,
    Score,
    SteppedRound,
    Wiped,
)
from feltwork.store import Store
from feltwork.store.imports import Imports
from feltwork.store.poker_counts import PokerCounts
from feltwork.store.rounds import RoundRow
from feltwork.store.wiped_rounds import WipedRounds

_LARGEST_PAGE = 500


class History:
    """Every call blocks, and may come from any thread. The iterators hold only a batch at a time."""

    def __init__(self, store: Store, player_id: str) -> None:
        self.store, self.player_id = store, player_id
        self._wiped = WipedRounds(store.database, player_id)
        self._imports = Imports(store.database, player_id)
        self.counts = PokerCounts(store.database, player_id)

    def count(self) -> int:
        return self.store.rounds.count(self.player_id)

    def page(self, page: int = 1, size: int = PAGE_SIZE) -> HistoryPage:
        """Page 1 holds the newest rounds. A page past the end gives the last."""
        if page < 1 or not 1 <= size <= _LARGEST_PAGE:
            raise InputError(
                f"There is no such page. Pages count from 1, and hold 1 to {_LARGEST_PAGE} rounds."
            )
        count = self.count()
        pages = max(-(-count // size), 1)
        page = min(page, pages)
        rows = self.store.rounds.newest_first(self.player_id, (page - 1) * size, size)
        return HistoryPage(tuple(map(past_round, rows)), page, pages, count)

    def totals(self) -> HistoryTotals:
        return totals_of(self.store, self.player_id, self._wiped.count())

    def score(self, game: str, since: str = "") -> Score:
        return score_of(self.store, self.player_id, game, since)

    def round(self, number: int) -> SteppedRound:
        row = self.row(number)
        ending_of(row)  # refuses a damaged one
        past = past_round(row)
        steps = (only_step(past),) if row.ending_only else steps_of(read_played(row).view)
        return SteppedRound(past, steps, self.store.rounds.count_newer(row), streets_of(steps))

    def row(self, number: int) -> RoundRow:
        count = self.count()
        for row in self.store.rounds.between(self.player_id, max(number, 1), min(number, count)):
            return row
        cure = f"Choose one from 1 to {count}." if count else "Your history is empty: play one first."
        raise NotFoundError(f"There is no round {number}. {cure}")

    def rows(self, numbers: Iterable[int]) -> list[RoundRow]:
        """Those that are still there."""
        return [
            row for number in numbers for row in self.store.rounds.between(self.player_id, number, number)
        ]

    def rounds(self) -> Iterator[PastRound]:
        """Oldest first."""
        return map(past_round, self.store.rounds.oldest_first(self.player_id))

    def export(
        self, format: str, *, refuse_empty: bool = False, warn: Callable[[str], object] = lambda text: None
    ) -> Iterator[bytes]:
        """A file, piece by piece. Any refusal comes before the first. `warn` hears of hands left out."""
        rows = self.store.rounds.between(self.player_id, 1, self.count())
        return (export_some if refuse_empty else export)(format, rows, warn)

    def order(
        self, files: Sequence[File], me: str | None, scratch: Path, most: int | None = None, zone: str = ""
    ) -> Order:
        """For `read_offer`, which may run in another process. `most` counts earlier imports too."""
        name, earlier = printable((me or "").strip()), frozenset(self._imports.names_given())
        return Order(files, self.player_id, str(scratch / "rounds"), name, me is None, earlier, most, zone)

    def import_files(
        self,
        files: Sequence[File],
        me: str | None = "",
        tell: Callable[[ImportStep], object] = lambda step: None,
    ) -> Imported:
        """A CSV file comes in whole or not at all. Hands come in parts, as there may be very many."""
        with scratch_folder() as folder:
            order = self.order(files, me, folder)
            offer = read_offer(order, lambda share: tell(ImportStep(READING, share)))
            adding = Adding(self.store, order, offer, in_parts=offer.has_hands)
            for share in adding:
                tell(ImportStep(ADDING, share))
        return adding.result()

    def imports(self) -> tuple[PastImport, ...]:
        """Newest first."""
        return self._imports.newest_first()

    def take_out(self, number: int) -> Wiped:
        return wiping.take_out(self._wiped, self._imports, number)

    def wipe(self) -> Wiped:
        return wiping.wipe(self._wiped)

    def undo_wipe(self) -> Wiped:
        return wiping.undo(self._wiped, self._imports)

    def erase_wiped(self) -> Wiped:
        self.counts.forget_unplayed_stakes()
        return wiping.erase(self._wiped, self._imports)

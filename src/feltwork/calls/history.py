"""The caller's own history. No call here names a player, so none can reach anyone else's."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from functools import partial
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import cast

from feltwork.calls.registry import Calls, Download, Upload, call
from feltwork.errors import StoreError
from feltwork.history import History
from feltwork.history.importing import ADDING, READING, Adding
from feltwork.history.offer import read_offer
from feltwork.history.sources import files_at, scratch_folder
from feltwork.protocol.history import (
    EXPORT_FORMATS,
    PAGE_SIZE,
    HistoryPage,
    HistoryTotals,
    Imported,
    ImportStep,
    PastImport,
    Score,
    SteppedRound,
    Wiped,
)
from feltwork.saving import saving
from feltwork.store.threads import in_thread

_READING_SECONDS = 3600  # the files' size bounds the work
_PIECE_BYTES = 256 * 1024


class HistoryCalls(Calls):
    slow = True

    @property
    def _history(self) -> History:
        return History(self.room.store, self.player.id)

    @call("GET /api/history")
    async def page(self, page: int = 1, size: int = PAGE_SIZE) -> HistoryPage:
        """Page 1 holds the newest rounds. A page past the end gives the last."""
        return await in_thread(self._history.page, page, size)

    @call("GET /api/history/totals")
    async def totals(self) -> HistoryTotals:
        return await in_thread(self._history.totals)

    @call("GET /api/history/score")
    async def score(self, game: str = "", since: str = "") -> Score:
        return await in_thread(self._history.score, game, since)

    @call("GET /api/history/rounds/{number}")
    async def round(self, number: int) -> SteppedRound:
        return await in_thread(self._history.round, number)

    @call("GET /api/history/export")
    async def download(self, format: str = "csv") -> Download:
        notes: list[str] = []
        pieces = await in_thread(self._history.export, format, refuse_empty=True, warn=notes.append)
        pieces = _spooled(pieces)
        await in_thread(next, pieces)
        return Download(pieces, EXPORT_FORMATS[format].media_type, EXPORT_FORMATS[format].file_name, notes)

    async def export(self, format: str, path: str | Path, *, replace: bool = False) -> list[str]:
        """Save a file in one of `EXPORT_FORMATS`, unless it is empty. Returns what it left out, in words."""
        download = await self.download(format)

        def write() -> None:
            with saving(path, replace=replace) as file:
                file.writelines(download.pieces)

        await asyncio.to_thread(write)
        return list(download.notes)

    @call("POST /api/history/imports")
    async def import_files(self, upload: Upload) -> AsyncGenerator[ImportStep, None]:
        """Another process reads the files, and their rounds are added in parts, so that tables play on."""
        history, room = self._history, self.room
        is_guest = self.caller.remote and not await in_thread(room.store.players.is_local, self.player.id)
        most = room.limits.imported_rounds if is_guest else None
        with scratch_folder() as folder:
            order = await in_thread(history.order, upload.files, upload.me, folder, most, upload.zone)
            reading = room.jobs.steps(self.player.id, partial(read_offer, order), _READING_SECONDS)
            async with aclosing(reading):
                async for step in reading:
                    yield ImportStep(READING, step.progress)
            adding = Adding(
                room.store, order, step.result, in_parts=self.caller.remote or step.result.has_hands
            )
            shares = iter(adding)
            while (share := await in_thread(next, shares, None)) is not None:
                yield ImportStep(ADDING, share)
        yield ImportStep("", 1, adding.result())

    @call("POST /api/history/import")
    async def upload(self, file: Upload) -> Imported:
        """The same, with one answer at the end."""
        return cast(Imported, [step.result async for step in self.import_files(file)][-1])

    async def import_file(self, path: str | Path, me: str = "") -> Imported:
        return await self.upload(Upload(await asyncio.to_thread(files_at, [path]), me))

    @call("GET /api/history/imports")
    async def imports(self) -> tuple[PastImport, ...]:
        """Newest first."""
        return await in_thread(self._history.imports)

    @call("DELETE /api/history/imports/{number}")
    async def take_out(self, number: int) -> Wiped:
        """It is undone like a wipe. The face must ask for confirmation first."""
        return await in_thread(self._history.take_out, number)

    @call("DELETE /api/history")
    async def wipe(self) -> Wiped:
        """The face must ask for confirmation first."""
        return await in_thread(self._history.wipe)

    @call("POST /api/history/undo")
    async def undo_wipe(self) -> Wiped:
        return await in_thread(self._history.undo_wipe)

    @call("DELETE /api/history/wiped")
    async def erase_wiped(self) -> Wiped:
        """After this no wipe can be undone. The face must ask for confirmation first."""
        return await in_thread(self._history.erase_wiped)


def _spooled(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """An empty piece once the whole file is made, and then the file: its notes must be sent before it."""
    with SpooledTemporaryFile(_PIECE_BYTES) as file:
        try:
            for piece in pieces:
                file.write(piece)
            file.seek(0)
        except OSError as error:
            raise StoreError(f"Cannot make the file: {error.strerror}. Check the host's disk.") from None
        yield b""
        yield from iter(partial(file.read, _PIECE_BYTES), b"")

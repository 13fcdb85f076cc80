"""Group commit: whatever arrives while one commit is on its way to disk goes into the next."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from feltwork.store import RowRefusedError, Store, TableWrite

# A commit costs as much as several moves. So when moves queue up, the next one waits for more of them.
_GATHERING_SECONDS = 0.008
_Result = TypeVar("_Result")


class Saver:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._thread = ThreadPoolExecutor(1, "feltwork-saver")
        self._waiting: list[tuple[TableWrite, asyncio.Future[bool]]] = []
        self._flushing: asyncio.Task[None] | None = None

    def save(self, write: TableWrite) -> asyncio.Future[bool]:
        """True once it is on disk; False if someone else changed the table first.

        A table may have one write in flight: a second would build on a version that may yet lose.
        """
        saved: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, saved))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return saved

    async def save_together(self, writes: list[TableWrite]) -> bool:
        """Several tables, all or none, in a commit of their own."""
        return await self._write(partial(self._store.tables.save_together, writes))

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._thread.shutdown()

    async def _flush(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            await self._commit(group)
            if self._waiting:
                await asyncio.sleep(_GATHERING_SECONDS)
        self._flushing = None

    async def _commit(self, group: list[tuple[TableWrite, asyncio.Future[bool]]]) -> None:
        try:
            won = await self._write(partial(self._store.tables.save, [write for write, _ in group]))
        except Exception as error:
            for write, saved in group:
                if isinstance(error, RowRefusedError) and len(group) > 1:
                    await self._commit([(write, saved)])  # one table's fault must not fail the others
                elif not saved.cancelled():
                    saved.set_exception(error)
        else:
            for write, saved in group:
                if not saved.cancelled():
                    saved.set_result(write.row.id in won)

    async def _write(self, commit: Callable[[], _Result]) -> _Result:
        if self._store.database.in_memory:  # there is no disk to wait for
            return commit()
        return await asyncio.get_running_loop().run_in_executor(self._thread, commit)

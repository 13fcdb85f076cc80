"""Reloads open tables when another process changes them in the store."""

import asyncio
import contextlib
import threading
from collections.abc import Callable, Iterable, Mapping

from feltwork.errors import StoreError
from feltwork.room.live import LiveTable, Services
from feltwork.store.notices import Notices
from feltwork.store.threads import to_writing_thread


async def watch(live: Mapping[str, LiveTable], services: Services) -> None:
    """Keep the open tables in step with the store, for as long as the room is open."""

    def refresh(table_ids: Iterable[str]) -> None:
        for table in filter(None, map(live.get, table_ids)):
            services.spawn(table.refresh())

    store, stop = services.store, threading.Event()
    notices = store.database.notices
    if notices:
        loop = asyncio.get_running_loop()
        threading.Thread(target=_relay, args=(notices, stop, loop, refresh), daemon=True).start()
    # With notices, polling only has to find the ones that were missed.
    interval = services.pace.heal if notices else services.pace.poll
    unchecked = False
    try:
        while True:
            await asyncio.sleep(interval)
            with contextlib.suppress(StoreError):
                if live and (unchecked or await to_writing_thread(store.database.changed_elsewhere)):
                    unchecked = True  # it stays so if the store fails at the next step
                    versions = await asyncio.to_thread(store.tables.versions, list(live))
                    refresh([id for id, table in live.items() if table.is_behind(versions.get(id, 0))])
                    unchecked = False
    finally:
        stop.set()


def _relay(
    notices: Notices,
    stop: threading.Event,
    loop: asyncio.AbstractEventLoop,
    refresh: Callable[[list[str]], None],
) -> None:
    for table_ids in notices.listen(stop):
        with contextlib.suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(refresh, table_ids)

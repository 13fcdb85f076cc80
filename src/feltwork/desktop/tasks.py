"""Runs the card room and the network on a background thread, so that the window never freezes.

A *flow* is a coroutine that runs on the window's thread, so it may touch widgets. It can await two things:
work sent to the background thread with `Tasks.background`, and a person's `answer` to a dialog.
"""

import asyncio
import contextlib
import logging
import threading
from collections.abc import Awaitable, Callable, Coroutine, Generator
from concurrent.futures import CancelledError, Future
from functools import partial
from typing import Any, Generic, TypeAlias, TypeVar

import shiboken6
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QDialog

from feltwork.errors import FeltworkError

_Result = TypeVar("_Result")
Flow: TypeAlias = Coroutine[Any, Any, object]
Explain: TypeAlias = Callable[[str], None]

_log = logging.getLogger(__name__)
_SECONDS_TO_CLOSE = 8
_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


class Pending(Generic[_Result]):
    def __init__(self, future: Future[_Result]) -> None:
        self.future = future

    def __await__(self) -> Generator[Future[_Result], None, _Result]:
        yield self.future
        return self.future.result()


def answer(dialog: QDialog) -> Pending[None]:
    """Open the dialog, and go on if it is accepted. If it is dismissed, the flow ends there.

    So it does if its twin is open already, as when a slow answer has let the player press twice.
    """
    future: Future[None] = Future()
    dialog.accepted.connect(lambda: None if future.done() else future.set_result(None))
    dialog.rejected.connect(future.cancel)
    # Connected last, so that the flow reads the dialog's fields before they are gone.
    dialog.finished.connect(dialog.deleteLater, Qt.ConnectionType.QueuedConnection)
    dialog.setObjectName(dialog.windowTitle())  # a report's title changes
    parent = dialog.parent() or dialog
    if any(twin.isVisible() for twin in parent.findChildren(QDialog, dialog.objectName(), options=_DIRECT)):
        dialog.reject()
    else:
        dialog.open()
    return Pending(future)


class Tasks(QObject):
    _woken = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="card room", daemon=True)
        self._thread.start()
        self._closed = False
        self._waiting: set[Flow] = set()
        self._woken.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def start(self, flow: Flow, owner: QObject, explain: Explain) -> None:
        """Run a flow for as long as its owner lasts. Its error goes to `explain`."""
        self._waiting.discard(flow)
        if self._closed or not shiboken6.isValid(owner):
            flow.close()
            return
        try:
            awaited: Future[object] = flow.send(None)
        except (StopIteration, CancelledError):
            pass
        except FeltworkError as error:
            explain(error.labelled)
        except Exception:
            _log.exception("A task failed")
            explain("Feltwork failed at that. Try again; the cause is in the terminal.")
        else:
            self._waiting.add(flow)
            resume = partial(self.start, flow, owner, explain)
            awaited.add_done_callback(lambda _: None if self._closed else self._woken.emit(resume))

    def background(self, work: Awaitable[_Result]) -> Pending[_Result]:
        async def run() -> _Result:
            return await work

        return Pending(asyncio.run_coroutine_threadsafe(run(), self._loop))

    def close(self, last: Callable[[], Awaitable[None]]) -> None:
        """End every flow, wait for `last`, and stop the thread."""
        if self._closed:
            return
        self._closed = True
        while self._waiting:  # here, since the garbage collector might close them on the other thread
            self._waiting.pop().close()
        with contextlib.suppress(TimeoutError, FeltworkError):
            self.background(_shut_down(last)).future.result(_SECONDS_TO_CLOSE)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join(_SECONDS_TO_CLOSE)
        if not self._thread.is_alive():
            self._loop.close()

    def _call(self, resume: Callable[[], None]) -> None:
        resume()


async def _shut_down(last: Callable[[], Awaitable[None]]) -> None:
    try:
        await last()
    finally:
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

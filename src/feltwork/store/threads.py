"""Threads for writes, which may wait long for a lock. In asyncio's own they would hold up reads."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

_threads = ThreadPoolExecutor(4, "feltwork-writer")


async def to_writing_thread(
    write: Callable[_Arguments, _Result], /, *arguments: _Arguments.args, **named: _Arguments.kwargs
) -> _Result:
    return await asyncio.wrap_future(_threads.submit(partial(write, *arguments, **named)))

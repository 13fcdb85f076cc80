"""Compare-and-swap, until a change is saved or refused."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from feltwork.errors import InputError, StoreError

_Saved = TypeVar("_Saved")
_ATTEMPTS = 30
_FIRST_BACK_OFF, _LONGEST_BACK_OFF = 0.002, 0.25  # seconds


async def until_saved(
    save: Callable[[], Awaitable[_Saved | None]], reload: Callable[[], Awaitable[bool]]
) -> _Saved:
    """`save` returns something true if its swap won, and `reload` if the store was ahead."""
    for attempt in range(_ATTEMPTS):
        try:
            if saved := await save():
                return saved
        except InputError:
            # What is wrong here may be right in a version that another process wrote.
            if await reload():
                continue
            raise
        # The winner is a step ahead with its next command, so a prompt retry could lose for ever.
        await asyncio.sleep(random.uniform(0, min(_FIRST_BACK_OFF * 2**attempt, _LONGEST_BACK_OFF)))
        await reload()
    raise StoreError("The table is too busy, so nothing was done. Try again.")

"""Everything that can be asked of a card room away from a table's socket.

A call is a method with `@call` on it. That puts it in `CALLS`, from which the server makes its routes, and
lets a client send it to a server as well as run it in this process. `docs/protocol.md` lists them all.
"""

from feltwork.calls import (  # noqa: F401 - importing a group registers its calls
    clubs,
    coach,
    history,
    nights,
    online,
    own_table,
    players,
    statistics,
    study,
    tables,
)
from feltwork.calls.caller import Caller
from feltwork.calls.registry import CALLS, Call, Calls, Download, call

__all__ = ["CALLS", "Call", "Caller", "Calls", "Download", "call"]

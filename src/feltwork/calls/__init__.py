"""Everything that can be asked of a card room away from a table's socket.

A call is a method with `@call` on it. That puts it in `CALLS`, from which the server makes its routes, and
lets a client send it to a server as well as run it in this process. `docs/protocol.md` lists them all.
"""

from feltwork.calls.caller import Caller
from feltwork.calls.clubs import ClubCalls
from feltwork.calls.coach import Coach
from feltwork.calls.history import HistoryCalls
from feltwork.calls.nights import Nights
from feltwork.calls.online import OnlineCalls
from feltwork.calls.own_table import OwnTable
from feltwork.calls.players import Players
from feltwork.calls.registry import CALLS, Call, Calls, Download, Send, call
from feltwork.calls.statistics import StatisticsCalls
from feltwork.calls.study import Study
from feltwork.calls.tables import Tables

__all__ = [
    "CALLS",
    "Call",
    "Caller",
    "Calls",
    "ClubCalls",
    "Coach",
    "Download",
    "HistoryCalls",
    "Nights",
    "OnlineCalls",
    "OwnTable",
    "Players",
    "Send",
    "StatisticsCalls",
    "Study",
    "Tables",
    "call",
]

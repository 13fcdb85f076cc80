"""A poker night in words."""

import math
from collections.abc import Sequence

from feltwork.protocol import TableSummary, TableView, View

_MOST_NAMED = 12


def clock_text(seconds: float) -> str:
    minutes, rest = divmod(max(0, math.ceil(seconds)), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes > 99 else f"{minutes}:{rest:02}"


def some_names(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def table_title(table: TableSummary) -> str:
    return table.title + " tournament" * bool(table.tournament) + f", night {table.night}" * (table.night > 1)


def tournament_lines(view: View, age: float = 0) -> list[str]:
    """The level with its time left, then the next blinds, the average stack and the prizes."""
    if view.table is None or (tournament := view.table.tournament) is None:
        return []
    level, *others = tournament.lines
    if view.level_seconds is not None:
        left = view.level_seconds - age * tournament.ticking
        if tournament.starts_at:
            level += f": {clock_text(left)}"
        else:
            level += f", {clock_text(left)} left" if left > 0 else ", last hand" * view.running
    return [level, *others]


def mix_lines(view: View) -> tuple[str, ...]:
    """Where the game changes: which is on, and what follows."""
    return view.table.mix.lines if view.table and view.table.mix else ()


def primer(view: View) -> str:
    return " ".join(view.table.mix.primer) if view.table and view.table.mix else ""


def is_night_over(table: TableView) -> bool:
    """Whether it is time to offer "Play again"."""
    finished = table.tournament is not None and table.tournament.state == "finished"
    return not table.private and (table.closed or finished)

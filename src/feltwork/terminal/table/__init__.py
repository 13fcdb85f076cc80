"""Playing at a table, of either game, alone or with others."""

from feltwork.terminal.table.sitting import play

__all__ = ["play"]

"""Playing at a table, of either game, alone or with others."""

from feltwork.terminal.table.controller import play

__all__ = ["play"]

"""The terminal face. One set of pages is shown either full-screen or as plain lines."""

from feltwork.terminal.arguments import Launch
from feltwork.terminal.launch import run

__all__ = ["Launch", "run"]

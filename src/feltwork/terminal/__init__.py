"""The terminal face. One set of pages is shown either full-screen or as plain lines."""

from feltwork.terminal.launch import Launch, run

__all__ = ["Launch", "run"]

"""Statistics, review and file formats for finished rounds."""

from feltwork.history.book import History

__all__ = ["History"]

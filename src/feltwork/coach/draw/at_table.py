"""The coach at a five-card draw table."""

from concurrent.futures import Future

from feltwork.coach.draw import hints
from feltwork.coach.workers import PLAIN
from feltwork.protocol import Hint, View


def hint(view: View, seen: str | None) -> Future[Hint]:
    """Every hand has a fresh deck, so the cards `seen` in earlier ones tell nothing."""
    return PLAIN.submit(lambda: hints.hint(view))

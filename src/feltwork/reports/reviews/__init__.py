"""The reviews: how much of a result was luck, and which decisions cost most."""

from feltwork.reports.reviews.blackjack import review_document
from feltwork.reports.reviews.poker import session_document

__all__ = ["review_document", "session_document"]

"""Keeps clubs in the store, and in step with their tables."""

from feltwork.room.clubs.keeper import Clubs

__all__ = ["Clubs"]

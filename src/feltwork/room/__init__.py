"""Runs tables: a command goes to the table, the change to the store, and then a view to each viewer."""

from feltwork.room.attachment import Attachment
from feltwork.room.audience import Viewer
from feltwork.room.limits import Limits
from feltwork.room.room import Room
from feltwork.room.timers import Pace

__all__ = ["Attachment", "Limits", "Pace", "Room", "Viewer"]

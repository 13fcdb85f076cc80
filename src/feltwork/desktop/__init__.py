"""The desktop window: Qt widgets that draw views. Importing this needs the `desktop` extra."""

from feltwork.desktop.app import open_window
from feltwork.desktop.shortcut import install_shortcut

__all__ = ["install_shortcut", "open_window"]

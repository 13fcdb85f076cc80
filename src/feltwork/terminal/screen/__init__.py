"""The full-screen face, on Textual."""

from feltwork.terminal.screen.face import ScreenFace

__all__ = ["ScreenFace"]

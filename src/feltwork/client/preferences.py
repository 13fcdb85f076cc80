"""The choices that outlast a run. The terminal and the window keep them in one file."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from feltwork.errors import FeltworkError
from feltwork.protocol import GameInfo
from feltwork.saving import saving
from feltwork.store import data_folder

_FORMAT = 1


class Choices(Struct, frozen=True):
    hints_count_cards: bool = False
    remarks: bool = False
    sound: bool = True
    quick: bool = False  # the window deals faster
    quick_keys: bool = False  # the terminal's act without Enter
    four_colours: bool = False  # a colour for each suit
    big_blinds: bool = False  # stacks are counted in them
    level: str = ""  # of the computer players, once one is chosen
    name: str = ""  # the one last chosen, to offer to the next card room
    # Those that the terminal's menu leads to. None means the own table, which keeps its rules itself.
    rules_without_betting: dict[str, str] | None = None

    def level_for(self, game: GameInfo) -> str | None:
        """The chosen level or, if the game has none so strong, its strongest."""
        if not (self.level and game.levels):
            return None
        return self.level if self.level in game.levels else game.levels[-1]


class Preferences:
    """Play never depends on the file: if it cannot be read or written, choices last for the run."""

    def __init__(self, folder: Path | None = None) -> None:
        self._path = (folder or data_folder()) / "preferences.json"
        self.chosen = msgspec.convert(self._saved() or {}, Choices)

    def choose(self, **changes: Any) -> None:
        """Only the changes are written, so what another window has chosen meanwhile stays."""
        before, self.chosen = self.chosen, msgspec.structs.replace(self.chosen, **changes)
        if self.chosen != before and (saved := self._saved()) is not None:
            with suppress(OSError, FeltworkError):
                self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                with saving(self._path, replace=True) as file:
                    file.write(msgspec.json.encode(saved | changes | {"format": _FORMAT}))

    def _saved(self) -> dict[str, Any] | None:
        """Empty if the file is missing or damaged. None if it is a newer Feltwork's, and to be left alone."""
        try:
            saved = msgspec.json.decode(self._path.read_bytes(), type=dict[str, Any])
            if isinstance(saved.get("format"), int) and saved["format"] > _FORMAT:
                return None
            msgspec.convert(saved, Choices)
        except (OSError, ValueError, msgspec.DecodeError, RecursionError):
            return {}
        return saved

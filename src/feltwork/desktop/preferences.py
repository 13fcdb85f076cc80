"""The few choices that outlast a window."""

from pathlib import Path
from typing import Literal, TypeAlias

from PySide6.QtCore import QSettings

Switch: TypeAlias = Literal["mute", "quick", "remarks", "cards_seen"]

_FORMAT = 1


class Preferences:
    """A missing, damaged or read-only file only means that every switch starts off."""

    def __init__(self, folder: Path) -> None:
        self._settings = QSettings(str(folder / "desktop.ini"), QSettings.Format.IniFormat)

    def is_on(self, switch: Switch) -> bool:
        return str(self._settings.value(switch)) == "on"

    def switch(self, switch: Switch, on: bool) -> None:
        self._keep(switch, "on" if on else "off")

    @property
    def name(self) -> str:
        """The name last chosen, to offer to the next card room."""
        name = self._settings.value("name")
        return name if isinstance(name, str) else ""

    @name.setter
    def name(self, name: str) -> None:
        self._keep("name", name)

    def _keep(self, key: str, value: str) -> None:
        self._settings.setValue("format", _FORMAT)
        self._settings.setValue(key, value)

"""An icon to double-click."""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

import platformdirs

from feltwork.art import icon_svg
from feltwork.desktop.widgets.painting import rendered
from feltwork.errors import FeltworkError

_NAME = "Feltwork"
_ABOUT = "Poker and blackjack, for play chips"


def install_shortcut(folder: Path, arguments: Sequence[str]) -> list[Path]:
    """Make icons that run `feltwork desktop ARGUMENTS`, and return them. The picture goes in `folder`."""
    command = ["-m", "feltwork", "desktop", *arguments]
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        if sys.platform in ("win32", "darwin"):
            return _by_library(folder, command)
        return _desktop_entries(folder, command)
    except OSError as error:
        place = error.filename or folder
        raise FeltworkError(
            f"Cannot write {place}: {error.strerror}. Make it writable, and try again."
        ) from None


def _desktop_entries(folder: Path, command: list[str]) -> list[Path]:
    """By freedesktop.org's Desktop Entry Specification. The library's entries break on a space in a path."""
    icon = folder.resolve() / "feltwork.svg"
    icon.write_text(icon_svg(), "utf-8")
    # A launcher does not have the shell's environment.
    home = ["env", f"FELTWORK_HOME={folder.resolve()}"] if os.environ.get("FELTWORK_HOME") else []
    fields = {
        "Type": "Application",
        "Name": _NAME,
        "Comment": _ABOUT,
        "Exec": " ".join(map(_quoted, [*home, sys.executable, *command])),
        "Icon": str(icon),
        "Terminal": "false",
        "Categories": "Game;CardGame;",
    }
    lines = [name + "=" + value.replace("\\", "\\\\").replace("\n", "\\n") for name, value in fields.items()]
    menu, desktop = platformdirs.user_data_path() / "applications", platformdirs.user_desktop_path()
    menu.mkdir(parents=True, exist_ok=True)
    entries = [place / "feltwork.desktop" for place in (menu, desktop) if place.is_dir()]
    for entry in entries:
        entry.write_text("\n".join(["[Desktop Entry]", *lines, ""]), "utf-8")
        entry.chmod(0o700)
    return entries


def _quoted(argument: str) -> str:
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%") + '"'


def _by_library(folder: Path, command: list[str]) -> list[Path]:
    windows = sys.platform == "win32"
    icon = folder / ("feltwork.ico" if windows else "feltwork.icns")
    rendered(icon_svg(), 256, 256).save(str(icon))
    # On macOS the library puts the executable into a shell's command as it stands.
    made = import_module("pyshortcuts").make_shortcut(
        (subprocess.list2cmdline if windows else shlex.join)(command),
        name=_NAME,
        description=_ABOUT,
        icon=str(icon),
        terminal=False,
        executable=Path(sys.executable).with_name("pythonw.exe") if windows else shlex.quote(sys.executable),
    )
    return [Path(made.desktop_dir, made.target)]

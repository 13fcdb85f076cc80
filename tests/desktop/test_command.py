"""`feltwork desktop` as a process."""

import configparser
import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.support.servers import run_feltwork, wait_until
from tests.support.tools import need

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="X11 and desktop entries are Linux's")


@on_linux
def test_without_a_display_it_says_what_to_do(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"):
        monkeypatch.delenv(name, raising=False)
    result = run_feltwork("desktop")
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert "no display" in line
    assert "feltwork terminal" in line


def test_without_the_extra_it_says_how_to_get_it():
    program = "import sys; sys.modules['PySide6'] = None; from feltwork.cli import main; main()"
    result = subprocess.run(
        [sys.executable, "-c", program, "desktop"], capture_output=True, text=True, check=False
    )
    assert result.returncode == 1
    assert "./run desktop" in result.stderr.splitlines()[1]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["poker"], "not a link"),
        (["--rules", "dual"], "duel"),
        (["http://room.invalid/t/a", "--rules", "duel"], "its own rules"),
        (["http://room.invalid/#code=a", "--install-shortcut"], "works only once"),
    ],
)
def test_bad_arguments_are_refused_before_a_window_opens(run_here, arguments, words):
    result = run_here("desktop", *arguments)
    assert (result.returncode, words in result.stderr) == (2, True)


@on_linux
def test_the_shortcut_opens_a_real_window(tmp_path, monkeypatch):
    xvfb, xdotool, gio = need("Xvfb", "xvfb"), need("xdotool"), need("gio", "libglib2.0-bin")
    home = tmp_path / "my $ 100% \\ home"
    (tmp_path / "Desktop").mkdir()
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_DESKTOP_DIR", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    result = run_feltwork(
        "desktop", "--install-shortcut", "--rules", "duel", HOME=tmp_path, FELTWORK_HOME=home
    )
    icons = [tmp_path / place / "feltwork.desktop" for place in (".local/share/applications", "Desktop")]
    assert result.stdout.splitlines() == [f"Made {icon}" for icon in icons]
    assert os.access(icons[1], os.X_OK)
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(icons[1])
    assert Path(entry["Desktop Entry"]["Icon"].replace("\\\\", "\\")).is_file()

    with subprocess.Popen(
        [xvfb, "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True
    ) as screen:
        try:
            monkeypatch.setenv("DISPLAY", f":{screen.stdout.readline().strip()}")
            monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
            subprocess.run([gio, "launch", icons[1]], check=True)
            find = [xdotool, "search", "--sync", "--onlyvisible", "--name", "^Blackjack$", "getwindowpid"]
            window = psutil.Process(
                int(subprocess.run(find, capture_output=True, check=True, timeout=120).stdout)
            )
            assert window.cmdline()[-2:] == ["--rules", "duel"]
            wait_until((home / "feltwork.db").exists)
            window.send_signal(signal.SIGINT)
            wait_until(lambda: not window.is_running() or window.status() == psutil.STATUS_ZOMBIE)
        finally:
            screen.terminate()


@pytest.mark.parametrize("name", [name for name in ("SIGINT", "SIGHUP") if hasattr(signal, name)])
def test_ctrl_c_or_a_hang_up_while_the_window_is_opening_closes_it(name):
    script = (
        "import signal; from feltwork.cli import main; from feltwork.desktop.window import Window;"
        f"Window.show = lambda _: signal.raise_signal(signal.{name}); main()"
    )
    run = subprocess.run([sys.executable, "-c", script, "desktop"], capture_output=True, timeout=60)
    assert (run.returncode, run.stderr) == (0, b"")

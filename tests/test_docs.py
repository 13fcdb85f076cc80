"""The manual is true: its examples run, its links lead somewhere, and its tables match the code."""

import importlib
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from feltwork.cli.app import app
from feltwork.games import find_game
from feltwork.games.blackjack import PRESETS, read_rules
from feltwork.room import Limits
from feltwork.strategy.blackjack.systems import SYSTEMS
from tests.support.guests import Guest
from tests.support.paths import ROOT
from tests.support.rounds import THEIR_FILE
from tests.support.servers import run_feltwork

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def blocks(page, *languages):
    found = re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    return [(language, text) for language, text in found if language in languages]


def table_rows(page, heading):
    text = (ROOT / "docs" / page).read_text("utf-8")
    lines = text[text.index(f"\n| {heading} |") + 1 :].partition("\n\n")[0].splitlines()
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines[2:]]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python", "console")], ids=lambda page: page.stem
)
def test_the_examples_run(page, tmp_path, monkeypatch, run_here):
    monkeypatch.chdir(tmp_path)
    for language, text in blocks(page, "python", "console"):
        if language == "python":
            # A block that opens with a file's name is there for the commands after it.
            named = re.match(r"# (\w+\.py)", text)
            script = tmp_path / (named[1] if named else "example.py")
            script.write_text(text, "utf-8")
            run = subprocess.run([sys.executable, script], capture_output=True, text=True)
            assert run.returncode == 0, run.stderr
        for line in re.findall(r"^\$ feltwork (.*)", text, re.MULTILINE):
            command, _, target = line.partition(" > ")
            run = run_here(*shlex.split(command, comments=True))
            assert run.returncode == 0, f"{line}: {run.stderr}"
            if target:
                Path(target.split()[0]).write_text(run.stdout, "utf-8")


def test_the_piped_example_plays_a_round():
    (example,) = [text for _, text in blocks(ROOT / "docs" / "terminal.md", "sh") if "printf" in text]
    lines, command = re.fullmatch(r"printf '(.*)' \| feltwork (.*)\n", example).groups()
    run = run_feltwork(*command.split(), text=lines.replace("\\n", "\n"))
    assert (run.returncode, "You bet 75." in run.stdout) == (0, True)


def with_stand_ins(line, server, postgres):
    """Its words, with a table and a database of the test's own."""
    line = re.sub(r"http://\S+", lambda _: f"{server.url}/t/{Guest(server, 'Bo').make_table('holdem')}", line)
    line = re.sub(r"postgresql://\S+", lambda _: postgres.new_database(), line)
    return shlex.split(line, comments=True)


def shell_lines(page):
    """Those that end by themselves, and leave the source as it is."""
    ending = r"feltwork (?:arena|terminal|history|backup|transfer)|python -m feltwork\S+ solve"
    return re.findall(rf"^(?:{ending}).*", "".join(text for _, text in blocks(page, "sh")), re.MULTILINE)


@pytest.mark.xdist_group("postgres")
@pytest.mark.parametrize("page", list(filter(shell_lines, PAGES)), ids=lambda page: page.stem)
def test_the_shell_lines_run_with_stand_ins(page, server, postgres, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game_history.csv").write_bytes(THEIR_FILE.encode())
    for _, text in blocks(page, "python"):
        if named := re.match(r"# (\w+\.py)", text):
            Path(named[1]).write_text(text, "utf-8")
    if page.stem == "hosting":
        assert run_feltwork("history", "import", "game_history.csv").returncode == 0  # a store to copy
    for line in shell_lines(page):
        words = with_stand_ins(line, server, postgres) + ["--hands", "12"] * ("arena" in line)
        words = words[2:] if words[0] == "python" else words
        run = subprocess.run([sys.executable, "-m", *words], input="", capture_output=True, encoding="utf-8")
        assert (run.returncode, bool(run.stdout)) == (0, True), f"{line}: {run.stderr}"


def lines_that_stay_up():
    """Servers and windows, each as its arguments."""
    text = "".join(text for page in PAGES for _, text in blocks(page, "sh"))
    found = re.findall(
        r"^(?:feltwork|\./run)((?: --| serve| desktop)[^#\n]*|\s*?(?=#|$))", text, re.MULTILINE
    )
    return sorted({line.strip() for line in found if "shortcut" not in line})


# Presses Ctrl+C where a person would begin to play. Another loopback address stands for the network's.
STOPPED_ONCE_UP = """
import signal, sys, webbrowser
from feltwork import cli, server
from feltwork.room import Room
def stop(*_):
    print("It is up.")
    signal.raise_signal(signal.SIGINT)
server.site.lan_address, webbrowser.open = lambda: "127.0.0.2", lambda _: True
Room.expire_hourly = lambda room, usual=Room.expire_hourly: stop() or usual(room)
if "desktop" in sys.argv:
    from feltwork.desktop.window import Window
    Window.show = stop
cli.main()
"""


@pytest.mark.xdist_group("postgres")
@pytest.mark.parametrize("line", lines_that_stay_up())
def test_the_servers_and_windows_start(line, server, postgres, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    words = with_stand_ins(line, server, postgres) + ["--port", "0"] * ("desktop" not in line)
    run = subprocess.run([sys.executable, "-c", STOPPED_ONCE_UP, *words], capture_output=True, text=True)
    assert (run.returncode, "It is up." in run.stdout) == (0, True), run.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it is a shell script")
def test_the_script_that_installs_and_plays_deals_a_hand():
    run = subprocess.run(
        [ROOT / "run", "terminal"], input="1\nbet 75\n", capture_output=True, encoding="utf-8"
    )
    assert (run.returncode, "You bet 75." in run.stdout) == (0, True), run.stderr


@every_page
def test_the_shell_lines_name_real_commands_and_flags(page):
    for _, text in blocks(page, "sh"):
        for line in re.findall(r"^(?:feltwork|\./run|uv run feltwork)\b(.*)", text, re.MULTILINE):
            command, words = typer.main.get_command(app), shlex.split(line, comments=True)
            while words and not words[0].startswith("-") and hasattr(command, "commands"):
                command = command.commands[words.pop(0)]
            known = {flag for parameter in command.params for flag in parameter.opts} | {"--help"}
            assert {word for word in words if word.startswith("--")} <= known


@every_page
def test_the_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


def test_the_table_of_presets_is_what_is_dealt():
    rows = table_rows("rules.md", "rule")
    stated = [{row[0].strip("`"): row[column] for row in rows} for column in range(1, 6)]
    stated += [
        dict(re.findall(r"`(\w+)=(.+?)`", changes)) for *_, changes in table_rows("rules.md", "preset")
    ]
    assert list(map(read_rules, stated)) == list(PRESETS.values())


@pytest.mark.parametrize(("column", "name"), [(1, "holdem"), (2, "omaha"), (3, "draw")])
def test_the_table_of_poker_rules_is_what_is_dealt(column, name):
    stated = {
        row[0].strip("`"): row[column] for row in table_rows("rules.md", "poker rule") if row[column] != "-"
    }
    game = find_game(name)
    assert set(stated) == {field.name for field in game.info.rules}
    assert game.read_rules(stated, 2) == game.read_rules({}, 2)


def test_the_table_of_limits_is_what_is_enforced():
    stated = {name.strip("`"): int(value) for name, value, _ in table_rows("hosting.md", "`--limit`")}
    assert stated == {name: getattr(Limits(), name) for name in Limits.__struct_fields__}


def test_every_public_name_is_there():
    for module, names in table_rows("library.md", "module"):
        assert set(re.findall(r"`(\w+)`", names)) <= set(dir(importlib.import_module(module.strip("`"))))


def test_the_table_of_counting_systems_is_what_is_counted():
    stated = {name.strip("`"): tuple(map(float, tags)) for name, *tags in table_rows("counting.md", "name")}
    assert stated == {name: system.tags for name, system in SYSTEMS.items()}

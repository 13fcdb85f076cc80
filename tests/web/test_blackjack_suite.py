"""Runs the Selenium IDE suite. Its `Deck:` lines say how each round is to be stacked."""

import json
import os
import subprocess
from pathlib import Path

from tests.support.browser import chromium_flags, light_chromium
from tests.support.packages import packaged
from tests.support.tools import need

SUITE = Path(__file__).with_name("blackjack.side")


def test_the_selenium_ide_suite_passes(server, tmp_path):
    evening, *branches = json.loads(SUITE.read_text("utf-8"))["tests"]
    assert [command["target"] for command in evening["commands"]] == [branch["name"] for branch in branches]
    echoes = [
        step["target"] for branch in branches for step in branch["commands"] if step["command"] == "echo"
    ]
    server.chance.stack(*[echo.removeprefix("Deck: ") for echo in echoes])

    need("chromedriver", "chromium-driver")
    chrome = {"binary": light_chromium(), "args": chromium_flags()}
    settings = tmp_path / "side.yml"
    settings.write_text(json.dumps({"capabilities": {"browserName": "chrome", "goog:chromeOptions": chrome}}))
    runner = [need("node", "nodejs"), packaged("selenium-side-runner/dist/bin.js")]
    flags = [
        "--config-file",
        settings,
        "--base-url",
        server.url,
        "--timeout",
        "30000",
        "--jest-timeout",
        "240000",
    ]
    finished = subprocess.run(
        [*runner, *flags, "--jest-options", '" --forceExit"', SUITE],
        env=os.environ | {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true", "NO_COLOR": "1"},
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert finished.returncode == 0, finished.stdout + finished.stderr
    assert "1 passed" in finished.stderr
    assert server.chance.decks == []

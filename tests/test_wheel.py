"""A built wheel, installed away from the checkout, is the whole product."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.guests import call
from tests.support.paths import ROOT
from tests.support.servers import ProcessServer, run_feltwork
from tests.support.tools import need

pytestmark = pytest.mark.xdist_group("wheel")


@pytest.fixture(scope="module")
def site_packages(tmp_path_factory):
    folder, uv = tmp_path_factory.mktemp("wheel"), need("uv")
    subprocess.run([uv, "build", "--quiet", "--wheel", "--out-dir", folder, ROOT], check=True)
    install = [
        uv,
        "pip",
        "install",
        "--quiet",
        "--no-deps",
        "--python",
        sys.executable,
        "--target",
        folder / "site",
    ]
    subprocess.run([*install, *folder.glob("*.whl")], check=True)
    return folder / "site"


@pytest.fixture(autouse=True)
def installed(site_packages, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", os.fspath(site_packages))


def test_the_installed_wheel_is_what_runs_and_is_typed(site_packages):
    where = subprocess.check_output(
        [sys.executable, "-c", "import feltwork; print(feltwork.__file__)"], text=True
    )
    assert Path(where.strip()).parent == site_packages / "feltwork"
    assert (site_packages / "feltwork" / "py.typed").exists()


def test_the_wheel_holds_every_file_of_the_source_and_so_each_trained_strategy(site_packages):
    def files(package):
        found = (path for path in package.rglob("*.*") if "__pycache__" not in path.parts)
        return {path.relative_to(package).as_posix() for path in found}

    installed = files(site_packages / "feltwork")
    assert installed == files(ROOT / "src" / "feltwork")
    assert {Path(name).name for name in installed} >= {"book.npz", "matchups.npy", "strategy.bin"}


def test_the_wheel_serves_the_page_with_its_style_scripts_and_cards(home):
    with ProcessServer(home) as server:
        paths = re.findall(r'(?:src|href)="(/[^"]+\.\w+)"', call("GET", server.url).text)
        assert {Path(path).suffix for path in paths} >= {".css", ".js"}
        assert {call("GET", server.url + path).status_code for path in [*paths, "/art/cards/Qh.svg"]} == {200}


def test_the_wheel_plays_in_the_terminal():
    assert "You bet 10." in run_feltwork("terminal", text="1\nbet 10\n").stdout


def test_the_wheel_gives_odds_and_has_its_poker_strategy():
    assert json.loads(run_feltwork("odds", "T,6", "T", "--json").stdout)["best"] == "surrender"
    assert (
        json.loads(run_feltwork("arena", "expert", "caller", "--hands", "20", "--json").stdout)["hands"] == 20
    )

"""The real program, as people and scripts run it."""

import contextlib
import json
import os
import socket
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from feltwork.cli.options import blackjack_rules
from feltwork.cli.run_server import serve_for_friends
from feltwork.client import connect
from feltwork.errors import InputError
from feltwork.protocol import TableRequest
from feltwork.store import Store
from tests.support.guests import call
from tests.support.paths import ROOT
from tests.support.servers import FELTWORK, ProcessServer, run_feltwork, wait_until

RECORD = {
    "game": "blackjack",
    "stacks": [100],
    "deck": "Ts 9h 6d 8c 4s",
    "actions": ["0 bet 10", "0 hit", "0 stand"],
}


def complaint(run, status):
    assert (run.returncode, len(run.stderr.splitlines()) in (1, 2)) == (status, True), run.stderr
    return run.stderr


def test_help_loads_nothing_heavy():
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "feltwork", "--help"], capture_output=True, text=True
    )
    assert "replay" in run.stdout
    assert "...\n" not in run.stdout.partition("Commands:")[2]  # no summary is cut short
    assert not [
        name
        for name in ("sqlalchemy", "starlette", "numpy", "textual", "rich", "PySide6")
        if name in run.stderr
    ]


def test_the_version_is_the_projects():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert run_feltwork("--version").stdout == f"Feltwork {project['version']}\n"


@pytest.mark.parametrize("arguments", ["--prot 1", "serve --port x", "replay", "dance"])
def test_bad_usage_is_told_in_a_line_or_two(arguments, run_here):
    assert "--help" in complaint(run_here(*arguments.split()), 2)


def test_replay_tells_a_round_in_words():
    told = run_feltwork("replay", "-", text=json.dumps(RECORD)).stdout
    assert "Seat 0 hits: four of spades, making 20." in told
    assert "Stacks: 110" in told


def test_replay_answers_every_line_before_it_exits_with_2(run_here):
    lines = ["{", json.dumps(RECORD | {"actions": ["0 bet 500", "0 bet 5"]}), json.dumps(RECORD)]
    run = run_here("replay", "-", "--json", text="\n".join(lines))
    malformed, refused, sound = map(json.loads, run.stdout.splitlines())
    assert complaint(run, 2).startswith("Line 1:")
    assert (list(malformed), refused["refused"]["index"]) == (["error"], 0)
    assert refused["options"] == [[{"verb": "bet", "min": 1, "max": 100}, {"verb": "skip"}]]
    assert sound == {"over": True, "stacks": [110], "options": [[]], "refused": None} | {
        "outcomes": [["win"]],
        "dealer": ["9h", "8c"],
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_rules_file_is_read_however_it_was_saved(tmp_path, encoding):
    file = tmp_path / "club.toml"
    file.write_bytes('preset = "casino"\r\ndecks = 2\r\nblackjack_pays = "6:5"\r\n'.encode(encoding))
    rules = blackjack_rules(str(file), ["decks=4"])
    assert (rules.decks, rules.natural_payout) == (4, 120)


@pytest.mark.parametrize(("name", "cause"), [("vegas", "no preset"), ("gone.toml", "Cannot read gone.toml")])
def test_rules_that_are_not_there_are_named(name, cause):
    with pytest.raises(InputError, match=cause):
        blackjack_rules(name, None)


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in complaint(run_feltwork("serve", "--port", taken.getsockname()[1]), 1)


def test_an_unwritable_data_folder_is_explained(tmp_path):
    (tmp_path / "file").touch()
    assert "FELTWORK_HOME" in complaint(run_feltwork("serve", FELTWORK_HOME=tmp_path / "file" / "home"), 1)


@pytest.fixture
def opened_links(tmp_path, monkeypatch):
    """Stands a program that notes its link in for the browser."""
    notes, browser = tmp_path / "links", tmp_path / "browser.py"
    notes.touch()
    browser.write_text(f"import sys; print(sys.argv[1], file=open({str(notes)!r}, 'a'))")
    monkeypatch.setenv("BROWSER", f'"{sys.executable}" "{browser}" %s')
    return lambda: notes.read_text().split()


def player_behind(link):
    server, _, code = link.partition("/#code=")
    return call("POST", f"{server}/api/tokens", {"code": code}).json()["id"]


def test_plain_feltwork_opens_the_browser_as_this_computers_player_also_when_it_is_running(opened_links):
    with subprocess.Popen([*FELTWORK, "--port", "0"], stdout=subprocess.DEVNULL, env=os.environ) as first:
        try:
            link = wait_until(opened_links)[0]
            again = run_feltwork("--port", link.split(":")[2].split("/")[0])
            assert (again.returncode, "running already" in again.stdout) == (0, True)
            with contextlib.closing(Store()) as store:
                assert [player_behind(link) for link in opened_links()] == [store.players.local().id] * 2
        finally:
            first.terminate()


def test_another_stores_server_on_the_port_is_not_taken_for_ours(tmp_path, opened_links):
    with ProcessServer(tmp_path / "other") as other:
        assert "in use" in complaint(run_feltwork("--port", other.port), 1)
    assert opened_links() == []


def test_behind_a_tunnel_the_browser_opens_where_the_invites_point(opened_links):
    command = [*FELTWORK, "--port", "0", "--public-url", "https://Cards.example.org/"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert wait_until(opened_links)[0].startswith("https://cards.example.org/#code=")
        finally:
            server.terminate()
        assert "Friends can reach it at https://cards.example.org\n" in server.stdout.read()


@pytest.mark.skipif(sys.platform == "darwin", reason="its loopback has one address")
async def test_a_face_serves_friends_on_every_address_and_finds_a_port_if_the_usual_is_taken(monkeypatch):
    monkeypatch.setattr("feltwork.server.site.lan_address", lambda: "127.0.0.2")
    with socket.create_server(("0.0.0.0", 0)) as taken:
        monkeypatch.setattr("feltwork.cli.run_server.DEFAULT_PORT", usual := taken.getsockname()[1])
        async with connect(name="Ada", start_server=serve_for_friends) as host:
            link = await host.create_table(TableRequest("draw"))
            assert link.url.startswith("http://127.0.0.2:")
            assert f":{usual}/" not in link.url
            async with connect(link.url, db=":memory:") as friend, friend.join(link.id) as table:
                assert table.view.option("sit")


def test_replay_refuses_even_a_show_once_the_hand_is_over(run_here):
    hand = {"game": "draw", "stacks": [99, 99], "first": 0, "deck": "As Kd Ah Kc 9c 9d 5d 5h 2c 2d"}
    run = run_here("replay", "-", "--json", text=json.dumps(hand | {"actions": ["0 fold", "1 show"]}))
    assert json.loads(run.stdout)["refused"]["index"] == 1


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no full disk to write to")
@pytest.mark.parametrize("command", ["--help", "history show", "history export", "terminal"])
def test_output_to_a_full_disk_is_explained(command):
    with Path("/dev/full").open("w") as full:
        run = subprocess.run(
            [*FELTWORK, *command.split()], input="", stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert complaint(run, 1) == "Cannot write the output: No space left on device. Choose another place.\n"


@pytest.mark.skipif(sys.platform == "darwin", reason="its loopback has one address")
def test_lan_prints_the_address_for_friends_and_opens_the_browser_there(opened_links):
    # The tests stay on loopback, so another of its addresses stands for the network's.
    program = "from feltwork import cli, server; server.site.lan_address = lambda: '127.0.0.2'; cli.main()"
    command = [sys.executable, "-c", program, "--lan", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            link = wait_until(opened_links)[0]
            assert link.startswith("http://127.0.0.2:")
            assert player_behind(link)
        finally:
            server.terminate()
        assert f"Friends can reach it at {link.partition('/#')[0]}\n" in server.stdout.read()

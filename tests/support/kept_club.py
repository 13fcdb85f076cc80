"""A store in the middle of a club's season. `python -m tests.support.kept_club` adds this version's."""

import contextlib
import json
import tempfile
from importlib.metadata import version
from pathlib import Path

import httpx

from feltwork.games import RandomChance
from tests.support.clubs import personal_link, play_a_night, press, start_club
from tests.support.guests import Guest
from tests.support.kept_phases import STILL, keep_copy
from tests.support.paths import DATA
from tests.support.servers import ThreadServer
from tests.support.site_hands import GG, STARS

KEPT = DATA / "clubs"
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed")
TOURNAMENT = {"levels": "10/20, 600 min\n20/40 BB ante 40", "entrants": 20, "bounty": 200}


@contextlib.contextmanager
def seated(guests, tournament):
    """Each guest's socket at the table to which the tournament's link leads them."""
    with contextlib.ExitStack() as exits:
        sockets = []
        for guest in guests:
            with guest.join(tournament) as door:
                while (message := door.receive())["type"] != "moved":
                    continue
            sockets.append(exits.enter_context(guest.join(message["table"])))
            sockets[-1].until(lambda view: view["number"])
        yield sockets


def facts(guests, club, tournament):
    """What the documented calls and views say, without their words."""
    ada = guests[0]
    with seated(guests, tournament) as sockets:
        seats = [
            [one.view["table"]["id"], one.view["you"], one.seat["stack"], one.seat["hands"][0]["cards"]]
            for one in sockets
        ]
    numbers = [
        ada.call("POST", "/api/statistics", {"unit": unit}).json()["total"] for unit in ("USD", "chips")
    ]
    return {
        "seats": seats,
        "standings": ada.call("GET", f"/api/clubs/{club}/standings?season=Always").json(),
        "imports": [one["rounds"] for one in ada.call("GET", "/api/history/imports").json()],
        "rounds": [
            [one["number"], one["game"], one["net"]]
            for one in ada.call("GET", "/api/history").json()["rounds"]
        ],
        "numbers": [[one["hands"], one["net"], one["frequencies"]] for one in numbers],
    }


def _import(guest, text):
    url = f"{guest.server.url}/api/history/import"
    httpx.post(url, content=text, headers=guest.headers, timeout=60, trust_env=False).raise_for_status()


def _play(server):
    guests = ada, bo, *_ = [Guest(server, name) for name in NAMES]
    _import(ada, STARS.format(number=1))
    ada.call("DELETE", "/api/history")
    _import(ada, STARS.format(number=2) + GG)
    club = start_club(ada)
    play_a_night(ada, bo, ada.make_table("holdem", club=club))
    press(ada, "club-results", club, "add", day="2026-03-06", results="Ada -20\nBo +7.50\nFay +12.50")
    press(ada, "club-seasons", club, "save", name="Always", scoring="points")
    tournament = ada.make_table("holdem", seats=3, club=club, tournament=TOURNAMENT)
    for guest in guests:
        guest.sit(tournament).close()
    with ada.join(tournament) as host:
        host.do("start")
    return {
        "tokens": [guest.token for guest in guests],
        "club": club,
        "tournament": tournament,
        "Bo's code": personal_link(bo, club).partition("#code=")[2],
        "facts": facts(guests, club, tournament),
    }


if __name__ == "__main__":
    (new := KEPT / version("feltwork")).mkdir(parents=True)
    with tempfile.TemporaryDirectory() as temporary:
        with ThreadServer(played := Path(temporary, "played.db"), RandomChance(1), STILL) as running:
            contents = _play(running)
        keep_copy(played, new)
    (new / "contents.json").write_text(json.dumps(contents) + "\n", "utf-8")

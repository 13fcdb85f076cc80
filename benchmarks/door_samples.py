"""What `benchmarks.doors` gives each door. `n` is 1 for a usual input, and 10 for ten times that."""

import asyncio
from datetime import date
from pathlib import Path
from typing import Any, Self

from feltwork.calls import CALLS
from feltwork.calls.registry import Upload
from feltwork.client.api import Api, http_client
from feltwork.clubs.club import Club
from feltwork.clubs.nights import Entry, from_elsewhere
from feltwork.history import History
from feltwork.history.sources import files_at
from feltwork.protocol.documents import ReportRequest, address
from feltwork.store import Store
from tests.support.clubs import play_a_night
from tests.support.guests import Guest
from tests.support.pokerstars_sessions import session
from tests.support.rounds import keep
from tests.support.servers import ThreadServer

_TUNNEL = "not timed: it starts another program"
NOT_TIMED = {
    "feltwork desktop": "see benchmarks.desktop_start",
    "feltwork bot": "see benchmarks.holdem_opponent",
    "feltwork transfer": "not timed: it needs PostgreSQL",
    "POST /api/statistics/review": "it goes on in the background: see report poker-review",
    "report club-online": _TUNNEL,
    "POST /api/online": _TUNNEL,
    "DELETE /api/online": _TUNNEL,
}
_ROUTES = {call.route: call for call in CALLS}
_RULES: dict[str, Any] = {"preset": "european", "charlie": 6}
_SPOT = {"board": "9c8c3d2s", "oop": "77+,A9s+,KQs", "ip": "JJ-55,T9s,AJo+", "pot": "60", "stack": "140"}


def fill(history: History, n: int) -> None:
    keep(history, "blackjack", 300 * n, stacks=(100_000,), rules=_RULES)
    keep(history, "omaha", 10 * n)


def write_files(store: Store, n: int) -> None:
    fill(history := History(store, store.players.local().id), n)
    hands = [text.replace("#0:", f"#{number}:") for number, text in enumerate(session(100 * n), 1)]
    Path("stars.txt").write_text("\n\n".join(hands), "utf-8")
    Path("rounds.jsonl").write_bytes(b"".join(history.export("jsonl")))
    Path("hand.json").write_text(
        '{"game": "omaha", "stacks": [90, 200], "first": 0, "deck": "As 2c Ks 3c Qd 9h Jd 9d"}'
    )


def commands(n: int) -> dict[str, str]:
    """A `#` is the number of the run. Commands before a `&&` only prepare for it."""
    rules = "--rules european --set charlie=6"
    of_one_size = {
        "": "--help",
        "serve": "--port 0",
        "terminal": "--plain",
        "odds": f"7,7 8 {rules}",
        "edge": rules,
        "chart": rules,
        "indices": f"--tags halves {rules}",
        "solve": " ".join(f"--{name} {value}" for name, value in _SPOT.items()),
        "hint": "hand.json",
    }
    samples = (of_one_size if n == 1 else {}) | {
        "simulate": f"--rounds {2 * n}M --seats 3 --tags ko --ramp=-4:1,0:6 {rules}",
        "ramp": f"--bankroll 5000 --tags zen --indices none --rounds {n}M {rules}",
        "equity": f"As2s3s Kh9c --game stud8 --deals {10 * n}k",
        "replay": "rounds.jsonl",
        "arena": f"solid caller --game razz --hands {5 * n} --workers 1",
        "history import": "stars.txt",
        **{f"history {word}".strip(): "" for word in ("", "review", "export", "stats", "imports")},
        "history show": "7",
        "backup": "copy-#.db",
        "restore": "copy-#.db --yes",
        "history undo": "history wipe --yes &&",
        "history wipe": "--yes",
        "history erase": "--yes",
    }
    return {f"feltwork {name}".strip(): sample for name, sample in samples.items()}


class Player:
    """One who has a history, a club, a counting plan a closed table and a tournament, on a real server."""

    def __init__(self, server: ThreadServer, n: int) -> None:
        self.n, self.url, self._server, self._http = n, server.url, server, http_client(600)
        self._api, self._guest = Api(server.url, self._http), Guest(server, "Ada")
        self._api.use_token(self._guest.token)

    async def __aenter__(self) -> Self:
        self.id = (await self.ask("GET /api/me")).id
        fill(History(self._server.store, self.id), self.n)
        await self.ask("POST /api/me/practice", values={"system": "omega-2"})
        self.table = self._guest.make_table("omaha")
        play_a_night(self._guest, Guest(self._server, "Bo"), self.table)
        self.tournament = self._guest.make_table("stud", tournament={"entrants": 20 * self.n})
        self.club = (await self.ask("POST /api/clubs", name="Ours")).id
        changing = self._server.room.clubs.change(self.club, self._with_nights)
        await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(changing, self._server.loop))
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.aclose()

    def _with_nights(self, club: Club) -> Club:
        for night in range(30 * self.n):
            entries = [
                Entry(f"Friend {(night + at) % (12 * self.n)}", (night + 1) * (at - 3)) for at in range(7)
            ]
            club = from_elsewhere(club, "A night", date(2026, 1, 1), entries)
        return club

    async def ask(self, route: str, /, **arguments: object) -> Any:
        """The call's answer, or its last step."""
        answer: Any = self._api.send(_ROUTES[route], arguments)
        return [step async for step in answer][-1] if _ROUTES[route].in_steps else await answer

    async def request(self, door: str, given: Any) -> None:
        if door.startswith("page"):
            await self._http.get(self.url + given)
        elif door.startswith("report"):
            await self.ask("POST /api/reports", request=given)
        else:
            await self.ask(door, **given)

    async def code(self) -> dict[str, str]:
        return {"code": (await self.ask("POST /api/me/links")).url.partition("#code=")[2]}

    async def drill_answer(self) -> dict[str, object]:
        drill = await self.ask("POST /api/coach/drill", request={"rules": _RULES})
        return {"answer": {"id": drill.id, "do": "stand"}}

    async def count_answer(self) -> dict[str, object]:
        step = await self.ask("POST /api/coach/count", request={})
        return {"answer": {"id": step.id, "running": "1", "true": "0"}}

    async def newest_import(self) -> dict[str, int]:
        await self.ask("POST /api/history/import", file=Upload(files_at(["stars.txt"])))
        return {"number": (await self.ask("GET /api/history/imports"))[0].number}

    async def wiped(self) -> dict[str, object]:
        await self.ask("DELETE /api/history")
        return {}


def requests(player: Player) -> dict[str, Any]:
    """In the order in which they are made. A function gives its sample just before each time."""
    return _pages(player) | _reports(player) | _calls(player)


def _pages(player: Player) -> dict[str, str]:
    paths = {"home": "/", "table": f"/t/{player.table}", "round": "/history/7"}
    paths |= {name: f"/{name}" for name in ("equity", "about", "friends", "missing")}
    return {f"page {name}": path for name, path in paths.items()}


def _reports(player: Player) -> dict[str, ReportRequest]:
    n, club = player.n, {"id": player.club, "member": 2, "night": 1}
    plain = "history review count practice counting-card new-table rules other-rules clubs poker-review"
    plain += " poker-statistics poker-opponents poker-leaks poker-drills poker-ranges poker-push-fold"
    queries: dict[str, dict[str, Any]] = {
        **{name: {} for name in plain.split()},
        **dict.fromkeys(("chart", "drills", "index-drills"), _RULES),
        **{f"club-{name}": club for name in ("settings", "seasons", "results", "members", "member", "me")},
        "club": club,
        "club-night": club,
        "ledger": {"table": player.table},
        **{name: {"table": player.tournament} for name in ("standings", "tournament", "games")},
        "lab": {"preset": "downtown", "tags": "hi-opt-2", "rounds": 2_000_000 * n},
        "poker-decision": {"round": 300 * n + 1},
        "poker-solver": _SPOT,
    }
    return {
        f"report {name}": ReportRequest(address(name, query), action="solve" * (name == "poker-solver"))
        for name, query in queries.items()
    }


def _calls(player: Player) -> dict[str, Any]:
    n, table, upload = player.n, {"table": player.table}, Upload(files_at(["stars.txt"]))
    levels = "\n".join(f"{25 * level}/{50 * level}, 10 min" for level in range(1, 6 * n))
    lab = {"request": {"rules": _RULES, "tags": "zen", "rounds": f"{2 * n}000000"}}
    plain = (
        "server games me me/tables me/clubs me/structures me/practice me/rules online reports equity/games"
    )
    plain += " history history/totals history/score history/export history/imports"
    plain += " coach/review coach/poker/review coach/poker/drills"
    return {
        "GET /health": {},
        **{f"GET /api/{path}": {} for path in plain.split()},
        **{f"GET /api/coach/{path}": {"rules": _RULES} for path in ("chart", "progress", "indices")},
        **{f"GET /api/{group}/rounds/{{number}}": {"number": 7} for group in ("history", "coach")},
        **{f"POST /api/lab/{work}": lab for work in ("indices", "bets", "rules")},
        **{f"POST /api/{path}": {"name": "Cy"} for path in ("players", "clubs")},
        "PATCH /api/me": {"name": "Ada"},
        "POST /api/me/links": table,
        "POST /api/tokens": player.code,
        "POST /api/qr": {"url": f"{player.url}/t/{'x' * 20 * n}"},
        "GET /api/games/{game}/rules": {"game": "blackjack", "rules": _RULES},
        "POST /api/tables": {"request": {"game": "stud", "tournament": {"entrants": 20 * n}}},
        "POST /api/me/tables": {"request": {"game": "razz"}},
        "GET /api/tables/{table}/ledger": table,
        "GET /api/tables/{table}/chances": table,
        "POST /api/tables/{table}/again": table,
        "GET /api/clubs/{club}/standings": {"club": player.club},
        "GET /api/structure": {"minutes": 60 * n, "seats": 20 * n},
        "POST /api/structure": {"text": levels},
        "POST /api/me/structures": {"name": "Ours", "text": levels},
        "POST /api/me/rules": {"name": "Ours", "rules": _RULES},
        "POST /api/me/practice": {"values": {"spots": "2"}},
        "POST /api/me/practice/card": {"values": {"system": "halves"}},
        "POST /api/coach/drill": {"request": {"kind": "mistakes"}},
        "POST /api/coach/drill/answer": player.drill_answer,
        "POST /api/coach/count": {"request": {}},
        "POST /api/coach/count/answer": player.count_answer,
        "POST /api/reports": {"request": {"address": "/other-rules"}},
        "POST /api/equity": {"request": {"hands": ["As2s3s", "Kh9c"], "game": "stud8", "deals": 10_000 * n}},
        "POST /api/equity/range": {"request": {"text": ",".join(["22+,A2s+,T9s-54s:0.5"] * n)}},
        "POST /api/history/imports": {"upload": upload},
        "POST /api/history/import": {"file": upload},
        **{f"POST /api/statistics{path}": {"given": {}} for path in ("", "/leaks")},
        "POST /api/statistics/opponents/{page}": {"given": {}, "page": 1},
        "DELETE /api/statistics/review": {},
        "DELETE /api/history/imports/{number}": player.newest_import,
        "POST /api/history/undo": player.wiped,
        "DELETE /api/history": {},
        "DELETE /api/history/wiped": {},
    }

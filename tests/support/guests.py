"""A client written from the protocol's manual alone: plain HTTP, a plain socket and plain JSON."""

import contextlib
import itertools
import json
from decimal import Decimal

import httpx
from websockets.sync.client import connect

from tests.support.servers import PATIENCE

_http = httpx.Client(trust_env=False, timeout=PATIENCE)


def call(method, url, body=None, **options):
    response = _http.request(method, url, json=body, **options)
    _http.cookies.clear()
    return response


def following(view, message):
    """The view after a message of either form."""
    if message["type"] == "view":
        return message
    view = view | message.get("view", {})
    seats = list(view["seats"])
    for at, fields in message.get("seats", {}).items():
        seats[int(at)] = fields and (seats[int(at)] or {}) | fields
    events = view["events"][: message.get("events_kept")] + message.get("events", [])
    return view | {"seats": seats, "events": events, "table": view["table"] | message.get("table", {})}


class Guest:
    def __init__(self, server, name):
        self.server, self.headers = server, {}
        self.token = self.call("POST", "/api/players", {"name": name}).json()["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def call(self, method, path, body=None):
        return call(method, self.server.url + path, body, headers=self.headers)

    def make_table(self, game, **settings):
        response = self.call("POST", "/api/tables", {"game": game, "clock": None} | settings)
        assert response.status_code == 201, response.text
        return response.json()["id"]

    def join(self, table_id=None, server=None, changes=False, query=""):
        """Connect to a table; to the own table if none is named."""
        table_id = table_id or self.call("GET", "/api/me").json()["own_table"]
        return Socket(server or self.server, table_id, self.headers, changes, query)

    def sit(self, table_id, server=None):
        socket = self.join(table_id, server)
        socket.do("sit")
        return socket


class Socket:
    def __init__(self, server, table_id, headers=None, changes=False, query="", **options):
        query = "&".join(filter(None, ("views=changes" * changes, query)))
        url = f"ws{server.url.removeprefix('http')}/api/tables/{table_id}/socket?{query}".removesuffix("?")
        self._exits = contextlib.ExitStack()
        options = {"proxy": None, "max_queue": None, "open_timeout": PATIENCE, "close_timeout": 1} | options
        self.raw = self._exits.enter_context(connect(url, additional_headers=headers, **options))
        self.received, self.view, self._ids = [], None, itertools.count(1)
        self.first = self.receive()

    def receive(self):
        self.received.append(self.raw.recv(PATIENCE))
        message = json.loads(self.received[-1], parse_float=Decimal)
        if message["type"] in ("view", "changes"):
            self.view = following(self.view, message)
        return message

    def attempt(self, text, **fields):
        """Send a command, and return its answer."""
        command = {"id": next(self._ids), "do": text, "turn": self.view["turn"]} | fields
        self.raw.send(json.dumps(command))
        while (message := self.receive())["type"] not in ("done", "refused"):
            continue
        assert message["id"] == command["id"]
        return message

    def do(self, *texts):
        for text in texts:
            answer = self.attempt(text)
            assert answer["type"] == "done", answer
        return self.view

    def until(self, condition):
        """The first view, from the newest one received on, that meets the condition."""
        while not condition(self.view):
            self.receive()
        return self.view

    @property
    def verbs(self):
        return [option["verb"] for option in self.view["options"]]

    @property
    def seat(self):
        return self.view["seats"][self.view["you"]]

    def close(self):
        self._exits.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


def raise_in_turn(sockets, times):
    """Returns the socket of the one to act next."""
    version = sockets[1].do("deal")["version"]
    for _ in range(times + 1):
        mover = next(one for one in sockets if one.until(lambda view: view["version"] == version)["options"])  # noqa: B023
        wager = next((one for one in mover.view["options"] if one.get("role") == "wager"), None)
        if wager and (times := times - 1) >= 0:
            version = mover.do(f"{wager['verb']} {wager['min']}")["version"]
    return mover

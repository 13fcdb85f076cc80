"""A club's pages and nights, as a program reaches them over the network."""

import json
import re

from sqlalchemy import update

from feltwork.protocol.documents import address
from feltwork.room import Limits
from feltwork.room.expiry import expire_unused
from feltwork.store import schema
from tests.support.guests import Guest


def a_year_passes(store):
    with store.database.writing() as connection:
        connection.execute(update(schema.players).values(created_at=schema.now() - 365 * 86_400))
        connection.execute(update(schema.tables).values(updated_at=schema.now() - 365 * 86_400))
    expire_unused(store, Limits().keep_days)


def play_a_night(ada, bo, table):
    with ada.sit(table) as host, bo.sit(table) as guest:
        host.until(lambda view: view["options"])
        host.do("deal")
        guest.until(lambda view: view["number"] == 1)
        (host if "fold" in host.verbs else guest).do("fold")
        return host.do("close")["table"]


def start_club(guest, name="Friday poker"):
    response = guest.call("POST", "/api/clubs", {"name": name})
    assert response.status_code == 201, response.text
    return response.json()["id"]


def page(guest, name, club, action="", /, **values):
    """A document, or else the refusal."""
    request = {"address": address(name, id=club), "action": action, "values": values}
    return json.loads(guest.call("POST", "/api/reports", request).text.splitlines()[-1])


def press(guest, name, club, action, /, **values):
    shown = page(guest, name, club, action, **values)
    assert "code" not in shown, shown
    return shown


def standings(server, club):
    lines = Guest(server, None).call("GET", f"/api/clubs/{club}/standings").json()
    return {one["name"]: (one["nights"], one["net"], one["points"]) for one in lines}


def ask_to_be(guest, club, name):
    """Returns the code that the asker is shown."""
    shown = json.dumps(press(guest, "club", club, "ask", who=name))
    return re.search(r'"text": "([0-9A-F]{6})"', shown)[1]


def personal_link(guest, club):
    return re.search(r'http[^"]+#code=[^"]+', json.dumps(press(guest, "club-me", club, "make")))[0]


def answer_all(guest, club):
    """Says yes to everyone who waits."""
    for action in re.findall(r'"action": "(yes \w+)"', json.dumps(page(guest, "club", club))):
        press(guest, "club", club, action)

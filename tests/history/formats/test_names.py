"""Names stay whole, and stay text, in every CSV."""

import csv
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from feltwork.csv_writer import text_cell, text_in
from tests.support.guests import Guest
from tests.support.rounds import exported, random_rounds, store
from tests.support.site_hands import import_data

HOSTILE = "x;=1+1; @a|-2"


def formulas(text):
    """However it is split, with or without regard to quotes. A negative number is none."""
    cells = re.split(r'[,;\t |:"\r\n]', text)
    return [cell for cell in cells if re.match(r"[-=+@]", cell) and not re.fullmatch(r"-[\d.]{1,9}", cell)]


@given(st.text("a1'\"=+-@;, _"))
def test_any_text_is_guarded_and_comes_back(text):
    assert (formulas(text_cell(text)), text_in(text_cell(text))) == ([], text)


@pytest.mark.parametrize("name", ["Smith, J", "Smith,", '"Ace", "Al"', 'Cy "C"', HOSTILE])
def test_an_opponent_is_the_same_one_after_export_wipe_and_import(history, name):
    rounds = [states[-1] for states in random_rounds("draw", 8)]
    store(history, "draw", rounds, ("Ada", name, "Zoë"))
    before, data = [(past.opponents, past.result) for past in history.rounds()], exported(history, "csv")
    history.wipe()
    import_data(history, data)
    assert [(past.opponents, past.result) for past in history.rounds()] == before
    assert formulas(data.decode()) == []


def test_a_ledger_holds_no_formula_whoever_is_paid(server):
    guests = [Guest(server, HOSTILE), Guest(server, "y;=2+2;")]
    table = guests[0].make_table("holdem", seats=2)
    sockets = [guest.sit(table) for guest in guests]
    sockets[0].until(lambda view: all(view["seats"]))
    sockets[0].do("deal")
    sockets[1].until(lambda view: view["number"])
    next(socket for socket in sockets if socket.view["options"]).do("fold")
    text = guests[0].call("GET", f"/api/tables/{table}/ledger?format=csv").text
    assert any(row["Pays"] for row in csv.DictReader(text.splitlines()))
    assert formulas(text) == []

"""Junk for everything that reads from people. It is refused in words, and never gets further."""

import contextlib
import json

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st
from hypothesis.internal.conjecture import providers

from feltwork.errors import InputError
from feltwork.games import read_record, replay
from feltwork.history import History
from feltwork.protocol import encode
from feltwork.protocol.links import parse_link
from feltwork.room import Limits
from feltwork.room.formats import from_row, to_row
from feltwork.store import Store
from tests.support.bench import Bench
from tests.support.guests import Guest, call
from tests.support.kept_stores import KEPT
from tests.support.rounds import THEIR_FILE
from tests.support.servers import ThreadServer
from tests.support.site_hands import import_data

junk_settings = settings(
    deadline=None, database=None, max_examples=150, suppress_health_check=list(HealthCheck)
)


@pytest.fixture(autouse=True)
def same_junk_in_any_order(monkeypatch):
    """Hypothesis also draws constants from whichever modules earlier tests have imported."""
    monkeypatch.setattr(providers, "_get_local_constants", providers.Constants)


WORDS = (
    "bet raise discard hit stand sit leave say name seats clock rules bot level remove admit auto deal rebuy "
    "on none 0 1 10 -1 1e9 ² ٣ 1,000 0.001 nan As 2♥ ?? = decks=2 preset=duel ante=0 blackjack_pays=1:0"
)
texts = st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=6), max_size=4).map(" ".join)
splinters = st.binary(max_size=4) | (texts | st.sampled_from('",;[]|\n\r')).map(str.encode)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)
RULE_NAMES = ["preset", "decks", "penetration", "min_bet", "blackjack_pays", "ante", "max_discards", "x"]
rules = st.dictionaries(st.sampled_from(RULE_NAMES), values, max_size=2)
games = st.sampled_from(["blackjack", "draw"])


@seed(1)
@junk_settings
@given(games, st.booleans(), st.lists(texts, max_size=6))
def test_any_typed_text_is_carried_out_or_refused(game, dealt, commands):
    bench = Bench(game, seats=3)
    if dealt:
        bench.do("Ada", "deal" if game == "draw" else "bet 5")
    for text in commands:
        with contextlib.suppress(InputError):
            bench.do("Ada", text)
    assert from_row(to_row(bench.table)) == bench.table
    assert json.loads(encode(bench.view("Bo")))["version"] == bench.table.version


@seed(1)
@junk_settings
@given(
    st.fixed_dictionaries(
        {
            "game": games,
            "stacks": st.lists(st.integers(0, 200) | values, max_size=3),
            "deck": st.just("As Kd 9h 9c 5s 5d 2c 3c 4c 6c 7c 8c Tc") | texts,
            "actions": st.lists(st.builds("{} {}".format, st.integers(-1, 2), texts), max_size=4),
        },
        optional={"rules": rules, "first": values, "coins": values},
    )
)
def test_any_record_is_played_or_refused(record):
    try:
        stacks = replay(read_record(json.dumps(record))).round.stacks
    except InputError as error:
        stacks, message = (), error.message
    else:
        message = "."
    assert message.isprintable()
    assert all(type(stack) is int and stack >= 0 for stack in stacks)


@seed(1)
@junk_settings
@given(
    st.lists(st.sampled_from(["http://", "[", "]", ":", "/t/", "#code=", "99999", "a.b"]) | texts).map(
        "".join
    )
)
def test_any_link_is_read_or_refused(text):
    with contextlib.suppress(InputError):
        assert parse_link(text).server.startswith(("http://", "https://"))


@pytest.fixture(scope="module")
def history_files():
    """One of each kind that can be imported."""
    return [THEIR_FILE.encode(), (min(KEPT.iterdir()) / "history.csv").read_bytes()]


@seed(1)
@junk_settings
@given(st.integers(0, 1), st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), splinters), max_size=4))
def test_any_damaged_history_file_is_imported_whole_or_not_at_all(history_files, which, damage):
    data = history_files[which]
    for share, length, splinter in damage:
        at = int(share * len(data))
        data = data[:at] + splinter + data[at + length :]
    with contextlib.closing(Store(":memory:")) as store:
        history, added = History(store, store.players.local().id), 0
        with contextlib.suppress(InputError):
            added = import_data(history, data).added
        assert history.page().count == added
        assert b"".join(history.export("csv")).count(b"\n") > added


def test_any_message_or_body_gets_one_plain_answer():
    with ThreadServer(limits=Limits(commands=10_000, calls=10_000, tables=10_000)) as server:
        guest = Guest(server, "Ada")
        messages = st.fixed_dictionaries({"do": texts | values}, optional={"id": values, "turn": values})
        fields = {"rules": rules | values, "seats": values, "stack": values, "clock": values}

        @seed(1)
        @junk_settings
        @given(
            st.binary(max_size=20) | messages.map(json.dumps),
            st.fixed_dictionaries({"game": games}, optional=fields),
        )
        def send(message, body):
            socket.raw.send(message)
            while (answer := socket.receive())["type"] == "view":
                continue
            assert answer.get("code") != "internal"
            response = call(
                "POST", f"{server.url}/api/tables", content=json.dumps(body), headers=guest.headers
            )
            assert response.status_code in (201, 400)

        with guest.join() as socket:
            send()

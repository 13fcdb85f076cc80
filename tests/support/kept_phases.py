"""A store with tables stopped in every phase. `python -m tests.support.kept_phases` adds this version's."""

import asyncio
import contextlib
import gzip
import json
import random
import shutil
import sqlite3
import tempfile
from importlib.metadata import version
from pathlib import Path

from alembic.command import upgrade
from alembic.config import Config
from sqlalchemy import MetaData, text

from feltwork.client import connect
from feltwork.client.local import LocalClient
from feltwork.protocol import PrivateTableRequest, TableRequest, encode
from feltwork.protocol.night import TournamentRequest
from feltwork.room import Pace
from feltwork.store.engines import postgres_engine, sqlite_engine
from tests.support.guests import Guest
from tests.support.luck import StackedChance
from tests.support.paths import DATA

KEPT = DATA / "phases"
STILL = Pace(bot=3600, auto_deal=3600)  # so that no computer player moves by itself
NAMES = ("Ada", "Bob", "Cy", "Di")  # Di only watches

_BETS = "Ada bet 10; Bob bet 12.50; Cy bet 25"
_PAIR = "8s Ts 5d 6h 8h 9c 6c Td 8d 3s 2h 9d Kc 4d 7s"
_ACE_UP = "Ts 9s As Ah 9h 7c Kd 5c 4d 2s"
_HANDS = "As Kd 7c Ah Kc 7d 9c 9d 7h 5d 5h 3s 2c 2d 4s"
_TO_THE_DRAW = "Ada deal; Ada bet 20; Bob call; Cy call"
_TO_THE_FLOP = "Ada deal; Cy call; Ada call; Bob check"
# Ada ends with 1,600, Bob with 1,000 and Cy with 400. Bob is first in the next hand.
_UNEVEN = "Ada deal; Ada bet 595; Bob fold; Cy call; Ada pat; Cy discard 7c 7d; Ada check; Cy check; Ada deal"
_ADA_IS_OUT = "Cy allin; Ada call; Bob fold"
_SITTING = "Ada sit; Bob sit; Cy sit 3"
_NIGHT = f"Ada deal; {_ADA_IS_OUT}; Ada close; Bob again"  # play goes on at the next night's table
SCENES = {
    "blackjack before any round": ("blackjack", _PAIR, ""),
    "blackjack while betting": ("blackjack", _PAIR, "Ada bet 10; Bob skip"),
    "blackjack in mid-split": ("blackjack", _PAIR, f"{_BETS}; Ada split; Ada split"),
    "blackjack under insurance": ("blackjack", _ACE_UP, f"{_BETS}; Bob insure"),
    "blackjack paused": ("blackjack", _PAIR, f"{_BETS}; Ada surrender; Ada pause"),
    "blackjack with a seat that left": ("blackjack", _PAIR, f"{_BETS}; Cy leave; Ada hit"),
    "blackjack when over": ("blackjack", _PAIR, f"{_BETS}; Ada stand; Bob stand; Cy double"),
    "draw before any hand": ("draw", _HANDS, ""),
    "draw in the first betting round": ("draw", _HANDS, "Ada deal; Ada check; Bob bet 20; Cy raise 60"),
    "draw in mid-draw": ("draw", _HANDS, f"{_TO_THE_DRAW}; Ada discard 2c 5d"),
    "draw in the second betting round": ("draw", _HANDS, f"{_TO_THE_DRAW}; Ada pat; Bob pat; Cy discard 3s"),
    "draw with side pots": ("draw", _HANDS, f"{_UNEVEN}; Bob bet 50; Cy allin; Ada allin; Bob call; Bob pat"),
    "draw paused": ("draw", _HANDS, "Ada deal; Ada bet 20; Ada pause"),
    "draw with a seat that left": ("draw", _HANDS, "Ada deal; Ada bet 20; Cy leave"),
    "draw when over and shown": ("draw", _HANDS, "Ada deal; Ada bet 20; Bob fold; Cy fold; Bob show"),
    "hold'em on the flop, with a move chosen ahead": ("holdem", _HANDS, f"{_TO_THE_FLOP}; Bob ahead check"),
    "hold'em with a top-up and new blinds to come": (
        "cash",
        _HANDS,
        "Ada deal; Cy raise 30; Ada topup next 250; Ada rules small_blind=10 big_blind=20",
    ),
    "hold'em straddled, and about to run twice": (
        "frills",
        _HANDS,
        "Ada deal; Ada allin; Bob call; Cy call; Ada twice",
    ),
    "hold'em with one card shown": ("holdem", _HANDS, "Ada deal; Cy fold; Ada fold; Bob show Kd"),
    "omaha on the turn": ("omaha", _HANDS, f"{_TO_THE_FLOP}; Ada bet 30; Bob call; Cy fold"),
    "a tournament before its start": ("tournament", _HANDS, ""),
    "a tournament in its first hand": ("tournament", _HANDS, "Ada start; Cy raise 60; Bob sitout"),
    "a tournament with one player out": (
        "tournament",
        _HANDS,
        "Ada start; Cy allin; Ada call; Bob fold; Bob split icm",
    ),
    "a closed table with its payments": ("cash", _HANDS, "Ada deal; Cy allin; Ada call; Bob fold; Ada close"),
    "a tournament on a break": ("rebuys", _HANDS, "Ada start; Cy fold; Ada fold"),
    "a tournament after a rebuy": ("rebuys", _HANDS, f"Ada start; {_ADA_IS_OUT}; Ada rebuy"),
    "a tournament that is over": ("tournament", _HANDS, "Ada start; Cy allin; Ada call; Bob call"),
    "a series before its second night": ("cash", _HANDS, _NIGHT),
    "a series in its second night": ("cash", _HANDS, f"{_NIGHT}; {_SITTING}; Ada deal; Cy raise 30"),
    "a series of tournaments": (
        "tournament",
        _HANDS,
        f"Ada start; Cy allin; Ada call; Bob call; Ada again; {_SITTING}; Ada start",
    ),
    "hold'em with one who owes a blind": (
        "cash",
        _HANDS,
        "Ada deal; Di sit; Cy fold; Ada fold; Ada deal",
    ),
    "hold'em for cents": ("cents", _HANDS, "Ada deal; Cy raise 1.25"),
    "a bomb pot on two boards": ("cash", _HANDS, "Ada bomb 2; Ada deal; Ada bet 20"),
    "a cash game with a seat to approve": ("cash", _HANDS, "Ada worth €0.05; Ada approval on; Di sit"),
    "omaha hi-lo on the flop": ("omaha8", _HANDS, _TO_THE_FLOP),
    "short deck before the flop": ("shortdeck", "As Kd 7c Ah Kc 7d", "Ada deal; Cy call"),
    "stud hi-lo after the bring-in": ("stud8", _HANDS, "Ada deal; Cy bringin; Ada complete"),
    "triple draw in its first draw": ("tripledraw", _HANDS, f"{_TO_THE_FLOP}; Ada discard As Ah"),
    "a rotation with another game named": ("horse", _HANDS, "Ada deal; Cy call; Ada game razz"),
    "dealer's choice": ("choice", _HANDS, "Ada game badugi; Ada deal; Cy call"),
    "a tournament after a bounty and an add-on": (
        "bounties",
        _HANDS,
        f"Ada start; {_ADA_IS_OUT}; Ada rebuy; Bob addon",
    ),
}
_COUNTING = 'practice {"system": "hi-lo", "questions": "1", "spots": "2"}'
_ROUND = f"{_COUNTING}; bet 10; stand; stand"
# Each at the own table of another player, who is also called Ada.
PRACTICE = {
    "practice before any round": 'practice {"system": "hi-lo", "company": "2", "ramp": "1:1, 2:4"}',
    "practice on the second of two spots": f"{_COUNTING}; bet 10; stand",
    "practice with a question on the count": _ROUND,
    "practice after a wrong count": f"{_ROUND}; count 9",
}
# A scene names one of these, or else a game.
_SETTINGS = {
    "cash": {"game": "holdem", "min_stack": 500, "max_stack": 2000},
    "cents": {"game": "holdem", "stack": 50, "rules": {"small_blind": "0.25", "big_blind": "0.50"}},
    "horse": {"game": "holdem", "games": "horse"},
    "choice": {"game": "holdem", "dealers_choice": True},
    "bounties": {
        "game": "holdem",
        "tournament": TournamentRequest(
            "10/20, 1 hands\nbreak 5 min\n25/50 BB ante 50", rebuys_until=1, add_on=500, bounty=200
        ),
    },
    "frills": {"game": "holdem", "rules": {"straddle": True, "run_twice": True}},
    "tournament": {"game": "holdem", "tournament": TournamentRequest("10/20, 1 hands\n25/50 ante 5")},
    "rebuys": {
        "game": "holdem",
        "tournament": TournamentRequest(
            "10/20, 1 hands\nbreak 5 min\n25/50 ante 5, 9 hands\n50/100", rebuys_until=2
        ),
    },
}


class Seeded(random.Random):
    """The luck with which the scenes were recorded, whatever a seed means to Feltwork today."""

    below = random.Random.randrange

    def shuffled(self, cards):
        order = list(cards)
        self.shuffle(order)
        return order


class LuckOfTheRelease(StackedChance):
    """Each new hand is dealt from one shuffle."""

    def __init__(self):
        super().__init__()
        self._fair = Seeded(1)

    def below(self, bound):
        return self._fair.below(bound)


@contextlib.asynccontextmanager
async def everyone_at(room, tokens, table_id):
    async with contextlib.AsyncExitStack() as exits:
        clients = {name: await client_of(room, token) for name, token in tokens.items()}
        yield {name: await exits.enter_async_context(one.join(table_id)) for name, one in clients.items()}


async def client_of(room, token):
    return LocalClient(room, await room.people.with_token(token), None, None)


def copy_with_its_schema(kept, url):
    """Makes the PostgreSQL store that the release would have left, without migrating it."""
    source, target, schema = sqlite_engine(str(kept), writes=False), postgres_engine(url), MetaData()
    with source.connect() as reader, target.begin() as writer:
        config = Config(attributes={"connection": writer})
        config.set_main_option("script_location", "feltwork.store:migrations")
        upgrade(config, reader.scalar(text("SELECT version_num FROM alembic_version")))
        schema.reflect(writer)
        for table in schema.sorted_tables:
            writer.execute(table.delete())
            for row in reader.execute(table.select()).mappings():
                writer.execute(table.insert(), dict(row))
    source.dispose()
    target.dispose()


def kept_store(folder, db):
    """Fills `db`, a new file or database, with the store in a release's folder."""
    if db.endswith(".db"):
        return shutil.copy(folder / "feltwork.db", db)
    with tempfile.TemporaryDirectory() as scratch:
        copy_with_its_schema(shutil.copy(folder / "feltwork.db", scratch), db)
    return db


def keep_copy(played, folder):
    with contextlib.closing(sqlite3.connect(played)) as store:
        store.execute("VACUUM INTO ?", [str(folder / "feltwork.db")])


def returning(server, token):
    guest = Guest(server, None)
    guest.headers = {"Authorization": f"Bearer {token}"}
    return guest


def seen(connections):
    return json.loads(encode({name: connection.view for name, connection in connections.items()}))


async def stepped_rounds(client):
    numbers = [past.number for past in (await client.history.page(size=100)).rounds]
    return json.loads(encode([await client.history.round(number) for number in numbers]))


def _next_command(connections):
    """Quiet moves, so that a round goes on to its showdown."""
    if connections["Ada"].view.table.paused:
        return "Ada", "resume"
    for verb in ("bet 10", "decline", "stand", "bringin", "call", "check", "pat", "twice", "deal", "start"):
        for name, connection in connections.items():
            if connection.view.option(verb.split()[0]) and (verb != "bet 10" or not connection.view.pot):
                return name, verb
    return None


async def _play_on(db, table_id, tokens):
    """To the end of this round and of the next, which shows that the shoe and the deal were kept."""
    async with (
        connect(db=str(db), chance=LuckOfTheRelease(), pace=STILL) as client,
        everyone_at(client.room, tokens, table_id) as connections,
    ):
        scene = {"id": table_id, "tokens": tokens, "before": seen(connections), "commands": []}
        host = connections["Ada"]
        last = host.view.number + 1
        while not (host.view.number == last and host.view.over) and (command := _next_command(connections)):
            await connections[command[0]].do(command[1])
            scene["commands"].append(command)
        return scene | {"after": seen(connections)}


async def _act(room, tokens, table_id, script):
    """Returns the table at which the script ends."""
    async with everyone_at(room, tokens, table_id) as connections:
        for number, line in enumerate(script):
            name, command = line.split(maxsplit=1)
            if command == "again":
                following = await room.lobby.play_again(await room.people.with_token(tokens[name]), table_id)
                return await _act(room, tokens, following, script[number + 1 :])
            await connections[name].do(command)
    return table_id


async def _write(folder, scratch):
    played, chance, tables = scratch / "played.db", StackedChance(), {}
    async with connect(db=str(played), chance=chance, pace=STILL) as own:
        room = own.room
        tokens = {name: (await room.people.create(name))[1] for name in NAMES}
        host = await client_of(room, tokens["Ada"])
        for title, (kind, deck, script) in SCENES.items():
            chance.stack(deck)
            request = TableRequest(seats=4, clock=None, **_SETTINGS.get(kind, {"game": kind}))
            table_id = await room.lobby.create(host.player, request)
            lines = f"{_SITTING}; {script}".removesuffix("; ").split("; ")
            tables[title] = await _act(room, tokens, table_id, lines), tokens
        for title, script in PRACTICE.items():
            chance.stack(_PAIR)
            owner, token = await room.people.create("Ada")
            table_id = await room.lobby.private(owner, PrivateTableRequest("blackjack", "casino"))
            lines = [f"Ada {command}" for command in script.split("; ")]
            tables[title] = await _act(room, {"Ada": token}, table_id, lines), {"Ada": token}
        history = await stepped_rounds(host)
    keep_copy(played, folder)
    shutil.copy(folder / "feltwork.db", copy := scratch / "copy.db")
    scenes = {title: await _play_on(copy, *table) for title, table in tables.items()}
    contents = json.dumps({"tokens": tokens, "scenes": scenes, "history": history})
    (folder / "seen.json.gz").write_bytes(gzip.compress(contents.encode(), mtime=0))


if __name__ == "__main__":
    (new := KEPT / version("feltwork")).mkdir(parents=True)
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(_write(new, Path(temporary)))

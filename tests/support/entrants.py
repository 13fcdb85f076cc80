"""Players in a tournament of many tables, on plain sockets. They note what they send and are shown."""

import asyncio
import contextlib
import json
import random
import time
from collections import Counter

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from feltwork.history.played_round import read_played
from feltwork.room.formats import from_row
from feltwork.store import Store
from tests.support.fields import assert_each_is_at_one_table
from tests.support.guests import Guest, following

WILD = {"check": 4, "call": 4, "fold": 3, "allin": 1}
MADE = ("check", "call", "fold", "bet", "raise")
# In the first the roster counts every hand, and in the second the tables see to most by themselves.
LEVELS = [{"small_blind": 10, "big_blind": 20, "hands": 1}, {"small_blind": 75, "big_blind": 150}]


class Entrant:
    def __init__(self, guest, table, whim, moves=WILD, think=0):
        self.guest, self.table, self.server = guest, table, guest.server
        self.socket = self.view = None
        self._whim, self._moves, self._think = whim, moves, think
        self.gate, self.patience = None, 60  # an event that each move waits for, and seconds for a message
        self.tally, self.waits, self.shown = Counter(), [], {}

    async def connect(self):
        await self.close()
        url = f"ws{self.server.url.removeprefix('http')}/api/tables/{self.table}/socket?views=changes"
        self.socket = await connect(
            url,
            additional_headers=self.guest.headers,
            proxy=None,
            ping_interval=None,
            open_timeout=60,
            close_timeout=1,
        )
        assert (await self.receive())["type"] == "view"

    async def receive(self):
        async with asyncio.timeout(self.patience):  # Python 3.11's `wait_for` may swallow a cancellation
            message = json.loads(await self.socket.recv())
        if message["type"] in ("view", "changes"):
            self.view = following(self.view, message)
            self.shown[self.view["table"]["id"]] = self.view["version"]
        elif message["type"] == "moved":
            self.table = message["table"]
            self.tally["moves between tables"] += "drawn" not in message["message"]
        return message

    async def attempt(self, text):
        await self.socket.send(json.dumps({"id": 1, "do": text, "turn": self.view["turn"]}))
        while (message := await self.receive())["type"] not in ("done", "refused"):
            continue
        return message

    @property
    def is_finished(self):
        return self.view["table"]["tournament"]["state"] == "finished"

    async def play(self):
        while not self.is_finished:
            verbs = [one["verb"] for one in self.view["options"] if one["verb"] in self._moves]
            if self.table != self.view["table"]["id"]:
                await self.connect()
            elif verbs:
                await self._move(self._whim.choices(verbs, [self._moves[one] for one in verbs])[0])
            else:
                await self.receive()

    async def _move(self, verb):
        await asyncio.sleep(self._whim.uniform(0, 2 * self._think))
        if self.gate:
            await self.gate.wait()
        self.tally["sent"] += 1
        sent = time.perf_counter()
        answer = await self.attempt(verb)
        self.waits.append(time.perf_counter() - sent)
        assert answer["type"] == "done", answer
        self.tally["moves"] += 1

    async def close(self):
        if self.socket:
            await self.socket.close()


async def enter(server, players, whim, *, seats, tournament, **manner):
    """They enter at the link, and the first gives the start."""
    guests = [Guest(server, f"P{number}") for number in range(players)]
    table = guests[0].make_table("holdem", seats=seats, tournament={"entrants": players} | tournament)
    entrants = [Entrant(guest, table, whim, **manner) for guest in guests]
    for entrant in entrants:
        await entrant.connect()
        assert (await entrant.attempt("sit"))["type"] == "done"
        await entrant.close()
    await entrants[0].connect()
    assert (await entrants[0].attempt("start"))["type"] == "done"
    return table, entrants


class ManyTables:
    """One such tournament, to be cut off and taken up again."""

    def __init__(self, servers, seed, players=12):
        self._loop, self._whim = asyncio.new_event_loop(), random.Random(seed)
        entering = enter(
            servers[0], players, self._whim, seats=3, tournament={"levels": LEVELS, "bounty": 100}
        )
        self.roster, self.entrants = self._loop.run_until_complete(entering)
        self.come_back(servers)

    @property
    def is_finished(self):
        return any(entrant.is_finished for entrant in self.entrants)

    @property
    def tally(self):
        return sum((entrant.tally for entrant in self.entrants), Counter())

    def _for_each(self, work):
        async def run():
            return await asyncio.gather(*map(work, self.entrants), return_exceptions=True)

        return [error for error in self._loop.run_until_complete(run()) if error]

    def play_until_cut_off(self):
        for error in self._for_each(Entrant.play):
            if isinstance(error, TimeoutError) or not isinstance(error, WebSocketException | OSError):
                raise error

    def play_on_any(self, servers, moves):
        """Until so many moves have been made in all. Whoever is cut off goes to the other server."""

        async def play(entrant):
            while not entrant.is_finished:
                try:
                    await entrant.play()
                except (WebSocketException, ConnectionError):
                    entrant.server = servers[1 - servers.index(entrant.server)]
                    entrant.tally["cut off"] += 1
                    await entrant.connect()

        async def run():
            playing = [asyncio.create_task(play(entrant)) for entrant in self.entrants]
            while self.tally["moves"] < moves and not self.is_finished:
                for task in (await asyncio.wait(playing, timeout=0.01))[0]:
                    task.result()
            for task in playing:
                task.cancel()
            await asyncio.wait(playing)

        self._loop.run_until_complete(run())

    def come_back(self, servers=None):
        """Some come by the link, and the others to the table that they last knew of."""
        for at, entrant in enumerate(self.entrants):
            entrant.server = servers[at % len(servers)] if servers else entrant.server
            entrant.table = self._whim.choice([entrant.table, self.roster])
        for error in self._for_each(Entrant.connect):
            raise error

    def audit_store(self, db):
        """While no server runs."""
        with contextlib.closing(Store(str(db))) as store:
            roster, tables = self._stored(store)
        assert_each_is_at_one_table(roster, tables)
        for table in (roster, *tables):
            shown = max(entrant.shown.get(table.id, 0) for entrant in self.entrants)
            assert table.version >= shown, "a state was shown that had not been saved"

    def _stored(self, store):
        roster = from_row(store.tables.load(self.roster))
        numbers = range(1, len(roster.tournament.tables) + 1)
        return roster, [from_row(store.tables.load(f"{self.roster}-{number}")) for number in numbers]

    def finish_and_audit(self, db):
        self.play_until_cut_off()
        self._for_each(Entrant.close)
        self._loop.close()
        (table,) = {
            json.dumps([one.view["table"]["ledger"], one.view["table"]["tournament"]["standings"]])
            for one in self.entrants
        }
        ledger, standings = json.loads(table)
        won = sum(one["prize"] + one.get("bounties", 0) for one in standings)
        assert (sum(line["net"] for line in ledger), won) == (0, 1000 * len(self.entrants))
        with contextlib.closing(Store(str(db))) as store:
            roster = self._stored(store)[0]
            for entrant in self.entrants:
                member = roster.member(store.players.with_token(entrant.guest.token).id)
                hands = [read_played(row).view for row in store.rounds.oldest_first(member.id)]
                assert 100 * sum(hand.mine.net for hand in hands) == member.stack - member.bought
                made = sum(one.seat == hand.you and one.kind in MADE for hand in hands for one in hand.events)
                assert entrant.tally["moves"] <= made <= entrant.tally["sent"], "lost, or made twice"
        tally = self.tally + Counter({"tournaments of many tables": 1})
        del tally["sent"]
        return tally

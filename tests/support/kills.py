"""Plays every kind of game while the server is killed, and checks the books after each kill."""

import contextlib
import random
import sqlite3
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from websockets.exceptions import WebSocketException

from feltwork.protocol import decode_message, encode
from tests.support.entrants import ManyTables
from tests.support.guests import Guest
from tests.support.nights import NO_LIMITS, Night
from tests.support.players import random_action
from tests.support.quick_server import FUSE, QuickServer


class Pair:
    """Two players at one table. Nothing else changes it, so each command is exactly one version."""

    def __init__(self, server, game, seed):
        self.guests = [Guest(server, "Ada"), Guest(server, "Bo")]
        self.game, self.table, self.whim = game, self.guests[0].make_table(game, seats=2), random.Random(seed)
        self.sockets = [guest.sit(self.table) for guest in self.guests]
        self.version, self.unanswered, self.last_answered = 3, None, None
        self.saved_unanswered = 0

    def play_until_cut_off(self):
        with contextlib.suppress(WebSocketException, OSError):
            while True:
                self.move()

    def move(self):
        for socket in self.sockets:
            socket.until(lambda view: view["version"] == self.version)
        seat = self.whim.choice([seat for seat, socket in enumerate(self.sockets) if socket.verbs])
        socket = self.sockets[seat]
        self.send(seat, random_action(decode_message(encode(socket.view)), self.whim), socket.view["turn"])

    def send(self, seat, text, turn):
        self.unanswered = (seat, text, turn)
        answer = self.sockets[seat].attempt(text, turn=turn)
        assert answer["type"] == "done", answer
        self.version, self.unanswered, self.last_answered = (
            self.version + 1,
            None,
            (seat, self.sockets[seat].view),
        )
        assert self.sockets[seat].view["version"] == self.version

    def come_back(self):
        shown = max(socket.view["version"] for socket in self.sockets)
        self.close()
        self.sockets = [guest.join(self.table) for guest in self.guests]
        stored = self.sockets[0].view["version"]
        assert stored >= shown, "a state was shown that had not been saved"
        if self.unanswered and stored == self.version + 1:
            seat, text, turn = self.unanswered
            assert self.sockets[seat].attempt(text, turn=turn)["code"] == "stale", "a resend acted twice"
            self.version, self.unanswered, self.last_answered = stored, None, (seat, self.sockets[seat].view)
            self.saved_unanswered += 1
            return
        assert stored == self.version, "an action that was answered done is lost"
        if self.last_answered:
            assert self.sockets[self.last_answered[0]].view == self.last_answered[1]
        if self.unanswered:
            self.send(*self.unanswered)

    def finish_and_audit(self):
        while self.sockets[0].until(lambda view: view["version"] == self.version)["phase"] != "over":
            self.move()
        ledger = self.sockets[0].view["table"]["ledger"]
        assert self.game != "draw" or sum(line["net"] for line in ledger) == 0
        self.close()
        return {
            guest.call("GET", "/api/me").json()["id"]: line["net"]
            for guest, line in zip(self.guests, ledger, strict=True)
        }

    def close(self):
        for socket in self.sockets:
            socket.close()


def play_through_kills(home, kills, tables, seed=1):
    """Returns a count of what was played and found to have happened once."""
    whim = random.Random(seed)
    with QuickServer(home, *NO_LIMITS) as server, ThreadPoolExecutor(tables + 1) as threads:
        pairs = [Pair(server, ("blackjack", "draw")[number % 2], number) for number in range(tables // 2)]
        nights = [Night([server], number, tournament=number % 2 == 1) for number in range(tables // 2)]
        field, tally = ManyTables([server], seed), Counter()
        for kill in range(kills):
            # Every third kill is aimed at a move between tables. The other games rest meanwhile.
            is_aimed = kill % 3 == 0
            games = [field] if is_aimed else [field, *pairs, *nights]
            if is_aimed:
                (home / FUSE).touch()
            playing = [threads.submit(game.play_until_cut_off) for game in games]
            if is_aimed:
                playing[0].result()
                tally["kills in a move between tables"] += not (home / FUSE).exists()
                (home / FUSE).unlink(missing_ok=True)
            else:
                time.sleep(whim.uniform(0.05, 0.6))
            server.kill()
            for future in playing:
                future.result()
            field.audit_store(home / "feltwork.db")
            server.start()
            for game in (field, *pairs, *nights):
                game.come_back()
            if field.is_finished:
                tally += field.finish_and_audit(home / "feltwork.db")
                field = ManyTables([server], whim.random())
            for number, night in enumerate(nights):
                if night.is_finished:
                    tally += night.finish_and_audit(home / "feltwork.db")
                    nights[number] = Night([server], whim.random(), tournament=True)
        tally = sum((night.finish_and_audit(home / "feltwork.db") for night in (field, *nights)), tally)
        nets = {player: net for pair in pairs for player, net in pair.finish_and_audit().items()}
    with contextlib.closing(sqlite3.connect(home / "feltwork.db")) as store:
        assert store.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        in_history = dict(store.execute("SELECT player_id, sum(net) FROM rounds GROUP BY player_id"))
    assert {player: in_history.get(player, 0) for player in nets} == {
        player: net * 100 for player, net in nets.items()
    }
    for pair in pairs:
        tally += {"moves": pair.version - 3, "saved but unanswered": pair.saved_unanswered}
    return tally

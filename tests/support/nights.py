"""Three players at hold'em who note all that they send, to check it against the history after any kills."""

import contextlib
import random
from collections import Counter

from websockets.exceptions import WebSocketException

from feltwork.history.played_round import read_played
from feltwork.store import Store
from tests.support.guests import Guest

NO_LIMITS = [f"--limit={name}=100000" for name in ("commands", "calls", "reads", "new_players")]
MOVES = {"check": 5, "call": 5, "bet": 1, "raise": 1, "fold": 1}
# Nobody can be out before the blinds rise, and nobody lasts long afterwards.
LEVELS = [{"small_blind": 1, "big_blind": 2, "hands": 15}, {"small_blind": 200, "big_blind": 400}]


def own_moves(view):
    return sum(event.get("seat") == view["you"] and event["kind"] in MOVES for event in view["events"])


class Night:
    def __init__(self, servers, seed, *, tournament):
        self.guests = [Guest(servers[0], name) for name in ("Ada", "Bo", "Cy")]
        settings = {"tournament": {"levels": LEVELS}} if tournament else {"stack": 10**6, "max_stack": 10**7}
        self.table = self.guests[0].make_table("holdem", seats=3, **settings)
        self.servers, self.tournament, self.whim = servers, tournament, random.Random(seed)
        self.sockets = [
            guest.sit(self.table, servers[at % len(servers)]) for at, guest in enumerate(self.guests)
        ]
        self.sockets[0].do("start" if tournament else "deal")
        self.tally, self.unanswered, self.bought = (
            Counter(),
            None,
            3 * self.sockets[0].view["table"]["ledger"][0]["bought"],
        )
        self.sent, self.sent_ahead = Counter(), Counter()  # by hand and seat
        self.promised = {}  # by seat: the moment for which a move ahead was answered

    @property
    def is_finished(self):
        return self.tournament and self.sockets[0].view["table"]["tournament"]["state"] == "finished"

    def play_until_cut_off(self):
        with contextlib.suppress(WebSocketException, OSError):
            while not self.is_finished:
                self.move()

    def move(self):
        while len(versions := {socket.view["version"] for socket in self.sockets}) > 1:
            for socket in self.sockets:
                socket.until(lambda view: view["version"] >= max(versions))
        asked = [seat for seat, socket in enumerate(self.sockets) if MOVES.keys() & socket.verbs]
        early = [seat for seat, socket in enumerate(self.sockets) if self._may_choose_ahead(socket.view)]
        if asked:
            assert self.promised.get(asked[0]) != self._moment(asked[0]), (
                "a move ahead that was answered is lost"
            )
        if asked and early and self.whim.random() < 0.3:
            self.send(early[0], "ahead check/fold")
        elif asked:
            options = [one for one in self.sockets[asked[0]].view["options"] if one["verb"] in MOVES]
            (option,) = self.whim.choices(options, [MOVES[one["verb"]] for one in options])
            self.send(asked[0], f"{option['verb']} {option.get('min', '')}")
        elif "deal" in self.sockets[0].verbs:
            self.send(self.whim.randrange(3), self.whim.choice(["deal", "topup 1"]))
        elif not self.is_finished:
            self.sockets[0].receive()

    def _may_choose_ahead(self, view):
        return not view["chosen_ahead"] and any(one["verb"] == "ahead check/fold" for one in view["ahead"])

    def _moment(self, seat):
        view = self.sockets[seat].view
        return view["number"], view["phase"], own_moves(view)

    def send(self, seat, text):
        socket, moment = self.sockets[seat], self._moment(seat)
        self.sent[moment[0], seat] += text.split()[0] in MOVES
        self.sent_ahead[moment[0], seat] += text.startswith("ahead")
        self.unanswered = (seat, text, socket.view["turn"])
        socket.do(text)
        self.unanswered = None
        kind = {"ahead": "moves ahead", "topup": "top-ups"}.get(text.split()[0], "moves")
        self.tally[kind] += 1
        self.bought += kind == "top-ups"
        if kind == "moves ahead":
            self.promised[seat] = moment

    def come_back(self, servers=None):
        shown, servers = max(socket.view["version"] for socket in self.sockets), servers or self.servers
        self.close()
        self.sockets = [
            guest.join(self.table, servers[at % len(servers)]) for at, guest in enumerate(self.guests)
        ]
        view = self.sockets[0].view
        assert view["version"] >= shown, "a state was shown that had not been saved"
        (seat, text, turn), self.unanswered = self.unanswered or (0, "", 0), None
        extra = sum(line["bought"] for line in view["table"]["ledger"]) - self.bought
        assert extra in (0, text.startswith("topup")), "a top-up is lost, or came twice"
        self.bought += extra
        if text.partition(" ")[0] in MOVES:
            code = self.sockets[seat].attempt(text, turn=turn).get("code")
            assert code in (None, "stale")
            self.tally["saved but unanswered"] += code == "stale"

    def finish_and_audit(self, db):
        while not self.is_finished if self.tournament else not self._has_tried_all():
            self.move()
        view = self.sockets[0].view
        self.close()
        ledger = view["table"]["ledger"]
        assert (sum(line["net"] for line in ledger), sum(line["bought"] for line in ledger)) == (
            0,
            self.bought,
        )
        with contextlib.closing(Store(str(db))) as store:
            for seat, guest in enumerate(self.guests):
                player = store.players.with_token(guest.token).id
                hands = [read_played(row).view for row in store.rounds.oldest_first(player)]
                assert [hand.number for hand in hands] == list(range(1, len(hands) + 1))
                assert self.tournament or sum(hand.mine.net for hand in hands) == ledger[seat]["net"]
                played = Counter()
                for hand in hands:
                    played[hand.number] = sum(one.seat == seat and one.kind in MOVES for one in hand.events)
                for key in ((number, seat) for number in range(1, view["number"] + 1)):
                    assert 0 <= played[key[0]] - self.sent[key] <= self.sent_ahead[key], "lost, or made twice"
        return self.tally + Counter(tournaments=int(self.tournament))

    def _has_tried_all(self):
        newest = max(socket.view["version"] for socket in self.sockets)
        over = self.sockets[0].until(lambda view: view["version"] >= newest)["phase"] == "over"
        return over and self.tally["top-ups"] and self.tally["moves ahead"]

    def close(self):
        for socket in self.sockets:
            socket.close()

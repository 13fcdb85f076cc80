"""What trackers read of a hand's time and of a tournament's result."""

import re
import time
import tomllib
from decimal import Decimal

import pytest
from msgspec.structs import asdict

from feltwork.history.formats import pokerstars
from feltwork.protocol.night import Level, TournamentRequest
from feltwork.room.table_writes import to_write
from feltwork.store.rounds import RoundRow
from feltwork.table import Actor, run
from tests.support.bench import Bench
from tests.support.guests import Guest

DECK = "As Kd Qd Ah Kh Qh 2c 7d 9h Jc 3s"


class Recording(Bench):
    """Keeps Ada's last hand as the store would."""

    kept = None

    def do(self, name, *texts, turn=None, timer=None, called=None):
        for text in texts:
            at = self.view(name).turn if turn is None else turn
            change = run(self.table, Actor(name, name, timer), text, at, self.chance, self.connected)
            write, self.table = to_write(self.table, change), change.table
            for new in write.rounds:
                self.kept = new if new.player_id == "Ada" else self.kept
            for old, new in write.amendments:
                self.kept = new if old.document == self.kept.document else self.kept

    def text(self):
        return pokerstars.write(RoundRow(**asdict(self.kept), number=1))

    def results(self):
        return re.findall(r"(?m)^.* the tournament.*$", self.text().partition("*** SUMMARY")[0])


def tournament(stacks, deck=DECK, **request):
    levels = (Level(10, 20, hands=5), Level(25, 50))
    bench = Recording("holdem", ("Ada", "Bo", "Cy"), deck, tournament=TournamentRequest(levels, **request))
    bench.set_stacks(stacks)
    bench.do("Ada", "start")
    return bench


def test_the_last_hand_names_every_place_and_prize():
    bench = tournament((1500, 1000, 500), payouts=(Decimal(70), Decimal(30)))
    bench.all_in()
    assert bench.results() == [
        "Cy finished the tournament in 3rd place",
        "Bo finished the tournament in 2nd place and received 900.",
        "Ada wins the tournament and receives 2100 - congratulations!",
    ]


@pytest.mark.parametrize(
    ("deck", "who"), [(DECK, "Ada wins"), ("As Ad 4d Kh Kd 5h 2c 7d 9h Jc 3s", "Ada, Bo split")]
)
def test_a_bounty_is_in_the_buy_in_and_in_the_hand_that_wins_it(deck, who):
    bench = tournament((1250, 1250, 500), deck, bounty=100)
    bench.all_in()
    assert ", 900+100+0 Hold'em" in bench.text()
    assert f"\n{who} the 100 bounty for eliminating Cy\n" in bench.text()


@pytest.mark.parametrize("open_to", ["rebuys_until", "late_entry_until"])
def test_no_place_is_written_while_it_may_change(open_to):
    bench = tournament((500, 2000, 500), **{open_to: 1})
    bench.all_in()
    assert (bench.table.member("Cy").stack, bench.results()) == (0, [])


def test_a_split_after_the_last_hand_is_written_into_it():
    bench = tournament((500, 2000, 500), payouts=(Decimal(100),))
    bench.all_in()
    assert bench.results() == ["Cy finished the tournament in 3rd place"]
    bench.do("Ada", "split chips")
    bench.do("Bo", "split chips")
    bench.do("Ada", *["split chips"] * (bench.table.tournament.state == "running"))
    assert [re.search(r"receive[sd] (\d+)", line)[1] for line in bench.results()[1:]] == ["1500", "1500"]


def test_a_hand_has_the_time_of_its_deal(server, monkeypatch):
    ada, bo = Guest(server, "Ada"), Guest(server, "Bo")
    table = ada.make_table("holdem", seats=2)
    sockets = [ada.sit(table), bo.sit(table)]
    monkeypatch.setattr(time, "time", lambda: 1_800_000_000)
    sockets[0].until(lambda view: all(view["seats"]))
    sockets[0].do("deal")
    monkeypatch.setattr(time, "time", lambda: 1_800_000_090)
    sockets[1].until(lambda view: view["number"])
    next(socket for socket in sockets if socket.view["options"]).do("fold")
    text, phh = (ada.call("GET", f"/api/history/export?format={one}").text for one in ("pokerstars", "phh"))
    assert "2027/01/15 08:00:00 UTC" in text
    assert str(tomllib.loads(phh)["1"]["time"]) == "08:00:00"

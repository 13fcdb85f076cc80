"""A rotation in hundredths through a real socket and store, with a restart."""

from decimal import Decimal

from tests.support.guests import Guest
from tests.support.servers import ThreadServer


def play_a_hand(socket):
    """Against a computer player: check or call to the end. Returns the game."""
    socket.do("deal")
    while socket.until(lambda view: view["phase"] == "over" or view["options"])["phase"] != "over":
        socket.do(next(verb for verb in ("check", "call", "bringin", "pat", "allin") if verb in socket.verbs))
    return socket.view["game"]


def test_a_rotation_outlasts_a_restart_and_each_hand_is_kept_as_its_own_game(tmp_path):
    cents = {"small_blind": 0.25, "big_blind": 0.5}
    with ThreadServer(tmp_path / "store.db") as server:
        ada = Guest(server, "Ada")
        table = ada.make_table("badugi", games=["badugi", "stud8", "omaha8:fixed"], rules=cents, stack=500.25)
        with ada.sit(table) as socket:
            socket.do("bot easy")
            played = [play_a_hand(socket) for _ in range(3)]
            socket.do("bombs every=2 boards=2")
        server.restart()
        with ada.join(table) as socket:
            played += [play_a_hand(socket) for _ in range(2)]
            assert len(socket.view["second_board"]) >= 3
            ledger = socket.view["table"]["ledger"]
        assert played == ["badugi", "badugi", "stud8", "stud8", "omaha8"]
        kept = ada.call("GET", "/api/history").json(parse_float=Decimal)["rounds"]
        assert [one["game"] for one in kept] == played[::-1]
        assert sum(one["net"] for one in kept) == ledger[0]["net"] == -ledger[1]["net"]

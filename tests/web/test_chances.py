"""The call that gives the page an all-in's chances."""

from tests.support.guests import Guest


def test_nothing_is_told_of_hands_that_are_face_down_or_of_anothers_own_table(server):
    server.chance.stack("Kd As Kc Ah 2c 7d 9s Jh 3c")
    ada, ben = Guest(server, "Ada"), Guest(server, "Ben")
    table = ada.make_table("holdem")

    def told():
        return [one for one in ada.call("GET", f"/api/tables/{table}/chances").json()["events"] if one]

    with ada.sit(table) as first, ben.sit(table) as second:
        first.until(lambda _: "deal" in first.verbs)
        first.do("deal")
        second.until(lambda _: "allin" in second.verbs)
        second.do("allin")
        assert told() == []
        first.until(lambda _: "call" in first.verbs)
        first.do("call")
    assert told() == [{"0": 19, "1": 81}, {"0": 8, "1": 92}, {"0": 5, "1": 95}]
    own = ben.call("POST", "/api/me/tables", {"game": "holdem"}).json()["id"]
    assert ada.call("GET", f"/api/tables/{own}/chances").status_code == 404

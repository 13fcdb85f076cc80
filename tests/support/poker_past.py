"""A hand of hold'em for the review to find."""

from feltwork.odds import equity


def shove_seven_deuce(server, ada, ben):
    """Ada calls all-in with the worst hand, against aces, and wins. Returns her equity."""
    server.chance.stack("7s As 2h Ah 7d 7c 3d 9s Jc")
    table_id = ada.make_table("holdem", clock=None)
    with ada.sit(table_id) as first, ben.sit(table_id) as second:
        first.until(lambda _: "deal" in first.verbs)
        first.do("deal")
        second.until(lambda _: "allin" in second.verbs)
        second.do("allin")
        first.until(lambda _: "call" in first.verbs)
        first.do("call")
    return equity(["7s2h", "AsAh"]).equity[0]  # which also compiles what the review will load

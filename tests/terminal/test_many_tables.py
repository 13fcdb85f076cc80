"""A tournament of many tables, in the plain face."""

from tests.support.field_scenes import with_entrants
from tests.support.guests import Guest
from tests.support.visits import hears, in_order, visit


def test_a_player_is_moved_to_their_seat_hears_the_host_and_watches_another_table(server):
    link = with_entrants(server, host := Guest(server, "Bo"), others=5, seats=3)
    with host.join(link) as lobby:
        steps = [
            lambda _: lobby.do("start", "pause", "announce Pizza is here") and None,
            hears("drawn a seat"),
        ]
        steps += ["status", "watch 1", hears("watching table 1"), "status", "standings"]
        said = visit(*steps, link=f"{server.url}/t/{link}", name="Ada")
    in_order(
        said,
        "You have entered",
        "seat at table 2.",
        "Pizza is here",
        "Your hand:",
        "Table 2.",
        "You are watching.",
        "Table 1.",
    )

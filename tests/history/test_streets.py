"""The places that a replay can jump to."""

from contextlib import ExitStack

import pytest

from tests.support.guests import Guest
from tests.support.poker_scenes import deal, in_turn
from tests.support.scenes import NAMES
from tests.support.stud_scenes import TO_THE_SHARED_CARD


@pytest.mark.parametrize(
    ("game", "count", "before", "script", "streets"),
    [
        ("holdem", 2, ["bomb 2"], "check" + ", check" * 5, "Flop Turn River"),
        ("stud", 8, [], TO_THE_SHARED_CARD + ", check" * 8, "Fourth Fifth Sixth Seventh"),
    ],
)
def test_a_second_board_or_a_card_for_all_hides_no_street(server, game, count, before, script, streets):
    guests = [Guest(server, name) for name in NAMES[:count]]
    table = guests[0].make_table(game, seats=count)
    with ExitStack() as sockets:
        seated = [sockets.enter_context(guest.sit(table)) for guest in guests]
        seated[0].do(*before)
        deal(seated)
        in_turn(seated, script)
    stepped = guests[0].call("GET", "/api/history/rounds/1").json()
    assert [street["text"] for street in stepped["streets"]] == ["Deal", *streets.split(), "Result"]

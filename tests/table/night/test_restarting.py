"""A tournament against the computer, begun again by a player who is out."""

import pytest
from msgspec.structs import replace

from feltwork.errors import InputError
from feltwork.games import RandomChance
from feltwork.table import Actor, deadlines, open_private_table, run
from feltwork.table.new_table import with_private_tournament
from feltwork.table.state import with_seat


def test_a_computer_player_s_move_that_was_on_its_way_is_stale():
    ada, chance = Actor("ada", "Ada"), RandomChance(1)
    table = with_private_tournament(open_private_table("t", ada, "holdem", {}))
    for command in (*["bot easy"] * 5, "start"):
        table = run(table, ada, command, None, chance).table

    def thinker():
        return next(table.seats[one.seat] for one in deadlines(table) if one.kind == "bot")

    late = thinker()
    table = run(with_seat(table, 0, replace(table.seats[0], stack=0)), ada, "start", None, chance).table
    assert thinker().id != late.id
    with pytest.raises(InputError) as refusal:
        run(table, Actor(late.id, ""), "fold", late.turn, chance)
    assert refusal.value.code == "stale"

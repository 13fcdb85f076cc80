import pytest

from feltwork.client import connect
from feltwork.client.blackjack_alone import find_table
from tests.support.luck import StackedChance


@pytest.mark.parametrize(("old", "new"), [("casino", "bank"), ("duel", "quick")])
async def test_rules_wait_at_their_own_table_though_a_round_is_kept_at_both(old, new):
    async with connect(chance=StackedChance("5s 9d 6s 7d", "9d 5s")) as client:
        tables = {}
        for preset, opening in (("casino", "bet 10"), ("duel", "deal")):
            tables[preset] = (await find_table(client, {"preset": preset})).table_id
            async with client.join(tables[preset]) as table:
                await table.do(opening)
        assert await find_table(client, {"preset": new}) == (tables[old], True)
        async with client.join(tables[old]) as table:
            await table.do("stand")
        assert await find_table(client, {"preset": new}) == (tables[old], False)

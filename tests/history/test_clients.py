import pytest

from feltwork.client import connect
from feltwork.errors import InputError
from tests.support.guests import Guest
from tests.support.luck import StackedChance
from tests.support.rounds import THEIR_FILE


@pytest.mark.parametrize("remote", [False, True])
async def test_a_client_can_do_everything_with_its_history_and_no_chip_moves(server, tmp_path, remote):
    deck, theirs, ours = "Ts 9h Td 8c", tmp_path / "theirs.csv", tmp_path / "ours.csv"
    server.chance.stack(deck)
    theirs.write_bytes(THEIR_FILE.encode())
    async with connect(server.url if remote else None, chance=StackedChance(deck)) as client:
        history, own_table = client.history, (await client.me()).own_table
        async with client.join(own_table) as table:
            await table.do("bet 10")
            await table.do("stand")
        assert (await history.import_file(theirs)).added == 3
        assert [past.score for past in (await history.page(2, 2)).rounds] == ["19", "26"]
        assert [point.wallet for point in (await history.totals()).wallet] == [1000, 1010]
        assert (await history.round(1)).steps[0].text == "You bet 10."
        await history.export("csv", ours)
        with pytest.raises(InputError, match="not a format"):
            await history.export("pdf", ours)
        with pytest.raises(InputError, match="no poker hands"):
            await history.export("pokerstars", ours)
        assert (await history.import_file(ours)).known == 4
        assert (await history.wipe()).rounds == 4
        async with client.join(own_table) as table:
            assert table.view.mine.stack == 1010


@pytest.mark.parametrize("query", ["", "?format=phh", "?format=csv&empty=refuse"])
def test_a_download_with_no_round_in_it_is_refused(server, query):
    refused = Guest(server, "Ada").call("GET", f"/api/history/export{query}")
    assert (refused.status_code, refused.json()["code"]) == (400, "nothing_to_export")

import pytest

from feltwork.client import connect
from feltwork.protocol import PrivateTableRequest
from tests.support.luck import StackedChance


@pytest.fixture
def chance():
    return StackedChance()


@pytest.fixture
async def client(chance):
    """On this computer, with the store in the test's own data folder."""
    async with connect(chance=chance) as connected:
        yield connected


@pytest.fixture
def play(client, chance):
    """Plays at the player's own table."""

    async def play(deck, *actions, rules=None):
        chance.stack(deck)
        async with client.join(await client.private_table(PrivateTableRequest("blackjack", rules))) as table:
            for action in actions:
                await table.do(action)

    return play

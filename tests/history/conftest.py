from contextlib import closing

import pytest

from feltwork.history import History
from feltwork.store import Store


@pytest.fixture
def history(db):
    with closing(Store(db)) as store:
        yield History(store, store.players.local().id)


@pytest.fixture
def other(history):
    return History(history.store, history.store.players.create("Eve")[0].id)

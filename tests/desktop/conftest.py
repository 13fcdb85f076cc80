import gc
import os
from functools import partial

import pytest
import shiboken6

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from feltwork.client import connect
from feltwork.desktop.widgets.theme import apply_theme
from feltwork.desktop.window import Window
from feltwork.games.blackjack.reading import read_rules, spell_rules
from tests.desktop.user import User
from tests.support.luck import StackedChance
from tests.support.servers import QUICK, serve_on_loopback


@pytest.fixture(scope="session")
def themed(qapp):
    apply_theme(qapp)


@pytest.fixture
def swept():
    """Frees a test's Qt objects while no event loop or thread runs. Amid either, Qt may crash."""
    gc.freeze()  # so that only this test's objects are walked
    yield
    gc.collect()
    gc.unfreeze()


@pytest.fixture
def open_window(swept, qtbot, themed, home, caplog):
    """Opens a window on the test's store. `decks` are stacked for its shuffles."""
    users = []

    def opened(rules=None, *decks, link=None, name=None, db=None, reach=connect, ready=True):
        chance = StackedChance(*decks)
        connecting = partial(reach, db=db, chance=chance, pace=QUICK, start_server=serve_on_loopback)
        window = Window(connecting, home, link, rules and spell_rules(read_rules({"preset": rules})), name)
        window.table_screen.playback.tempo = 0.01
        window.show()
        users.append(User(qtbot, window))
        if ready:
            users[-1].until(lambda: window.table_screen.view.table)
        return users[-1]

    yield opened
    for user in users:
        user.window.close()
        for owned_by_python in (user.window, user.window.session, user.window.session.tasks):
            shiboken6.delete(owned_by_python)
    users.clear()
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]

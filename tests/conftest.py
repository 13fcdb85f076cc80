import gc
import os
import signal
from contextlib import closing

import pytest

from feltwork.history import History
from feltwork.odds.cores import cores
from feltwork.store import Store
from tests.support.carriers import carriers
from tests.support.commands import feltwork, run_here
from tests.support.postgres import Postgres
from tests.support.servers import ThreadServer
from tests.support.stores import replayed_migrations

__all__ = ["carriers", "feltwork", "replayed_migrations", "run_here"]

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the program does
gc.set_threshold(50_000)  # as the program does; or every test and module is walked again and again

# In these folders a file's tests share what is slow to solve or play, so each file goes to one worker.
_SHARING = tuple(
    f"tests/{name}/" for name in ("bots", "cli", "coach", "history", "odds", "reports", "strategy")
)
# These share their kernels, charts and indices with each other too. As the largest group, they start first.
_BLACKJACK = ("tests/coach/blackjack/", "tests/odds/blackjack/", "tests/cli/test_simulate.py")


def pytest_xdist_auto_num_workers():
    """One more than the cores, since a test often waits for a clock or a disk."""
    return cores() + 1


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("xdist_group"):
            continue
        if item.nodeid.startswith(_BLACKJACK):
            item.add_marker(pytest.mark.xdist_group("blackjack"))
        elif item.nodeid.startswith(_SHARING):
            item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}.{item.path.stem}"))


@pytest.fixture(autouse=True, scope="session")
def interruptible():
    """A run in the background ignores Ctrl+C or a hang-up, and so would every program that it starts."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: None)  # unlike ignoring, a handler is not inherited


@pytest.fixture(autouse=True, scope="session")
def no_real_tunnels(tmp_path_factory):
    """No test may reach an outside service, whatever it presses. These programs stand first on the PATH."""
    folder = tmp_path_factory.mktemp("no-tunnels")
    for name in ("tailscale", "cloudflared", "ssh"):
        (folder / name).write_text("#!/bin/sh\necho 'The tests open no tunnel.'\nexit 1\n")
        (folder / name).chmod(0o755)
        (folder / f"{name}.bat").write_text("@exit 1\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(folder), prepend=os.pathsep)
        yield folder


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test may touch the real data folder."""
    monkeypatch.setenv("FELTWORK_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("FELTWORK_DB", raising=False)
    return tmp_path / "home"


@pytest.fixture
def server(tmp_path):
    """A server on a store of its own. Stack its deck with `server.chance.stack("As Kd …")`."""
    with ThreadServer(tmp_path / "server.db") as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.xdist_group("postgres"))])
def db(request, tmp_path):
    """An empty store's location, on each kind of database in turn."""
    if request.param == "sqlite":
        return str(tmp_path / "store.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def history(db):
    with closing(Store(db)) as store:
        yield History(store, store.players.local().id)


@pytest.fixture
def hurried(monkeypatch):
    """For tests of what holds however roughly hold'em is solved after the flop, in this process."""
    from feltwork.odds.poker.advice import heads_up, rounds

    monkeypatch.setattr(rounds, "_ROUND_WORK", 0)
    monkeypatch.setattr(rounds, "_LEAST_ITERATIONS", 2)
    heads_up._step.cache_clear()
    yield
    heads_up._step.cache_clear()

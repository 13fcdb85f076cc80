import pytest

from feltwork.store import migrations


@pytest.fixture(autouse=True)
def real_migrations(replayed_migrations, monkeypatch):
    """Here the making of a store is itself under test."""
    monkeypatch.setattr(migrations, "upgrade", replayed_migrations)

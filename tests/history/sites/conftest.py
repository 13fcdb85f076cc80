import pytest


@pytest.fixture
def db():
    """Reading is the same whatever the store."""
    return ":memory:"

"""Hands that an import finds in the history already."""

import pytest

from tests.support.site_hands import import_data, poker_now


@pytest.fixture
def db():
    return ":memory:"


def test_a_remark_counts_only_the_hands_that_came_in(history):
    import_data(history, poker_now(without="ending hand #2").encode(), "Ada")
    again = import_data(history, poker_now().encode(), "Ada")
    assert (again.added, again.known) == (1, 1)
    assert "Counted 1 hand as a cash game's" in again.text

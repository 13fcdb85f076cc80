"""Hands that an import finds in the history already."""

import pytest

from tests.support.rounds import exported
from tests.support.site_hands import GG, changed, import_data, poker_now

# The same file as it is read in zones that are so far behind, or ahead.
SHIFTED = ("2021/06/20 01:13:16", "2021/06/21 02:13:16", "2021/06/21 08:58:16", "2021/06/22 05:13:16")


@pytest.fixture
def db():
    return ":memory:"


def test_a_remark_counts_only_the_hands_that_came_in(history):
    import_data(history, poker_now(without="ending hand #2").encode(), "Ada")
    again = import_data(history, poker_now().encode(), "Ada")
    assert (again.added, again.known) == (1, 1)
    assert "Counted 1 hand as a cash game's" in again.text


def elsewhere(other, time, *changes):
    """The CSV export of a history into which the hand came with this time."""
    import_data(other, changed(GG, "2021/06/21 03:13:16", time, *changes).encode())
    return exported(other, "csv")


@pytest.mark.parametrize("time", SHIFTED)
@pytest.mark.parametrize("step", [1, -1])
def test_a_ggpoker_hand_and_its_csv_row_from_another_zone_are_one(history, other, time, step):
    first, second = [elsewhere(other, time), GG.encode()][::step]
    assert [import_data(history, data).added for data in (first, second, first)] == [1, 0, 0]
    history.wipe()
    assert import_data(history, second).added == 1
    assert history.undo_wipe().text == "Brought back 1 round, in place of 1 imported round."


@pytest.mark.parametrize(
    "changes", [["2021/06/21 02:13:17"], ["2021/06/21 02:14:16"], ["2021/06/21 02:13:16", "5e6f", "7a8b"]]
)
@pytest.mark.parametrize("step", [1, -1])
def test_the_same_cards_at_another_second_or_table_are_another_hand(history, other, changes, step):
    files = [elsewhere(other, *changes), GG.encode()][::step]
    assert [import_data(history, data).added for data in files] == [1, 1]

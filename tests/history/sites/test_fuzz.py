"""Damaged files. For a long run: python -m tests.support.hand_fuzz 100000"""

import pytest

from tests.support.hand_fuzz import SAMPLES, fuzz


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_hand_is_left_out_or_else_adds_up_and_can_be_stepped_through(name):
    assert 0 < fuzz(SAMPLES[name], 150, seed=1) < 150

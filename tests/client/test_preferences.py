import json

import pytest

from feltwork.client.preferences import Choices, Preferences


def test_two_faces_that_are_open_at_once_keep_each_others_choices(home):
    terminal, window = Preferences(), Preferences()
    terminal.choose(remarks=True)
    window.choose(sound=False)
    assert Preferences().chosen == Choices(remarks=True, sound=False)
    assert json.loads((home / "preferences.json").read_text())["format"] == 1


@pytest.mark.parametrize(
    "damaged", [b"", b"[]", b'{"sound": "loud"}', b'{"name": "\xff"}', b"[" * 10**5], ids=range(5)
)
def test_a_damaged_file_is_passed_over_and_then_mended(tmp_path, damaged):
    (tmp_path / "preferences.json").write_bytes(damaged)
    preferences = Preferences(tmp_path)
    assert preferences.chosen == Choices()
    preferences.choose(quick=True)
    assert Preferences(tmp_path).chosen == Choices(quick=True)


def test_a_newer_releases_file_is_left_alone(tmp_path):
    (tmp_path / "preferences.json").write_text(newer := '{"format": 2, "sound": "chime"}')
    preferences = Preferences(tmp_path)
    preferences.choose(sound=False)
    assert (preferences.chosen.sound, (tmp_path / "preferences.json").read_text()) == (False, newer)


def test_choices_last_for_the_run_where_they_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    preferences = Preferences(tmp_path / "file")
    preferences.choose(remarks=True)
    assert preferences.chosen.remarks

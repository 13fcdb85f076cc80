"""Indices from the solver, against published ones and against the simulator."""

import json
from functools import cache

import pytest

from feltwork import odds
from feltwork.coach.blackjack.plans import index_table
from feltwork.errors import InputError
from feltwork.games.blackjack import PRESETS, read_rules
from feltwork.odds.simulation import HI_LO, Counting, read_indices, read_tags, simulate
from tests.support.paths import figures

PUBLISHED = figures("counting")


@cache
def by_play(tags=HI_LO, **rules):
    return {(one.hand, one.up, one.move): one for one in odds.indices(read_rules(rules), tags).indices}


@pytest.mark.parametrize("play", PUBLISHED["indices"], ids=lambda play: " ".join(map(str, play.values())))
def test_hi_lo_is_within_1_of_the_published_index(play):
    ours = by_play(late_surrender=play["move"] == "surrender")[play["hand"], play["up"], play["move"]]
    assert (ours.index, ours.below) == (pytest.approx(play["index"], abs=1), False)


@pytest.mark.parametrize("system", PUBLISHED["systems"], ids=lambda system: system["name"])
def test_a_named_system_has_its_published_tags_and_correlations(system):
    table = index_table(PRESETS["casino"], system["name"])  # the coach's tests have found it already
    assert list(read_tags(system["name"])) == system["tags"]
    assert table.betting_correlation == pytest.approx(system["betting_correlation"], abs=0.02)
    assert table.insurance_correlation == pytest.approx(system["insurance_correlation"], abs=0.02)
    gains = [one.gain for one in table.indices]
    assert (table.indices[0].move, gains) == ("insure", sorted(gains, reverse=True))


def test_a_system_is_known_however_its_name_is_written():
    names = ("Hi-Opt II", "HIOPT2", "Wong Halves", "K-O", "Zen Count", "hilo")
    plain = ("hi-opt-2", "hi-opt-2", "halves", "ko", "zen", "hi-lo")
    assert list(map(read_tags, names)) == list(map(read_tags, plain))


def test_tags_turned_over_turn_the_indices_over():
    usual, turned = by_play(late_surrender=False), by_play(tuple(-tag for tag in HI_LO), late_surrender=False)
    plays = [play for play, one in usual.items() if one.move != "insure" and abs(one.index) < 9]
    assert len(plays) > 80
    assert all(
        (turned[at].index, turned[at].below) == (-usual[at].index, not usual[at].below) for at in plays
    )


@pytest.mark.parametrize(
    ("given", "system"),
    [
        ({"preset": "single-deck"}, "ko"),
        ({"decks": 1, "penetration": 0.5, "early_surrender": "any", "charlie": 5}, "zen"),
        ({"preset": "european", "decks": 1, "penetration": 0.6}, "hi-lo"),
    ],
)
def test_the_simulator_gains_by_the_indices_what_they_are_said_to_be_worth(given, system):
    rules, tags = read_rules(given), read_tags(system)
    indices = odds.indices(rules, tags, ramp={0: 1}).indices
    plain, departing = (
        simulate(12_000_000, rules, counting=Counting(tags=tags, indices=played), seed=1, workers=1)
        for played in ((), indices)
    )
    worth, noise = sum(one.gain for one in indices) / 100, 3 * plain.standard_error
    assert worth > 2 * noise
    assert departing.ev - plain.ev == pytest.approx(worth, abs=noise)


@pytest.mark.parametrize("preset", ["friendly", "duel"])
def test_a_game_of_hit_or_stand_has_indices_to_stand_and_no_others(preset):
    assert {one.move for one in odds.indices(preset).indices} == {"stand"}


def test_tags_that_count_nothing_are_refused():
    with pytest.raises(InputError, match="same tag"):
        odds.indices("casino", [0] * 10)


def test_the_command_lists_them_marks_the_chart_and_writes_files_that_are_read_back(feltwork):
    flags = "indices --set late_surrender=false"
    lines = [" ".join(line.split()) for line in feltwork(flags).splitlines()]
    assert any(line.startswith("2 Hard 16 against 10 Stand from 0 ") for line in lines)
    assert lines[lines.index("12 H H S S S H H H H H") + 1] == "S+3 S+2 S0 S-2 S-1"
    assert "rounded down" in " ".join(lines)
    as_json, as_csv = (feltwork(f"{flags} --top 5 --{form}") for form in ("json", "csv"))
    best = list(by_play(late_surrender=False).values())[:5]
    assert json.loads(as_json)["indices"][0] == PUBLISHED["indices"][0] | {"gain": best[0].gain}
    assert list(read_indices(as_json)) == best
    assert [(one.cell, one.index) for one in read_indices(as_csv)] == [(one.cell, one.index) for one in best]

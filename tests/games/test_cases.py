"""The worked examples of the rules, played through the real `feltwork replay`."""

import json

import pytest

from feltwork.games import read_record, replay
from tests.support.paths import DATA

FILES = sorted((DATA / "cases").glob("*.jsonl"))


def observed(answer):
    options = answer.get("options", [])
    offered = {option["verb"]: option for own in options for option in own}
    wager = offered.get("raise") or offered.get("bet") or {}
    return answer | {
        "malformed": "error" in answer,
        "refused": (answer.get("refused") or {}).get("index"),
        "to_act": [seat for seat, own in enumerate(options) if own],
        "verbs": sorted(offered),
        "call": offered.get("call", {}).get("amount", 0),
        "min": wager.get("min"),
        "max": wager.get("max"),
    }


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_every_case_holds(file, run_here):
    cases = [json.loads(line) for line in file.read_text("utf-8").splitlines()]
    run = run_here("replay", "-", "--json", text="".join(json.dumps(case["record"]) + "\n" for case in cases))
    for case, line in zip(cases, run.stdout.splitlines(), strict=True):
        expected, got = {"refused": None, "malformed": False} | case["expect"], observed(json.loads(line))
        assert {key: got.get(key) for key in expected} == expected, case["id"]


def test_a_record_may_name_its_game_in_any_letter_case():
    record = {"game": "BLACKJACK", "stacks": [100], "deck": "Ts 9h Td 8c", "actions": ["0 bet 10", "0 stand"]}
    assert replay(read_record(json.dumps(record))).round.stacks == (11_000,)

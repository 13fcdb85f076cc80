"""Decisions that no strong player would dispute."""

import json

import msgspec
import pytest

from feltwork.games import Record, find_game, replay
from feltwork.games.hand_history import hand_of
from feltwork.games.narration import seat_names
from feltwork.odds.poker.advice import advise
from tests.support.paths import DATA

SPOTS = [
    json.loads(line) for line in (DATA / "figures" / "plain_spots.jsonl").read_text("utf-8").splitlines()
]
KINDS = {"fold": "fold", "check": "call", "call": "call", "bet": "wager", "raise": "wager"}


@pytest.mark.xdist_group("plain spots")  # many share their solved streets
@pytest.mark.parametrize("spot", SPOTS, ids=lambda spot: spot["note"])
def test_the_answer_is_right_nearly_every_time(spot):
    record = msgspec.convert(spot["record"], Record)
    round = replay(record).round
    view = find_game(record.game).view(round, round.actor, seat_names(len(record.stacks)))
    moves = advise(hand_of(view), with_equity=False).moves
    assert sum(rated.share for rated in moves if KINDS[rated.move.split()[0]] in spot["right"]) > 0.99

"""Tables that a release left in every phase open, show the same, and play on to the same result."""

import gzip
import json
import shutil

import pytest

from feltwork.client import connect
from tests.support.kept_phases import (
    KEPT,
    STILL,
    LuckOfTheRelease,
    client_of,
    everyone_at,
    kept_store,
    seen,
    stepped_rounds,
)

CONTENTS = {
    folder.name: json.loads(gzip.decompress((folder / "seen.json.gz").read_bytes()))
    for folder in sorted(KEPT.iterdir())
}
# A later release may offer more of these.
MAY_GROW = ("controls", "host_controls")
# And it may word all of these anew.
WORDS = {"text", "label", "confirm", "before_amount", "status", "prompt", "summary", "headline", "title"}
WORDS |= {"felt", "house_rules", "lines", "chat"}


def as_released(now, then):
    """Today's JSON, less its words and the fields that the release did not have."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_released(now.get(key), value) for key, value in then.items() if key not in WORDS}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [as_released(*pair) for pair in zip(now, then, strict=True)]
    return now


def assert_same_views(now, then):
    for name, released in json.loads(json.dumps(then)).items():
        today = now[name]
        finished = (released["table"].get("tournament") or {}).get("state") == "finished"
        withdrawn = {"pause"} if finished else set()  # it hid the result
        for old, new in ((released, today), (released["table"], today["table"])):
            for key in set(MAY_GROW) & set(old):
                verbs = [{option["verb"].split()[0] for option in view.pop(key)} for view in (old, new)]
                assert verbs[0] - withdrawn <= verbs[1]
        if left := released.pop("level_seconds", None):  # the clock runs from the moment the table is opened
            assert today["level_seconds"] == pytest.approx(left, abs=10)
        assert said(today) == said(released)
        assert_same_round(today, released)


def said(view):
    """What people typed, and not the table's own notices."""
    return [(line["name"], line["text"]) for line in view["table"]["chat"] if line["name"]]


def assert_same_round(today, released):
    for seat in filter(None, released["seats"]):
        if (seat["status"], seat["outcome"]) == ("Folded", "push"):  # as releases had it, with no stake
            seat["outcome"] = "lose"
    if released["game"] == "draw" and released["events"] and "button" in released:  # releases marked none
        released["button"] = [event["seat"] for event in released["events"] if event["kind"] == "deal"][-1]
    in_one_form(released)
    assert as_released(in_one_form(today), released) == as_released(released, released)


def in_one_form(view):
    """Lit cards have no order, and a seat's changes may come in any number of parts."""
    for part in (view, *(event.get("changes", {}) for event in view["events"])):
        part.get("winning_cards", []).sort()
        if part is not view and "seats" in part:
            seats = {}
            for change in part.pop("seats"):
                seats.setdefault(change.pop("seat"), {}).update(change)
            part |= {f"seat {seat}": change for seat, change in seats.items() if change}
    return view


def room_on(release, folder):
    db = shutil.copy(KEPT / release / "feltwork.db", folder)
    return connect(db=db, chance=LuckOfTheRelease(), pace=STILL)


async def assert_plays_on(room, tokens, scene):
    async with room as own, everyone_at(own.room, scene.get("tokens", tokens), scene["id"]) as connections:
        assert_same_views(seen(connections), scene["before"])
        for name, command in scene["commands"]:
            await connections[name].do(command)
        assert_same_views(seen(connections), scene["after"])


@pytest.mark.parametrize(
    ("release", "title"), [(release, title) for release in CONTENTS for title in CONTENTS[release]["scenes"]]
)
async def test_a_table_shows_the_same_and_plays_on_to_the_same_result(release, title, tmp_path):
    tokens, scene = CONTENTS[release]["tokens"], CONTENTS[release]["scenes"][title]
    await assert_plays_on(room_on(release, tmp_path), tokens, scene)


@pytest.mark.xdist_group("postgres")
@pytest.mark.parametrize("release", CONTENTS)
async def test_every_table_shows_the_same_and_plays_on_in_postgresql(release, postgres):
    url, contents = kept_store(KEPT / release, postgres.new_database()), CONTENTS[release]
    for scene in contents["scenes"].values():
        await assert_plays_on(
            connect(db=url, chance=LuckOfTheRelease(), pace=STILL), contents["tokens"], scene
        )


@pytest.mark.parametrize("release", CONTENTS)
async def test_finished_rounds_are_stepped_through_as_before(release, tmp_path):
    def table_in(step):
        seats = [
            seat and (seat["stack"], [hand["cards"] for hand in seat["hands"]])
            for seat in step["view"]["seats"]
        ]
        return seats, step["view"]["dealer"] and step["view"]["dealer"]["cards"]

    async with room_on(release, tmp_path) as own:
        rounds = await stepped_rounds(await client_of(own.room, CONTENTS[release]["tokens"]["Ada"]))
    for now, then in zip(rounds, CONTENTS[release]["history"], strict=True):
        (opening, *later), released = map(table_in, now["steps"]), list(map(table_in, then["steps"]))
        # Up to 0.2.0 each ante, blind and deal had a step, which a poker hand's first step now holds.
        kinds = [event["kind"] for event in now["steps"][0]["view"]["events"]]
        first = len(kinds) - 1 if kinds[-1:] == ["deal"] and release in ("0.1.0", "0.2.0") else 0
        assert [opening, *later] == released[first:]
        assert_same_round(now["steps"][-1]["view"], then["steps"][-1]["view"])

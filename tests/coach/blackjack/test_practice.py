"""A counter at their own table, and the drills that go with it."""

import json
import re

import pytest

from feltwork import odds
from feltwork.client import connect
from feltwork.coach.blackjack.counting import first_step, mark
from feltwork.coach.workers import COUNTING
from feltwork.errors import InputError
from feltwork.games import RandomChance
from feltwork.games.blackjack import read_rules
from feltwork.protocol.coach import CountAnswer, CountRequest, DrillAnswer, DrillRequest
from feltwork.strategy.blackjack.systems import SYSTEMS
from tests.support.guests import Guest

# Eight low cards in one round of one deck: a running count of +8, and a true count of +9.
LOW_ROUND = "2s 4h 3s 5h 5d 6s 5s 6h"
SIXTEEN_AGAINST_TEN = "Ts Th 6d 9c 2c"


def counter(server, **settings):
    ada = Guest(server, "Ada")
    with ada.join() as table:
        table.do("rules decks=1 late_surrender=false")
    plan = {"system": "hi-lo", "ramp": "1:1, 2:4", "indices": "16 vs 10; stand; 0", "questions": "1"}
    assert ada.call("POST", "/api/me/practice", plan | settings).status_code == 200
    server.chance.stack(f"{LOW_ROUND} {SIXTEEN_AGAINST_TEN}")
    return ada


def remark_on(table, move):
    """The coach's word comes in its own time."""
    heard = len(table.received)
    table.do(move)
    while not any('"remark"' in str(message) for message in table.received[heard:]):
        table.receive()
    return next(str(message) for message in table.received[heard:] if '"remark"' in str(message))


def errors(ada):
    return {kind["name"]: kind for kind in ada.call("GET", "/api/coach/review").json()["counting"]["kinds"]}


def play_the_low_round(table):
    table.do("bet 10", "hit", "hit", "stand")  # as the chart says


def test_a_bet_and_a_play_are_graded_by_the_plan_and_priced(server):
    ada, rules = counter(server), read_rules({"decks": 1, "late_surrender": False})
    with ada.join() as table:
        play_the_low_round(table)
        table.do("count 8")
        assert "At a true count of +9 your ramp says 40. Betting 10 costs" in remark_on(table, "bet 10")
        table.do("hint")
        hint = json.loads(next(message for message in table.received if '"type":"hint"' in message))
        assert "your index says stand with hard 16 against a 10" in hint["text"]
        assert [line["do"] for line in hint["lines"] if line["best"]] == ["stand"]
        assert "your index says stand with hard 16 against a 10" in remark_on(table, "hit")
        table.do("stand")
    found = errors(ada)
    assert [(kind["checked"], kind["wrong"]) for kind in found.values()] == [(1, 0), (2, 1), (5, 1)]
    gone = "2,3,4,5,5,5,6,6"
    values = odds.move_values(rules, "T,6", "T", gone)
    assert found["playing"]["cost"] == round(10 * (values["stand"] - values["hit"]), 2)
    assert found["betting"]["cost"] == pytest.approx(30 * odds.edge(rules, gone), rel=0.25)


def test_errors_that_fit_a_wrong_count_are_errors_of_counting(server):
    ada = counter(server)
    with ada.join() as table:
        play_the_low_round(table)
        table.do("count skip", "bet 10", "hit", "stand", "count -2")
    found = errors(ada)
    assert [kind["wrong"] for kind in found.values()] == [1, 0, 0]
    assert "1 wrong of 1 answer, which led to 2 wrong bets or plays" in found["counting"]["text"]
    assert found["counting"]["cost"] > 0 == found["betting"]["cost"] == found["playing"]["cost"]


def mistakes_in(ada, number):
    return ada.call("GET", f"/api/coach/rounds/{number}").json()


@pytest.mark.parametrize("move", ["hit", "double"])
def test_a_wrong_play_has_one_price_and_one_remark_and_lowers_the_accuracy(server, move):
    """The chart hits, and the index stands."""
    ada = counter(server, questions="0")
    with ada.join() as table:
        play_the_low_round(table)
        table.do("bet 40", move, *["stand"] * (move == "hit"))
    review, playing = ada.call("GET", "/api/coach/review").json(), errors(ada)["playing"]
    (account,), (linked,) = review["accounts"], mistakes_in(ada, 2)
    told = [*playing["costliest"], *account["costliest"], linked]
    assert [(one["cost"], one["remark"], one["step"]) for one in told] == [
        (playing["cost"], linked["remark"], linked["step"])
    ] * 3
    assert account["figures"][1]["amount"] == -playing["cost"] < 0
    assert (review["correct"], review["decisions"]) == (playing["checked"] - 1, playing["checked"])
    # The chart's drill would call it right to hit.
    assert ada.call("POST", "/api/coach/drill", {"kind": "mistakes"}).json()["code"] == "nothing_to_drill"


def test_a_wrong_bet_and_a_wrong_answer_lower_the_accuracy_and_their_links_have_their_remarks(server):
    ada = counter(server)
    with ada.join() as table:
        play_the_low_round(table)
        table.do("count 30", "bet 10", "stand", "count 30")
    review = ada.call("GET", "/api/coach/review").json()
    assert review["accuracy"] == (4 + 1 + 0) / (4 + 2 + 2)
    listed = [one for kind in errors(ada).values() for one in kind["costliest"]]
    assert len(listed) == 3
    for error in listed:
        steps = ada.call("GET", f"/api/history/rounds/{error['number']}").json()["steps"]
        assert error["step"] < len(steps)
        assert [one for one in mistakes_in(ada, error["number"]) if one["step"] == error["step"]] == [error]


def test_to_follow_ones_index_is_no_mistake_in_the_rest_of_the_review(server):
    ada = counter(server, indices="hard 16, T, stand, -10\nhard 5, 4, stand, -10")
    with ada.join() as table:
        table.do("bet 10", "stand")
    review = ada.call("GET", "/api/coach/review").json()
    assert (review["decisions"], review["correct"]) == (1, 1)


def test_a_player_who_does_not_count_sees_none_of_it(server):
    server.chance.stack("Ts 9h Td 8c")
    ada = Guest(server, "Ada")
    with ada.join() as table:
        view = table.do("bet 10", "stand")
    assert (view["table"]["tray"], view["controls"]) == (None, [])
    assert ada.call("GET", "/api/coach/review").json()["counting"] is None


async def test_rules_are_kept_replaced_and_forgotten_by_name(server):
    async with connect(server.url) as client:
        own = client.own_table
        await own.keep_rules("Reno", {"decks": 2, "blackjack_pays": "6:5"})
        with pytest.raises(InputError, match="Replace"):
            await own.keep_rules("reno", {"decks": 4})
        assert (await own.kept_rules())[0].rules["decks"] == 2
        (kept,) = await own.keep_rules(" reno ", {"decks": 4, "max_bet": "12.50"}, replace=True)
        assert (kept.name, kept.rules["decks"], kept.rules["max_bet"]) == ("Reno", 4, 12.5)
        for name, rules, cause in [
            ("Strip", {}, "preset"),
            ("X", {"decks": 9}, "decks"),
            ("Y", None, "no rules"),
        ]:
            with pytest.raises(InputError, match=cause):
                await own.keep_rules(name, rules)
        assert await own.keep_rules("RENO", None) == []


async def test_the_index_drill_asks_both_sides_of_the_players_own_indices(server):
    async with connect(server.url) as client:
        own = "hard 16, T, stand, 0\ninsurance, A, insure, 3"
        await client.own_table.set_up({"system": "zen", "indices": own})
        assert (await client.own_table.card({}))[-1][1] == (
            "Hard 16 against 10: stand from 0",
            "Insurance: insure from +3",
        )
        seen = set()
        while len(seen) < 4:
            drill = await client.coach.drill(DrillRequest("indices-zen"))
            count = int(re.search(r"count is (\S+)\.", drill.prompt)[1])
            move = (
                ["decline", "insure"][count >= 3]
                if "Insurance" in drill.prompt
                else ["hit", "stand"][count >= 0]
            )
            assert (await client.coach.answer_drill(DrillAnswer(drill.id, move))).right
            seen.add(move)
        other = next(option.verb for option in drill.options if option.verb != move)
        assert not (await client.coach.answer_drill(DrillAnswer(drill.id, other))).right


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_deck_is_counted_down_in_any_system(system):
    step = first_step({}, RandomChance(1), "countdown", system)
    tags = dict(zip("A23456789TJQK", SYSTEMS[system].tags + SYSTEMS[system].tags[-1:] * 3, strict=True))
    count = sum(tags[card[0]] for card in step.cards) - 4 * (system == "ko")
    assert len(set(step.cards)) == 48
    assert mark(CountAnswer(step.id, str(count), seconds=30)).right
    assert not mark(CountAnswer(step.id, str(count + 1), seconds=30)).right


async def test_the_best_time_is_kept(server):
    async with connect(server.url) as client:
        step = await client.coach.count(CountRequest(kind="countdown"))
        count = sum((card[0] in "23456") - (card[0] in "TJQKA") for card in step.cards)
        tries = [(count, 30), (count + 1, 5), (count, 35), (count, 25.04)]
        scores = [
            (await client.coach.answer_count(CountAnswer(step.id, said, seconds=time))).score
            for said, time in tries
        ]
    assert scores[2:] == [
        "48 cards in 35.0 seconds; your best is 30.0",
        "48 cards in 25.0 seconds, your best yet",
    ]


def test_the_decks_are_judged_from_the_tray_alone():
    step = first_step({}, RandomChance(2), "decks")
    while step:
        left = step.tray.decks * (1 - step.tray.filled)
        assert not mark(CountAnswer(step.id, decks=f"{left + 0.6:.2f}")).right
        verdict = mark(CountAnswer(step.id, decks=f"{round(left * 4) / 4}"))
        step = verdict.next
    assert verdict.score == "10 of 10 right"


def test_a_remark_waits_for_the_question_while_the_computer_players_finish(server):
    ada = counter(server, company="2")
    server.chance.stack("Ts Th Td 7c 9s 9h 9d Kc 5s")
    with ada.join() as table:
        table.do("bet 10")
        table.until(lambda view: "hit" in table.verbs)
        table.do("hit")
        table.until(lambda view: "count" in table.verbs)
        COUNTING.submit(int).result()
        table.do("name Ada L")
        assert not any('"remark"' in str(message) for message in table.received)
        assert "the chart says stand" in remark_on(table, "count skip")


def test_a_remark_names_the_count_only_once_the_question_about_it_is_answered(server):
    ada = counter(server)
    with ada.join() as table:
        play_the_low_round(table)
        table.do("count 8", "bet 40")
        table.do("double")
        assert table.verbs == ["count", "count skip"]
        COUNTING.submit(int).result()  # the remark is worked out by now
        table.do("name Ada L")
        assert not any('"remark"' in str(message) for message in table.received)
        assert "your index says stand" in remark_on(table, "count skip")

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from feltwork import odds
from feltwork.client import connect
from feltwork.coach.blackjack.drills import Drills
from feltwork.errors import InputError
from feltwork.games import RandomChance
from feltwork.games.blackjack import PRESETS
from feltwork.protocol.coach import DrillAnswer, DrillRequest
from feltwork.room.expiry import expire_unused
from feltwork.store import Store
from feltwork.store.drills import Memory
from tests.support.drills import house, own


def by_chart(drill, rules="casino"):
    dealer = [card for card in house(drill).cards if card != "??"]
    return odds.chart(rules).move(own(drill).cards, dealer, [option.verb for option in drill.options])


class Pupil:
    """Drills with no store."""

    def __init__(self, kind, rules="casino"):
        self.kind, self.rules, self.memories, self.topics, self.chance = kind, rules, {}, [], RandomChance(1)

    def keep(self, topic, level):
        self.topics.append(topic)
        self.memories[topic] = Memory(level, len(self.topics))

    def answer(self, rightly=True):
        drills = Drills(self.memories)
        drill = drills.ask(self.rules, self.kind, self.chance)
        # Never the best move near a surrender.
        verb = by_chart(drill, self.rules) if rightly else "double"
        assert drills.mark(DrillAnswer(drill.id, verb), self.keep).right == rightly
        return drill

    def progress(self):
        return Drills(self.memories).progress(self.rules)


def mastery(progress):
    cells = [cell for section in progress.chart.sections for row in section.rows for cell in row.cells]
    return [cell.mastery for cell in cells if cell.mastery]


@pytest.mark.parametrize(
    ("kind", "fits"),
    [
        ("hard", lambda drill: "have hard" in drill.prompt and not own(drill).text.startswith("Soft")),
        ("soft", lambda drill: own(drill).text.startswith("Soft")),
        ("pairs", lambda drill: "split" in [option.verb for option in drill.options]),
        ("surrender", lambda drill: 14 <= own(drill).total <= 20 and house(drill).total >= 8),
    ],
)
def test_each_kind_asks_its_own_hands_with_more_than_one_answer(kind, fits):
    pupil = Pupil(kind)
    drills = [pupil.answer() for _ in range(30)]
    assert all(map(fits, drills))
    assert len(set(map(by_chart, drills))) > 1


@pytest.mark.parametrize("preset", PRESETS)
def test_the_charts_move_is_right_under_any_rules_with_cards_that_the_shoe_holds(preset):
    pupil = Pupil("all", preset)
    for drill in [pupil.answer() for _ in range(80)]:
        cards = own(drill).cards + house(drill).cards
        assert max(map(cards.count, cards)) <= PRESETS[preset].decks


def test_a_missed_hand_comes_back_sooner_and_takes_longer_to_master():
    pupil = Pupil("surrender")
    pupil.answer()
    pupil.answer(rightly=False)
    known, missed = pupil.topics
    assert sorted(mastery(pupil.progress())) == ["learning", "missed"]
    while mastery(pupil.progress()) != ["mastered"] * 15:
        pupil.answer()
    assert pupil.topics.index(missed, 2) == 5 < pupil.topics.index(known, 2)
    assert pupil.progress().kinds[4].text == "15 of 15 mastered"
    assert all(one != following for one, following in zip(pupil.topics, pupil.topics[1:], strict=False))


async def test_progress_is_kept_for_each_player_and_an_answer_sent_twice_counts_once(server):
    async with connect(server.url) as client:
        drill = await client.coach.drill(DrillRequest("pairs"))
        for _ in range(2):
            verdict = await client.coach.answer_drill(DrillAnswer(drill.id, by_chart(drill).upper()))
        assert (verdict.right, verdict.progress) == (True, "0 of 100 mastered, 1 in progress")
    expire_unused(server.store, days=-1)
    server.restart()
    async with connect(server.url) as client, connect(db=server.db) as someone_else:
        assert mastery(await client.coach.progress()) == ["learning"]
        assert mastery(await someone_else.coach.progress()) == []


async def test_an_answer_sent_twice_at_once_counts_once(client):
    drill, store = await client.coach.drill(DrillRequest("pairs")), client.room.store
    await asyncio.gather(*[client.coach.answer_drill(DrillAnswer(drill.id, "stand")) for _ in range(2)])
    assert [memory.answered for memory in store.drills.memories(store.players.local().id).values()] == [1]


def test_answers_from_two_devices_at_once_are_all_kept_and_go_with_their_player(db):
    with closing(Store(db)) as store, ThreadPoolExecutor(4) as devices:
        player = store.players.create("Ada")[0].id
        list(devices.map(lambda answer: store.drills.keep(player, f"topic {answer % 3}", 1), range(24)))
        memories = store.drills.memories(player)
        assert (len(memories), max(memory.answered for memory in memories.values())) == (3, 24)
        with store.database.writing() as connection:
            connection.exec_driver_sql("DELETE FROM players")
        assert store.drills.memories(player) == {}


async def test_my_own_mistakes_are_asked_again_under_the_rules_that_they_were_made_by(client, play):
    await play("6s 6h 5d Tc Kh  Ts Ah 9d 8c  7s 6h 4d Tc Kh", "bet 9", "stand", "bet 9", "insure", "stand")
    answers = {
        "You have hard 11 against a 6. Your move?": "d",
        "You have hard 19 against an ace. Insurance?": "decline",
    }
    for _ in range(4):
        drill = await client.coach.drill(DrillRequest("mistakes"))
        verdict = await client.coach.answer_drill(DrillAnswer(drill.id, answers[drill.prompt]))
    assert verdict.progress == "2 of 2 mastered"
    await play("", "bet 9", "stand")
    assert (await client.coach.progress()).kinds[-1].text == "1 of 2 mastered"
    assert (await client.coach.progress("bank")).kinds[-1].total == 2


async def test_drills_follow_the_players_own_rules(client, play):
    await play("", rules="bank")
    drill = await client.coach.drill(DrillRequest())
    assert [option.verb for option in drill.options] == ["hit", "stand"]
    with pytest.raises(InputError, match="no splitting"):
        await client.coach.drill(DrillRequest("pairs"))


@pytest.mark.parametrize(
    ("then", "told"),
    [("casino", "“Casino: every move”"), ({"decks": 2}, "other rules. 2 decks, shuffled")],
)
async def test_a_mistake_made_under_other_rules_is_drilled_under_those(client, play, then, told):
    await play("6s 6h 5d Tc Kh", "bet 9", "stand", rules=then)
    assert (await client.coach.drill(DrillRequest("mistakes"))).other_rules == ()
    await play("", rules="bank")
    drill = await client.coach.drill(DrillRequest("mistakes"))
    assert told in " ".join(drill.other_rules)
    assert (await client.coach.answer_drill(DrillAnswer(drill.id, "double"))).right


async def test_lessons_follow_whichever_private_table_was_played_last(client, play):
    for rules, title in [("bank", "Bank"), ("quick", "Quick"), ("casino", "Casino")]:
        with client.room.store.database.writing() as connection:  # some time passes
            connection.exec_driver_sql("UPDATE tables SET updated_at = updated_at - 60")
        await play("", rules=rules)
        assert title in (await client.coach.chart()).rules_text
        assert title in (await client.coach.progress()).chart.rules_text


async def test_a_slip_of_the_finger_is_explained_and_marks_nothing(client):
    drill = await client.coach.drill(DrillRequest("hard"))
    for answer, cure in [
        (DrillAnswer(drill.id, "hti"), "You can hit, stand"),
        (DrillAnswer(drill.id, "split"), "cannot split"),
        (DrillAnswer(drill.id, ""), "You can hit, stand"),
        (DrillAnswer(drill.id[:-9], "hit"), "Ask for a new one"),
        (DrillAnswer("é", "hit"), "Ask for a new one"),
    ]:
        with pytest.raises(InputError, match=cure):
            await client.coach.answer_drill(answer)
    with pytest.raises(InputError, match="hard, soft, pairs"):
        await client.coach.drill(DrillRequest("easy"))
    assert mastery(await client.coach.progress()) == []

"""Leaks, the review that finds them, and the pages and commands on a history's numbers."""

import asyncio
import json
from contextlib import closing

import pytest

from feltwork.client import connect, polling
from feltwork.client.polling import successor
from feltwork.coach.poker import kept_grades, leaks
from feltwork.coach.poker.kept_grades import count_some, keep, solve_round
from feltwork.coach.poker.leaks import leaks_in, next_to_review
from feltwork.history import History
from feltwork.history.played_round import PlayedRound, new_round
from feltwork.history.statistics import summing
from feltwork.protocol.documents import Cards, Entries, Links, ReportRequest, walk
from feltwork.protocol.statistics import HandFilter
from feltwork.room.poker_studies import PokerStudies
from feltwork.store import Store
from feltwork.store.rounds import append_rounds
from tests.support.poker_decisions import seen
from tests.support.site_hands import import_data, stars

ALL = HandFilter()
FOLDED_ACES = seen(["As Ah", "Kh Qd"], "", "1 raise 30", "0 fold")
FOLDED_RUBBISH = seen(["7s 2h", "Kh Qd"], "", "1 raise 100", "0 fold")
FOLDED_KINGS_LATE = seen(["7s 2h", "Kh Kd"], "", "1 raise 25", "0 raise 100", "1 fold", viewer=1)
WALK = seen(["As Ah", "Kh Qd"], "", "1 fold")


def play(history, *views):
    with history.store.database.writing() as connection:
        append_rounds(
            connection, [new_round(history.player_id, PlayedRound(one), at_own_table=False) for one in views]
        )


def count(history):
    while rows := history.counts.waiting():
        keep(history, rows, count_some(rows))


def review(history, most=None):
    count(history)
    for row in next_to_review(history, ALL)[:most]:
        keep(history, [row], [solve_round(row)])
    return leaks_in(history, ALL)


@pytest.fixture
def played(tmp_path):
    with closing(Store(db := str(tmp_path / "played.db"))) as store:
        play(History(store, store.players.local().id), FOLDED_ACES, FOLDED_KINGS_LATE, WALK)
    return db


async def opened(client, address, action=""):
    return [step async for step in client.report(ReportRequest(address, action=action))][-1]


def blocks(document, kind):
    return [block for block in walk(document.blocks) if isinstance(block, kind)]


def test_the_biggest_pot_is_reviewed_first_and_a_walk_never(history):
    play(history, FOLDED_ACES, FOLDED_KINGS_LATE, FOLDED_RUBBISH, WALK)
    found = review(history, 1)
    assert (found.reviewed, found.hands) == (1, 3)
    assert [(one.spot, one.rounds) for one in found.leaks] == [("facing a three-bet", (2,))]


def test_a_kind_with_too_few_hands_is_ranked_after_one_with_enough(history, monkeypatch):
    monkeypatch.setattr(leaks, "LEAST_DECISIONS", 3)
    monkeypatch.setattr(leaks, "LEAST_MISTAKES", 1)
    play(history, FOLDED_ACES, FOLDED_RUBBISH, FOLDED_RUBBISH, FOLDED_KINGS_LATE, FOLDED_KINGS_LATE)
    sure, unsure = review(history).leaks
    assert (sure.spot, sure.decisions, sure.mistakes, sure.too_few) == (
        "defending the big blind",
        3,
        1,
        False,
    )
    assert (unsure.decisions, unsure.too_few, unsure.big_blinds > sure.big_blinds) == (2, True, True)
    assert [one.rounds for one in leaks_in(history, HandFilter(hand="AA")).leaks] == [(1,)]


def test_grades_outlast_renumbering_but_not_a_better_coach(history, monkeypatch):
    import_data(history, stars(1).encode())
    play(history, FOLDED_ACES, FOLDED_RUBBISH)
    (before,) = review(history).leaks
    history.wipe()
    history.undo_wipe()
    history.take_out(1)
    (after,) = review(history, 0).leaks
    assert (before.rounds, after.rounds, after.big_blinds) == ((2,), (1,), before.big_blinds)
    for module in (kept_grades, leaks):
        monkeypatch.setattr(module, "VERSION", module.VERSION + 1)
    assert (leaks_in(history, ALL).reviewed, leaks_in(history, ALL).leaks) == (0, ())
    assert review(history).leaks == (after,)


async def test_the_review_runs_in_the_background_can_be_stopped_and_is_kept_for_the_next_start(
    played, monkeypatch
):
    monkeypatch.setattr(polling, "POLL_SECONDS", 0.05)
    async with connect(db=played) as client:
        await client.statistics.review(ALL)
        await client.statistics.stop_review()
        stopped = await client.statistics.leaks(ALL)
        assert (stopped.reviewing, stopped.reviewed) == (False, 0)
        page = await opened(client, "/poker-leaks", "review")
        assert page.poll
        while page.poll:
            page = await successor(client, page)
        assert "In 2 reviewed hands" in page.lead
    async with connect(db=played) as client:
        found = await client.statistics.leaks(ALL)
        assert (found.reviewed, found.hands, len(found.leaks)) == (2, 2, 2)
        entries = blocks(await opened(client, "/poker-leaks"), Entries)[0].entries
        leak = await opened(client, next(one.to for one in entries if "three-bet" in one.to))
        assert [one.to.partition("&")[0] for one in blocks(leak, Entries)[0].entries] == [
            "/poker-decision?round=2"
        ]
        asked = await opened(client, leak.links[0].to.replace("rounds=2", "rounds=1,2"))
        for _ in range(2):  # the aces are a mistake of another kind
            assert set(blocks(asked, Cards)[0].holdings[0].cards) == {"Kh", "Kd"}
            fold = next(link for link in blocks(asked, Links)[0].links if link.action == "fold")
            asked = await opened(client, (await opened(client, fold.to, "fold")).address)


async def test_a_page_counts_the_hands_that_wait_and_an_opponent_leads_to_their_numbers(played, monkeypatch):
    monkeypatch.setattr(summing, "OPPONENTS_A_PAGE", 1)
    async with connect(db=played) as client:
        assert "In 3 hands you lost 30 chips" in (await opened(client, "/poker-statistics")).lead
        first = await opened(client, "/poker-opponents")
        second = await opened(client, blocks(first, Links)[0].links[-1].to)
        (bob,), (ada,) = (blocks(page, Entries)[0].entries for page in (first, second))
        assert "In 2 hands Bob won 5 chips" in (await opened(client, bob.to)).lead
        assert "In 1 hand Ada won 25 chips" in (await opened(client, ada.to)).lead


async def test_a_page_follows_each_step_of_a_review(played, monkeypatch):
    monkeypatch.setattr(polling, "POLL_SECONDS", 0)
    monkeypatch.setattr(PokerStudies, "_review", lambda *_: asyncio.Event().wait())
    async with connect(db=played) as client:
        page = await opened(client, "/poker-leaks", "review")
        with closing(Store(played)) as store:
            review(History(store, store.players.local().id), 1)
        page = await successor(client, page)
        assert ("In 1 reviewed hand" in page.lead, bool(page.poll)) == (True, True)


async def test_the_history_leads_to_numbers_whose_days_are_the_browsers(played):
    with closing(Store(played)) as store, store.database.writing() as connection:
        connection.exec_driver_sql("UPDATE rounds SET finished_at = 1767268800")  # noon on 1 January, UTC
    async with connect(db=played) as client:
        link, _ = (await opened(client, "/history")).links
        asked = ReportRequest(link.to, {"since": "2026-01-02"}, zone="Pacific/Auckland")
        page = [step async for step in client.report(asked)][-1]
    assert ("In 3 hands" in page.lead, page.address) == (True, "/poker-statistics?since=2026-01-02")


def test_the_command_gives_numbers_opponents_and_leaks_as_json(feltwork, played):
    def answer(flags):
        return json.loads(feltwork(f"history stats --json --db '{played}' {flags}"))

    assert answer("--seat bb")["total"]["net"] == -5
    assert [one["name"] for one in answer("--opponents")["opponents"]] == ["Bob", "Ada"]
    assert [answer("--review 1")["reviewed"], answer("--leaks")["reviewed"]] == [1, 1]

import json
import random
import subprocess
import sys
from contextlib import closing
from decimal import Decimal

import pytest

from feltwork import odds
from feltwork.chips import CHIP
from feltwork.coach.blackjack import graded_rounds
from feltwork.coach.blackjack.grading import chart_move
from feltwork.coach.blackjack.review import recent_mistakes, review
from feltwork.coach.blackjack.spots import spot_in
from feltwork.games import RandomChance
from feltwork.games.blackjack import BLACKJACK, PRESETS
from feltwork.history import History
from feltwork.history.played_round import PlayedRound, new_round
from feltwork.protocol import PrivateTableRequest
from feltwork.protocol.documents import Plot, walk
from feltwork.reports.reviews import review_document
from feltwork.store import Store
from feltwork.store.rounds import append_rounds
from feltwork.terminal.documents.plots import draw_plot
from tests.support.players import random_action
from tests.support.rounds import keep
from tests.support.servers import run_feltwork
from tests.support.site_hands import import_data, stars

# Stands on 11 against a 6 and wins, then surrenders 16 against a 9.
A_MISTAKE_THEN_NONE = ("6s 6h 5d Tc Kh  Ts 9h 6d 8c", "bet 100", "stand", "bet 10", "surrender")


def review_of(rules, rounds, choose):
    """At a table of two where the rules allow one, in the second seat."""
    names = ["Ada"] if rules.hole_card == "early" or rules.dealer == "chase" else ["Ben", "Ada"]
    chance, round, seen, finished = RandomChance(3), None, "", []
    with closing(Store(":memory:")) as store:
        player = store.players.local().id
        while len(finished) < rounds:
            round = BLACKJACK.start(rules, [1000 * CHIP] * len(names), chance, round)
            while not round.over:
                seat = round.to_act[0]
                round = BLACKJACK.apply(round, seat, choose(BLACKJACK.view(round, seat, names)), chance)
            view = BLACKJACK.view(round, len(names) - 1, names)
            if view.mine.outcome:
                finished.append(new_round(player, PlayedRound(view, seen=seen), at_own_table=False))
            seen = BLACKJACK.recall(round, seen)
        with store.database.writing() as connection:
            append_rounds(connection, finished)
        return review(History(store, player)), finished


def plots(found):
    return [block for block in walk(review_document(found).blocks) if isinstance(block, Plot)]


def figures(account):
    return {figure.name: figure.amount for figure in account.figures}


@pytest.mark.parametrize("preset", PRESETS)
def test_perfect_basic_strategy_scores_100_percent_and_small_bets_still_pay_the_edge(preset):
    result, _ = review_of(
        PRESETS[preset], 300, lambda view: "bet 1" if view.phase == "bet" else chart_move(spot_in(view))
    )
    (account,) = result.accounts
    assert (result.accuracy, figures(account)["mistakes"], account.costliest) == (1, 0, ())
    assert result.text.startswith("Accuracy 100%")
    assert figures(account)["house_edge"] == Decimal(f"{300 * odds.edge(preset):.2f}")


@pytest.mark.parametrize("preset", PRESETS)
def test_house_edge_mistakes_and_luck_add_up_to_the_net_at_every_point(preset):
    whim = random.Random(1)
    result, rounds = review_of(PRESETS[preset], 450, lambda view: random_action(view, whim))
    (account,) = result.accounts
    assert 0.2 < result.accuracy < 0.7
    for point in account.series:
        so_far = rounds[: point.rounds]
        wins = sum({"win": 1, "push": 0, "lose": -1}[round.outcome] for round in so_far)
        net = Decimal(sum(round.net for round in so_far)) / CHIP if PRESETS[preset].betting else wins
        assert point.house_edge + point.mistakes + point.luck == point.net == net
    # Were a kind of mistake missed or mispriced, it would pile up here.
    spread = sum((round.net / CHIP) ** 2 if PRESETS[preset].betting else 1 for round in rounds) ** 0.5
    assert abs(figures(account)["luck"]) < 3 * spread < -figures(account)["mistakes"]
    assert (account.series[0].rounds, account.series[-1].rounds) == (0, 450)
    assert len(account.series) <= 203
    costs = [mistake.cost for mistake in account.costliest]
    assert costs == sorted(costs, reverse=True)
    assert len(costs) == 5
    assert max(map(len, draw_plot(plots(result)[0], 60))) <= 60


async def test_a_win_after_a_mistake_is_put_down_to_luck(client, play):
    await play(*A_MISTAKE_THEN_NONE)
    result, values = await client.coach.review(), odds.move_values("casino", "6,5", "6")
    cost, edge = Decimal(f"{100 * (values['double'] - values['stand']):.2f}"), Decimal("-0.36")
    assert result.text == "Accuracy 50%: you got 1 of 2 decisions right, in 2 rounds."
    (account,) = result.accounts
    assert figures(account) == {"house_edge": edge, "mistakes": -cost, "luck": 95 + cost - edge, "net": 95}
    assert [(one.number, one.played, one.best, one.cost) for one in account.costliest] == [
        (1, "stand", "double", cost)
    ]
    assert account.text.startswith(
        "After 2 rounds you are 95 chips up. "
        f"The house edge cost you 0.36 chips, mistakes cost you {cost} chips, and luck gave you"
    )


async def test_a_better_play_than_the_charts_is_noted_and_counts_as_right(client, play):
    await play("4s Th 5d 8c 7c", "bet 10", "hit", "stand")
    result = await client.coach.review()
    assert (result.decisions, result.accuracy) == (2, 1)
    assert "1 departure" in result.notes[-1]


async def test_chips_and_wins_are_kept_apart_and_poker_and_imports_are_left_out(client, play, tmp_path):
    await play(*A_MISTAKE_THEN_NONE)
    await client.history.export("csv", tmp_path / "rounds.csv")
    await client.history.wipe()
    await client.history.import_file(tmp_path / "rounds.csv")
    await play("Ts 9h Kd 8c", "deal", "stand", rules="quick")
    await play("Ts 9h Kd 8c", "bet 7", "stand", rules="bank")
    async with client.join(await client.private_table(PrivateTableRequest("draw"))) as poker:
        await poker.do("deal")
        await poker.do("fold")
    result = await client.coach.review()
    assert [(account.unit, figures(account)["net"]) for account in result.accounts] == [
        ("chips", 7),
        ("wins", 1),
    ]
    assert result.notes[-1].endswith("2 rounds.")


async def test_a_review_follows_new_rounds_and_a_wipe(client, play):
    assert (await client.coach.review()).accuracy is None
    await play(A_MISTAKE_THEN_NONE[0] + " Ts 9h 6d 8c" * 2, "bet 100", "stand")
    assert (await client.coach.review()).accuracy == 0
    await play("", "bet 10", "surrender")
    assert (await client.coach.review()).accuracy == 0.5
    await client.history.wipe()
    await play("", *["bet 10", "surrender"] * 2)
    assert (await client.coach.review()).accuracy == 1


async def test_a_damaged_round_is_left_out_and_hides_no_other(client, play):
    await play(*A_MISTAKE_THEN_NONE)
    with client.room.store.database.writing() as connection:
        connection.exec_driver_sql("UPDATE rounds SET document = '{' WHERE number = 1")
    result = await client.coach.review()
    assert (result.rounds, result.accuracy) == (1, 1)
    assert result.notes[-1].endswith("1 round.")


async def test_the_command_prints_the_review_with_a_plot_or_as_json(play, home):
    await play(*A_MISTAKE_THEN_NONE)
    text = run_feltwork("history", "review", COLUMNS=80).stdout
    for part in ("Accuracy 50%", "House edge", "Net result +95", "┤", "Round 1: Standing with hard 11"):
        assert part in text
    assert max(map(len, text.splitlines())) <= 80
    as_json = run_feltwork(
        "history", "review", "--json", "--db", next(home.glob("*.db")), FELTWORK_HOME=home / "x"
    )
    assert json.loads(as_json.stdout)["accounts"][0]["series"][-1]["net"] == 95


async def test_a_mistake_names_the_step_at_which_it_was_made(client, play):
    await play("Ts Ah 2d 8c", "bet 10", "insure", "stand")  # two mistakes with the same cards
    (account,) = (await client.coach.review()).accounts
    steps = (await client.history.round(1)).steps
    assert {steps[one.step + 1].view.events[-1].kind for one in account.costliest} == {"insure", "stand"}
    for one in account.costliest:
        assert (steps[one.step + 1].view.events[-1].kind, one.text) == (one.played, f"Round 1: {one.remark}")
    assert set(await client.coach.mistakes(1)) == set(account.costliest)


async def test_the_plot_numbers_rounds_as_the_history_does(client, play):
    await play("Ts 9h Kd 8c", "deal", "stand", rules="quick")
    await play("Ts 9h Kd 8c", "bet 7", "stand", rules="bank")
    await play("Ts 9h Kd 8c", "deal", "stand", rules="quick")
    await play("Ts 9h 2d 8c", "bet 3", "stand", rules="bank")
    chips, wins = (await client.coach.review()).accounts
    assert [[point.number for point in one.series] for one in (chips, wins)] == [[1, 2, 4], [0, 1, 3]]
    assert chips.text.endswith("Your high point was +7, after round 2.")
    axis = draw_plot(plots(await client.coach.review())[0], 80)[-1]
    assert axis.plain.split()[:3] == ["Round", "1", "4"]


def test_drills_grade_only_the_latest_rounds_and_no_round_is_graded_twice(monkeypatch):
    monkeypatch.setattr(graded_rounds, "_BATCH", 7)
    monkeypatch.setattr("feltwork.coach.blackjack.review._RECENT_ROUNDS", 10)
    graded = []

    def grader(rows):
        graded.extend(row.number for row in rows)
        return graded_rounds.grade_rounds(rows)

    with closing(Store(":memory:")) as store:
        history = History(store, store.players.local().id)
        keep(history, "blackjack", 30)
        keep(history, "razz", 9)
        assert {number for number, _ in recent_mistakes(history, grader)} <= set(range(21, 31))
        assert sorted(graded) == list(range(19, 31))
        keep(history, "blackjack", 8)
        grown = review(history, None, grader)
        assert sorted(graded) == [*range(1, 31), *range(40, 48)]
        graded_rounds._remembered.cache_clear()
        assert review(history) == grown


def test_the_room_leaves_the_compiler_to_its_workers():
    program = """
import asyncio, sys
from feltwork.client import connect
async def main():
    async with connect(db=":memory:") as client:
        await client.coach.progress()
        print("numba" in sys.modules)
asyncio.run(main())
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


async def test_the_review_follows_a_round_that_an_undone_take_out_has_moved(client, play):
    history = History(client.room.store, client.room.store.players.local().id)
    first = import_data(history, stars(1, 2).encode())
    await play(*A_MISTAKE_THEN_NONE[:3])
    import_data(history, stars(3).encode())
    await client.coach.review()
    history.take_out(first.number)
    history.undo_wipe()
    (mistake,) = (await client.coach.review()).accounts[0].costliest
    assert history.row(mistake.number).game == "blackjack"

"""A result is the same wherever it shows."""

import json
from decimal import Decimal

import pytest
from alembic import command
from alembic.config import Config
from msgspec.structs import replace
from sqlalchemy import create_engine, text

from feltwork.cards import DECK, HIDDEN
from feltwork.coach.poker.decisions import decisions
from feltwork.coach.poker.sessions import read_session
from feltwork.display.table import is_news
from feltwork.errors import InputError
from feltwork.games import Record, replay
from feltwork.history import History
from feltwork.history.played_round import new_round, read_hand, read_played
from feltwork.protocol.night import TournamentHand
from feltwork.store import Store
from feltwork.store.engines import postgres_engine
from feltwork.store.rounds import append_rounds
from tests.support.rounds import NAMES, exported, facts_of, keep, store
from tests.support.site_hands import import_data


def hand(*actions, seats=2, first=0, top="As Ks Ad Kd", **rules):
    deck = " ".join(dict.fromkeys([*top.split(), *DECK]))
    stacks = (Decimal(100),) * seats
    played = replay(
        Record(game="holdem", rules=rules, stacks=stacks, first=first, deck=deck, actions=actions)
    )
    assert played.refused is None
    return played.round


def row_of(player_id, round, tournament=None):
    place = tournament and TournamentHand(tournament, 1, Decimal(100))
    return new_round(player_id, replace(facts_of("holdem", round), tournament=place), at_own_table=False)


def test_tournament_chips_are_added_to_no_others(history, other):
    won = hand("1 fold")
    with history.store.database.writing() as connection:
        append_rounds(connection, [row_of(history.player_id, won, number) for number in (7, None, 7, 8)])
    import_data(other, exported(history, "csv"))
    for totals in (history.totals(), other.totals()):
        assert (totals.overall.rounds, totals.overall.net) == (4, 5)
        assert [(one.rounds, one.net) for one in totals.games] == [(1, 5), (3, 15)]
    assert history.score("holdem").played == 4
    assert [[row.number for row in read_session(history, at)[1]] for at in (1, 2, 4)] == [[1, 3], [2], [4]]


def test_a_reset_that_a_release_kept_as_counts_still_holds_and_becomes_a_moment(history):
    won, lost = hand("1 fold"), hand("0 fold", first=1)
    keep(history, "blackjack", 4)
    store(history, "holdem", [won, lost, won, won, lost])
    score = history.score("holdem", "2|1")
    assert (score.played, score.won) == (3, 2)
    assert history.score("holdem", score.mark).played == 3
    # Nothing was played before the one reset, and a wipe came after the other.
    assert [history.score("holdem", since).played for since in ("0|0", "6|1")] == [5, 5]


def test_a_fold_with_nothing_staked_is_no_push(history, other):
    store(history, "holdem", [hand("0 fold", "1 fold", seats=3, first=1)])
    old_file = exported(history, "csv").replace(b",lose,", b",push,")
    assert (import_data(history, old_file).known, import_data(other, old_file).added) == (1, 1)
    for own in (history, other):
        (past,) = own.rounds()
        assert (past.outcome, past.verdict, own.totals().overall.pushes) == ("lose", "Folded", 0)
    assert "even" not in (past.result + history.round(1).steps[-1].view.headline).lower()


def test_an_older_store_learns_its_tournaments_and_its_folds(db):
    rows = [
        ("holdem", "win", 1000, 500, row_of("p", hand("1 fold"), 999_999_999_999).document),
        ("holdem", "push", 0, 0, '{"tournament":'),
        ("holdem", "push", 1000, 0, '{"hands":[],"tournament":9}'),
        ("blackjack", "push", 0, 0, "{}"),
    ]
    engine = postgres_engine(db) if "://" in db else create_engine(f"sqlite:///{db}")
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "feltwork.store:migrations")
        command.upgrade(config, "0004")
        connection.execute(text("INSERT INTO players VALUES ('p', NULL, 0, TRUE)"))
        for number, row in enumerate(rows, 1):
            insert = text("INSERT INTO rounds VALUES ('p', :a, :b, 1, :c, :d, :e, NULL, FALSE, 2, :f)")
            connection.execute(insert, dict(zip("abcdef", (number, *row), strict=True)))
    engine.dispose()
    opened = Store(db)
    found = [(row.tournament, row.outcome) for row in opened.rounds.between("p", 1, 4)]
    opened.close()
    assert found == [(999_999_999_999, "win"), (None, "lose"), (9, "push"), (None, "push")]


def test_each_run_is_credited_to_the_hand_that_won_it():
    top = "As Ks Ad Kd 2c 9h Th 3s 4d Ac 5d"
    moves = ("1 call", "0 check", "0 allin", "1 call", "0 twice", "1 twice")
    first, second = facts_of("holdem", hand(*moves, top=top, run_twice=True)).view.summary.split("Second run")
    assert ("100 with a pair of aces" in first, "100 with three" in second) == (True, True)


def test_a_replay_opens_with_the_cards_dealt_and_the_coach_points_at_its_steps(history):
    store(history, "holdem", [hand("0 fold", "1 fold", seats=3, first=1, ante=1)])
    steps, played = history.round(1).steps, read_played(history.row(1))
    assert [len(seat.hands) for seat in steps[0].view.seats] == [1, 1, 1]
    assert [event.seat for event in filter(is_news, played.view.events) if event.kind == "deal"] == [0]
    assert not any("two cards" in step.text for step in steps)
    (decision,) = decisions(read_hand(history.row(1))[0].hand)
    assert steps[decision.step + 1].text == "You fold."


def test_damaged_rounds_are_listed_as_json_and_make_no_empty_export(tmp_path, run_here):
    opened = Store()
    history = History(opened, opened.players.local().id)
    keep(history, "blackjack", 12)
    with opened.database.writing() as connection:
        connection.exec_driver_sql("UPDATE rounds SET document = '{'")
    assert len(json.loads(run_here("history", "show", "--json").stdout)) == 12
    with pytest.raises(InputError, match="damaged"):
        history.export("csv", refuse_empty=True)
    notes = []
    list(history.export("csv", warn=notes.append))
    opened.close()
    assert notes == ["Rounds 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 and 2 more are damaged, and were left out."]


@pytest.mark.parametrize(
    ("game", "rules"), [("holdem", {"run_twice": True, "straddle": True}), ("omaha", {}), ("draw", {})]
)
def test_a_line_of_the_history_has_the_hands_and_the_result_that_the_table_showed(history, game, rules):
    rounds = keep(history, game, 60, rules=rules)
    for round, line in zip(rounds, history.rounds(), strict=True):
        view = facts_of(game, round).view
        shown = {seat.name: seat.hands for seat in view.seats[1:]}
        assert (line.hands, line.result) == (view.mine.hands, view.summary)
        assert (line.board, line.second_board) == (view.board, view.second_board)
        assert {one.name: one.hands for one in line.opponents} == {
            name: tuple(hand for hand in shown[name] if HIDDEN not in hand.cards) for name in NAMES[1:]
        }

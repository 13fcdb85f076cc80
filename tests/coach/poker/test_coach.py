"""The review of a poker session, and where the coach is allowed."""

from contextlib import closing

import pytest
from msgspec.structs import asdict, replace

from feltwork.coach import registry
from feltwork.coach.poker.review import overview
from feltwork.coach.poker.sessions import read_session
from feltwork.history import History
from feltwork.history.played_round import PlayedRound, new_round
from feltwork.store import Store
from feltwork.store.rounds import RoundRow, append_rounds
from tests.support.guests import Guest
from tests.support.poker_decisions import seen
from tests.support.poker_past import shove_seven_deuce
from tests.support.site_hands import import_data, stars, watched

GAMES = ("holdem", "omaha", "draw")


def test_the_numbers_by_position():
    hands, board, checked_down = ["As Ah", "Kh Qd"], "2c 3d 8h 9s Jc", ("0 check", "1 check")
    views = [
        seen(hands, board, "1 fold"),  # a walk asks nothing
        seen(hands, board, "1 raise 30", "0 fold"),
        seen(hands, board, "1 raise 30", "0 raise 90", "1 call", "0 bet 50", "1 call", *checked_down * 2),
        seen(
            hands,
            board,
            "1 raise 30",
            "0 call",
            "0 bet 10",
            "1 raise 40",
            "0 call",
            "0 check",
            "1 bet 50",
            "0 fold",
        ),
        seen(hands, board, "1 raise 30", "0 fold", viewer=1),
    ]
    rounds = [new_round("", PlayedRound(view), at_own_table=False) for view in views]
    assert overview((), [RoundRow(**asdict(new), number=1) for new in rounds]).grids[0].rows == (
        ("Button", "1", "100%", "100%", "–", "–", "–", "+10"),
        ("Big blind", "4", "67%", "33%", "33%", "2.0", "1 of 1", "+65"),
        ("All", "5", "75%", "50%", "33%", "2.0", "1 of 1", "+75"),
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_shared_poker_table_has_no_coach_until_the_host_allows_it_and_all_are_told(server, game):
    ada, ben = Guest(server, "Ada"), Guest(server, "Ben")
    (listed,) = [one for one in ada.call("GET", "/api/games").json() if one["name"] == game]
    with ben.join(ada.make_table(game, coach=listed["coach"])) as table:
        assert table.attempt("hint")["code"] == "coach_off"
    with ben.join(ada.make_table(game)) as table:
        assert table.attempt("hint")["code"] == "coach_off"
    with ben.join(ada.make_table(game, coach=True)) as table:
        told = table.until(lambda view: view["table"]["coach"])["table"]
        assert "The coach is allowed" in told["chat"][0]["text"]
        assert told["chat"][0]["text"] in told["house_rules"]


def test_the_review_of_a_session_leads_to_the_step_of_a_decision(server):
    ada, ben = Guest(server, "Ada"), Guest(server, "Ben")
    assert "nothing to review" in ada.call("GET", "/api/coach/poker/review").json()["text"]
    share = shove_seven_deuce(server, ada, ben)
    review = ada.call("GET", "/api/coach/poker/review").json()
    assert [curve["amounts"] for curve in review["curves"]] == [[0, 1000], [0, round(2000 * share - 1000)]]
    (worst,) = review["costliest"]
    steps = ada.call("GET", f"/api/history/rounds/{worst['number']}").json()["steps"]
    assert steps[worst["step"] + 1]["text"].startswith("You call")
    assert ada.call("GET", f"/api/coach/rounds/{worst['number']}").json() == [worst]
    assert worst["big_blinds"] == pytest.approx(worst["cost"] / 10, abs=0.01)
    assert ada.call("GET", "/api/coach/poker/review?session=9").status_code == 404


def test_running_it_twice_is_worth_the_same():
    hands, all_in = ["As Ks", "Qh Qd"], ("1 allin", "0 call")
    asked = next(
        view for at in (0, 1) if (view := seen(hands, "", *all_in, viewer=at, run_twice=True)).options
    )
    assert "worth exactly the same" in registry.hint(asked).result().text


def test_imported_hands_are_sessions_of_their_own_unit(history):
    import_data(
        history,
        (
            stars(1, 2) + watched(3).replace("Ada", "Al") + stars(4).replace("USD", "EUR").replace("$", "€")
        ).encode(),
    )
    sessions, rows = read_session(history, 2)
    assert [one.text for one in sessions] == [
        "Texas hold'em, 1 hand, +0.99 EUR",
        "Texas hold'em, 2 hands, +1.98 USD",
    ]
    assert "1.98 USD up" in overview(sessions, rows).text


def test_the_review_of_a_tournament_whose_prizes_are_not_known_says_so():
    def notes(prizes):
        played = PlayedRound(seen(["As Ah", "Kh Qd"], "", "1 fold"), prizes=prizes)
        row = RoundRow(**asdict(new_round("", played, at_own_table=False)) | {"tournament": 7}, number=1)
        return " ".join(overview((), [row]).notes)

    assert ("chips alone" in notes(()), "chips alone" in notes((5000, 3000))) == (True, False)


def test_a_session_ends_at_a_long_break_and_holds_one_game():
    with closing(Store(":memory:")) as store:
        me = store.players.local().id
        played = [("holdem", 0), ("blackjack", 10), ("omaha", 20), ("holdem", 3000), ("holdem", 7000)]
        with store.database.writing() as connection:
            kept = new_round(me, PlayedRound(seen(["As Ah", "Kh Qd"], "", "1 fold")), at_own_table=False)
            append_rounds(connection, [replace(kept, game=game, finished_at=at) for game, at in played])
        sessions, rows = read_session(History(store, me), 4)
    assert [(one.id, one.text) for one in sessions] == [
        (5, "Texas hold'em, 1 hand, +5"),
        (1, "Texas hold'em, 2 hands, +10"),
        (3, "Omaha, 1 hand, +5"),
    ]
    assert [row.number for row in rows] == [1, 4]

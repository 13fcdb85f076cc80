"""What a poker hint says and shows, at the table and on the command line."""

import json
import re

import pytest

from feltwork.coach.poker.addresses import read_decision
from feltwork.coach.poker.grading import grade_hand
from feltwork.coach.poker.hints import hint
from feltwork.display.documents import query_of
from feltwork.games import GAMES
from feltwork.games.hand_history import hand_of
from feltwork.games.poker import Poker
from feltwork.odds.poker.advice import advise
from feltwork.odds.poker.hints import hint_from
from feltwork.protocol import encode
from feltwork.strategy.answer import Answer, RatedMove
from tests.support.commands import feltwork  # noqa: F401
from tests.support.facing import after, facing, view_of
from tests.support.made_up import MADE_UP
from tests.support.poker_decisions import TO_THE_RIVER, TO_THE_TURN, record_of, seen

DRAWING = (["7s 6s", "Kh Qd"], "Ks Ts 2h Jd 3c")
FACING_A_BET = seen(*DRAWING, *TO_THE_TURN, "0 check", "1 bet 10")
LAST_ON_THE_RIVER = seen(*DRAWING, *TO_THE_RIVER, "0 check", viewer=1)


def answer(*moves, against=(1,), **more):
    return Answer(tuple(RatedMove(*move) for move in moves), against=against, **{"solved": True} | more)


def test_a_hint_gives_each_moves_share_and_value_the_price_and_the_outs():
    moves = ("fold", 0, 0), ("call", 0.7, 12), ("raise 40", 0.3, 11.5)
    advice = hint_from(FACING_A_BET, answer(*moves, equity=0.31, margin=1))
    assert [(line.do, line.share, line.value, line.value_text) for line in advice.lines] == [
        ("call", 0.7, 12, "70%, +1.2 BB"),
        ("fold", 0, 0, "0%, 0 BB"),
        ("raise 40", 0.3, 11.5, "30%, +1.1 BB"),
    ]
    assert advice.amount == 40
    for figures in ("10 to win 30", "25%", "about 31%", "9 outs", "19.6%"):
        assert figures in advice.text


@pytest.mark.parametrize(("solved", "words"), [(True, "Solved"), (False, "rule of thumb")])
def test_a_hint_says_where_its_answer_comes_from(solved, words):
    assert words in hint_from(FACING_A_BET, answer(("call", 1, 5), solved=solved)).note


@pytest.mark.parametrize(("equity", "said"), [(0.1, ["bluff"]), (0.59, []), (0.9, ["for value"])])
def test_a_bet_is_called_what_its_equity_makes_it(equity, said):
    advice = hint_from(
        LAST_ON_THE_RIVER, answer(("check", 0, 9), ("bet 15", 1, 12), equity=equity, against=(0,))
    )
    assert re.findall("bluff|for value", advice.text) == said


@pytest.mark.parametrize(("prizes", "why"), [(False, "betting to come"), (True, "prizes")])
def test_a_fold_at_a_good_price_says_why(prizes, why):
    folds = answer(("fold", 1, 0), ("call", 0, -3), equity=0.33, prizes_count=prizes)
    assert why in hint_from(FACING_A_BET, folds).text


def test_a_call_at_a_poor_price_says_that_the_equity_is_against_some_who_may_fold():
    view = view_of(facing("9s8c", "call, call, check, check, check, bet 25", "Kc9d2c", (1000,) * 3))
    calls = answer(("fold", 0, 0), ("call", 1, 2), equity=0.23)
    assert "have yet to call" in hint_from(view, calls).text


@pytest.mark.parametrize(("lost", "words"), [(3, "about the same."), (20, "for a pot of this size.")])
def test_a_gap_of_over_a_big_blind_is_small_only_beside_the_pot(lost, words):
    assert words in hint_from(FACING_A_BET, answer(("fold", 1, 0), ("call", 0, -lost), margin=50)).text


def test_the_last_to_act_on_the_river_is_promised_nothing_to_come():
    advice = hint_from(
        LAST_ON_THE_RIVER, answer(("check", 1, 18), ("bet 15", 0, 12), equity=0.9, against=(0,))
    )
    assert not re.search("let them|to come|later", advice.text.lower())
    assert advice.amount is None


def test_a_hint_shows_the_raisers_range_and_leads_to_its_decision():
    hands = ["2c 3c", "Qs Jd", "4c 5c", "6c 8c", "9c Tc", "Jc Kc"]
    view = seen(hands, "", "2 raise 25", "3 fold", "4 fold", "5 fold", "0 fold", viewer=1)
    advice = hint(view)
    (grid,) = advice.squares.grids
    cells = {cell.name: cell.meaning for row in grid.cells for cell in row[1:]}
    assert grid.title.startswith("Cy")
    assert (len(cells), cells["AKs"], cells["72o"]) == (169, "likely", "hardly ever")
    assert read_decision(query_of(advice.link.to)["decision"]).hand == hand_of(view)


@pytest.mark.parametrize(
    ("game", "own", "others"),
    [
        ("holdem", "Js Jh", ["As Ah", "7d 2c"]),
        ("omaha", "Js Jh Td 9c", ["As Ah Kd Kc", "7d 2c 3h 8s"]),
        ("draw", "Js Jh 9c 5d 2h", ["As Ah Ad Ac Ks", "7d 2c 3h 8s Qs"]),
    ],
)
def test_a_hint_does_not_depend_on_hidden_cards(game, own, others):
    opening = ["0 check", "1 bet 10"] if game == "draw" else ["1 raise 30"]
    one, other = [hint(seen([own, rival], "", *opening, game=game)) for rival in others]
    assert one == other
    assert one.lines


def test_at_a_game_that_it_does_not_know_the_coach_gives_the_price_and_no_verdict(monkeypatch):
    monkeypatch.setitem(GAMES, "trio", Poker(MADE_UP[0]))
    deal = (["As Ah Ad", "7d 2c 3h"], "", "1 raise 30")
    advice = hint(seen(*deal, game="trio"))
    assert ("20 to win 40" in advice.text, "does not know" in advice.text, advice.lines) == (True, True, ())
    assert [one.loss for one in grade_hand(hand_of(seen(*deal, "0 fold", game="trio")))] == [None]


def test_the_command_advises_whoever_is_to_act_in_a_record(feltwork, tmp_path):  # noqa: F811
    file = tmp_path / "hand.json"
    file.write_bytes(encode(record_of(["As Ah", "7d 2c"], "", "1 allin")))
    moves = {one["move"]: one for one in json.loads(feltwork(f"hint {file} --json"))["moves"]}
    assert (moves["call"]["share"], moves["fold"]["ev"]) == (pytest.approx(1, abs=0.01), 0)
    assert 500 < moves["call"]["ev"] < 1010
    assert "Call 990" in feltwork(f"hint {file}")


def test_the_command_reads_a_phh_hand_and_no_card_of_the_rivals(feltwork, tmp_path):  # noqa: F811
    def advice(rival):
        (file := tmp_path / "hand.phh").write_text(
            "variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [0.25, 0.5, 0]\nmin_bet = 0.5\n"
            "starting_stacks = [50, 50, 50]\n"
            f"actions = ['d dh p1 KsKh', 'd dh p2 ????', 'd dh p3 {rival}', 'p3 cbr 1.25']"
        )
        return json.loads(feltwork(f"hint {file} --json"))

    found = advice("AsAh")
    assert found == advice("????")
    assert max(found["moves"], key=lambda one: one["share"])["move"].startswith("raise ")
    assert "1 to win 2," in found["text"]


@pytest.mark.parametrize(
    ("record", "why"),
    [
        (record_of(["As Ah", "7d 2c"], "", "1 fold"), "Nobody is to act"),
        (record_of(["As Ah", "7d 2c"], "", "1 allin", "0 call", run_twice=True), "worth the same"),
        (record_of(["As Ah Ad", "7d 3c 2c"], "", game="stud", stacks=(99, 2), ante=1), "post the bring-in"),
        (record_of(["As Ah", "7d 2c"], "", "0 fold"), "refused"),
        (record_of(["As Ah"], "", game="blackjack"), "poker"),
        ("hello", "PHH"),
    ],
)
def test_the_command_says_why_it_cannot_advise(feltwork, tmp_path, record, why):  # noqa: F811
    (file := tmp_path / "hand.json").write_bytes(encode(record))
    assert why in feltwork(f"hint {file}", status=2)


def test_a_hand_that_goes_on_more_often_than_not_is_not_told_to_fold():
    moves = ("fold", 0.37, 0), ("call", 0.35, 6), ("raise 40", 0.28, 3)
    assert hint_from(FACING_A_BET, answer(*moves, margin=8)).text.startswith("Call 10, or sometimes fold")


def test_a_hopeless_call_in_a_crowd_is_a_loss_however_large_the_pot():
    moves = "fold, raise 26, call, call, fold, call, check, bet 54, call, call"
    found = advise(facing("KhTc", moves, "AcAs7c", stacks=(1000,) * 6))
    assert found.likeliest.move == "fold"
    assert found.loss("call") > 27


def test_a_draw_that_is_made_all_in_is_told_as_a_draw():
    hand = after(facing("AsAd9s8d2c", "allin, call", game="draw"), "pat")
    remark = grade_hand(hand)[-1].remark
    assert remark.startswith("You stood pat at the draw, where a rule of thumb would discard 9♠ 8♦ 2♣.")

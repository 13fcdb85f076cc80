import random

import pytest

from feltwork.errors import InputError
from feltwork.room.formats import from_row, to_row
from feltwork.table import Deadline, deadlines
from feltwork.table.deadlines import share_as_shown
from tests.support.bench import Bench
from tests.support.players import random_action

CALM_DECK = "Ts Td 9h 9s 9d 8c"


def test_a_double_click_acts_once():
    bench = Bench("blackjack", seated=["Ada"], deck="2s 9h 3d 8c 2c")
    bench.do("Ada", "bet 10")
    turn = bench.view("Ada").turn
    bench.do("Ada", "hit", turn=turn)
    assert bench.refusal("Ada", "hit", turn=turn) == "stale"


def test_a_turn_does_not_move_when_a_neighbour_chats_or_bets():
    bench = Bench("blackjack", deck=CALM_DECK)
    turn = bench.view("Bo").turn
    bench.do("Ada", "say good luck", "bet 10")
    bench.do("Bo", "bet 20", turn=turn)
    assert bench.view("Bo").phase == "play"


def test_a_turn_moves_when_the_player_is_asked_and_when_the_round_ends():
    bench = Bench("draw")
    turns = [bench.view("Bo").turn]
    for text in ("deal", "check"):
        bench.do("Ada", text)
        turns.append(bench.view("Bo").turn)
    bench.do("Bo", "bet 10")
    bench.do("Ada", "fold")
    assert [*turns, bench.view("Bo").turn] == [3, 3, 5, 7]


def test_acting_out_of_turn_or_from_no_seat_is_refused():
    bench = Bench("draw")
    bench.do("Ada", "deal")
    assert (bench.refusal("Bo", "check"), bench.refusal("Cy", "check")) == ("illegal", "not_seated")
    assert bench.refusal("Bo", "0 fold") == "unreadable"


def test_whoever_has_bet_can_start_a_countdown_that_ends_with_the_deal():
    bench = Bench("blackjack", seated=["Ada", "Bo", "Cy"], deck=CALM_DECK, clock=None)
    bench.do("Ada", "bet 10")
    assert bench.refusal("Bo", "countdown") == "bad_input"
    bench.do("Ada", "countdown")
    assert [(deadline.kind, deadline.seat) for deadline in deadlines(bench.table)] == [
        ("countdown", 1),
        ("countdown", 2),
    ]
    bench.do("Bo", "bet 5")
    bench.do("Cy", "skip", timer="countdown")
    assert (bench.view("Cy").phase, deadlines(bench.table), bench.view("Ada").option("countdown")) == (
        "play",
        [],
        None,
    )


def test_two_timeouts_in_a_row_sit_a_player_out():
    bench = Bench("draw")
    bench.do("Ada", "deal", "check")
    bench.time_out("Bo")
    bench.do("Ada", "pat")
    bench.do("Bo", "pat")
    bench.do("Ada", "check")
    bench.time_out("Bo")
    assert bench.view("Bo").mine.status != "Sitting out"
    bench.do("Ada", "deal")
    bench.time_out("Bo")
    assert bench.view("Bo").mine.status == "Sitting out"


def test_a_hand_can_be_shown_after_it_has_ended_without_counting_twice():
    bench = Bench("draw")
    bench.do("Ada", "deal", "fold")
    bench.do("Bo", "show")
    assert "??" not in bench.view("Ada").seats[1].hands[0].cards
    assert len(bench.finishes) == 2


COMMANDS = [
    "sit",
    "sit",
    "sit",
    "leave",
    "sitout",
    "back",
    "back",
    "wait",
    "countdown",
    "pause",
    "resume",
    "resume",
]
COMMANDS += [
    "seats 3",
    "seats 4",
    "remove 1",
    "admit Bo",
    "admit Cy",
    "admit Di",
    "admit Ada",
    "admit Ed",
    "show",
    "claim",
]


@pytest.mark.parametrize("game", ["draw", "blackjack"])
def test_a_long_unruly_evening_keeps_the_books_and_never_sticks(game):
    bench, whim = Bench(game, seats=4, stack=40), random.Random(2)
    for _ in range(6000):
        name = whim.choice(["Ada", "Bo", "Cy", "Di", "Ed"])
        view = bench.view(name)
        if view.options and whim.random() < 0.9:
            bench.do(name, random_action(view, whim))
        else:
            try:
                bench.do(name, whim.choice(COMMANDS))
            except InputError:
                continue
        table = bench.table
        assert (
            not table.running
            or table.paused
            or any(bench.view(member.id).options for _, member in table.seated)
        )
    assert from_row(to_row(bench.table)) == bench.table
    assert bench.table.number > 50
    for name, (_, _, net) in bench.ledger().items():
        assert net == sum(finish.view.mine.net for finish in bench.finishes if finish.player == name)
    assert game != "draw" or sum(net for _, _, net in bench.ledger().values()) == 0


def test_an_automatic_deal_does_not_make_a_bet_on_its_way_stale():
    bench = Bench("blackjack")
    turn = bench.view("Ada").turn
    bench.do("Ada", "deal", timer="deal")
    bench.do("Ada", "bet 10", turn=turn)
    assert bench.view("Ada").mine.bet == 10


@pytest.mark.parametrize("action", ["hit", "dance"])
def test_between_rounds_a_refusal_names_only_the_move_that_would_be_taken(action):
    with pytest.raises(InputError, match=r"\. Place a bet first\.$"):
        Bench("blackjack").do("Ada", action)


def test_the_next_deal_waits_longer_after_an_all_in_than_after_a_fold():
    def share_after(*moves):
        bench = Bench("holdem")
        bench.do("Ada", "auto on", "deal")
        for move in moves:
            bench.do(bench.to_act(), move)
        return share_as_shown(bench.table, Deadline("deal", 0))

    assert share_after("fold") == 1
    assert share_after("allin", "call") > 1.5


def test_computer_players_hurry_once_no_person_is_left_in_the_hand():
    bench = Bench("holdem", ["Ada"])
    bench.do("Ada", "bot easy", "bot easy", "deal")
    before = share_as_shown(bench.table, Deadline("bot", 1))
    while bench.to_act() != "Ada":
        bench.do(bench.table.seats[bench.table.round.actor].id, "call")
    bench.do("Ada", "fold")
    assert (before, share_as_shown(bench.table, Deadline("bot", 1))) == (1, 0.4)

"""`expert` at hold'em and Omaha, and the strategy behind it. Its strength is measured in `benchmarks/`."""

import random
import subprocess
import sys
from collections import deque
from decimal import Decimal
from itertools import permutations

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from feltwork import bots
from feltwork.bots.arena import scores
from feltwork.bots.entrants import find_entrant
from feltwork.cards import DECK
from feltwork.games import GAMES, RandomChance, Record, replay
from feltwork.games.narration import seat_names
from feltwork.odds import equity
from feltwork.protocol.views import TableView
from feltwork.strategy.poker import push_fold
from feltwork.strategy.poker.hand_order import combinations_of
from feltwork.strategy.poker.hands import MATCHUPS, WHOLE_POT, hands_for, holdem_hands
from feltwork.strategy.poker.icm import worth
from feltwork.strategy.poker.ranges import best
from feltwork.strategy.poker.ranking import CLASH, places
from feltwork.strategy.poker.reading import advise, likely_hands
from feltwork.strategy.poker.starting import ORDER, opening_hands
from tests.support.guests import Guest

CHECKED_TO_THE_RIVER = ("raise 25", "call", *["check"] * 4)


def best_move(view):
    advice = advise(view)
    return advice.command(view, advice.likeliest)


def facing(own, *moves, board="", seats=2, stack=1000, game="holdem"):
    """The view of whoever is to act after these moves, who holds `own`."""

    def played(deck):
        record = Record(game=game, stacks=(Decimal(stack),) * seats, first=0, deck=" ".join(deck), actions=())
        round = replay(record).round
        for move in moves:
            round = GAMES[game].apply(round, round.actor, move, None)
        return round

    own, board, seat = own.split(), board.split(), played(DECK).actor
    rest = [card for card in DECK if card not in own + board]
    dealt = [own.pop() if place % seats == seat else rest.pop() for place in range(len(own) * seats)]
    return GAMES[game].view(played(dealt + board + rest), seat, seat_names(seats))


def share(chances):
    return sum(chance * combinations_of(name) for name, chance in chances.items()) / 1326


@pytest.mark.parametrize("game", ["holdem", "omaha"])
@pytest.mark.parametrize("size", [3, 4, 5])
def test_all_hands_on_a_board_are_ranked_as_the_engine_ranks_them(game, size):
    variant, luck = GAMES[game].variant, random.Random(size)
    hands = hands_for(variant, DECK[:4])
    # Few ranks and few suits make the rare hands common.
    for deck in (range(52), range(13), [card for card in range(52) if card % 13 in (0, 1, 2, 12)]) * 2:
        board = luck.sample(deck, size)
        cards, ranked = tuple(DECK[card] for card in board), places(hands, np.array([board]))[0]
        by_strength = {}
        for hand, place in zip(hands.cards, ranked, strict=True):
            assert (place == CLASH) == bool(set(hand) & set(cards))
            if place != CLASH:
                assert by_strength.setdefault(variant.strength(hand, cards), place) == place
        in_order = [by_strength[strength] for strength in sorted(by_strength)]
        assert in_order == sorted(set(in_order))


def test_the_table_of_match_ups_is_exact():
    table, luck = np.load(MATCHUPS) / WHOLE_POT, random.Random(1)
    for one, other in (luck.sample(range(len(ORDER)), 2) for _ in range(10)):
        assert table[one, other] == pytest.approx(equity([ORDER[one], ORDER[other]]).equity[0], abs=1e-5)


def test_ten_big_blinds_heads_up_push_58_percent_and_call_with_37():
    push, (calls,) = push_fold.chart(10)
    assert (share(push), share(calls)) == pytest.approx((0.58, 0.37), abs=0.01)


@pytest.mark.parametrize("stack", [3, 8, 12])
def test_neither_side_gains_by_leaving_the_push_or_fold_equilibrium(stack):
    hands, (push, (calls,)) = holdem_hands(), push_fold.chart(stack)
    push, calls, dealt = np.array([*push.values()]), np.array([*calls.values()]), hands.counts / 1326
    showdown = stack * (2 * hands.beats - hands.meets)
    pushing, calling = showdown @ calls + hands.meets @ (1 - calls) + 0.5, (showdown + hands.meets) @ push
    for gain, chances in ((pushing, push), (calling, calls)):
        assert dealt @ (np.maximum(gain, 0) - gain * chances) < 0.001  # big blinds a hand


def test_on_the_bubble_the_pusher_is_bolder_and_the_caller_more_careful():
    chips, bubble = push_fold.chart(10, 4), push_fold.chart(10, 4, prizes=(50, 30, 20))
    assert share(bubble.push) > 0.9 > share(chips.push)
    assert share(bubble.calls[0]) < share(chips.calls[0]) / 2


def test_the_worth_of_chips_is_that_of_every_order_of_finishing():
    stacks, prizes, expected = [50, 25, 15, 7, 3], (50, 30, 20), np.zeros(5)
    for order in permutations(range(5), 3):
        chance = np.prod(
            [stacks[one] / (100 - sum(stacks[o] for o in order[:at])) for at, one in enumerate(order)]
        )
        expected[list(order)] += chance * np.array(prizes)
    assert worth(np.array([stacks], float), prizes)[0] == pytest.approx(expected)


def test_a_tournaments_prizes_make_it_fold_what_it_would_call_for_chips(server):
    host = Guest(server, "Ada")
    socket = host.sit(host.make_table("holdem", seats=4, tournament={"payouts": [50, 30, 20]}))
    socket.do("bot", "bot", "bot")
    table = msgspec.convert(socket.view["table"], TableView, strict=False)
    view = facing("Ah 9c", "fold", "fold", "allin", seats=4, stack=100)
    assert (best_move(view), best_move(replace(view, table=table))) == ("call", "fold")


def test_the_command_prints_the_equilibrium():
    command = [sys.executable, "-m", "feltwork.odds.poker.strategy", "solve", "10"]
    lines = subprocess.check_output(command, text=True).splitlines()
    assert (lines[0][:8], lines[1][:11], lines[13].split()[0]) == ("Push: 58", "AA  AKs AQs", "A2o")


def test_the_expert_opens_more_hands_nearer_the_button():
    assert opening_hands(9) < opening_hands(5) < opening_hands(3) < opening_hands(2)
    assert best_move(facing("Kh 9c", seats=6)) == "fold"
    assert best_move(facing("Kh 9c", *["fold"] * 3, seats=6)) == "raise 25"
    assert best_move(facing("Kh 9c", *["fold"] * 3, seats=6, stack=40)) == "raise 40"


@pytest.mark.parametrize(
    ("own", "verb"),
    [("Js Ts 9h 8h", "raise"), ("9s 9h 8s 7h", "raise"), ("As Ah 7s 2c", "raise"), ("Ks 8h 5d 2c", "fold")],
)
def test_at_omaha_it_opens_cards_that_work_together(own, verb):
    assert best_move(facing(own, seats=6, game="omaha")).split()[0] == verb


def test_at_omaha_one_card_of_the_boards_suit_is_no_flush():
    one, two = (
        advise(facing(own, *CHECKED_TO_THE_RIVER, "bet 50", board="Kh 9h 4h 2h Jc", game="omaha"))
        for own in ("Ah 7c 6d 3s", "Ah 7h 6d 3s")
    )
    assert (one.stay, one.bluff) == (0, True)
    assert (two.likeliest, two.bluff) == ("wager", False)


def test_on_the_river_it_bets_its_best_and_worst_hands_and_checks_those_between():
    best, between, worst = (
        advise(facing(own, *CHECKED_TO_THE_RIVER, "check", board="Kh 9d 4s 2c Jc"))
        for own in ("Qs Td", "As Qd", "6s 5d")
    )
    assert [(one.likeliest, one.bluff) for one in (best, worst)] == [("wager", False), ("wager", True)]
    assert (between.likeliest, "bluff" in worst.reason) == ("stay", True)


def test_the_expert_never_folds_a_board_that_nobody_can_beat():
    assert advise(facing("7d 2c", *CHECKED_TO_THE_RIVER, "allin", board="As Ks Qs Js Ts")).fold == 0


def test_a_raise_narrows_a_rivals_range_which_holds_no_card_in_sight():
    (held,) = likely_hands(
        facing("As Kd", "raise 25", "raise 100", "call", "bet 90", board="Qh 7d 2s")
    ).values()
    weight = {frozenset(cards): weight for cards, weight in held.items()}
    assert weight[frozenset(["Kh", "Ks"])] > 5 * weight[frozenset(["8c", "3h"])]
    assert not {card for cards in held for card in cards} & {"As", "Kd", "Qh", "7d", "2s"}


def test_the_expert_mixes_its_moves_as_the_seed_says():
    view = facing("Qs Td", *CHECKED_TO_THE_RIVER, board="Kh 9d 4s 2c Jc")
    first, again, other = (
        [bots.choose(view, "expert", chance) for _ in range(40)] for chance in map(RandomChance, (1, 1, 2))
    )
    assert first == again != other


def test_hands_of_equal_worth_fare_alike_however_a_processor_rounds_their_sums():
    worth_of_hands = np.array([0.9, 0.1 + 0.2, 0.3, 0.1])
    assert best(worth_of_hands, np.full(4, 0.25), 0.5) == pytest.approx([1, 0.5, 0.5, 0])


def test_the_expert_beats_the_shover_by_four_standard_errors():
    entrants = [find_entrant(name, "holdem") for name in ("expert", "shover")]
    score = deque(scores(entrants, 3000, seed=1, game=GAMES["holdem"]), maxlen=1)[0]
    assert score.won > 4 * score.standard_error


def test_the_experts_matches_at_omaha_need_no_numba_and_do_not_depend_on_the_workers(tmp_path):
    (tmp_path / "numba.py").write_text("raise SystemExit('Numba was imported.')")
    command = [sys.executable, "-m", "feltwork", "arena", "expert", "solid", "expert", "--game", "omaha"]
    alone, shared = (
        subprocess.check_output(
            [*command, "--hands", "210", "--seed", "1", "--json", "--workers", n], cwd=tmp_path
        )
        for n in "12"
    )
    assert alone == shared
    assert b"big_blinds_per_100" in alone

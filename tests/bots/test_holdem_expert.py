"""`expert` at hold'em and Omaha, and the strategy behind it. Its strength is measured in `benchmarks/`."""

import random
import subprocess
import sys

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace

from feltwork import bots
from feltwork.cards import DECK
from feltwork.games import GAMES, RandomChance
from feltwork.games.hand_history import hand_of
from feltwork.odds import equity
from feltwork.odds.poker.advice import advise
from feltwork.odds.poker.advice.holdem import range_play
from feltwork.protocol.views import TableView
from feltwork.strategy.poker.hands import MATCHUPS, WHOLE_POT, hands_for, holdem_hands
from feltwork.strategy.poker.ranges import best
from feltwork.strategy.poker.ranking import CLASH, places
from feltwork.strategy.poker.replay import Replay
from feltwork.strategy.poker.starting import ORDER
from tests.support.facing import after, facing, view_of
from tests.support.guests import Guest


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


def test_a_tournaments_prizes_make_it_fold_what_it_would_call_for_chips(server):
    host = Guest(server, "Ada")
    socket = host.sit(host.make_table("holdem", seats=4, tournament={"payouts": [50, 30, 20]}))
    socket.do("bot", "bot", "bot")
    table = msgspec.convert(socket.view["table"], TableView, strict=False)
    view = view_of(facing("Ah9c", "fold, fold, allin", stacks=(100,) * 4))
    moves = [advise(hand_of(one)).likeliest.move for one in (view, replace(view, table=table))]
    assert moves == ["call", "fold"]


def test_in_a_war_of_raises_too_long_to_solve_it_plays_as_solid():
    war = ", ".join(f"raise {total}" for total in range(20, 240, 10))
    view = view_of(facing("AsAh", war))
    assert advise(hand_of(view)) is None
    assert bots.choose(view, "expert", RandomChance(1)) == bots.choose(view, "solid", RandomChance(1))


def test_the_command_prints_the_equilibrium():
    command = [sys.executable, "-m", "feltwork.odds.poker.strategy", "solve", "10"]
    lines = subprocess.check_output(command, text=True).splitlines()
    assert (lines[0][:8], lines[1][:11], lines[13].split()[0]) == ("Push: 58", "AA  AKs AQs", "A2o")


def test_the_expert_mixes_its_moves_as_the_seed_says():
    view = view_of(facing("QsQh8d7c", "raise 25, call", "Qd9d4s", game="omaha"))
    first, again, other = (
        [bots.choose(view, "expert", chance) for _ in range(40)] for chance in map(RandomChance, (1, 1, 2))
    )
    assert first == again != other


def test_hands_of_equal_worth_fare_alike_however_a_processor_rounds_their_sums():
    worth_of_hands = np.array([0.9, 0.1 + 0.2, 0.3, 0.1])
    assert best(worth_of_hands, np.full(4, 0.25), 0.5) == pytest.approx([1, 0.5, 0.5, 0])


def won_from_a_shover(hand, seat):
    """By each hand that the expert may hold: its chips, exactly, against a rival who is always all-in."""
    round = hand.replay()
    if round.actor != seat:
        return won_from_a_shover(after(hand, "allin"), seat)
    hands, play = holdem_hands(), range_play(Replay(hand))
    all_in, total = 1000 * (2 * hands.beats.sum(axis=1)[hands.names] - 1), 0
    for move, shares in zip(play.moves, play.shares, strict=True):
        if move == "fold":
            total -= shares * round.players[seat].staked / 100
        elif move == "raise 1000" or (move == "call" and round.betting.high == 100_000):
            total += shares * all_in
        else:
            total += shares * won_from_a_shover(after(hand, move), seat)
    return total


def test_the_expert_beats_a_player_who_is_always_all_in():
    won = [won_from_a_shover(facing(""), seat).mean() for seat in (0, 1)]
    assert np.mean(won) > 3  # 30 big blinds in 100 hands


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

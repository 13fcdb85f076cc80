"""Hold'em before the flop. Blinds are 5 and 10, and seats go from the first to act to the big blind."""

import random

import numpy as np
import pytest
from msgspec.structs import replace

from feltwork.chips import CHIP
from feltwork.errors import InputError
from feltwork.games.example_hands import example_hand, is_preflop, with_moves
from feltwork.games.poker.moves import read_move
from feltwork.strategy import preflop
from feltwork.strategy.poker.hands import holdem_hands
from feltwork.strategy.poker.icm import worth
from feltwork.strategy.poker.replay import Prizes, Replay
from feltwork.strategy.poker.starting import ORDER
from feltwork.strategy.preflop import book, push_fold, training
from feltwork.strategy.preflop.betting import read_betting
from feltwork.strategy.preflop.outcomes import Outcomes
from feltwork.strategy.preflop.reading import spot_after

WORDS = {"f": "fold", "c": "call", "k": "check", "a": "allin"}
BUBBLE = (50, 30, 20)


def hand(line="", stacks=(1000,) * 6, prizes=(), **rules):
    start = example_hand([stack * CHIP for stack in stacks], rules, prizes)
    return with_moves(start, [WORDS.get(word, f"raise {word}") for word in line.split()])


def play(hand, also=None):
    return preflop.play(Replay(hand), also)


def ranges(hand):
    return preflop.ranges(Replay(hand))


def column(name):
    return holdem_hands().names.tolist().index(ORDER.index(name))


def folds(played, name):
    return played.shares[played.moves.index("fold"), column(name)]


def loss(played, name, move):
    values = played.values[:, column(name)]
    return values.max() - values[played.moves.index(move)]


def playing_on(played):
    return 1 - played.shares[played.moves.index("fold")].mean()


def share(chart):
    return chart.shares @ holdem_hands().counts / 1326


@pytest.mark.parametrize(
    ("line", "go_on", "give_up"),
    [
        ("", "AA AJs KQo 77", "72o K5o 95s"),
        ("f f f", "22 A5o 65s", "72o T3o"),
        ("25 f f f f", "AQo 22 76s", "72o K4o"),
        ("25 c c c f", "44 22 76s A5s JTs", "72o K4o"),
        ("f f 25 80 f f 200 a", "AA KK", "A5s"),
        ("25 f f 80 f f 220 a", "AA KK", "A5s"),
        ("a f f f f", "AA KK QQ", "A9o 55"),
        ("c f f", "AJo KQo 88", "72o"),
    ],
)
def test_plain_decisions_at_six_seats_are_right(line, go_on, give_up):
    played = play(hand(line))
    assert [name for name in go_on.split() if folds(played, name) > 0] == []
    assert [name for name in give_up.split() if folds(played, name) < 1] == []


def test_later_seats_and_antes_open_more_hands():
    nine = [playing_on(play(hand("f " * folded, (1000,) * 9))) for folded in range(7)]
    assert nine == sorted(nine)
    assert 0.08 < nine[0] < 0.14
    assert 0.38 < nine[-1] < 0.5
    assert playing_on(play(hand("", (1000,) * 9, big_blind_ante=10))) > 1.2 * nine[0]


@pytest.mark.parametrize(
    ("name", "move"), [("72o", "raise 25"), ("72o", "call"), ("AA", "raise 1000"), ("AA", "fold")]
)
def test_a_blunder_under_the_gun_loses_clearly_and_changes_no_share(name, move):
    usual, rated = play(hand()), play(hand(), move)
    assert loss(rated, name, move) > max(rated.margin, 2 * usual.margin)
    assert np.array_equal(rated.shares[: len(usual.moves)], usual.shares)


def test_a_raise_of_a_nearby_size_costs_a_good_hand_nothing():
    for line, move in (("", "raise 30"), ("f f f 25 f", "raise 90")):
        rated = play(hand(line), move)
        assert loss(rated, "AKs", move) <= rated.margin


def test_the_larger_the_raise_the_fewer_hands_defend():
    defence = [playing_on(play(hand(size, (1000, 1000)))) for size in ("20", "25", "50", "200", "a")]
    assert defence == sorted(defence, reverse=True)
    assert defence[0] > 0.85


@pytest.mark.parametrize("size", [20, 40, 150, 1000])
def test_no_size_steals_the_blinds_with_any_two_cards(size):
    """At worst for the defender, a raiser with the worst hand keeps all its equity whenever it is called."""
    hands, reply = holdem_hands(), play(hand(str(size), (1000, 1000)))
    by_name = [np.bincount(hands.names, row) / hands.counts for row in reply.shares]
    folded, called, raised = by_name[0], by_name[1], sum(by_name[2:], np.zeros(169))
    meets, beats = hands.meets[ORDER.index("32o")], hands.beats[ORDER.index("32o")]
    assert 10 * meets @ folded + size * (2 * beats - meets) @ called - size * meets @ raised < -5


def test_a_limper_may_hold_anything_and_aces_too():
    held = ranges(hand("c f f f f k"))
    assert held.keys() == {0, 5}
    assert held[0][column("AA")] > 0.9 > 0.2 > held[0][column("72o")] > 0


@pytest.mark.parametrize("line", ["c", "c f f", "c c f", "c c c f"])
def test_behind_limpers_good_hands_raise_and_few_others_limp_along(line):
    played = play(hand(line))
    _, limps, raises = played.shares
    assert [name for name in ("AA", "QQ", "AKo", "AQs", "AJs", "99") if raises[column(name)] < 0.5] == []
    assert limps.mean() < (0.35 if line == "c c c f" else raises.mean() / 3)  # the small blind pays half


def test_at_a_fixed_limit_it_does_not_count_on_a_raise_to_drive_out_those_who_are_in():
    def at_nine_seats(line):
        return play(hand(line, (1000,) * 9, limit="fixed"))

    assert playing_on(at_nine_seats("")) < 0.16
    assert folds(at_nine_seats("f f c c 20 c"), "K2o") == 1
    assert at_nine_seats("f 20 c c 30 c f f").shares[-1, column("Q5o")] == 0


def test_a_second_limper_is_read_as_widely_as_the_first():
    held = ranges(hand("c c"))
    assert 0.4 < held[1].mean() == held[0].mean() < 0.6


def test_ranges_are_those_of_the_first_round_however_far_the_hand_has_gone():
    before = hand("f f f 25 f c")
    later = replace(before, board="2c7dKh", moves=(*before.moves, "5 check", "3 bet 30"))
    assert all(np.array_equal(ranges(later)[seat], weights) for seat, weights in ranges(before).items())
    with pytest.raises(InputError, match="is over"):
        play(later)


def test_a_short_stack_is_priced_by_the_pot_that_it_can_win():
    played, equity = play(hand("a", (1000, 60))), holdem_hands()
    rival = np.bincount(equity.names, played.ranges[0]) / equity.counts
    aces = ORDER.index("AA")
    expected = 120 * (equity.beats[aces] @ rival) / (equity.meets[aces] @ rival) - 50
    assert played.values[1, column("AA")] == pytest.approx(expected, abs=0.2)
    assert played.margin < 2


def test_a_side_pot_counts_only_against_those_who_are_in_it():
    hands, played = holdem_hands(), play(hand("a a", (30, 200, 200)))
    held = [np.bincount(hands.names, played.ranges[seat]) / hands.counts for seat in (0, 1)]
    short, deep = [(hands.beats[0] @ one) / (hands.meets[0] @ one) for one in held]
    gain = played.values[1, column("AA")] + 190 - 340 * deep
    assert gain == pytest.approx(90 * short * deep, abs=3)


@pytest.mark.parametrize("seed", range(6))
def test_odd_tables_get_legal_moves_whose_mixed_values_agree(seed):
    luck = random.Random(seed)
    rules = [{"straddle": True}, {"limit": "pot"}, {"limit": "fixed"}, {"ante": 3}, {"big_blind_ante": 10}][
        seed % 5
    ]
    stacks = [luck.choice([7, 45, 180, 1000, 50_000]) for _ in range(3)] + [1000]
    now = hand("", stacks, BUBBLE * (seed % 2), **rules)
    while is_preflop(round := now.replay()):
        move = luck.choice(["call" if round.legal.call else "check", f"raise {round.legal.least // CHIP}"])
        move = move if round.legal.most and len(now.moves) < 4 else round.legal.verbs[0]
        played = play(now, move)
        assert len({read_move(round, round.actor, one) for one in played.moves}) == len(played.moves)
        assert np.allclose(played.shares.sum(axis=0), 1)
        assert ((played.values.max(axis=0) - played.values)[played.shares > 0] <= played.margin).all()
        assert (played.solved, played.prizes_count) == (rules != {"limit": "fixed"}, bool(seed % 2))
        now = with_moves(now, [move])
    assert all(weights.min() > 0 for weights in ranges(now).values())


def test_ten_big_blinds_heads_up_push_58_percent_and_call_with_37():
    charts = push_fold.solve(hand("", (100, 100)))
    assert (share(charts[0, 0]), share(charts[0, 1])) == pytest.approx((0.58, 0.37), abs=0.01)
    at_the_table = [playing_on(play(hand(line, (100, 100)))) for line in ("", "a")]
    assert at_the_table == pytest.approx([0.58, 0.37], abs=0.01)


@pytest.mark.parametrize("stack", [3, 8, 15])
def test_neither_side_gains_by_leaving_the_push_or_fold_equilibrium(stack):
    hands, charts = holdem_hands(), push_fold.solve(hand("", (10 * stack,) * 2))
    push, calls, showdown = charts[0, 0].shares, charts[0, 1].shares, stack * (2 * hands.beats - hands.meets)
    pushing, calling = showdown @ calls + hands.meets @ (1 - calls) + 0.5, (showdown + hands.meets) @ push
    for gain, chances in ((pushing, push), (calling, calls)):
        assert hands.counts / 1326 @ (np.maximum(gain, 0) - gain * chances) < 0.001  # big blinds a hand


def test_on_the_bubble_the_big_blind_calls_with_the_hands_that_gain_in_prizes():
    hands, charts = holdem_hands(), push_fold.solve(hand("", (40, 160, 200, 100), BUBBLE))
    ends = np.array([[40, 160, 210, 90], [40, 160, 100, 200], [40, 160, 300, 0]], float)
    fold, win, lose = worth(ends, BUBBLE)[:, 3]
    equity = (hands.beats @ charts[2, 2].shares) / (hands.meets @ charts[2, 2].shares)
    gain = equity * win + (1 - equity) * lose - fold
    clear = abs(gain) > 0.1
    assert np.array_equal(charts[2, 3].shares[clear] > 0.5, gain[clear] > 0)
    assert share(charts[2, 2]) > 0.9 > 0.1 > share(charts[2, 3])


def test_of_two_who_go_out_together_the_larger_stack_finishes_higher():
    setup, seats, line = read_betting(Replay(hand("a f a c", (60, 500, 300, 80))))
    round, (smaller, _, big, larger) = spot_after(setup, line).round, map(seats.index, range(4))
    outcomes = Outcomes(round, Prizes(BUBBLE))
    rankings = ([big, smaller, larger], [larger, big, smaller], [smaller, big, larger])
    both, only_smaller, only_larger = [outcomes.number(round, [ranking]) for ranking in rankings]
    gains = outcomes.gains()
    assert gains[both, smaller] == pytest.approx(gains[only_smaller, smaller], rel=0.03)
    assert gains[both, larger] > 0 > gains[only_larger, larger]


def test_in_a_satellite_aces_fold_while_a_short_stack_is_about_to_go():
    stacks = (10, 500, 500, 500)
    assert folds(play(hand("f a f", stacks, (100, 100, 100))), "AA") == 1
    assert folds(play(hand("f a f", stacks)), "AA") == 0


def test_the_book_has_every_page_and_is_what_training_gives():
    with np.load(book.PATH) as pages:
        assert len(pages) == len(book.BEHIND) * len(book.DEPTHS) * len(book.ANTES)
        shipped = pages[book.page_name(3, 45, 0.5)]
    assert np.allclose(shipped[1], training.solve_page(3, 45, 0.5, training.ITERATIONS)[1], atol=0.06)


def test_every_hand_has_a_value_after_a_long_war_of_raises():
    found = play(hand(" ".join(str(total) for total in range(20, 320, 10)), stacks=(1000, 1000)))
    assert np.isfinite(found.values).all()
    assert found.shares.sum(axis=0) == pytest.approx(1)

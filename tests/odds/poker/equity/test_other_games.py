"""Equity in the stud, split-pot and short-deck games, against the engine's showdown."""

import json
import random
from itertools import combinations, product

import numpy as np
import pytest

from feltwork.games import GAMES
from feltwork.games.poker.pots import awarded
from feltwork.games.poker.state import Pot
from feltwork.odds import equity

POT = 5040  # so that every split is even


def showdown(variant, hands, board):
    """By seat, the share of the pot that each hand type wins."""
    made = {seat: variant.made(cards, board) for seat, cards in enumerate(hands)}
    won = np.zeros((len(hands), len(variant.hand_types)))
    for pot in awarded([Pot(POT, tuple(made), 0)], variant.hand_types, [made], 1):
        for seat, share in pot.shares:
            won[seat, variant.hand_types.index(pot.hand_type)] += share / POT
    return won


def every_showdown(variant, hands, board, dead):
    left = [card for card in variant.deck if card not in sum(hands, (*board, *dead))]
    lacking = [variant.hand_size - len(cards) for cards in hands] + [variant.board_size - len(board)]
    for *more, rest in product(*[combinations(left, count) for count in lacking]):
        if len(set(sum(more, rest))) == sum(lacking):
            yield showdown(variant, [own + new for own, new in zip(hands, more, strict=True)], board + rest)


@pytest.mark.parametrize("game", ["omaha5", "omaha8", "shortdeck", "stud", "stud8", "razz"])
def test_counted_shares_halves_and_scoops_are_the_engines(game):
    variant, luck = GAMES[game].variant, random.Random(game)
    for _ in range(15):
        # Few suits or few ranks make flushes, lows and ties common.
        kept = luck.choice(["shdc", "shd", "A2345678" if len(variant.deck) == 52 else "A6789TJ"])
        deck = [card for card in variant.deck if set(card) & set(kept)]
        cards = iter(luck.sample(deck, len(deck)))
        sizes = [variant.hand_size - variant.is_stud] + [variant.hand_size] * luck.randint(1, 2)
        sizes += [max(0, variant.board_size - 1), 2]
        *hands, board, dead = [tuple([next(cards) for _ in range(size)]) for size in sizes]
        won = np.array(list(every_showdown(variant, hands, board, dead)))
        answer = equity(list(map("".join, hands)), board, dead, game=game)
        assert (answer.exact, answer.deals) == (True, len(won))
        assert answer.equity == pytest.approx(won.sum(axis=2).mean(axis=0))
        assert answer.win == pytest.approx((won.sum(axis=2) == 1).mean(axis=0))
        halves = [pytest.approx(half) for half in won.mean(axis=0).T] if game[-1] == "8" else [None, None]
        assert [answer.high, answer.low] == halves


def test_two_stud_hands_never_get_the_same_card():
    hands, dead = [("As", "2s", "3s", "4s", "Kd", "Kc"), ("5h", "6h", "7h", "8d", "Qd", "Qc")], ("5s", "9s")
    won = np.array(list(every_showdown(GAMES["stud8"].variant, hands, (), dead)))
    answer = equity(list(map("".join, hands)), dead=dead, game="stud8")
    assert answer.deals == 38 * 37
    assert answer.equity == pytest.approx(won.sum(axis=2).mean(axis=0))


def test_eight_stud_hands_share_their_last_card():
    variant = GAMES["stud"].variant
    deck = random.Random(1).sample(variant.deck, 52)
    hands = [tuple(deck[at : at + 6]) for at in range(0, 48, 6)]
    won = np.array([showdown(variant, hands, (card,)) for card in deck[48:]])
    assert equity(list(map("".join, hands)), game="stud").equity == pytest.approx(won.mean(axis=0)[:, 0])


@pytest.mark.parametrize(
    ("game", "hands", "board"),
    [
        ("omaha8", ["As2s3dKd", "KhKcQhJc"], "4c8hKs"),
        ("shortdeck", ["AA,AK,76s:0.3", "AA,KK", "AK,KK:0.5"], "9s8h6dTc"),
        ("razz", ["As2s3d7dKc", "4h5h6c8cQdQs"], ""),
    ],
)
def test_samples_lie_near_the_count_and_know_their_error(game, hands, board):
    truth = equity(hands, board, game=game, exact=True).equity[0]
    samples = [equity(hands, board, game=game, deals=500, seed=seed) for seed in range(40)]
    misses = np.array([(one.equity[0] - truth) / one.standard_errors[0] for one in samples])
    assert abs(misses.mean()) < 0.5
    assert 0.65 < misses.std() < 1.35


def test_a_weight_counts_a_hand_so_much():
    aces, kings = [equity(["QsQh", hand], "7c8d9h", game="shortdeck").equity[0] for hand in ("AsAh", "KsJh")]
    both = equity(["QsQh", "AsAh, KsJh:0.25"], "7c8d9h", game="shortdeck").equity[0]
    assert both == pytest.approx((aces + kings / 4) / 1.25)


def test_a_seed_gives_one_answer_on_any_number_of_threads():
    one, two = [equity(["As2s3s", "random"], game="stud8", deals=5000, seed=5, workers=n) for n in (1, 2)]
    assert (one.equity, one.deals, one.exact) == (two.equity, 5000, False)


def test_the_command_gives_each_half_of_a_split_pot(feltwork):
    asked = "equity As2s3dKd KhKcQhJc --board 4c8hKs7d9d --game "
    answer = json.loads(feltwork(asked + "omaha8 --json"))
    assert (answer["high"], answer["low"], answer["win"]) == ([0, 0.5], [0.5, 0], [0, 0])
    assert "Scoops" in feltwork(asked + "Omaha-Hi-Lo")
    assert "high" not in json.loads(feltwork(asked + "omaha --json"))

"""Counted answers against outside figures and the engine, and sampled ones against counted ones."""

import json
import random
import statistics
from itertools import combinations, product

import pytest

from feltwork.cards import DECK
from feltwork.errors import InputError
from feltwork.games import find_game
from feltwork.odds import equity
from feltwork.odds.poker.notation import parse_range, parse_run
from tests.support.paths import DATA

CASES = json.loads((DATA / "figures/equity.json").read_text("utf-8"))["cases"]


def by_the_engine(game, hands, board, dead=()):
    variant = find_game(game).variant
    shares = [0.0] * len(hands)
    for deal in product(*(parse_range(hand, variant.cards).items() for hand in hands)):
        used = [*board, *dead, *(card for cards, _ in deal for card in cards)]
        if len(set(used)) == len(used):
            weight = statistics.geometric_mean([weight for _, weight in deal]) ** len(deal)
            for rest in combinations([card for card in DECK if card not in used], 5 - len(board)):
                strengths = [variant.strength(cards, (*board, *rest)) for cards, _ in deal]
                for at, strength in enumerate(strengths):
                    shares[at] += weight * (strength == max(strengths)) / strengths.count(strength)
    return [share / sum(shares) for share in shares]


@pytest.mark.parametrize("case", CASES, ids=lambda case: " ".join(case["hands"]))
def test_exact_answers_match_the_figures_and_samples_lie_near_them(case):
    question = (case["hands"], case["board"], case["dead"])
    counted = equity(*question, game=case["game"])
    assert (counted.exact, counted.standard_error) == (True, 0)
    assert counted.equity == pytest.approx(case["equity"], abs=1e-9)
    sampled = equity(*question, game=case["game"], deals=200_000, seed=1)
    assert (sampled.exact, sampled.deals) == (False, 200_000)
    for share, error, truth in zip(sampled.equity, sampled.standard_errors, case["equity"], strict=True):
        assert abs(share - truth) <= 4 * error + 1e-9


@pytest.mark.parametrize(("game", "size"), [("holdem", 2), ("omaha", 4)])
def test_random_deals_agree_with_the_engine(game, size):
    luck = random.Random(size)
    for _ in range(60):
        # Few suits or few ranks make flushes, full houses and ties common.
        deck = luck.choice([DECK, [c for c in DECK if c[1] in "sh"], [c for c in DECK if c[0] in "A234567"]])
        cards, players = luck.sample(deck, 26), luck.randint(2, 20 // size)
        hands = ["".join(cards[6 + at * size :][:size]) for at in range(players)]
        board, dead = cards[: luck.choice([4, 5])], cards[5:6]
        expected = by_the_engine(game, hands, board, dead)
        assert equity(hands, board, dead, game=game).equity == pytest.approx(expected, abs=1e-12)


def test_weighted_ranges_agree_with_the_engine():
    hands, board = ["AA:0.25,KQs", "AK,KK:50%"], parse_run("Ks7h2hJc")
    assert equity(hands, board).equity == pytest.approx(by_the_engine("holdem", hands, board), abs=1e-12)


@pytest.mark.parametrize(
    "hands",
    [
        ["AA,AK,72o:0.3", "AA,KK", "AK,KK"],
        ["AA,KK,32s", "AA,KK", "AA,KK", "AK,KQ,QQ", "AK,QQ,AQ"],  # hardly one deal in a thousand is possible
    ],
)
def test_samples_of_overlapping_ranges_are_unbiased_and_know_their_error(hands):
    truth = equity(hands, "9s8h2d", exact=True).equity[0]
    samples = [equity(hands, "9s8h2d", deals=2000, seed=seed) for seed in range(100)]
    misses = [(one.equity[0] - truth) / one.standard_errors[0] for one in samples]
    assert abs(statistics.mean(misses)) < 0.4
    assert 0.75 < statistics.stdev(misses) < 1.25


def test_a_seed_gives_one_answer_on_any_number_of_threads():
    one, two = [equity(["random"] * 10, deals=1_200_000, seed=5, workers=workers) for workers in (1, 2)]
    assert one.equity == two.equity == pytest.approx([0.1] * 10, abs=0.002)


def test_what_is_slow_to_count_is_sampled_and_can_be_stopped():
    def stop(share, so_far):
        raise InterruptedError(share, so_far)

    with pytest.raises(InterruptedError) as stopped:
        equity(["AsKs", "random", "random"], progress=stop)
    share, so_far = stopped.value.args
    assert 0 < share < 1
    assert so_far.equity[0] == pytest.approx(0.507, abs=0.005)


@pytest.mark.parametrize("method", [{}, {"deals": 1000}])
@pytest.mark.parametrize(
    ("hands", "options", "words"),
    [
        (["AsKs", "AsQd"], {}, "As is used twice: in hand 1 and in hand 2"),
        (["AsKs", "QQ"], {"board": "Ks2c3c"}, "Ks is used twice: on the board and in hand 1"),
        (["AsAh", "AA"], {"dead": "Ad"}, r"Hand 2 \(.AA.\) cannot be dealt: Ad is among the dead cards"),
        (["AA", "AA", "AA"], {}, "Hands 1 .* cannot be dealt together"),
        (["AsKs"], {}, "Give 2 to 10 hands, not 1"),
        (["random"] * 11, {}, "not 11"),
        (["AA", "KK"], {"board": "2c3c4c5c6c7c"}, "The board has 6 cards"),
        (["AsKs", "QhQd"], {"game": "omaha"}, "A hand has 4 cards"),
        (["AsKs", "2s2h"], {"game": "shortdeck"}, "Hand 2: Short-deck hold'em is played without 2s"),
        (["AA", "KK"], {"game": "shortdeck", "board": "5c6c7c"}, "The board: .* without 5c"),
        (["AsKs", "15%"], {"game": "shortdeck"}, "for a full deck only"),
        (["AA", "AA", "AA"], {"game": "shortdeck"}, "the same cards"),
        (["AsKsQsJsTs9s8s7s", "2c"], {"game": "stud"}, "Hand 1 has 8 cards"),
        (["AsKs", "QQ+"], {"game": "razz"}, "Hand 2: .* is not a card"),
        (["AsKs", "2c"], {"game": "stud8", "board": "3c4c5c"}, "has no board"),
        (["AsKs", "2c"], {"game": "razz", "dead": "2c"}, "2c is used twice"),
        (["random"] * 9, {"game": "stud"}, "need 55 cards"),
        (["random"] * 2, {"game": "badugi"}, "no equity for the game .* stud8 or razz"),
        (["random"] * 10, {"game": "omaha", "dead": "2c3c4c5c6c7c8c9c"}, "need 53 cards"),
    ],
)
def test_an_impossible_deal_is_named(hands, options, words, method):
    with pytest.raises(InputError, match=words):
        equity(hands, **options, **method)


def test_a_percentage_before_brackets_is_a_weight():
    assert round(equity(["QsQh", "AA, 80%(AKs)"]).equity[0], 4) == 0.3080


def test_the_command_takes_a_solvers_whole_range_or_its_file(feltwork, tmp_path):
    whole = ",".join(f"{''.join(hand)}:0.{at:04}5" for at, hand in enumerate(parse_range("random")))
    (tmp_path / "range.txt").write_text(whole, "utf-16")
    typed, filed = (
        feltwork(f"equity AsKs {hand} --board 2c3c4d5h") for hand in (whole, tmp_path / "range.txt")
    )
    share = f"{by_the_engine('holdem', ['AsKs', whole], parse_run('2c3c4d5h'))[0]:.2%}"
    assert share in typed
    assert share in filed
    assert len(typed) < 1000


def test_the_command_prints_each_hands_equity(feltwork):
    exact = json.loads(feltwork("equity AsKs QhQd --json"))
    assert exact["equity"] == pytest.approx(CASES[0]["equity"], abs=1e-9)
    assert (exact["exact"], exact["standard_error"], "deals_per_cpu_second" in exact) == (True, 0, False)
    sampled = json.loads(feltwork("equity AsKs random --deals 10k --seed 3 --workers 1 --json"))
    assert sampled["deals_per_cpu_second"] == pytest.approx(10_000 / sampled["cpu_seconds"])
    assert "46.21%" in feltwork("equity AsKs QhQd")
    assert "As is used twice" in feltwork("equity AsKs QQ --board As2c3c", status=2)

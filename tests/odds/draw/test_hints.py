import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations

import pytest

from feltwork.cards import DECK, parse_cards
from feltwork.errors import IllegalMoveError, InputError
from feltwork.games import RandomChance
from feltwork.games.draw import category, strength
from feltwork.games.poker.evaluate import arranged
from feltwork.odds.draw import final_odds, hint
from feltwork.odds.draw.outcomes import final_strengths
from feltwork.strategy.draw.discards import textbook_discards
from feltwork.strategy.draw.standing import standing, standing_against
from tests.support.hands import played, seen_by

JACKS = "Js Jh 9c 5d 2c"
OTHER = "As Qd 8d 6s 3d"


def dealt_out(cards, thrown):
    held = tuple(card for card in cards if card not in thrown)
    unseen = [card for card in DECK if card not in cards]
    return Counter(strength(held + drawn) for drawn in combinations(unseen, len(thrown)))


@pytest.mark.parametrize("hand", [JACKS, "As 2s 3s 4s 4h", "9h 9d 9s 9c Th", "Ah Kh Qh Jh Th"])
def test_every_way_to_discard_has_the_odds_that_dealing_out_all_draws_gives(hand):
    cards = parse_cards(hand)
    for thrown in (thrown for count in range(4) for thrown in combinations(cards, count)):
        draws, kinds = dealt_out(cards, thrown), Counter()
        assert final_strengths(cards, thrown) == draws
        for final, times in draws.items():
            kinds[category(final)] += Fraction(times, draws.total())
        assert final_odds(cards, thrown) == kinds


@pytest.mark.parametrize("count", [4, 5])
def test_the_odds_are_exact_for_the_largest_draws_too(count):
    cards = parse_cards("As Ks 7s 7h 2d")
    assert final_strengths(cards, cards[-count:]) == dealt_out(cards, cards[-count:])


def test_the_hint_at_the_draw_lists_each_legal_discard_with_the_best_first():
    round = played([JACKS, OTHER], "0 check", "1 check")
    advice = hint(seen_by(round, 0))
    assert len({line.do for line in advice.lines}) == 26
    assert [line.do for line in advice.lines if line.best] == ["discard 9c 5d 2c"]
    assert advice.text.startswith("Discard 9♣ 5♦ 2♣")
    assert advice.lines[0].detail == (
        "Pair 71.3%, two pair 16%, three of a kind 11.4%, full house 1%, four of a kind 0.28%"
    )


@pytest.mark.parametrize(
    ("hand", "most", "best"),
    [
        ("9s 8h 7c 6d 5c", 3, "pat"),
        ("7s 7h 7c Kd 2c", 3, "discard Kd 2c"),
        (JACKS, 1, "discard 2c"),
        (JACKS, 0, "pat"),
    ],
)
def test_the_best_discard_keeps_to_the_table_s_limit(hand, most, best):
    round = played([hand, OTHER], "0 check", "1 check", max_discards=most)
    assert hint(seen_by(round, 0)).lines[0].do == best


def test_pot_odds_count_only_the_chips_that_the_caller_can_win():
    round = played([OTHER, JACKS], "0 bet 500", stacks=[1000, 35])
    advice = hint(seen_by(round, 1))
    assert "A call costs 30 to win 40, so it needs 42.9% of the pot." in advice.text


def test_with_nothing_to_call_the_hint_never_offers_a_fold():
    assert {line.do.split()[0] for line in hint(seen_by(played([OTHER, JACKS]), 0)).lines} == {"check", "bet"}


@pytest.mark.parametrize("viewer", [1, None])
def test_there_is_no_hint_out_of_turn(viewer):
    with pytest.raises(IllegalMoveError, match="your turn"):
        hint(seen_by(played([JACKS, OTHER]), viewer))


@pytest.mark.parametrize("most", [0, 3])
def test_the_estimate_of_hands_beaten_is_within_four_points_of_dealt_hands(most):
    chance, finals = RandomChance(1), []
    for _ in range(10_000):
        deck = chance.shuffled(DECK)
        cards = arranged(deck[:5])
        kept = [card for card in cards if card not in textbook_discards(cards, most)]
        finals.append(strength((kept + deck[5:10])[:5]))
    errors = [standing(final, most > 0) - place / len(finals) for place, final in enumerate(sorted(finals))]
    assert max(map(abs, errors)) < 0.04


@pytest.mark.parametrize("drawn", ["pat", "discard 9h 5d 2c"])
def test_the_best_discard_depends_on_what_the_others_drew(drawn):
    round = played(["Js Jh 9h 5d 2c", "Kh 9c 8h 7d 6s"], "0 check", "1 check", f"0 {drawn}")
    advice = hint(seen_by(round, 1))
    assert (advice.lines[0].do == "discard Kh") == (drawn == "pat")
    assert advice.text.endswith("given that Ada stood pat." if drawn == "pat" else "given that Ada drew 3.")


@pytest.mark.parametrize(("drawn", "wins"), [("pat", range(10)), ("discard 9c 5d 2c", range(70, 85))])
def test_after_the_draw_a_hand_is_judged_against_what_the_others_drew(drawn, wins):
    round = played(["As Ah 8d 6s 3d", JACKS], "0 check", "1 check", "0 pat", f"1 {drawn}")
    assert int(re.search(r"equity is \w+ (\d+)%", hint(seen_by(round, 0)).text)[1]) in wins


def test_the_estimate_against_each_size_of_draw_is_close_to_dealt_hands():
    """With one hand in ten from any draw, as the estimate allows for."""
    chance, finals = RandomChance(1), defaultdict(list)
    for _ in range(20_000):
        deck = chance.shuffled(DECK)
        cards = arranged(deck[:5])
        thrown = textbook_discards(cards, 3)
        finals[len(thrown)].append(
            strength(([card for card in cards if card not in thrown] + deck[5:10])[:5])
        )
    assert sorted(finals) == [0, 1, 2, 3]
    for drew, hands in finals.items():
        hands.sort()
        for final in set(hands):
            beaten = (bisect_left(hands, final) + bisect_right(hands, final)) / 2 / len(hands)
            error = standing_against(final, drew, 3) - 0.9 * beaten - 0.1 * standing(final, True)
            assert abs(error) < 0.04 + len(hands) ** -0.5  # four points, and the sample's own noise


@pytest.mark.parametrize(
    ("cards", "thrown"),
    [("As Ks Qs Js 2d", ["3d"]), ("As Ks Qs Js 2d", "2d"), ("As As Qs Js 2d", []), ("As Ks Qs Js", [])],
)
def test_the_odds_of_an_impossible_draw_are_refused(cards, thrown):
    with pytest.raises(InputError, match="Give a list"):
        final_odds(cards.split(), thrown)

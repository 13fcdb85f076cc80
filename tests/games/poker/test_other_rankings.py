"""The low hands and the short deck's, against PokerKit's order of them."""

from itertools import combinations_with_replacement, product

import pokerkit
import pytest

from feltwork.cards import RANKS, SUITS, parse_cards
from feltwork.games import GAMES
from feltwork.games.poker.evaluate import SHORT_DECK_HIGH
from feltwork.games.poker.lows import ACE_TO_FIVE, BADUGI, DEUCE_TO_SEVEN, EIGHT_OR_BETTER


def every_five(ranks):
    """A hand for each set of ranks, and a flush too where they allow one."""
    for five in combinations_with_replacement(ranks, 5):
        if len(set(five)) > 1:
            yield [rank + SUITS[at % 4] for at, rank in enumerate(five)]
        if len(set(five)) == 5:
            yield [rank + "s" for rank in five]


def every_four():
    """Every hand of four, up to the names of the suits."""
    patterns = [
        suits for suits in product(SUITS, repeat=4) if SUITS.startswith("".join(dict.fromkeys(suits)))
    ]
    for four, suits in product(combinations_with_replacement(RANKS, 4), patterns):
        if len(cards := set(map(str.__add__, four, suits))) == 4:
            yield sorted(cards)


def assert_same_order(kind, judge, hands, distinct):
    places = set()
    for hand in hands:
        theirs, strength = judge.from_game_or_none("".join(hand)), kind.strength(hand)
        assert kind.qualifies(strength) == (theirs is not None), hand
        if theirs is not None:
            places.add((strength, -theirs.entry.index if judge.low else theirs.entry.index))
    ours, theirs = zip(*sorted(places), strict=True)
    assert list(theirs) == sorted(set(theirs))
    assert len(set(ours)) == len(ours) == distinct


@pytest.mark.parametrize(
    ("kind", "judge", "ranks", "distinct"),
    [
        (ACE_TO_FIVE, pokerkit.RegularLowHand, RANKS, 6175),
        (EIGHT_OR_BETTER, pokerkit.EightOrBetterLowHand, RANKS, 56),
        (DEUCE_TO_SEVEN, pokerkit.StandardLowHand, RANKS, 7462),
        (SHORT_DECK_HIGH, pokerkit.ShortDeckHoldemHand, RANKS[4:], 1404),
    ],
    ids=["razz", "eight or better", "deuce to seven", "short deck"],
)
def test_every_hand_of_five_ranks_as_in_pokerkit(kind, judge, ranks, distinct):
    assert_same_order(kind, judge, every_five(ranks), distinct)


def test_every_badugi_hand_ranks_as_in_pokerkit():
    assert_same_order(BADUGI, pokerkit.BadugiHand, every_four(), 1092)


@pytest.mark.parametrize(
    ("game", "hand", "name"),
    [
        ("razz", "5s 4s 3s 2s As Kd Kh", "a wheel"),
        ("razz", "8s 6h 4d 3d Ac Ah Kd", "an eight-six low"),
        ("razz", "2s 2h 4d 4c 3d 3c Kd", "a pair of twos"),
        ("razz", "8s 2h Ad", "three to an eight"),
        ("stud8", "8s 7h 6d 5c 4c 4d Kd", "a straight, four to eight and an eight-seven low"),
        ("stud8", "9s 4h 3d 2c Ac Ad Kd", "a pair of aces"),
        ("deuce", "7s 5h 4d 3c 2c", "a seven-five low"),
        ("deuce", "As 5h 4d 3c 2c", "an ace-five low"),
        ("deuce", "As 5s 4s 3s 2s", "a flush, ace high"),
        ("deuce", "6s 5h 4d 3c 2c", "a straight, two to six"),
        ("badugi", "8s 4h 3d Ac", "an eight badugi"),
        ("badugi", "7s 4h 2d Kd", "a three-card seven"),
        ("badugi", "5s 3h 5h Qh", "a two-card five"),
        ("badugi", "As 3s 5s Qs", "a one-card ace"),
        ("shortdeck", "As 6h 7d 8c 9c", "a straight, ace to nine"),
        ("shortdeck", "As Ks Qs Js Ts", "a royal flush"),
    ],
)
def test_a_hand_is_named_as_players_say_it(game, hand, name):
    assert GAMES[game].variant.phrase(parse_cards(hand), ()) == name

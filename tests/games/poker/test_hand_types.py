"""A game that splits its pots, made up here, shows that the engine leaves ranking to the hand types."""

import dataclasses

import pytest

from feltwork.cards import DECK, parse_cards
from feltwork.chips import CHIP
from feltwork.games import RandomChance
from feltwork.games.poker import HOLDEM, Poker
from feltwork.games.poker.evaluate import HIGH

NAMES = ("Ada", "Bo", "Cy")


class EightOrBetter:
    name = "low"

    def strength(self, cards):
        ranks = sorted({"A2345678".find(card[0]) + 1 for card in cards} - {0}, reverse=True)
        return -int("".join(map(str, ranks))) if len(ranks) == 5 else -99_999

    def qualifies(self, strength):
        return strength > -99_999

    def phrase(self, strength):
        return f"a low to the {str(-strength)[0]}"

    def tiebreak(self, strength, beaten):
        return f"{-strength} is below {-beaten}"


SPLIT = Poker(dataclasses.replace(HOLDEM.variant, name="split", hand_types=(HIGH, EightOrBetter())))
LOW_BOARD, HIGH_BOARD = "2c 5d 7h Kd Qs", "9c Td Jh 3d 3c"
CHECKED_DOWN = ("call", "call", *["check"] * 10)


def played(hands, board, *moves, stacks=(100, 100, 100), **rules):
    top = [*(card for cards in zip(*map(parse_cards, hands), strict=True) for card in cards), *board.split()]
    deck = top + [card for card in DECK if card not in top]
    round = SPLIT.deal(SPLIT.read_rules(rules), [stack * CHIP for stack in stacks], 0, deck)
    for move in moves:
        round = SPLIT.apply(round, round.actor, move, RandomChance())
    return round


def chips(round):
    return [stack // CHIP for stack in round.stacks]


def pots(round):
    return [(pot.text, pot.amount, pot.winners) for pot in SPLIT.view(round, None, NAMES).pots]


def test_each_type_takes_half_and_the_first_has_the_odd_chip():
    round = played(["Ks Kh", "As 3s", "9s 9h"], LOW_BOARD, *CHECKED_DOWN, ante=1)
    assert pots(round) == [("Pot (high)", 17, (0,)), ("Pot (low)", 16, (1,))]
    assert (chips(round), list(round.shown)) == ([106, 105, 89], [0, 1])


def test_with_no_hand_that_qualifies_the_other_type_takes_all():
    assert pots(played(["Ks Kh", "As 4s", "8s 8h"], HIGH_BOARD, *CHECKED_DOWN)) == [("Pot", 30, (0,))]


def test_a_type_names_its_hands_and_says_what_decided():
    view = SPLIT.view(played(["Ks Kh", "As 4s", "Ah 3h"], LOW_BOARD, *CHECKED_DOWN), 1, NAMES)
    assert view.mine.hands[0].text == "Ace high / Low to the 7"
    assert "75321 is below 75421" in view.events[-1].text


def test_each_side_pot_is_split_by_itself():
    hands = ["Ks Kh", "9s 9h", "As 3s"]
    round = played(hands, LOW_BOARD, "allin", "allin", "call", stacks=(100, 100, 20))
    assert pots(round) == [
        ("Main pot (high)", 30, (0,)),
        ("Main pot (low)", 30, (2,)),
        ("Side pot 1", 160, (0,)),
    ]


@pytest.mark.parametrize(("second", "after"), [(HIGH_BOARD, [150, 150]), ("Kc 8d 9d Ts 4c", [250, 50])])
def test_a_pot_is_shared_among_the_boards_before_the_types(second, after):
    moves = ("allin", "call", "twice", "twice")
    round = played(["Ks Kh", "As 3s"], f"{LOW_BOARD} {second}", *moves, stacks=(200, 100), run_twice=True)
    assert chips(round) == after

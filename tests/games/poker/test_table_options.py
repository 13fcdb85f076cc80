"""The seven-deuce bounty, the cards that would have come, and stakes in hundredths."""

from decimal import Decimal

import pytest

from feltwork.chips import CHIP, to_amount
from feltwork.errors import IllegalMoveError, RulesError
from feltwork.games import GAMES, RandomChance
from feltwork.games.hand_history import hand_of
from feltwork.games.poker import HOLDEM
from tests.support.poker_hands import after, called_down, dealt, seen

HANDS = ["Ks Kd", "Qs Qd", "7s 2d"]
CENTS = {"small_blind": "0.25", "big_blind": "0.50"}


def stacks(round):
    return list(map(to_amount, round.stacks))


def test_seven_deuce_is_shown_to_claim_the_bounty_and_each_pays_what_they_can():
    round = after(dealt("holdem", HANDS, stacks=[100, 18, 100], seven_deuce=20), "raise 30", "fold", "fold")
    assert (stacks(round), round.shown) == ([75, 0, 143], {2: ("7s", "2d")})
    view = seen(round, 0)
    assert ([seat.net for seat in view.seats], hand_of(view).replay().stacks) == (
        [-25, -18, 43],
        round.stacks,
    )


@pytest.mark.parametrize(
    ("board", "after_it"),
    [
        ("7h 7d 3c 9s Jh", [70, 70, 160]),
        ("8h 4d 3c 9s Jh", [120, 90, 90]),
        ("Th Jh Qh Kh Ah", [100, 100, 100]),
    ],
    ids=["won", "lost", "split"],
)
def test_only_a_pot_won_alone_earns_the_bounty(board, after_it):
    assert stacks(called_down(dealt("holdem", HANDS, board, seven_deuce=20))) == after_it


def test_without_a_bounty_seven_deuce_stays_hidden():
    assert after(dealt("holdem", HANDS), "raise 30", "fold", "fold").shown == {}


@pytest.mark.parametrize("name", ["omaha", "shortdeck", "stud", "draw"])
def test_only_hold_em_has_the_bounty(name):
    with pytest.raises(RulesError):
        GAMES[name].read_rules({"seven_deuce": 20})


def test_the_cards_that_would_have_come_are_drawn_only_when_asked_for_and_only_once():
    chance = RandomChance(1)
    round = HOLDEM.start(HOLDEM.read_rules({"rabbit": True}), [100 * CHIP] * 2, chance)
    with pytest.raises(IllegalMoveError):
        after(round, "rabbit")
    round = after(round, "call", "check", "bet 10", "fold")
    asked = HOLDEM.apply(round, 0, "rabbit", chance)
    view = seen(asked, 1)
    assert (len(round.deck), len(set(asked.deck)), view.rabbit_cards) == (7, 9, asked.deck[7:])
    assert (view.board, asked.stacks, view.option("rabbit")) == (round.board, round.stacks, None)
    assert hand_of(view).replay().rabbit_cards == view.rabbit_cards


def test_there_is_nothing_to_see_without_the_rule_or_after_a_whole_board():
    assert not seen(after(dealt("holdem", HANDS), "fold", "fold"), 0).option("rabbit")
    assert not seen(called_down(dealt("holdem", HANDS, rabbit=True)), 0).option("rabbit")


def test_stakes_in_hundredths_take_bets_and_stacks_in_hundredths():
    round = dealt("holdem", HANDS, stacks=["0.40", "10.01", 50], **CENTS)
    assert [size.amount for size in seen(round, 2).option("raise").sizes][:2] == [1, Decimal("1.25")]
    round = called_down(after(round, "raise 1.37", "call 0.15", "call 0.87"), until="flop")
    assert (seen(round).pot, stacks(round)) == (Decimal("3.14"), [0, Decimal("8.64"), Decimal("48.63")])


def test_whole_stakes_take_whole_bets_unless_the_rules_say_otherwise():
    with pytest.raises(IllegalMoveError, match="whole chips"):
        after(dealt("holdem", HANDS), "raise 20.50")
    assert after(dealt("holdem", HANDS, hundredths=True), "raise 20.50").betting.high == 2050

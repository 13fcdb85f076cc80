"""Bots and the coach read a big-blind ante and a missing small blind as the engine plays them."""

import pytest

from feltwork.bots import choose
from feltwork.chips import CHIP
from feltwork.games import RandomChance, find_game
from feltwork.games.hand_history import hand_of
from feltwork.games.narration import seat_names
from feltwork.history.counts import conduct
from feltwork.strategy.poker.replay import Replay
from feltwork.strategy.poker.situation import choices
from feltwork.strategy.poker.table import exact_price
from feltwork.strategy.thumb.price import price

HOLDEM = find_game("holdem")


def with_no_small_blind(game, stacks):
    """The second hand of five seats, once seat 1 has left after its big blind. Seat 2 has the next."""
    rules, chance = (
        game.read_rules({"small_blind": 5, "big_blind": 10, "big_blind_ante": 10}),
        RandomChance(3),
    )
    first = game.deal(rules, [1000 * CHIP] * 5, 0, game.variant.deck)
    return game.start(rules, [stack and stack * CHIP for stack in stacks], chance, first)


def test_a_call_can_win_the_whole_big_blind_ante():
    view = HOLDEM.view(with_no_small_blind(HOLDEM, [1000, None, 1000, 4, 1000]), 3, seat_names(5))
    assert exact_price(view) == (4, 14)
    *_, now = choices(Replay(hand_of(view)))
    assert price(now.situation) == pytest.approx(4 / 18)


def test_the_first_seat_is_the_big_blind_when_there_is_no_small_one():
    round = with_no_small_blind(HOLDEM, [1000, None, 1000, 1000, 1000])
    places = [conduct.seat_names(round)[seat] for seat in (2, 3, 4, 0)]
    assert places == ["Big blind", "Middle", "Cutoff", "Button"]


@pytest.mark.parametrize("level", ["easy", "solid", "expert"])
@pytest.mark.parametrize("name", ["holdem", "omaha", "draw"])
def test_computer_players_play_such_hands_to_the_end(name, level):
    game, chance = find_game(name), RandomChance(1)
    for big_blind in (7, 15, 90, 1000):
        round = with_no_small_blind(game, [1000, None, big_blind, 80, 1000])
        while not round.over:
            move = choose(game.view(round, round.actor, seat_names(5)), level, chance)
            round = game.apply(round, round.actor, move, chance)
        assert sum(round.stacks) == (2080 + big_blind) * CHIP

"""The search over crude players counts chips as the engine does, and finds a plain leak."""

import numpy as np

from benchmarks.crude.__main__ import search, without_luck
from benchmarks.crude.family import Crude
from benchmarks.crude.playing import Table
from feltwork.bots.players import poker_players

CHECKS_DOWN = Crude(plays=1, opens=False, street=0, size=0, value=2, bluffs=0, raises=False, calls=2)


def timid(view, chance):
    return "pat" if view.option("pat") else "check" if view.option("check") else "fold"


def results(game, seats, rival, players, deals):
    played = [Table(game, seats, rival, number, 1).play(np.array(players, float)) for number in range(deals)]
    return np.array([one.won for one in played]), np.array([one.luck for one in played])


def test_whoever_always_bets_takes_the_antes_of_those_who_always_fold():
    won, _ = results("draw", 4, timid, [CHECKS_DOWN._replace(bluffs=1)], 4)
    assert won.ravel().tolist() == [3] * 4


def test_two_players_who_check_down_break_even_and_most_of_their_luck_is_taken_out():
    won, luck = results("omaha", 2, poker_players("omaha")["caller"], [CHECKS_DOWN], 60)
    (mean,), (error,) = without_luck(won, luck)
    assert abs(mean) < 3 * error < won.std() / 60**0.5


def test_a_player_wins_the_same_alone_as_among_others():
    players = [CHECKS_DOWN._replace(street=1, size=size, value=0.7) for size in (0.5, 3)]
    together, alone = (
        results("draw", 3, poker_players("draw")["solid"], some, 6)[0] for some in (players, players[1:])
    )
    assert together[:, 1].tolist() == alone[:, 0].tolist() != together[:, 0].tolist()


def test_the_search_finds_how_to_beat_a_player_who_always_calls():
    player, won, error, _ = search("draw", 2, poker_players("draw")["caller"], 500, 1)
    assert won > 3 * error
    assert player.size > 1

import subprocess
import sys

import pytest

from feltwork import bots
from feltwork.bots.entrants import find_entrant
from feltwork.chips import CHIP
from feltwork.errors import InputError
from feltwork.games import GAMES, RandomChance
from feltwork.games.blackjack import PRESETS
from feltwork.games.narration import seat_names
from feltwork.games.poker import Poker
from feltwork.games.poker.variants import MORE_GAMES
from tests.support.made_up import MADE_UP


def play_out(game, rules, stacks, level, chance):
    """The engine refuses any illegal move, so a finished round proves that there was none."""
    round = game.start(rules, stacks, chance)
    while not round.over:
        seat = game.to_act(round)[0]
        action = bots.choose(game.view(round, seat, seat_names(len(stacks))), level, chance)
        round = game.apply(round, seat, action, chance)
    return round


@pytest.mark.parametrize(
    ("name", "level"),
    [(name, level) for name in ("draw", "holdem", "omaha") for level in GAMES[name].info.levels],
)
def test_a_poker_player_copes_with_any_rules_seats_and_stacks(name, level, hurried):
    play_odd_tables(GAMES[name], level, 300 if name == "draw" else 80)


@pytest.mark.parametrize("level", ["easy", "solid"])
@pytest.mark.parametrize("variant", MORE_GAMES, ids=lambda variant: variant.name)
def test_each_of_the_other_games_has_computer_players(variant, level):
    play_odd_tables(GAMES[variant.name], level, 8)


@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.parametrize("name", ["holdem", "draw"])
def test_a_poker_player_plays_stakes_in_hundredths_as_it_would_play_them_in_chips(name, level):
    game = GAMES[name]
    small = game.read_rules({"small_blind": "0.25", "big_blind": "0.50", "ante": 0, "min_bet": "0.50"})
    large = game.read_rules({"small_blind": 25, "big_blind": 50, "ante": 0, "min_bet": 50})
    for seed in range(4):
        cents = play_out(game, small, [5001, 2033, 75], level, RandomChance(seed))
        chips = play_out(game, large, [5001 * CHIP, 2033 * CHIP, 75 * CHIP], level, RandomChance(seed))
        assert [stack * CHIP for stack in cents.stacks] == list(chips.stacks)


@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.parametrize("name", ["holdem", "omaha"])
@pytest.mark.parametrize("boards", [1, 2])
def test_a_poker_player_copes_with_a_bomb_pot(name, level, boards):
    game, chance = GAMES[name], RandomChance(1)
    for seats in (2, 3, 4):
        rules = game.read_rules({"bomb_pot": 20, "boards": boards})
        assert sum(play_out(game, rules, [500 * CHIP] * seats, level, chance).stacks) == 500 * CHIP * seats


@pytest.mark.parametrize("level", ["easy", "solid"])
@pytest.mark.parametrize("variant", MADE_UP, ids=lambda variant: variant.name)
def test_a_made_up_game_has_computer_players_as_soon_as_it_is_registered(variant, level, monkeypatch):
    monkeypatch.setitem(GAMES, variant.name, Poker(variant))
    play_odd_tables(GAMES[variant.name], level, 30)


@pytest.mark.parametrize("game", ["holdem", "omaha"])
@pytest.mark.parametrize("name", [*bots.LEVELS, "random", "caller", "raiser", "shover", "{}:play"])
def test_every_player_agrees_to_run_the_board_twice(game, name, tmp_path):
    (tmp_path / "mine.py").write_text("def play(view, chance): return 'call'")
    player, game, chance = find_entrant(name.format(tmp_path / "mine.py"), game), GAMES[game], RandomChance(1)
    round = game.start(game.read_rules({"run_twice": True, "limit": "no"}), [100 * CHIP] * 2, chance)
    for action in ("allin", "call"):
        round = game.apply(round, round.actor, action, chance)
    while not round.over:
        view = game.view(round, round.actor, seat_names(2))
        round = game.apply(round, round.actor, player.play(view, chance), chance)
    assert len(round.second_board) == 5


def play_odd_tables(game, level, hands):
    chance = RandomChance(1)

    def any_of(*values):
        return values[chance.below(len(values))]

    for _ in range(hands):
        big_blind = any_of(0, 0, 1, 10, 10, 400)
        given = {
            "ante": any_of(0, 1, 5, 5, 200),
            "min_bet": any_of(1, 10, 10, 500),
            "small_blind": big_blind // 2,
            "big_blind": big_blind,
            "limit": any_of("no", "no", "pot", "fixed"),
        }
        if game.variant.has_draw:
            given["max_discards"] = chance.below(game.variant.cards + 1)
        elif game.variant.board_size:
            given["run_twice"] = any_of(True, False)
        given["straddle"] = bool(big_blind) and any_of(True, False, False)
        if game.variant.is_stud:
            given = {name: given[name] for name in ("ante", "min_bet", "limit")}
            given["bring_in"] = given["min_bet"] // 3
        rules = game.read_rules(given)
        seats = min(any_of(2, 2, 2, 3, 4, 6, 10), game.max_seats(rules))
        stacks = [any_of(1, 7, 30, 100, 1000, 1000, 10**10) * CHIP for _ in range(seats)]
        round = play_out(game, rules, [None, *stacks], level, chance)
        assert sum(round.stacks) == sum(stacks)


@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.parametrize("preset", PRESETS)
def test_a_blackjack_player_finishes_rounds_under_every_preset(preset, level):
    game, chance = GAMES["blackjack"], RandomChance(2)
    for stack in (50, 3 * CHIP, 1000 * CHIP) * 20:
        round = play_out(game, PRESETS[preset], [stack], level, chance)
        assert not round.insurance


def test_an_unknown_level_is_refused_with_the_known_ones():
    game, chance = GAMES["draw"], RandomChance(3)
    with pytest.raises(InputError, match="easy, solid or expert"):
        play_out(game, game.read_rules({}, 2), [100 * CHIP] * 2, "wizard", chance)


def test_importing_the_players_loads_no_heavy_library():
    code = "import sys, feltwork.bots; print(sorted({'numpy', 'numba'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"

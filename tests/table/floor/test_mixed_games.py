"""A tournament of several tables, each of which goes through the games at its own pace."""

from feltwork.protocol.night import Level
from tests.support.fields import Field

LEVELS = (Level(25, 50, hands=50), Level(50, 100))


def started(*games):
    field = Field(6, 3, LEVELS, games[0], table={"games": list(games), "stack": 5000})
    field.do("P0", "start")
    return field


def play(field, number, hands):
    for _ in range(hands):
        while field.tables[number].running:
            name = field.to_act(number)
            field.do(name, "fold" if field.view(name).option("fold") else "bringin")
        field.let_fall_due(number, "report", "deal")


def level_lines(field, number):
    level, _, following, *_ = field.view(None, number).table.tournament.lines
    return level.removeprefix("Level 1: ").rpartition(", ")[0], following.removeprefix("Next: ")


def test_each_table_s_bar_tells_the_stakes_of_the_game_that_it_is_at():
    field = started("holdem", "stud")
    play(field, 1, 3)
    stud = field.view(None, 1).rules
    assert (stud["ante"], stud["bring_in"], stud["min_bet"]) == (20, 30, 100)
    assert level_lines(field, 1) == (
        "ante 20, bring-in 30, bets 100/200",
        "ante 40, bring-in 60, bets 200/400",
    )
    assert level_lines(field, 2) == ("25/50", "50/100")


def test_the_host_s_choice_of_game_reaches_every_table():
    field = started("holdem", "stud")
    field.do("P0", "game razz")
    for number in (1, 2):
        play(field, number, 1)
    assert [table.game_name for table in field.tables.values()] == ["razz", "razz"]


def test_a_bomb_pot_is_called_at_the_tables_whose_game_has_a_flop():
    field = started("stud", "holdem")
    assert field.refusal("P0", "bomb 2")
    play(field, 1, 3)
    assert field.refusal("P1", "bomb 2") == "not_host"
    field.do("P0", "bomb 2")
    for number in (1, 2):
        play(field, number, 1)
    assert [bool(field.view(None, number).second_board) for number in (1, 2)] == [True, False]


def test_a_bomb_pot_that_is_called_before_the_start_is_every_table_s_first_hand():
    field = Field(6, 3, LEVELS)
    field.do("P0", "bomb", "start")
    assert [bool(table.round.rules.bomb_pot) for table in field.tables.values()] == [True, True]

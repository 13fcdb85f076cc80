"""An export that is imported again gives the same hands, and none of them twice."""

import pytest

from feltwork.games import GAMES
from feltwork.history import History
from feltwork.history.played_round import read_hand
from feltwork.reports.history import entries
from tests.support.poker_hands import after, called_down, dealt
from tests.support.rounds import exported, keep, store
from tests.support.site_hands import PHH, STUD, changed, import_data, reasons

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


@pytest.fixture
def db():
    return ":memory:"


def stacked(name, top, seats, first, **rules):
    game = GAMES[name]
    deck = list(dict.fromkeys([*top.split(), *game.variant.deck]))
    return game.deal(game.read_rules(rules), [10_000] * seats, first, deck)


def comes_back(history, other, format):
    data = exported(history, format)
    imported = import_data(other, data)
    assert (imported.added, imported.left_out, import_data(history, data).added) == (history.count(), (), 0)
    assert other.totals().games == history.totals().games


def test_hands_that_a_spreadsheets_rows_keep_out_are_told_with_the_cure(history, other):
    keep(history, "holdem", 3)
    rows, hands = exported(history, "csv"), exported(history, "hands")
    assert "CSV" not in import_data(history, hands).text
    first = import_data(other, rows).number
    assert "3 hands only from a CSV file" in import_data(other, hands).text
    other.take_out(first)
    assert (import_data(other, hands).added, import_data(other, rows).added) == (3, 0)


@pytest.mark.parametrize("number", [3_456_789_012, 10**18 - 1])
def test_a_sites_long_tournament_number_comes_back_from_a_spreadsheet(history, other, number):
    import_data(history, changed(STUD, "#900", f"#{number}").encode())
    comes_back(history, other, "csv")
    assert other.row(1).tournament == number


def test_studs_shared_card_comes_back_from_a_spreadsheet(history, other):
    hands = [f"{rank}s {rank}h {rank}d" for rank in "23456789"]
    store(history, "stud", [round := called_down(dealt("stud", hands))], NAMES)
    comes_back(history, other, "csv")
    assert (next(other.rounds()).board, len(round.board)) == (round.board, 1)


def test_a_lone_blind_that_came_back_is_still_a_push_in_a_spreadsheet(history, other):
    round = after(dealt("stud", ["As Ah 2c", "Ks Kh Qd"], ante=0), "bringin", "fold")
    store(history, "stud", [round])
    comes_back(history, other, "csv")
    assert (other.row(1).staked, other.row(1).outcome) == (0, "push")
    assert import_data(history, exported(history, "csv").replace(b",push,", b",lose,")).added == 0


@pytest.mark.parametrize("field", ['venue = "Some Room', "hand = 7"])
def test_a_hand_with_a_long_site_or_number_is_the_same_in_our_own_file(history, other, field):
    longer = field + " of Poker" * 9 if "venue" in field else f'hand = "{"7" * 70}"'
    import_data(history, data := changed(PHH, field, longer).encode(), "Cy")
    comes_back(history, other, "hands")
    assert import_data(other, data, "Cy").added == 0


@pytest.mark.parametrize("format", ["pokerstars", "phh", "hands"])
def test_a_rivals_export_is_left_out_for_a_player_who_gives_their_name(history, other, format):
    keep(history, "holdem", 2)
    imported = import_data(other, data := exported(history, format), "Zoë")
    assert (imported.added, *reasons(imported)) == (0, "The file is another player's record of that hand.")
    assert import_data(other, data, "Ada").added == 2


def test_a_board_run_twice_stays_so_through_two_exports(history, other):
    round = dealt("holdem", ["As Ad", "Ks Kd"], "2c 7h 9d 3s 4d Kc 8h 9c 3h Jd", run_twice=True)
    store(history, "holdem", [after(round, "allin", "call", "twice", "twice")])
    import_data(other, text := exported(history, "pokerstars"))
    assert exported(other, "pokerstars") == text
    third = History(history.store, history.store.players.create("Cy")[0].id)
    comes_back(other, third, "phh")
    assert (third.row(1).net, len(read_hand(third.row(1))[1].boards)) == (0, 2)


def test_our_phh_must_end_with_its_finishing_stacks(history, other):
    store(history, "holdem", [after(dealt("holdem", ["As Ad", "Ks Kd"]), "fold")])
    text = changed(exported(history, "phh").decode(), "105,", "106,", "95,", "94,")
    assert list(reasons(import_data(other, text.encode()))) == ["The chips do not add up."]


@pytest.mark.parametrize(
    ("stacks", "moves"),
    [((3, 8, 100, 100), ("bringin", "raise 7", "call", "call")), ((8, 100, 100, 100), ("bet 7", "call"))],
)
def test_a_call_of_a_short_raise_is_not_taken_for_the_bring_in(history, other, stacks, moves):
    round = dealt("stud", ["As Ah 2c", "Ks Kh Qd", "Js Jh Td", "9s 9h 8d"], stacks=stacks)
    store(history, "stud", [called_down(after(round, *moves))], NAMES)
    comes_back(history, other, "pokerstars")
    assert read_hand(other.row(1))[1].rules.bring_in <= round.rules.bring_in


def test_a_tie_of_up_cards_goes_the_same_way_in_our_pokerstars_text(history, other):
    round = called_down(stacked("stud", "8h 4c Qc 7s As Ad Kh Kc", seats=2, first=1), "fourth")
    assert round.actor == 1
    store(history, "stud", [after(round, "bet 10", "fold")])
    comes_back(history, other, "pokerstars")


def test_a_short_small_blind_does_not_change_the_stakes_at_a_fixed_limit(history, other):
    round = dealt("holdem", ["As Ad", "Ks Kd", "Qs Qd"], stacks=(3, 100, 100), limit="fixed")
    store(history, "holdem", [called_down(round)])
    comes_back(history, other, "pokerstars")
    assert [one.small for one in other.counts.stakes().values()] == [round.rules.small_blind]


def test_a_bounty_that_was_paid_without_a_bet_is_listed(history):
    round = stacked("holdem", "Ks Qs As 7s Kd Qd Ad 2h", seats=4, first=2, seven_deuce=5)
    store(history, "holdem", [after(round, "fold", "raise 30", "fold", "fold")], NAMES)
    figure = entries(list(history.rounds())).entries[0].figure
    assert (figure.label, figure.text) == ("Bet 0", "-5")


@pytest.mark.parametrize("moves", [("call", "call"), ("raise 30", "fold")])
def test_blinds_count_though_the_antes_took_both_players_last_chips(history, other, moves):
    round = dealt("holdem", ["As Ad", "Ks Kd", "Qs Qd", "Js Jd"], stacks=(3, 2, 100, 100), ante=3)
    store(history, "holdem", [called_down(after(round, *moves))], NAMES)
    comes_back(history, other, "pokerstars")


def test_studs_shared_card_after_antes_alone_is_no_bomb_pot(history, other):
    hands = [f"{rank}s {rank}h {rank}d" for rank in "23456789"]
    store(history, "stud", [dealt("stud", hands, stacks=[1] * 8)], NAMES)
    comes_back(history, other, "pokerstars")

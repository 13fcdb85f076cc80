"""PokerStars and GGPoker text."""

from decimal import Decimal

import pytest

from feltwork import files
from feltwork.errors import InputError
from tests.support.site_hands import DRAW, GG, STUD, changed, import_data, only_hand, reasons, stars

HAND = stars(1)
ALL_IN = changed(
    HAND,
    *("Seat 1: Ada ($10", "Seat 1: Ada ($1"),
    *("Cy: checks\nDi leaves the table\nAda: checks\n", "", "Cy: checks\nAda: checks\n", ""),
)


def nets(round):
    return [round.players[seat].net for seat in sorted(round.players)]


def test_a_hand_keeps_its_cents_rake_currency_time_and_cards(history):
    stepped, hand, round = only_hand(history, HAND)
    past = stepped.round
    assert (past.net, past.bet, past.rake, past.unit) == (Decimal("0.99"), 1, Decimal("0.06"), "USD")
    assert (past.origin, past.finished_at, past.outcome) == ("PokerStars #1", 1754126693, "win")
    assert (hand.cards, hand.stacks) == (
        ("AhKd", "", "", "Qs7s", "", ""),
        (1000, 850, None, 1225, None, None),
    )
    assert nets(round) == [99, -5, -100]
    assert [street.text for street in stepped.streets] == ["Deal", "Flop", "Turn", "River", "Result"]
    assert stepped.steps[-1].view.mine.stack == Decimal("10.99")


@pytest.mark.parametrize(
    "data",
    [
        HAND.replace("\n", "\r\n").encode("utf-8-sig"),
        HAND.replace("\n", "\r").encode(),
        HAND.encode("utf-16"),
        ("*********** # 1 **************\n " + HAND.replace("\n", " \n ")).encode(),
        changed(HAND, "PokerStars Hand", "PokerStars Zoom Hand", " USD)", ")").encode(),
        changed(HAND, "Hand #1: ", "Home Game Hand #1: {Omaha Club}").encode(),
        changed(HAND, "Cy", "Ada: folds [x]").encode(),
        changed(HAND, "Bo: folds\n", "", "Ada: raises", "Bo: folds\nAda: raises").encode(),
    ],
    ids=["windows", "old mac", "utf-16", "archive", "zoom", "home game", "odd name", "fold out of turn"],
)
def test_the_same_hand_comes_of_every_way_of_writing_it(history, data):
    stepped, hand, round = only_hand(history, data)
    assert (hand.game, stepped.round.unit, nets(round)) == ("holdem", "USD", [99, -5, -100])


def test_a_euro_sign_may_be_in_windows_1252(history):
    assert only_hand(history, changed(HAND, "$", "€", "USD", "EUR").encode("cp1252"))[0].round.unit == "EUR"


def test_a_returning_players_small_blind_is_dead_and_their_big_one_live(history):
    text = changed(
        HAND,
        *("*** HOLE", "Ada: posts small & big blinds $0.15\n*** HOLE"),
        *("$1.99", "$2.04", "$2.05", "$2.10"),
    )
    _, _, round = only_hand(history, text)
    assert (nets(round), round.players[0].staked, round.players[0].dead) == ([99, -5, -100], 105, 5)


def test_whoever_cashes_out_gets_that_in_place_of_the_pot(history, other):
    cashed = "Ada cashed out the hand for $1.60 | Cash Out Fee $0.02"
    stepped, _, round = only_hand(history, changed(ALL_IN, "Ada collected $1.99 from pot", cashed))
    assert (nets(round), stepped.round.rake) == ([60, -5, -100], Decimal("0.06"))
    both = "Ada: Pays Cashout Risk ($0.40)\nCy: Receives Cashout ($0.30)\n*** SHOW DOWN"
    assert nets(only_hand(other, changed(ALL_IN, "*** SHOW DOWN", both))[2]) == [59, -5, -70]


def test_a_cap_is_all_that_a_player_can_stake(history):
    text = changed(ALL_IN, "Ada ($1 in", "Ada ($10 in", "$0.10 USD)", "$0.10 - $1 Cap -  USD)")
    assert nets(only_hand(history, text)[2]) == [99, -5, -100]


def test_a_mucked_hand_wins_nothing_even_if_it_is_the_best(history):
    text = changed(HAND, "Ada: shows [Ah Kd] (a pair of Kings)\nAda coll", "Ada: mucks hand\nCy coll")
    assert nets(only_hand(history, text)[2]) == [-100, -5, 99]


def test_a_blind_who_is_all_in_and_away_is_folded(history):
    text = changed(HAND, "Bo ($8.50", "Bo ($0.05", "small blind $0.05", "small blind $0.05 and is all-in")
    _, _, round = only_hand(history, text)
    assert (nets(round), round.players[1].folded) == ([99, -5, -100], True)


def test_ggpoker_keeps_a_missed_blind_a_straddle_the_houses_money_and_three_runs(history):
    stepped, _, round = only_hand(history, GG)
    assert nets(round) == [-32450, -1500, 35100, -500]
    assert [" ".join(board[3:]) for board in round.boards] == ["7s 2d", "4d Qh", "4s Th"]
    assert (stepped.round.rake, stepped.round.straddle, round.rules.limit) == (Decimal("13.5"), "1a2b", "pot")
    for view in (stepped.steps[-2].view, stepped.steps[-1].view):
        assert (view.board, view.second_board, view.third_board) == round.boards


def test_a_stud_hand_of_a_mixed_tournament_keeps_the_cards_that_were_up(history):
    stepped, hand, round = only_hand(history, STUD)
    assert (hand.game, hand.cards[:2], nets(round)) == ("razz", ("Ac2c3d4h", "????KdQs"), [6000, -6000])
    assert (stepped.round.tournament, stepped.round.unit) == (900, "")


def test_a_draw_keeps_what_was_thrown_and_drawn(history):
    stepped, hand, round = only_hand(history, DRAW)
    assert (hand.game, nets(round), stepped.round.unit) == ("deuce", [-1000, 1000], "PokerStars chips")
    assert (round.holdings[0].thrown, round.holdings[0].drawn, round.players[1].drew) == (("Ks",), ("6h",), 2)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("collected $1.99", "collected $1.98", "do not add up"),
        ("Rake $0.06", "Rake $0.07", "do not add up"),
        ("Total pot $2.05", "Total pot $2.06", "do not add up"),
        ("Cy: calls $0.70", "Cy: calls $0.60", "do not add up"),
        ("Ada ($10 in", "Ada ($0.90 in", "do not add up"),
        ("Ada collected", "Cy collected", "does not win"),
        ("Ada collected", "Bo collected", "folded is paid"),
        ("Cy: calls $0.20\n", "", "not possible"),
        ("[Qs 7s]", "[Ks 7s]", "dealt twice"),
        ("*** RIVER *** [Ks 7d 2c 9h] [3s]\n", "", "board does not fit"),
        ("Total pot $2.05 | Rake $0.06\n", "", "cut short"),
        ("*** HOLE CARDS ***", "Hand cancelled", "cancelled"),
        ("Hold'em No Limit", "Courchevel Pot Limit", "does not deal 'Courchevel Pot Limit'"),
        ("Hold'em No Limit", "6 Card Omaha Pot Limit", "does not deal '6 Card Omaha"),
    ],
)
def test_a_faulty_hand_is_named_with_its_reason_and_the_rest_come_in(history, old, new, reason):
    imported = import_data(history, (stars(1) + changed(stars(2), old, new) + stars(3)).encode())
    ((told, names),) = reasons(imported).items()
    assert (imported.added, reason in told, names, told in imported.text) == (2, True, ["#2"], True)


def test_a_file_that_broke_off_may_go_on_in_the_same_line(history):
    imported = import_data(history, (HAND[: HAND.index("7d 2c]")] + stars(2)).encode())
    assert (imported.added, reasons(imported)) == (1, {"The hand is cut short.": ["#1"]})


def test_a_hand_without_its_first_line_is_named_by_its_line(history):
    text = HAND[HAND.index("*** TURN") :] + HAND + stars(2).partition("\n")[2] + "PokerStars Hand #3"
    imported = import_data(history, text.encode())
    assert (imported.added, reasons(imported)) == (1, {"The hand is cut short.": ["1", "57", "93"]})


def test_a_pot_that_lacks_its_antes_is_mended_and_that_is_told(history):
    text = HAND[: HAND.index("Cy said")].replace("*** HOLE", "{antes}*** HOLE") + (
        "Cy: folds\nAda collected $0.20 from pot\n*** SUMMARY ***\nTotal pot $0.20 | Rake $0\n"
    )
    assert import_data(history, text.format(antes="").encode()).added == 0
    antes = "".join(f"{name}: posts the ante $0.02\n" for name in ("Ada", "Bo", "Cy"))
    assert "Mended 1 hand" in import_data(history, text.format(antes=antes).encode()).text
    assert history.row(1).net == 19


@pytest.mark.parametrize(
    ("line", "net"),
    [
        ("pay premium of all-in insurance ($40)", 311),
        ("get main compensation of all-in insurance ($108.5)", Decimal("459.5")),
        ("Pays Cashout Risk ($1,000)", -649),
    ],
)
def test_what_ggpoker_settles_apart_from_the_pot_counts_in_the_result(history, line, net):
    bought = "Hero: get an all-in insurance (premium ($0/$40/$0) for ($0/$108.5/$0) - (Mandatory/Main/Sub))"
    text = changed(GG, "*** FIRST RIVER", f"{bought}\nHero: {line}\n*** FIRST RIVER")
    assert only_hand(history, text)[0].round.net == net


def test_a_payment_that_is_not_known_is_not_passed_over(history):
    imported = import_data(
        history, changed(GG, "*** SUMMARY", "Hero: pays a toll ($4)\n*** SUMMARY").encode()
    )
    assert (imported.added, reasons(imported)) == (
        0,
        {"It has a kind of payment that is not known.": ["#OM77"]},
    )


@pytest.mark.parametrize(
    ("heading", "unit", "tournament"),
    [
        ("#RC31: Hold'em No Limit ($0.05/$0.1)", "USD", None),
        ("#SG31: Tournament #77, Spin&Gold #4 Hold'em No Limit - Level2(0.05/0.1)", "", 77),
        ("#TM31: Tournament #78, Big $5 [Bounty 6-Max] Hold'em No Limit - Level9(0.05/0.1(0))", "", 78),
    ],
)
def test_ggpokers_other_tables_are_told_apart(history, heading, unit, tournament):
    text = f"Poker Hand {heading} - 2025/09/29 00:43:35\n" + HAND.partition("\n")[2]
    past = only_hand(history, changed(text, "FLOP *** [", "FLOP ***  ["))[0].round
    assert (past.game, past.net, past.unit, past.tournament) == ("holdem", Decimal("0.99"), unit, tournament)


def test_where_everyones_cards_are_given_the_first_player_is_not_taken_for_the_hero(history):
    text = changed(HAND, "Dealt to Ada [Ah Kd]", "Dealt to Ada [Ah Kd]\nDealt to Bo [4c 4d]")
    assert import_data(history, text.encode()).candidates == ("Ada", "Bo", "Cy")
    past = only_hand(history, text, "Bo")[0].round
    assert (past.net, past.cards) == (Decimal("-0.05"), "4♦ 4♣")


@pytest.mark.parametrize(
    "name", ["Bo: folds", "Ada: calls $5", "Cy collected $9 from pot", "Seat 2", "*** x"]
)
def test_a_name_that_looks_like_a_move_is_only_a_name(history, name):
    text = changed(HAND, "Seat 4: Cy", f"Seat 4: {name}", "\nCy: ", f"\n{name}: ")
    _, hand, round = only_hand(history, text)
    assert (hand.names[3], nets(round)) == (name, [99, -5, -100])


def test_a_name_keeps_its_letters_wherever_they_fall_in_a_long_file(history, monkeypatch):
    data = changed(stars(1, 2, 3), "Cy", "Çığ 高手").encode()
    monkeypatch.setattr(files, "_SAMPLE_BYTES", data.index("高".encode(), len(HAND)) + 1)
    imported = import_data(history, data)
    assert (imported.added, history.round(1).round.opponents[0].name) == (3, "Çığ 高手")


def test_a_client_in_another_language_is_named_as_the_cause(history):
    german = changed(HAND, "Seat ", "Platz ", "SUMMARY", "ZUSAMMENFASSUNG")
    assert ["in English" in reason for reason in reasons(import_data(history, german.encode()))] == [True]
    spanish = "*********** n. 1 **************\n" + changed(
        german, "PokerStars Hand #1", "Mano n.º 1 de PokerStars"
    )
    with pytest.raises(InputError, match="in English"):
        import_data(history, spanish.encode())


@pytest.mark.parametrize(
    "between",
    ["PokerStars Tournament #9, No Limit Hold'em\n", "***** 888poker Hand History for Game 4 *****\n"],
)
def test_what_else_stands_among_the_hands_is_named_by_its_line(history, between):
    imported = import_data(history, (HAND + between + stars(2)).encode())
    assert (imported.added, list(reasons(imported).values())) == (2, [[str(HAND.count("\n") + 1)]])


@pytest.mark.parametrize("name", ["Bo [Mittel]", "Bo [As]"])
def test_a_name_that_ends_like_cards_keeps_its_own_cards(history, name):
    assert only_hand(history, changed(STUD, "Bo [x]", name))[1].cards[:2] == ("Ac2c3d4h", "????KdQs")


@pytest.mark.parametrize(
    "total",
    ["$1.99 | Rake $0.06", "$2.05 | Rake $0.05 | Tax $0.01", "$2.05 | Rake $0.06 | Tax $0.01"],
    ids=["a tracker's pot after rake", "a tax from the pot", "a tax that the pot did not pay"],
)
def test_the_pot_and_its_fees_may_be_summed_in_other_ways(history, total):
    past = only_hand(history, changed(HAND, "$2.05 | Rake $0.06", total))[0].round
    assert (past.net, past.rake) == (Decimal("0.99"), Decimal("0.06"))

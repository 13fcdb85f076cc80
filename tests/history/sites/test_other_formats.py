"""Poker Now, Open Hand History and PHH, and the sites that are not read."""

import csv
import io
from decimal import Decimal
from itertools import pairwise

import pytest

from feltwork.errors import InputError
from tests.support.site_hands import (
    PHH,
    changed,
    import_data,
    only_hand,
    open_hand,
    poker_now,
    reasons,
    stars,
)

LOG = poker_now()
HEADER, *ROWS = LOG.splitlines()


@pytest.mark.parametrize("log", [LOG, "\n".join([HEADER, *ROWS[::-1]])], ids=["as it comes", "sorted"])
def test_a_poker_now_log_knows_its_hero_by_the_cards_that_they_show(history, log):
    imported = import_data(history, log.encode())
    assert (imported.added, reasons(imported)) == (2, {"The hand is cut short.": ["#3"]})
    first, bomb = history.rounds()
    assert [(past.net, past.unit) for past in (first, bomb)] == [
        (-4, "Poker Now chips"),
        (Decimal("5.5"), "Poker Now chips"),
    ]
    assert (first.straddle, first.cards) == ("Ada", "10♠ 9♠")
    assert [(one.name, one.cards) for one in first.opponents] == [("Cy", "A♣"), ('B"o @ x', "")]
    assert (bomb.game, bomb.board, bomb.second_board) == ("omaha", ("Qs", "Tc", "5h"), ("9h", "Jh", "2d"))


def test_a_poker_now_log_that_does_not_tell_its_hero_is_asked_about(history):
    log = poker_now(without="shows a A♠").encode()
    assert (import_data(history, log).candidates, history.count()) == (("Ada", 'B"o @ x', "Cy"), 0)
    import_data(history, log, "ada")
    assert [past.cards for past in history.rounds()] == ["10♠ 9♠", "A♠ A♦ 8♥ 7♣"]


def test_the_logs_own_cards_are_not_given_to_another_player(history):
    import_data(history, LOG.encode(), "Cy")
    assert [(past.net, past.hands[0].cards[0]) for past in history.rounds()] == [
        (5, "Ac"),
        (Decimal("-2.75"), "??"),
    ]
    assert all(history.round(number).steps for number in (1, 2))


def test_a_poker_now_seven_deuce_bounty_counts_in_the_result(history):
    bounty = [
        '-- starting hand #9 (id: z)  No Limit Texas Hold\'em (dealer: "A @ a") --',
        'Player stacks: #1 "A @ a" (100) | #2 "B @ b" (100)',
        *('"A @ a" posts a small blind of 1', '"B @ b" posts a big blind of 2', '"A @ a" folds'),
        *('"B @ b" collected 2 from pot', "-- ending hand #9 --", '"B @ b" shows a 7♠, 2♦.'),
        *('"A @ a" paid 5 for the 7-2 bounty to "B @ b"', '"B @ b" collected 5 from the 7-2 bounty'),
    ]
    assert only_hand(history, poker_now(bounty), "A")[2].stacks == (9400, 10600)


def test_a_poker_now_missed_big_blind_is_a_total_and_a_missing_small_one_is_dead(history):
    posts = ("a small blind of 1", "a missing small blind of 1", "a missed big blind of 2")
    entries = [
        """-- starting hand #9 (id: z)  (No Limit Texas Hold'em) (dealer: "A @ a") --""",
        'Player stacks: #1 "A @ a" (100) | #2 "B @ b" (100)',
        '"A @ a" posts ' + posts[0],
        '"B @ b" posts a big blind of 2',
        *(f'"A @ a" posts {post}' for post in posts[1:]),
        *('"A @ a" folds', '"B @ b" collected 5 from pot', "-- ending hand #9 --"),
    ]
    assert only_hand(history, poker_now(entries), "A")[2].stacks == (9700, 10300)


def test_with_a_dead_button_a_bomb_pot_opens_with_whoever_the_log_has_first(history):
    entries = [
        "-- starting hand #9 (id: z)  (No Limit Texas Hold'em) (dead button) --",
        'Player stacks: #1 "A @ a" (100) | #2 "B @ b" (100) | #4 "C @ c" (100)',
        *(f'"{who}" calls 2 (bomb pot bet)' for who in ("A @ a", "B @ b", "C @ c")),
        *("Flop:  [Q♠, 10♣, 5♥]", '"B @ b" bets 4', '"C @ c" folds', '"A @ a" folds'),
        *('"B @ b" collected 6 from pot', "-- ending hand #9 --"),
    ]
    assert only_hand(history, poker_now(entries), "A")[1].moves == ("1 bet 4", "3 fold", "0 fold")


def test_an_open_hand_history_gives_the_same_hand_as_the_sites_text(history, other):
    ours, theirs = only_hand(history, open_hand()), only_hand(other, stars(1))
    assert (ours[0], ours[1]) == (theirs[0], theirs[1])
    assert import_data(history, stars(1).encode()).known == 1


def test_a_broken_object_spoils_no_other(history):
    hands = [open_hand(game_number=number) for number in (1, 2, 3)]
    text = hands[0] + hands[1][:900] + hands[2] + open_hand(game_number=4, game_type="Irish")
    imported = import_data(history, text.encode())
    assert (imported.added, list(reasons(imported).values())) == (2, [["#2"], ["#4"]])


def test_a_phh_hand_keeps_a_post_and_its_rake_and_hides_the_cards_that_were_not_shown(history):
    stepped, hand, round = only_hand(history, PHH, "Cy")
    assert (stepped.round.net, stepped.round.rake, stepped.round.unit) == (
        Decimal("2.35"),
        Decimal("0.15"),
        "EUR",
    )
    assert (hand.cards, round.stacks) == (("", "", "AsAd", ""), (4800, 3950, 3285, 2000))


@pytest.mark.parametrize("showdown", ['"p1 sm 2c2d", "p3 sm -",', ""])
def test_without_final_stacks_the_cards_decide_a_phh_hand(history, showdown):
    text = changed(PHH, '"p1 sm ????", "p3 sm ????",', showdown, "finishing_stacks", "# ")
    assert only_hand(history, text, "Ada")[2].stacks == (4800, 3950, 3300, 2000)


def test_each_hand_of_a_phhs_file_stands_alone(history):
    faults = {"bad": ("32.85", "33.85"), "cut": ('"d db Jh", "p1 cc", "p3 cc",', ""), "toml": ("= 7", "= [")}
    text = f"[1]\n{PHH}" + "".join(f"[{name}]\n{changed(PHH, *pair)}" for name, pair in faults.items())
    imported = import_data(history, text.encode(), "Cy")
    assert (imported.added, list(reasons(imported).values())) == (1, [["[bad]"], ["[cut]"], ["[toml]"]])
    assert history.round(1).round.origin == "Some Room #7"


@pytest.mark.parametrize(
    ("start", "site"),
    [
        ("#Game No : 1\n***** 888poker Hand History for Game 1 *****", "888poker"),
        ("Game #1 starts.\n\n#Game No : 1\n***** Hand History for Game 1 *****", "partypoker"),
        ("Winamax Poker - CashGame - HandId: #1-2-3 - Holdem no limit", "Winamax"),
        ('<?xml version="1.0"?>\n<session sessioncode="1">', "iPoker"),
        ("Full Tilt Poker Game #1: Table Elm (6 max)", "Full Tilt"),
        ("Ignition Hand #1 TBL#2 HOLDEM No Limit", "Ignition"),
        ("Game started at: 2016/10/2 21:0:42", "WPN"),
        ("Hand #123 - Holdem(No Limit) - $0.01/$0.02 - 2023/01/01 00:00:00 UTC", "WPN"),
        ("CoinPoker Hand #1: Hold'em No Limit", "CoinPoker"),
        ('{"gameId":"x","hands":[{"id":"y","handVersion":2', "Poker Now.s replay"),
        ("player_nickname,player_id,buy_in", "ledger"),
        ("PokerStars Tournament #1, No Limit Hold'em", "summary"),
    ],
)
def test_another_sites_file_is_refused_by_that_sites_name(history, start, site):
    with pytest.raises(InputError, match=site):
        import_data(history, f"{start}\nSeat 1: Ada ($10)\n".encode())


@pytest.mark.parametrize("arranged", ["as it comes", "reversed", "sorted by time"])
def test_a_spreadsheet_may_sort_and_save_a_poker_now_log(history, arranged):
    """A deal's entries share one instant, and a spreadsheet rounds the column that tells them apart."""
    rows = [
        (entry, f"{at[:17]}{int(order) // 7:02}.000Z", "1,7E+14") for entry, at, order in csv.reader(ROWS)
    ]
    ways = {"reversed": rows[::-1], "sorted by time": sorted(rows, key=lambda row: row[1])}
    csv.writer(saved := io.StringIO(), delimiter=";").writerows(
        [HEADER.split(","), *ways.get(arranged, rows)]
    )
    import_data(history, saved.getvalue().encode("utf-16"))
    assert [past.net for past in history.rounds()] == [-4, Decimal("5.5")]


def walk(number, players, *more):
    """The first folds the small blind to the second, and any others fold before that."""
    small, big, *others = names = [f'"{name} @ {name.lower()}"' for name in players]
    return [
        f"-- starting hand #{number} (id: h{number})  (No Limit Texas Hold'em) (dead button) --",
        "Player stacks: " + " | ".join(f"#{seat} {name} (100)" for seat, name in enumerate(names, 1)),
        "Your hand is 7♠, 3♦",
        *(f"{small} posts a small blind of 1", f"{big} posts a big blind of 2"),
        *(f"{name} folds" for name in (*others, small)),
        *(f"{big} collected 2 from pot", f"-- ending hand #{number} --", *more),
    ]


@pytest.mark.parametrize("me", ["", "A", "Phone"])
def test_a_poker_now_player_who_comes_back_under_another_name_keeps_their_hands(history, me):
    log = poker_now([*walk(1, ["A", "B"], '"A @ a" shows a 7♠.'), *walk(2, ["B", "Phone"])])
    import_data(history, log.encode(), me)
    assert [(past.net, past.cards) for past in history.rounds()] == [(-1, "7♠ 3♦"), (1, "7♠ 3♦")]


def test_a_hand_with_the_players_cards_is_never_taken_as_watched(history):
    log = poker_now([*walk(1, ["A", "B"], '"A @ a" shows a 7♠.'), *walk(2, ["New", "Phone"])]).encode()
    assert reasons(import_data(history, log)) == {"The file does not say which player you are.": ["#2"]}
    import_data(history, log, "Phone")
    assert [(past.net, past.cards) for past in history.rounds()] == [(-1, "7♠ 3♦"), (1, "7♠ 3♦")]


@pytest.mark.parametrize("number", ["hand = 7\n", ""])
def test_phh_hands_with_one_number_and_the_same_stacks_are_still_two(history, number):
    first = changed(PHH, "hand = 7\n", number)
    text = f"[1]\n{first}[2]\n{changed(first, 'AsAd', 'QsQd')}[3]\n{first}"
    assert import_data(history, text.encode(), "Cy").added == 2


@pytest.mark.parametrize(
    ("about", "unit"),
    [
        ('event = "Friday at Ada\'s"', "Friday at Ada's chips"),
        ('event = "Friday at Ada\'s"\nlevel = 3', ""),
        ('event = "County Championship"', ""),
    ],
)
def test_a_phh_hand_without_a_currency_is_of_a_tournament_only_if_it_says_so(history, about, unit):
    text = changed(PHH, 'currency = "EUR"', about, 'venue = "Some Room"', "", "32.85", "33")
    past = only_hand(history, text, "Cy")[0].round
    assert (past.unit, past.tournament is None) == (unit, bool(unit))


@pytest.mark.parametrize("said", [[], ['The admin approved the player "A @ a" participation']])
def test_a_poker_now_log_that_may_be_a_tournaments_first_level_is_not_called_cash_in_silence(history, said):
    imported = import_data(history, poker_now([*said, *walk(1, "AB")]).encode(), "A")
    assert ("as a cash game's" in imported.text) == (not said)


def test_a_poker_now_blind_that_is_all_in_for_less_does_not_set_the_stakes(history):
    short = [
        "The game's big blind was changed from 2 to 4.",
        "-- starting hand #2 (id: h2)  (No Limit Texas Hold'em) (dead button) --",
        'Player stacks: #1 "A @ a" (100) | #2 "B @ b" (3) | #3 "C @ c" (100)',
        *('"A @ a" posts a small blind of 1', '"B @ b" posts a big blind of 3 and go all in '),
        *('"C @ c" calls 4', '"A @ a" calls 4', "Flop:  [Q♠, 10♣, 5♥]", '"A @ a" bets 4', '"C @ c" folds'),
        *("Turn: Q♠, 10♣, 5♥ [2♦]", "River: Q♠, 10♣, 5♥, 2♦ [3♦]", '"A @ a" shows a Q♦, Q♣.'),
        *('"A @ a" collected 11 from pot', "-- ending hand #2 --"),
    ]
    import_data(history, poker_now([*walk(1, ["A", "B"]), *short]).encode(), "A")
    assert [(history.round(at).round.net, history.round(at).steps[0].view.big_blind) for at in (1, 2)] == [
        (-1, 2),
        (7, 4),
    ]


def test_open_hands_may_have_other_keys_first_and_no_numbers(history):
    hands = [open_hand(game_number="", start_date_utc=f"2026-01-0{day}T12:00:00Z") for day in (1, 2, 1)]
    text = "\n".join(hand.replace("{", '{"id": "x", ', 1) for hand in hands)
    imported = import_data(history, text.encode())
    assert (imported.added, imported.known) == (2, 1)


def test_poker_now_may_deal_two_boards_with_the_usual_blinds(history):
    entries = [
        *walk(1, ["A", "B"])[:5],
        *('"A @ a" calls 2', '"B @ b" checks', "Flop:  [Q♠, 10♣, 5♥]", "Flop (second board):  [2♥, 7♣, K♠]"),
        *('"B @ b" checks', '"A @ a" bets 4', '"B @ b" folds', '"A @ a" collected 4 from pot'),
        "-- ending hand #1 --",
    ]
    entries[0] = entries[0].replace("(dead button)", '(dealer: "A @ a")')
    past = only_hand(history, poker_now(entries), "A")[0].round
    assert (past.net, past.board_cards) == (2, "Q♠ 10♣ 5♥ | 2♥ 7♣ K♠")


@pytest.mark.parametrize(
    ("blinds", "said", "is_tournament"),
    [
        ((2, 4), "", True),
        ((4, 2), "", False),
        ((2, 4, 6), 'The admin approved the player "A @ a" participation', False),
        ((2, 4, 6, 8, 10), 'The admin approved the player "A @ a" participation', True),
        ((), 'The player "A @ a" is in the tournament with a stack of 100.', True),
    ],
)
def test_a_poker_now_tournaments_chips_are_kept_from_a_cash_games(history, blinds, said, is_tournament):
    changes = [f"The game's big blind was changed from {old} to {new}." for old, new in pairwise(blinds)]
    imported = import_data(
        history, poker_now([*filter(None, [said]), *walk(1, "AB", *changes)]).encode(), "A"
    )
    unit = "tournament chips" if is_tournament else "Poker Now chips"
    assert (history.totals().games[0].unit, "tournament" in imported.text) == (unit, is_tournament)

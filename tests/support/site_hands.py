"""Small hand histories, as the sites write them."""

import json

from feltwork.history.played_round import read_hand
from feltwork.history.sources import files_at, scratch_folder

# Ada wins 0.99: the pot of 2.05, less 0.06 of rake and her own 1.
STARS = """\
PokerStars Hand #{number}:  Hold'em No Limit ($0.05/$0.10 USD) - \
2025/08/02 11:24:53 CET [2025/08/02 5:24:53 ET]
Table 'Vega' 6-max Seat #1 is the button
Seat 1: Ada ($10 in chips)
Seat 2: Bo ($8.50 in chips)
Seat 4: Cy ($12.25 in chips)
Seat 5: Di ($3 in chips) is sitting out
Bo: posts small blind $0.05
Cy: posts big blind $0.10
*** HOLE CARDS ***
Dealt to Ada [Ah Kd]
Ada: raises $0.20 to $0.30
Bo: folds
Cy said, "Ada: calls $5"
Cy: calls $0.20
*** FLOP *** [Ks 7d 2c]
Cy: checks
Ada: bets $0.70
Cy: calls $0.70
*** TURN *** [Ks 7d 2c] [9h]
Cy: checks
Di leaves the table
Ada: checks
*** RIVER *** [Ks 7d 2c 9h] [3s]
Cy: checks
Ada: checks
*** SHOW DOWN ***
Cy: shows [Qs 7s] (a pair of Sevens)
Ada: shows [Ah Kd] (a pair of Kings)
Ada collected $1.99 from pot
*** SUMMARY ***
Total pot $2.05 | Rake $0.06
Board [Ks 7d 2c 9h 3s]
Seat 1: Ada (button) showed [Ah Kd] and won ($1.99) with a pair of Kings
Seat 2: Bo (small blind) folded before Flop
Seat 4: Cy (big blind) showed [Qs 7s] and lost with a pair of Sevens


"""

# Hero stakes 1,000 and wins two runs of three.
GG = """\
Poker Hand #OM77: PLO ($5/$10) - 2021/06/21 03:13:16
Table 'PLOGold4' 6-max Seat #3 is the button
Seat 1: 1a2b ($1,000 in chips)
Seat 2: 3c4d ($500.5 in chips)
Seat 3: Hero ($1,200 in chips)
Seat 4: 5e6f ($300 in chips)
Cash Drop to Pot : total $20
5e6f: posts small blind $5
1a2b: posts big blind $10
3c4d: posts missed blind $5
3c4d: posts big blind $10
1a2b: straddle $20
*** HOLE CARDS ***
Dealt to 1a2b
Dealt to 3c4d
Dealt to Hero [Kh Ks 8s 6h]
Dealt to 5e6f
3c4d: folds
Hero: calls $20
5e6f: folds
1a2b: checks
*** FLOP *** [Js 5s Jd]
1a2b: bets $980 and is all-in
Hero: calls $980
Hero: shows [Kh Ks 8s 6h] (Pair of Kings and Pair of Jacks)
1a2b: shows [Ac Ad 3c 3d] (Pair of Aces and Pair of Jacks)
*** FIRST TURN *** [Js 5s Jd] [7s]
*** FIRST RIVER *** [Js 5s Jd 7s] [2d]
*** SECOND TURN *** [Js 5s Jd] [4d]
*** SECOND RIVER *** [Js 5s Jd 4d] [Qh]
*** THIRD TURN *** [Js 5s Jd] [4s]
*** THIRD RIVER *** [Js 5s Jd 4s] [Th]
*** FIRST SHOWDOWN ***
Hero collected $675.5 from pot
*** SECOND SHOWDOWN ***
1a2b collected $675.5 from pot
*** THIRD SHOWDOWN ***
Hero collected $675.5 from pot
*** SUMMARY ***
Total pot $2,040 | Rake $8.5 | Jackpot $5 | Bingo $0
Hand was run three times
"""

STUD = """\
PokerStars Hand #31: Tournament #900, $1+$0.10 USD HORSE (Razz Limit) - Level IV (50/100) - \
2010/09/09 18:27:23 ET
Table '900 1' 8-max
Seat 1: Ada (1000 in chips)
Seat 2: Bo [x] (1000 in chips, $0.50 bounty)
Ada: posts the ante 10
Bo [x]: posts the ante 10
*** 3rd STREET ***
Dealt to Ada [Ac 2c 3d]
Dealt to Bo [x] [Kd]
Bo [x]: brings in for 15
Ada: raises 35 to 50
Bo [x]: calls 35
*** 4th STREET ***
Dealt to Ada [Ac 2c 3d] [4h]
Dealt to Bo [x] [Kd] [Qs]
Ada: bets 50
Bo [x]: folds
Uncalled bet (50) returned to Ada
Ada collected 120 from pot
*** SUMMARY ***
Total pot 120 | Rake 0
"""

DRAW = """\
PokerStars Hand #32:  Single Draw 2-7 Lowball No Limit (5/10) - 2012/01/28 20:58:29 ET
Table 'Lyra' 7-max (Play Money) Seat #1 is the button
Seat 1: Ada (400 in chips)
Seat 2: Bo (150 in chips)
Ada: posts small blind 5
Bo: posts big blind 10
*** DEALING HANDS ***
Dealt to Ada [Ks 8h 4c 3d 2s]
Ada: calls 5
Bo: checks
Bo: discards 2 cards
Ada: discards 1 card [Ks]
Dealt to Ada [8h 4c 3d 2s] [6h]
Bo: checks
Ada: checks
*** SHOW DOWN ***
Bo: shows [7c 5d 4s 3h 2c] (Lo: 7,5,4,3,2)
Ada: mucks hand
Bo collected 20 from pot
*** SUMMARY ***
Total pot 20 | Rake 0
"""

_ADA, _BO, _CY = '"Ada @ a1"', '"B"o @ x @ b2"', '"Cy @ c3"'
# Ada loses 4 to a straddle, and then wins 5.50 of a bomb pot. She shows her cards, which tells who she is.
_ENTRIES = f"""\
The player {_ADA} joined the game with a stack of 50.
-- starting hand #1 (id: aaa)  (No Limit Texas Hold'em) (dealer: {_ADA}) --
Player stacks: #1 {_ADA} (50.00) | #3 {_BO} (40.00) | #10 {_CY} (30.50)
Your hand is 10♠, 9♠
{_BO} posts a small blind of 0.25
{_CY} posts a big blind of 0.50
{_ADA} posts a straddle of 1.00
{_BO} calls 1.00
{_CY} raises to 4.00
{_ADA} calls 4.00
{_BO} folds
Flop:  [A♥, K♦, 2♣]
{_CY} bets 6.00
{_ADA} folds
Uncalled bet of 6.00 returned to {_CY}
{_CY} collected 9.00 from pot
-- ending hand #1 --
{_CY} shows a A♣.
-- starting hand #2 (id: bbb)  Pot Limit Omaha Hi (dead button) --
Player stacks: #1 {_ADA} (46.00) | #3 {_BO} (39.00) | #10 {_CY} (35.50)
Your hand is A♠, A♦, 7♣, 8♥
{_ADA} posts a bet of 2.75 (bomb pot bet)
{_BO} calls 2.75 (bomb pot bet)
{_CY} calls 2.75 (bomb pot bet)
Flop:  [Q♠, 10♣, 5♥]
Flop (second board):  [9♥, J♥, 2♦]
{_ADA} bets 5.00
{_BO} folds
{_CY} folds
Uncalled bet of 5.00 returned to {_ADA}
{_ADA} collected 8.25 from pot
{_ADA} shows a A♠, A♦, 7♣, 8♥.
-- ending hand #2 --
-- starting hand #3 (id: ccc)  (No Limit Texas Hold'em) (dealer: {_BO}) --
""".splitlines()


def poker_now(entries=_ENTRIES, *, without=""):
    kept = [entry.replace('"', '""') for entry in entries if not (without and without in entry)]
    rows = [f'"{entry}",2023-12-19T04:51:{at:02}.067Z,{at}' for at, entry in enumerate(kept)]
    return "\n".join(["entry,at,order", *reversed(rows), ""])


def open_hand(**changes):
    """The same hand as `stars(1)`."""
    cards = {"Flop": ["Ks", "7d", "2c"], "Turn": ["9h"], "River": ["3s"]}
    streets = {
        "Preflop": [
            *((1, "Post SB", 0.05), (2, "Post BB", 0.1), (0, "Dealt Cards", 0, "Ah", "Kd")),
            *((0, "Raise", 0.1 + 0.2), (1, "Fold", 0), (2, "Call", 0.2)),
        ],
        "Flop": [(2, "Check", 0), (0, "Bet", 0.7), (2, "Call", 0.7)],
        "Turn": [(2, "Check", 0), (0, "Check", 0)],
        "River": [(2, "Check", 0), (0, "Check", 0)],
        "Showdown": [(2, "Shows Cards", 0, "Qs", "7s"), (0, "Shows Cards", 0, "Ah", "Kd")],
    }
    seats = enumerate([(1, "Ada", 10), (2, "Bo", 8.5), (4, "Cy", 12.25)])
    hand = {
        "site_name": "PokerStars",
        "game_number": "1",
        "start_date_utc": "2025-08-02T09:24:53",
        "game_type": "Holdem",
        "bet_limit": {"bet_type": "NL"},
        "table_size": "6",
        "currency": "USD",
        "small_blind_amount": 0.05,
        "big_blind_amount": 0.1,
        "dealer_seat": 1,
        "hero_player_id": 0,
        "players": [{"id": at, "seat": s, "name": name, "starting_stack": n} for at, (s, name, n) in seats],
        "rounds": [
            {"street": street, "cards": cards.get(street, ""), "actions": [_action(*one) for one in actions]}
            for street, actions in streets.items()
        ],
        "pots": [{"amount": 2.05, "rake": 0.06, "player_wins": [{"player_id": 0, "win_amount": 1.99}]}],
    }
    return json.dumps({"ohh": hand | changes}, indent=1) + "\n\n"


def _action(player, action, amount, *cards):
    return {"player_id": player, "action": action, "amount": amount, "cards": list(cards)}


# Cy has posted to come in, and wins 2.35 after rake. Nobody shows.
PHH = """\
variant = "NT"  # no-limit hold'em
antes = [0, 0, 0, 0]
blinds_or_straddles = [0.25, 0.50, -0.50, 0]
min_bet = 0.50
starting_stacks = [50, 40, 30.5, 20]
actions = [
  "d dh p1 2c2d", "d dh p2 ????", "d dh p3 AsAd", "d dh p4 ????",
  "p3 cbr 2", "p4 f", "p1 cc", "p2 f",
  "d db Kh8d3s", "p1 cc", "p3 cc", "d db 9c", "p1 cc", "p3 cc", "d db Jh", "p1 cc", "p3 cc",
  "p1 sm ????", "p3 sm ????",
]
players = ["Ada", "Bo", "Cy", "Di"]
finishing_stacks = [48, 39.5, 32.85, 20]
venue = "Some Room"
currency = "EUR"
hand = 7
"""


def stars(*numbers):
    return "".join(STARS.format(number=number) for number in numbers)


def watched(*numbers):
    """As a site writes them for someone who only looks on."""
    return stars(*numbers).replace("Dealt to Ada [Ah Kd]\n", "")


def changed(text, *pairs):
    """Each old text, which must be there, is followed by its new one."""
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text


def only_hand(history, text, me=""):
    """Imports a file of one hand. Returns it as it is listed, and as the engine replays it from the store."""
    imported = import_data(history, text.encode() if isinstance(text, str) else text, me)
    assert (imported.added, imported.left_out) == (1, ())
    played, round = read_hand(history.row(history.count()))
    return history.round(history.count()), played.hand, round


def import_paths(history, *paths, me=""):
    return history.import_files(files_at(paths), me)


def import_data(history, data, me=""):
    with scratch_folder() as folder:
        (folder / "file").write_bytes(data)
        return import_paths(history, folder / "file", me=me)


def reasons(imported):
    return {one.reason: [name.split()[-1] for name in one.names] for one in imported.left_out}

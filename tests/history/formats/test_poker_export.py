"""Hands with a board, written for other programs and read back by PokerKit."""

import csv
import random
import re
import tomllib
from decimal import Decimal

import pytest
from pokerkit import HandHistory

from feltwork.cards import DECK
from feltwork.chips import CHIP
from feltwork.errors import InputError
from feltwork.games import GAMES, RandomChance, Record, replay
from feltwork.games.poker import Poker
from feltwork.history import History
from feltwork.history.played_round import read_hand
from feltwork.room.formats import from_row
from tests.support.guests import Guest
from tests.support.made_up import MADE_UP
from tests.support.pokerstars_sessions import nets_in
from tests.support.rounds import exported, keep, store
from tests.support.site_hands import import_data

NAMES = ("Ada", "Bob", 'Cy "C" \\', "Di", "Zoë", "Flo", "Gus", "Hal", "Ivy", "Jo")
CARD = re.compile(r"[2-9TJQKA][shdc]")
# PokerKit warns of a fold where a check was free, and of a deal that repeats its own made-up burn card.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def keep_random(
    history,
    name,
    count,
    sizes=(15, 40, 100, 333, 1000),
    antes=(0, 0, 2),
    shows=False,
    dead_blinds=False,
    **given,
):
    """Any seats, some of them empty, and any button. Seat 0 is the player's."""
    game, luck, rounds = GAMES[name], random.Random(f"{name} {given}"), []
    chance = RandomChance(luck.getrandbits(32))
    for _ in range(count):
        rules = game.read_rules({"ante": luck.choice(antes), **given})
        stacks = [
            luck.choice(sizes) * CHIP for _ in range(min(luck.choice([2, 3, 4, 9]), game.max_seats(rules)))
        ]
        stacks.insert(1, None)
        round = game.start(rules, stacks, chance)
        if dead_blinds:
            round = game.start(rules, without_a_blind(round, luck), chance, round)
        while not round.over:
            round = game.apply(round, round.actor, random_move(game, round, luck), chance)
        for seat in round.players if shows else ():
            if luck.random() < 0.3 and seat not in round.shown and game.options(round, seat):
                round = game.apply(
                    round, seat, f"show {luck.choice(['', *round.holdings[seat].cards])}", None
                )
        rounds.append(round)
    store(history, name, rounds, NAMES)
    return rounds


def without_a_blind(round, luck):
    gone = luck.choice(round.blinds) if len(round.players) > 2 else None
    return [None if seat == (gone or None) else stack for seat, stack in enumerate(round.opening_stacks)]


def random_move(game, round, luck):
    options, roll = {option.verb: option for option in game.options(round, round.actor)}, luck.random()
    if "twice" in options:
        return "once" if roll < 0.1 else "twice"
    if roll < 0.25 and "call" in options:
        return "fold"
    if roll > 0.75 and (wager := options.get("bet") or options.get("raise")):
        return f"{wager.verb} {luck.choice([wager.min, wager.min, wager.max])}"
    return next(verb for verb in ("call", "check", "pat") if verb in options)


def assert_same_payoffs(rounds, hands):
    for round, hand in zip(rounds, hands, strict=True):
        *_, state = hand
        nets = [round.players[seat - 1].net // CHIP for seat in hand.seats]
        # PokerKit gives all of a pot's odd chips to one winner, and joins pots that the same hands win.
        odd_chips = sum(len(pot.shares) - 1 for pot in round.pots)
        assert (state.status, len(nets)) == (False, len(round.players))
        assert list(state.payoffs) == pytest.approx(nets, abs=odd_chips), hand.dumps()


def cards_seen(round):
    return {
        *round.holdings[0].cards,
        *round.board,
        *round.second_board,
        *(card for seat in round.players for card in round.shown_singly(seat)),
        *(card for cards in round.shown.values() for card in cards),
    }


def pokerstars_hands(history):
    return exported(history, "pokerstars").decode().strip().split("\n\n\n")


@pytest.mark.parametrize(
    ("name", "limit", "code"), [("holdem", "no", "NT"), ("holdem", "fixed", "FT"), ("omaha", "pot", "PO")]
)
def test_pokerkit_replays_phh_to_the_same_payoffs_from_just_the_cards_seen(history, name, limit, code):
    # PokerKit has other rules for a short blind, and for a short all-in at a fixed limit.
    rounds = keep_random(history, name, 60, limit=limit, **({"sizes": [600]} if limit == "fixed" else {}))
    text = exported(history, "phh").decode()
    hands = list(HandHistory.loads_all(text))
    assert_same_payoffs(rounds, hands)
    for round, hand in zip(rounds, hands, strict=True):
        assert (hand.variant, hand.players) == (code, [NAMES[seat] for seat in round.players])
        assert hand.finishing_stacks == [round.stacks[seat] // CHIP for seat in round.players]
        assert set(CARD.findall(" ".join(hand.actions))) == cards_seen(round)
    assert set(CARD.findall(re.sub(r"(?ms)^(actions|players) = \[.*?^\]", "", text))) == set()
    assert limit == "fixed" or sum(len(round.pots) > 1 for round in rounds) > 5


@pytest.mark.parametrize(("name", "limit"), [("holdem", "no"), ("holdem", "fixed"), ("omaha", "pot")])
def test_pokerkit_pays_no_hand_with_a_short_blind_wrongly(history, name, limit):
    rounds = keep_random(history, name, 80, (3, 7, 600, 600, 600), [0], limit=limit)
    warnings = []
    hands = HandHistory.loads_all(b"".join(history.export("phh", warn=warnings.append)).decode())
    stopped = 0
    for round, hand in zip(rounds, hands, strict=True):
        assert hand.finishing_stacks == [round.stacks[seat] // CHIP for seat in round.players]
        if any(action.startswith("# With full blinds") for action in hand.actions):
            stopped += 1
            assert list(hand)[-1].status
            assert min(hand.starting_stacks[:2]) < 10
        else:
            assert_same_payoffs([round], [hand])
    assert f"In {stopped} hands" in warnings[0]


@pytest.mark.parametrize("limit", ["no", "fixed"])
def test_pokerkit_replays_big_blind_antes_and_dead_blinds_from_phh(history, limit):
    rounds = keep_random(
        history,
        "holdem",
        40,
        sizes=(600, 700, 1000),
        antes=(0,),
        dead_blinds=True,
        big_blind_ante=10,
        limit=limit,
    )
    assert any(round.blinds[0] is None for round in rounds)
    assert_same_payoffs(rounds, list(HandHistory.loads_all(exported(history, "phh").decode())))


def test_pokerstars_text_has_the_big_blind_ante_and_the_dead_button(history):
    rounds = keep_random(history, "holdem", 30, sizes=(1000,), antes=(0,), dead_blinds=True, big_blind_ante=7)
    hands = pokerstars_hands(history)
    assert any(round.positions.button not in round.players for round in rounds)
    for round, hand in zip(rounds, hands, strict=True):
        assert f"Seat #{round.positions.button + 1} is the button" in hand
        assert re.search(r"(?m)^(.+): posts big blind 10\n\1: posts the ante 7$", hand)
        assert ("posts small blind" in hand) == (round.blinds[0] is not None)


def test_pokerkit_replays_pokerstars_text_to_the_same_payoffs(history):
    """It reads no-limit hold'em alone, and no antes."""
    rounds = keep_random(history, "holdem", 150, antes=[0], shows=True)
    text = exported(history, "pokerstars").decode()
    assert_same_payoffs(rounds, list(HandHistory.from_pokerstars(text, error_status=True)))
    assert all(part in text for part in ("side pot-2", "Uncalled bet", "mucks hand", "folded on the Turn"))


@pytest.mark.parametrize(
    ("name", "title"), [("holdem", "Hold'em"), ("omaha", "Omaha"), ("draw", "5 Card Draw")]
)
@pytest.mark.parametrize(
    ("limit", "stakes"), [("no", "No Limit (5/10)"), ("pot", "Pot Limit (5/10)"), ("fixed", "Limit (10/20)")]
)
def test_pokerstars_text_adds_up_and_holds_just_the_cards_seen(history, name, title, limit, stakes):
    rules = {"limit": limit, "small_blind": 5, "big_blind": 10}
    rounds = keep_random(history, name, 20, (1, 7, 40, 300), **rules)
    rules |= {"straddle": True} | ({} if name == "draw" else {"run_twice": True})
    rounds += keep_random(history, name, 20, (1, 7, 40, 300), shows=True, **rules)
    assert any(round.straddler is not None for round in rounds)
    assert name == "draw" or any(round.second_board for round in rounds)
    for round, text in zip(rounds, pokerstars_hands(history), strict=True):
        assert f":  {title} {stakes} - " in text
        assert set(re.findall(rf"\b{CARD.pattern}\b", text)) == cards_seen(round)
        names, nets = dict(re.findall(r"Seat (\d+): (.+) \(\d+ in chips", text)), nets_in(text)
        assert {int(seat) - 1: nets.get(name, 0) for seat, name in names.items()} == {
            seat: player.net // CHIP for seat, player in round.players.items()
        }


def scripted(history, top, stacks, *actions, afterwards=(), **rules):
    deck = " ".join(dict.fromkeys([*top.split(), *DECK]))
    stacks = tuple(map(Decimal, stacks))
    result = replay(
        Record(game="holdem", rules={"ante": 1, **rules}, stacks=stacks, first=0, deck=deck, actions=actions)
    )
    assert result.refused is None
    round = result.round
    for seat, move in afterwards:
        round = result.game.apply(round, seat, move, None)
    store(history, "holdem", [round], NAMES[:2] + NAMES[3:])


def test_an_all_in_with_a_side_pot_reads_as_pokerstars_writes_it(history):
    top = "As Ks 7c Qs Ad Kd 2d Qd 2c 9h Th 3s 4d"
    scripted(history, top, (51, 101, 500, 301), "2 fold", "3 allin", "0 call", "1 call")
    assert pokerstars_hands(history)[0].splitlines()[10:] == [
        "Ada: posts small blind 5",
        "Bob: posts big blind 10",
        "*** HOLE CARDS ***",
        "Dealt to Ada [As Ad]",
        "Di: folds",
        "Zoë: raises 290 to 300 and is all-in",
        "Ada: calls 45 and is all-in",
        "Bob: calls 90 and is all-in",
        "Uncalled bet (200) returned to Zoë",
        "*** FLOP *** [2c 9h Th]",
        "*** TURN *** [2c 9h Th] [3s]",
        "*** RIVER *** [2c 9h Th 3s] [4d]",
        "*** SHOW DOWN ***",
        "Zoë: shows [Qs Qd] (a pair of Queens)",
        "Ada: shows [As Ad] (a pair of Aces)",
        "Bob: shows [Ks Kd] (a pair of Kings)",
        "Bob collected 100 from side pot",
        "Ada collected 154 from main pot",
        "*** SUMMARY ***",
        "Total pot 254 Main pot 154. Side pot 100. | Rake 0",
        "Board [2c 9h Th 3s 4d]",
        "Seat 1: Ada (small blind) showed [As Ad] and won (154) with a pair of Aces",
        "Seat 2: Bob (big blind) showed [Ks Kd] and won (100) with a pair of Kings",
        "Seat 3: Di folded before Flop (didn't bet)",
        "Seat 4: Zoë (button) showed [Qs Qd] and lost with a pair of Queens",
    ]


def test_cards_shown_after_the_hand_make_no_showdown(history):
    scripted(history, "As Ks Ad Kd", (100, 100), "1 fold", afterwards=[(0, "show")])
    (hand,) = HandHistory.loads_all(exported(history, "phh").decode())
    assert (hand.actions[-1], list(hand)[-1].stacks) == ("# Afterwards: p1 sm AsAd", [106, 94])
    assert "SHOW DOWN" not in pokerstars_hands(history)[0]


def test_one_card_shown_is_the_only_one_in_any_export(history, other):
    scripted(history, "As Ks Ad Kd", (100, 100), "1 raise 30", "0 fold", afterwards=[(1, "show Kd")])
    texts = [exported(history, format).decode() for format in ("pokerstars", "phh", "csv")]
    assert [set(CARD.findall(text)) for text in texts] == [{"As", "Ad", "Kd"}] * 3
    assert "Bob collected 22 from pot\nBob: shows [Kd]\n*** SUMMARY" in texts[0]
    (hand,) = HandHistory.loads_all(texts[1])
    assert (hand.actions[-1], list(hand)[-1].stacks) == ("# Afterwards: p2 sm Kd??", [89, 111])
    import_data(other, texts[2].encode())
    assert other.round(1).round.opponents[0].cards == "K♦"


@pytest.mark.parametrize(("name", "limit"), [("holdem", "no"), ("holdem", "fixed"), ("omaha", "pot")])
def test_pokerkit_replays_straddled_hands_from_phh(history, name, limit):
    rounds = keep_random(history, name, 30, [600], shows=True, straddle=True, limit=limit)
    hands = list(HandHistory.loads_all(exported(history, "phh").decode()))
    assert_same_payoffs(rounds, hands)
    assert {tuple(hand.blinds_or_straddles[:3]) for hand in hands} == {(5, 10), (5, 10, 20)}


def run_twice(history):
    top, moves = "As Ks Ad Kd 2c 9h Th 3s 4d Kc 5d", ("1 call", "0 check", "0 allin", "1 call")
    scripted(history, top, (100, 100), *moves, "0 twice", "1 twice", run_twice=True)


def test_a_board_run_twice_reads_as_pokerstars_writes_it(history):
    run_twice(history)
    assert pokerstars_hands(history)[0].splitlines()[12:] == [
        "*** FLOP *** [2c 9h Th]",
        "Ada: bets 89 and is all-in",
        "Bob: calls 89 and is all-in",
        "*** FIRST TURN *** [2c 9h Th] [3s]",
        "*** FIRST RIVER *** [2c 9h Th 3s] [4d]",
        "*** SECOND TURN *** [2c 9h Th] [Kc]",
        "*** SECOND RIVER *** [2c 9h Th Kc] [5d]",
        "*** FIRST SHOW DOWN ***",
        "Ada: shows [As Ad] (a pair of Aces)",
        "Bob: shows [Ks Kd] (a pair of Kings)",
        "Ada collected 100 from pot",
        "*** SECOND SHOW DOWN ***",
        "Ada: shows [As Ad] (a pair of Aces)",
        "Bob: shows [Ks Kd] (three of a kind, Kings)",
        "Bob collected 100 from pot",
        "*** SUMMARY ***",
        "Total pot 200 | Rake 0",
        "Hand was run twice",
        "FIRST Board [2c 9h Th 3s 4d]",
        "SECOND Board [2c 9h Th Kc 5d]",
        "Seat 1: Ada (big blind) showed [As Ad] and won (100) with a pair of Aces, "
        "and lost with a pair of Aces",
        "Seat 2: Bob (button) (small blind) showed [Ks Kd] and lost with a pair of Kings, "
        "and won (100) with three of a kind, Kings",
    ]


def test_phh_stops_a_hand_run_twice_before_a_reader_pays_the_wrong_player(history):
    run_twice(history)
    warnings = []
    (hand,) = HandHistory.loads_all(b"".join(history.export("phh", warn=warnings.append)).decode())
    assert hand.actions[-4:] == [
        "# First run: d db 3s",
        "# First run: d db 4d",
        "# Second run: d db Kc",
        "# Second run: d db 5d",
    ]
    *_, state = hand
    assert (state.status, state.total_pot_amount, hand.finishing_stacks) == (True, 200, [100, 100])
    assert warnings[0].startswith("PHH has no code for a board run twice. In 1 hand,")


def test_csv_carries_straddles_and_second_boards_there_and_back(history, other):
    rounds = keep_random(history, "holdem", 20, [25, 40], shows=True, straddle=True, run_twice=True)
    import_data(other, exported(history, "csv"))
    for round, ours, theirs in zip(rounds, history.rounds(), other.rounds(), strict=True):
        straddler = "" if round.straddler is None else NAMES[round.straddler]
        assert (theirs.second_board, theirs.straddle) == (round.second_board, straddler)
        assert (theirs.board_cards, theirs.opponents) == (ours.board_cards, ours.opponents)


def test_a_tournaments_hands_share_its_number_and_name_their_level(server):
    ada = Guest(server, "Ada")
    levels = [{"small_blind": blind, "big_blind": 2 * blind, "hands": 1} for blind in (5, 10, 20)]
    socket = ada.sit(ada.make_table("holdem", seats=2, tournament={"levels": levels}))
    socket.do("bot easy", "start")
    while not (socket.view["number"] > 1 and socket.view["phase"] == "over"):
        if any(option["verb"] == "fold" for option in socket.view["options"]):
            socket.do("fold")
        else:
            version = socket.view["version"]
            socket.until(lambda view, version=version: view["version"] > version)
    text, phh, table = (
        ada.call("GET", f"/api/history/export?format={one}").text for one in ("pokerstars", "phh", "csv")
    )
    titles = re.findall(r": Tournament #(\d+), \d+\+0 Hold'em No Limit - Level (\w+ \S+) - ", text)[:2]
    number, hands = titles[0][0], list(HandHistory.loads_all(phh))[:2]
    assert titles == [(number, "I (5/10)"), (number, "II (10/20)")]
    assert [(hand.event, hand.level) for hand in hands] == [(f"Tournament {number}", at) for at in (1, 2)]
    assert {row["Tournament"] for row in csv.DictReader(table.splitlines())} == {number}
    host = from_row(server.store.tables.load(socket.view["table"]["id"])).host
    played, _ = read_hand(History(server.store, host).row(1))
    assert played.hand.prizes == (2000 * CHIP,)
    for ours, theirs in zip(hands, HandHistory.from_pokerstars(text, error_status=True), strict=False):
        assert list(theirs)[-1].stacks == list(ours)[-1].stacks == ours.finishing_stacks


def test_phh_says_which_hands_it_has_no_code_for(history):
    keep(history, "draw", 2)
    keep_random(history, "omaha", 1, limit="no")
    with pytest.raises(InputError, match="games that PHH has codes for"):
        history.export("phh", refuse_empty=True)
    keep_random(history, "omaha", 3)
    warnings = []
    text = b"".join(history.export("phh", warn=warnings.append)).decode()
    assert warnings == [
        "Left out 2 hands of Five-card draw, no limit: PHH has no code for that game.",
        "Left out 1 hand of Omaha, no limit: PHH has no code for that game.",
    ]
    assert text.splitlines()[-2:] == [f"# {warning}" for warning in warnings]
    assert [hand["hand"] for hand in tomllib.loads(text).values()] == [4, 5, 6]


@pytest.mark.parametrize("name", ["holdem", "omaha", "trio", "guts", "swap"])
def test_any_poker_game_goes_into_the_history_and_through_csv(history, other, name, monkeypatch):
    for variant in MADE_UP:
        monkeypatch.setitem(GAMES, variant.name, Poker(variant))
    rounds = keep_random(history, name, 20, sizes=[15, 20, 25])
    data = exported(history, "csv")
    assert (import_data(history, data).added, import_data(other, data).added) == (0, 20)
    for round, ours, theirs in zip(rounds, history.rounds(), other.rounds(), strict=True):
        assert ours.board == theirs.board == other.round(ours.number).steps[-1].view.board == round.board
        assert (ours.hands, ours.opponents, ours.result) == (theirs.hands, theirs.opponents, theirs.result)
        boards = [step.view.board for step in history.round(ours.number).steps]
        assert (boards[0], boards[-1], boards) == ((), round.board, sorted(boards, key=len))
    (tally,) = other.totals().games
    assert (tally.title, tally.net) == (GAMES[name].info.title, sum(r.players[0].net for r in rounds) // CHIP)
    assert len(pokerstars_hands(history)) == 20


def test_ten_players_who_all_show_and_split_come_back_from_csv(history, other):
    low = [card for card in DECK if card[0] in "23456"]
    deck = " ".join([*low, "As", "Ks", "Qs", "Js", "Ts"])
    actions = tuple(f"{seat % 10} allin" for seat in range(2, 12))
    round = replay(
        Record(game="holdem", stacks=(Decimal(100),) * 10, first=0, deck=deck, actions=actions)
    ).round
    store(history, "holdem", [round], [f"Player with long name {seat}" for seat in range(10)])
    import_data(other, exported(history, "csv"))
    past = other.round(1).round
    assert (len(past.opponent_hands), past.result.count("royal flush")) == (9, 10)


@pytest.mark.parametrize("twice", [False, True])
def test_a_file_cut_within_its_last_board_is_refused(history, other, twice):
    if twice:
        run_twice(history)
    else:
        scripted(history, "As Ks Ad Kd 2c 9h Th 3s 4d", (100, 100), "1 allin", "0 call")
    whole = exported(history, "csv").rstrip()
    for lost in range(1, len(whole) - whole.rindex(b",no,")):
        with pytest.raises(InputError, match="Nothing was imported"):
            import_data(other, whole[:-lost])
    assert import_data(other, whole).added == 1

"""Hands with a board, written for other programs and read back by PokerKit."""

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
from tests.bots.made_up import MADE_UP
from tests.history.rounds import exported, keep, store

NAMES = ("Ada", "Bob", 'Cy "C" \\', "Di", "Zoë", "Flo", "Gus", "Hal", "Ivy", "Jo")
CARD = re.compile(r"[2-9TJQKA][shdc]")
# PokerKit warns of a fold where a check was free, and of a deal that repeats its own made-up burn card.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def keep_random(history, name, count, sizes=(15, 40, 100, 333, 1000), antes=(0, 0, 2), **given):
    """Any seats, some of them empty, and any button. Seat 0 is the player's."""
    game, luck, rounds = GAMES[name], random.Random(f"{name} {given}"), []
    for _ in range(count):
        rules = game.read_rules({"ante": luck.choice(antes), **given})
        stacks = [
            luck.choice(sizes) * CHIP for _ in range(min(luck.choice([2, 3, 4, 9]), game.max_seats(rules)))
        ]
        stacks.insert(1, None)
        round = game.start(rules, stacks, RandomChance(luck.getrandbits(32)))
        while not round.over:
            round = game.apply(round, round.actor, random_move(game, round, luck), None)
        rounds.append(round)
    store(history, name, rounds, NAMES)
    return rounds


def random_move(game, round, luck):
    options, roll = {option.verb: option for option in game.options(round, round.actor)}, luck.random()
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
    assert set(CARD.findall(re.sub(r"(?m)^(actions|players) = .*", "", text))) == set()
    assert limit == "fixed" or sum(len(round.pots) > 1 for round in rounds) > 5


def test_pokerkit_replays_pokerstars_text_to_the_same_payoffs(history):
    """It reads no-limit hold'em alone, and no antes."""
    rounds = keep_random(history, "holdem", 60, antes=[0])
    text = exported(history, "pokerstars").decode()
    assert_same_payoffs(rounds, list(HandHistory.from_pokerstars(text, error_status=True)))
    assert all(part in text for part in ("side pot-2", "Uncalled bet", "mucks hand", "folded on the Turn"))


def nets_in(text):
    """As a tracker adds them up."""
    nets, bets = {}, {}
    for line in text.partition("*** SUMMARY")[0].splitlines():
        if re.match(r"\*\*\* (?!HOLE|DEALING)|.*: (stands pat|discards)", line):
            bets = {}
        elif found := re.match(
            r"(.+): (posts the ante|posts \w+ blind|bets|calls|raises \d+ to) (\d+)", line
        ):
            name, verb, amount = found.groups()
            paid = int(amount) - bets.get(name, 0) * verb.startswith("raises")
            nets[name] = nets.get(name, 0) - paid
            bets[name] = bets.get(name, 0) + paid * (verb != "posts the ante")
        elif found := re.match(r"Uncalled bet \((\d+)\) returned to (.+)", line):
            nets[found[2]] += int(found[1])
        elif found := re.match(r"(.+) collected (\d+) from", line):
            nets[found[1]] = nets.get(found[1], 0) + int(found[2])
    return nets


@pytest.mark.parametrize(
    ("name", "title"), [("holdem", "Hold'em"), ("omaha", "Omaha"), ("draw", "5 Card Draw")]
)
@pytest.mark.parametrize(
    ("limit", "stakes"), [("no", "No Limit (5/10)"), ("pot", "Pot Limit (5/10)"), ("fixed", "Limit (10/20)")]
)
def test_pokerstars_text_adds_up_and_holds_just_the_cards_seen(history, name, title, limit, stakes):
    rounds = keep_random(history, name, 25, (1, 7, 40, 300), limit=limit, small_blind=5, big_blind=10)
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
    assert (history.import_data(data).added, other.import_data(data).added) == (0, 20)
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
    other.import_data(exported(history, "csv"))
    past = other.round(1).round
    assert (len(past.opponent_hands), past.result.count("royal flush")) == (9, 10)


def test_a_file_cut_within_its_last_board_is_refused(history, other):
    scripted(history, "As Ks Ad Kd 2c 9h Th 3s 4d", (100, 100), "1 allin", "0 call")
    whole = exported(history, "csv").rstrip()
    for lost in range(1, len(",2c 9h Th 3s 4d") + 1):
        with pytest.raises(InputError, match="Nothing was imported"):
            other.import_data(whole[:-lost])
    assert other.import_data(whole).added == 1

"""Stud, draw and split-pot hands, and the table's options, written for other programs and read back."""

import re

import pytest
from pokerkit import HandHistory

from feltwork.cards import DECK
from feltwork.chips import CHIP, to_amount
from feltwork.games import GAMES
from feltwork.games.hand_history import hand_of
from feltwork.games.narration import seat_names
from feltwork.games.poker.positions import starting_at
from feltwork.history.formats.phh_fields import CODES
from feltwork.history.formats.phh_reader import read_hands
from feltwork.history.sites import pokerstars
from feltwork.history.sites.replaying import replay
from tests.support.poker_hands import after, called_down, dealt, random_hands, seen
from tests.support.pokerstars_sessions import nets_in
from tests.support.rounds import exported, store

CARD = re.compile(r"\b[2-9TJQKA][shdc]\b")
CENTS = {"small_blind": "0.25", "big_blind": "0.50"}
WITH_CODES = [(name, {"limit": limit}) for name, limit in CODES.values()]
WITH_OPTIONS = [
    ("holdem", {"run_twice": True, "straddle": True, "big_blind_ante": 10, "rabbit": True}),
    ("holdem", CENTS | {"seven_deuce": 3}),
    ("holdem", {"bomb_pot": 20}),
    ("omaha", {"bomb_pot": 20, "boards": 2}),
]
HANDS = 5
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.fixture
def db(tmp_path):
    """A file's text is the same from any database."""
    return str(tmp_path / "store.db")


def kept(history, rounds, format):
    store(history, rounds[0].variant.name, rounds, seat_names(10))
    return exported(history, format).decode()


@pytest.mark.parametrize(("name", "given"), WITH_CODES + WITH_OPTIONS)
def test_phh_comes_back_whole_through_our_reader(history, name, given):
    rounds = list(random_hands(name, HANDS, (2, 7, 40, 300), afterwards=True, **given))
    for round, hand in zip(rounds, read_hands(kept(history, rounds, "phh")), strict=True):
        again = hand.replay()
        assert (again.rules, again.stacks, again.steps) == (round.rules, round.stacks, round.steps)
        assert hand_of(seen(again, hand.hero)) == hand_of(seen(round, 0))


@pytest.mark.parametrize("given", [{}, {"big_blind_ante": 10}, {"limit": "fixed"}])
def test_phh_holds_a_straddle_in_a_hand_with_no_small_blind(history, given):
    game, at = GAMES["holdem"], starting_at(0, range(4), dead_small=True)
    round = called_down(game.deal(game.read_rules({"straddle": True} | given), [100 * CHIP] * 4, at, DECK))
    (hand,) = read_hands(kept(history, [round], "phh"))
    assert (hand.replay().rules, hand.replay().steps) == (round.rules, round.steps)


@pytest.mark.parametrize(("name", "given"), [*WITH_CODES, ("holdem", CENTS), ("omaha", {"bomb_pot": 20})])
def test_pokerkit_replays_phh_to_the_same_payoffs(history, name, given):
    rounds = list(random_hands(name, HANDS, [600], **given))
    for round, hand in zip(rounds, HandHistory.loads_all(kept(history, rounds, "phh")), strict=True):
        *_, state = hand
        nets = [to_amount(player.net) for player in round.players.values()]
        odd_chips = to_amount(round.rules.unit) * (sum(len(pot.shares) for pot in round.pots) - 1)
        assert not state.status
        assert all(abs(theirs - ours) <= odd_chips for theirs, ours in zip(state.payoffs, nets, strict=True))


@pytest.mark.parametrize(("name", "given"), [*WITH_CODES[2:], ("omaha5", CENTS), *WITH_OPTIONS[2:]])
def test_pokerstars_text_adds_up_and_holds_just_the_cards_seen(history, name, given):
    rounds = list(random_hands(name, HANDS, (2, 7, 40, 300), afterwards=True, **given))
    for round, text in zip(rounds, kept(history, rounds, "pokerstars").strip().split("\n\n\n"), strict=True):
        # A name that starts with "Seat " could be misread, so it is written with an underscore.
        assert nets_in(text) == {
            f"Seat_{at}": to_amount(one.net) for at, one in round.players.items() if one.net
        }
        own = round.holdings[0]
        in_sight = {*own.cards, *own.thrown, *(card for step in round.steps for card in step.cards)}
        assert set(CARD.findall(text)) == in_sight - {"??"}


def lines_of(history, round):
    store(history, round.variant.name, [round], ("Ada", "Bo", "Cy"))
    return exported(history, "pokerstars").decode().strip().splitlines()


@pytest.mark.parametrize(
    ("stacks", "moves"),
    [
        ((100, 100, 5), ("bringin", "complete", "call", "call")),
        ((100, 7, 100), ("bringin", "allin", "call", "call")),
        ((3, 100, 100), ("bringin", "call", "call")),
    ],
)
def test_a_short_all_in_is_not_read_as_the_bring_in(history, stacks, moves):
    round = called_down(after(dealt("stud", ["As Ad 2c", "Kh Kd 9c", "Qh Qd Tc"], stacks=stacks), *moves))
    ((_, transcript),) = pokerstars.read(lines_of(history, round), None)
    again = replay(transcript())[1]
    assert (again.rules.bring_in, again.stacks) == (3 * CHIP, round.stacks)


def test_stud_reads_as_pokerstars_writes_it(history):
    round = dealt("stud8", ["As 2s 3d", "Kh Kd 9c"], "4h Kc 7c Jd Qs 5h Qd Td")
    lines = lines_of(history, called_down(after(round, "bringin", "complete")))
    assert "7 Card Stud Hi/Lo Limit (10/20)" in lines[0]
    assert not any("button" in line for line in lines)
    assert lines[6:16] == [
        "*** 3rd STREET ***",
        "Dealt to Ada [As 2s 3d]",
        "Dealt to Bo [9c]",
        "Ada: brings in for 3",
        "Bo: raises 7 to 10",
        "Ada: calls 7",
        "*** 4th STREET ***",
        "Dealt to Ada [As 2s 3d] [4h]",
        "Dealt to Bo [9c] [Kc]",
        "Bo: checks",
    ]
    assert lines[lines.index("*** RIVER ***") + 1 :][:8] == [
        "Dealt to Ada [As 2s 3d 4h 7c Qs] [Qd]",
        "Bo: checks",
        "Ada: checks",
        "*** SHOW DOWN ***",
        "Bo: shows [Kh Kd 9c Kc Jd 5h Td] (HI: three of a kind, Kings)",
        "Ada: shows [As 2s 3d 4h 7c Qs Qd] (HI: a pair of Queens; LO: 7,4,3,2,A)",
        "Bo collected 11 from pot",
        "Ada collected 11 from pot",
    ]


def test_three_draws_read_as_pokerstars_writes_them(history):
    round = called_down(dealt("badugi", ["As 2h 3d Kd", "4s 5s 6h 7d"], "9c"), until="draw")
    lines = lines_of(history, called_down(after(round, "discard Kd")))
    assert lines[lines.index("*** FIRST DRAW ***") + 1 :][:3] == [
        "Ada: discards 1 card [Kd]",
        "Dealt to Ada [3d 2h As] [9c]",
        "Bo: stands pat",
    ]
    assert {"*** THIRD DRAW ***", "Ada: shows [9c 3d 2h As] (Badugi: 9,3,2,A)"} <= set(lines)


def test_a_bounty_is_in_the_finishing_stacks_and_the_file_says_so(history):
    round = after(dealt("holdem", ["7s 2d", "Ks Kd"], seven_deuce=20), "fold")
    store(history, "holdem", [round])
    warnings = []
    (hand,) = read_hands(b"".join(history.export("phh", warn=warnings.append)).decode())
    assert (hand.replay().stacks, len(warnings)) == ((125 * CHIP, 75 * CHIP), 1)


def test_phh_stops_before_a_shared_card_for_other_readers_and_comes_back_whole(history):
    round = called_down(dealt("stud", [" ".join(DECK[seat:24:8]) for seat in range(8)]))
    text = kept(history, [round], "phh")
    assert list(next(HandHistory.loads_all(text)))[-1].status
    assert read_hands(text)[0].replay().steps == round.steps

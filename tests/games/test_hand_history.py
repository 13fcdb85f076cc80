"""A hand history holds what its hero saw, and the engine plays it again without the other cards."""

import random
import re

import msgspec
import pytest
from msgspec.structs import replace

from feltwork.chips import CHIP
from feltwork.errors import IllegalMoveError, RecordError, UnreadableError
from feltwork.games import GAMES, RandomChance
from feltwork.games.hand_history import HandHistory, hand_of
from feltwork.games.narration import seat_names
from feltwork.games.poker.positions import Positions
from tests.support.players import random_action

QUICK_PLAY = {"straddle": True, "run_twice": True, "big_blind_ante": 10}
TABLES = [
    ("draw", {"max_discards": 5}),
    ("draw", {"small_blind": 5, "big_blind": 10, "limit": "fixed"}),
    ("holdem", QUICK_PLAY),
    ("omaha", QUICK_PLAY | {"ante": 2}),
    ("holdem", {"small_blind": "0.25", "big_blind": "0.50", "rabbit": True, "seven_deuce": 2}),
    ("omaha8", {"bomb_pot": 10, "boards": 2}),
    ("stud8", {}),
    ("tripledraw", {}),
    ("badugi", {}),
]


def moments(name, given):
    """Of random hands at a table whose seats empty and fill, with cards shown after each."""
    game, chance, whim, round = GAMES[name], RandomChance(1), random.Random(1), None
    for _ in range(25):
        stacks = [whim.choice([None, 50, 800, 6050, 40_000]) for _ in range(3)] + [2000, 100_000]
        whim.shuffle(stacks)
        round = game.start(game.read_rules(given, 5), stacks, chance, round)
        yield round
        while seats := [seat for seat in round.players if game.options(round, seat) and whim.random() < 0.9]:
            move = random_action(game.view(round, seats[0], seat_names(5)), whim)
            yield (round := game.apply(round, seats[0], move, chance))


@pytest.mark.parametrize(("name", "given"), TABLES)
def test_a_history_plays_to_the_view_that_it_was_read_from(name, given):
    whim = random.Random(2)
    for round in moments(name, given):
        view = GAMES[name].view(round, whim.choice([None, *range(5)]), seat_names(5))
        hand = msgspec.json.decode(msgspec.json.encode(hand_of(view)), type=HandHistory)
        again = hand.replay()
        assert (again.stacks, again.actor, again.steps) == (round.stacks, round.actor, round.steps)
        assert hand.view(again) == view


@pytest.mark.parametrize(("name", "given"), TABLES)
def test_a_history_holds_just_the_cards_that_its_hero_saw(name, given):
    for round in moments(name, given):
        own = round.holdings[round.first]
        hand = hand_of(GAMES[name].view(round, round.first, seat_names(5)))
        seen = {*own.cards, *own.thrown, *(card for step in round.steps for card in step.cards)} - {"??"}
        written = " ".join([*hand.cards, hand.board, *hand.moves])
        assert set(re.findall("[2-9TJQKA][shdc]", written)) == seen


def heads_up(game, cards, *moves, board=""):
    """Seat 1 has the button, and each seat 100 chips."""
    return HandHistory(
        game=game,
        rules={},
        names=("Ada", "Bo"),
        stacks=(100 * CHIP,) * 2,
        cards=cards,
        positions=Positions(1, 1, 0),
        moves=moves,
        board=board,
    )


def test_a_hand_that_nobody_saw_is_played_up_to_its_showdown():
    round = heads_up("holdem", ("", ""), "1 raise 30", "0 call", "0 bet 20", "1 fold").replay()
    assert (round.stacks, round.board) == ((130 * CHIP, 70 * CHIP), ("??",) * 3)


def test_an_unknown_hand_wins_nothing_at_a_showdown():
    hand = heads_up("holdem", ("7c2d", "As"), "1 allin", "0 call", board="AhAd9c5s3h")
    assert hand.replay().stacks == (200 * CHIP, 0)
    assert replace(hand, cards=("7c2d", "AsKs")).replay().stacks == (0, 200 * CHIP)


@pytest.mark.parametrize(("cards", "board"), [(("", ""), "AhAd9c5s3h"), (("7c2d", "AsKs"), "AhAd9c")])
def test_a_showdown_that_cannot_be_judged_is_refused(cards, board):
    with pytest.raises(RecordError, match="showdown"):
        heads_up("holdem", cards, "1 allin", "0 call", board=board).replay()


def test_unknown_discards_leave_the_cards_that_were_shown():
    moves = ("0 check", "1 check", "0 discard ?? ??", "1 pat", "0 check", "1 check")
    round = heads_up("draw", ("????AsAhKd9c2s", ""), *moves).replay()
    assert (round.stacks, round.shown) == ((105 * CHIP, 95 * CHIP), {0: ("As", "Ah", "Kd", "9c", "2s")})


def test_a_known_hand_cannot_discard_an_unknown_card():
    with pytest.raises(UnreadableError):
        heads_up("draw", ("AsAhKd9c2s", ""), "0 check", "1 check", "0 discard ??").replay()


def test_a_history_is_held_to_the_rules():
    with pytest.raises(IllegalMoveError):
        heads_up("holdem", ("", ""), "1 raise 15").replay()

"""The rules of thumb: hold'em among three or more, Omaha, and draw."""

import random

import numpy as np
import pytest
from msgspec.structs import replace

from feltwork.bots.players import poker_players
from feltwork.cards import DECK
from feltwork.chips import CHIP
from feltwork.errors import IllegalMoveError
from feltwork.games import GAMES, RandomChance
from feltwork.games.hand_history import hand_of
from feltwork.games.narration import seat_names
from feltwork.games.poker.moves import read_move
from feltwork.strategy import thumb
from feltwork.strategy.draw import betting
from feltwork.strategy.draw.planned import planned_bets
from feltwork.strategy.poker.hands import HOLDS, PAIRS, holdem_hands
from feltwork.strategy.poker.ranking import places
from feltwork.strategy.poker.replay import Replay
from tests.support.facing import after, facing

THREE, SIX = (1000,) * 3, (1000,) * 6
RAISED, CHECKED = "raise 25, call, call", ", check, check, check"
TO_THE_RIVER = RAISED + 2 * CHECKED
DRY, HEARTS = "Kd7c2h9s4d", "Kh8h2c3sJh"
ALL_DREW = "check, check, check, discard ?? ?? ??, discard ?? ?? ??, pat"


def answer(hand, also=None):
    return (betting if hand.game == "draw" else thumb).answer(Replay(hand), also)


def verb(hand):
    return answer(hand).likeliest.move.split()[0]


def loss(hand, move):
    """In margins: more than one is clear."""
    found = answer(hand, move)
    values = {rated.move: rated.value for rated in found.moves}
    return (max(values.values()) - values[move]) / found.margin


@pytest.mark.parametrize("game", ["omaha", "draw"])
def test_shares_and_values_agree_at_any_table(game):
    luck, poker, asked = random.Random(1), GAMES[game], 0
    for number in range(12):
        chance, seats = RandomChance(number), luck.randint(2, 6)
        rules = replace(poker.variant.rules, limit=luck.choice(["no", "pot", "fixed"]))
        stacks = [luck.choice([4, 40, 200, 1000, 10**6]) * CHIP for _ in range(seats)]
        round, prizes = poker.start(rules, stacks, chance), luck.choice([(), (5000, 3000)])
        while round.actor is not None:
            view = poker.view(round, round.actor, seat_names(seats))
            is_bet = round.phase != "draw"
            level = "random" if is_bet and luck.random() < 0.4 else "caller"
            move = poker_players(view.game)[level](view, chance)
            if is_bet:
                hand, asked = replace(hand_of(view), prizes=prizes), asked + 1
                found = answer(hand, move)
                played, most = (
                    [one for one in found.moves if one.share],
                    max(one.value for one in found.moves),
                )
                assert read_move(round, round.actor, move) in [
                    read_move(round, round.actor, one.move) for one in found.moves
                ]
                assert [one[:2] for one in played] == [one[:2] for one in answer(hand).moves if one.share]
                assert sum(one.share for one in played) == pytest.approx(1)
                assert min(one.value for one in played) >= most - found.margin - 1e-6
                assert round.legal.call or "fold" not in [one.move for one in played]
            round = poker.apply(round, round.actor, move, chance)
    assert asked > 30


@pytest.mark.parametrize(
    ("hand", "blunder"),
    [
        (facing("AsQh", TO_THE_RIVER + ", check, check, allin", DRY, THREE), "call"),
        (facing("9h9d", TO_THE_RIVER + ", check, check, allin", DRY, THREE), "fold"),
        (facing("Ah5h", TO_THE_RIVER + ", check, check", HEARTS, THREE), "bet 10"),
        (facing("AsAh", TO_THE_RIVER + ", check, check", DRY, THREE), "check"),
        (facing("QsQh", RAISED, "Qd7c2h", THREE), "fold"),
        (facing("9c4d", RAISED + ", check, check", HEARTS, THREE), "bet 975"),
        (facing("Ks7h3d2c", stacks=SIX, game="omaha"), "raise 35"),
        (facing("AsAhKsKh", stacks=SIX, game="omaha"), "fold"),
        (facing("Ah5h9c9d", TO_THE_RIVER + ", check, check", HEARTS, THREE, "omaha"), "bet 10"),
        (facing("Ac9d6s4d", TO_THE_RIVER + ", bet 75, call", HEARTS, THREE, "omaha"), "call"),
        (facing("9s9dKc4c2d", "allin", stacks=SIX, game="draw"), "call"),
        (facing("AsAhAd8s8h", ALL_DREW + ", check, check", stacks=THREE, game="draw"), "check"),
        (facing("8s8hKd4c2h", ALL_DREW + ", bet 22, call", stacks=THREE, game="draw"), "raise 133"),
        (facing("KsKh9c5d3c", "allin", game="draw"), "call"),
    ],
    ids=lambda value: value if isinstance(value, str) else f"{value.game} {value.cards[value.hero]}",
)
def test_a_blunder_clearly_loses_value(hand, blunder):
    assert loss(hand, blunder) > 1


@pytest.mark.parametrize("bet", [10, 40, 75, 300, 975])
def test_a_bet_holds_no_more_bluffs_than_its_size_allows_though_all_checked_before(bet):
    hand = facing("", f"{TO_THE_RIVER}, check, check, bet {bet}", DRY, THREE)
    ranks = places(holdem_hands(), np.array([[DECK.index(DRY[at : at + 2]) for at in range(0, 10, 2)]]))[0]
    no_pair = ranks <= ranks[holdem_hands().row_of(("As", "Qh"))]
    assert 0 < thumb.ranges(Replay(hand))[2] @ no_pair <= bet / (75 + 2 * bet) + 1e-9


def test_good_hands_bet_several_sizes_and_the_best_bet_more():
    totals = [
        int(answer(facing(own, TO_THE_RIVER + ", check, check", DRY, THREE)).likeliest.move.split()[1])
        for own in ("Ts9c", "9h9d")
    ]
    assert 10 < totals[0] < totals[1]


def test_only_the_pot_that_a_player_can_win_counts():
    hand = facing("KsKh", RAISED + ", check, bet 500, call", "KdKc2h9s4d", (81, 1000, 1000))
    assert answer(hand).likeliest == ("call", 1, pytest.approx(75 + 2 * 56, rel=0.03))


def test_a_board_that_plays_for_three_is_worth_a_third_of_the_pot():
    hand = facing("3s2d", TO_THE_RIVER + ", check, allin, call", "AhKhQhJhTh", THREE)
    assert answer(hand).likeliest == ("call", 1, pytest.approx(25, abs=0.01))


def test_prizes_make_a_call_for_every_chip_worth_less():
    stacks, moves = (60, 90, 90, 10), "raise 30, fold, fold, call, allin"
    chips, bubble = (
        answer(facing("AsQh8d3c", moves, "Qd9h5h", stacks, "omaha", prizes)) for prizes in ((), (50, 30, 20))
    )
    assert (chips.prizes_count, bubble.prizes_count) == (False, True)
    assert (chips.likeliest.move, bubble.likeliest.move) == ("call", "fold")


def test_a_whole_ranges_play_reads_no_cards_and_holds_each_hands_answer():
    hand = facing("Ah5h", RAISED + ", check, bet 40", HEARTS, THREE)
    found, blind = answer(hand), answer(replace(hand, cards=("QsQd", "3d3c", "7c7d"), hero=None)).play
    row = holdem_hands().row_of(("Ah", "5h"))
    assert list(found.moves) == list(
        zip(blind.moves, blind.shares[:, row], blind.values[:, row], strict=True)
    )
    assert blind.shares.sum(axis=0) == pytest.approx(np.ones(len(PAIRS)))


def test_ranges_are_of_those_still_in_and_narrow_with_a_call():
    before = facing("", RAISED + ", bet 60, fold", DRY, THREE)
    ranges, row = thumb.ranges(Replay(after(before, "call"))), holdem_hands().row_of
    assert list(ranges) == [0, 2]
    assert not ranges[2] @ HOLDS[DECK.index("9s")]
    assert ranges[2][row(("Ks", "Qs"))] > 5 * ranges[2][row(("6h", "5h"))] > 0


def test_an_illegal_move_is_not_valued():
    with pytest.raises(IllegalMoveError):
        answer(facing("AsAhKsKh", game="omaha"), "raise 500")


@pytest.mark.parametrize(
    ("own", "move"),
    [("JsTs9h8h", "raise"), ("9s9h8s7h", "raise"), ("AsAh7s2c", "raise"), ("Ks8h5d2c", "fold")],
)
def test_at_omaha_it_opens_cards_that_work_together(own, move):
    assert verb(facing(own, stacks=SIX, game="omaha")) == move


@pytest.mark.parametrize(
    ("own", "moves"),
    [("AsAh7c2d", "raise 35, call"), ("AsAhKs7d", "raise 35, fold, raise 120, fold, fold, fold")],
)
def test_at_omaha_aces_raise_again_whatever_comes_with_them(own, moves):
    assert verb(facing(own, moves, stacks=SIX, game="omaha")) == "raise"


def test_at_omaha_one_card_of_the_boards_suit_is_no_flush():
    moves = "raise 25, call, check, check, check, check, bet 50"
    one, two = (answer(facing(own, moves, "Kh9h4h2hJc", game="omaha")) for own in ("Ah7c6d3s", "Ah7h6d3s"))
    assert one.equity < 0.2 < 0.9 < two.equity
    assert two.likeliest.move.startswith("raise")


def test_heads_up_at_draw_the_answer_is_the_trained_strategy():
    hand = facing("JsTs9s8s2d", "bet 10", game="draw")
    planned = {move.command: share for move, share in planned_bets(Replay(hand)).items()}
    assert len(planned) > 1
    assert {rated.move: rated.share for rated in answer(hand).moves if rated.share} == planned

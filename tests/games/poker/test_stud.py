import pytest

from feltwork.cards import DECK
from feltwork.chips import CHIP
from feltwork.errors import IllegalMoveError, RulesError
from feltwork.games import GAMES
from feltwork.games.hand_history import hand_of
from tests.support.poker_hands import after, called_down, dealt, seen

HANDS = ["As Ks 9d", "Qh Jh 2d", "7c 7d 5s"]  # seat 1 shows the lowest card


def offered(round):
    return {option.verb: option.amount or option.min for option in seen(round, round.actor).options}


@pytest.mark.parametrize(
    ("game", "showing", "seat"),
    [
        ("stud", "As 3h 4c", 1),
        ("stud", "2s 2c 2d", 1),
        ("stud8", "2h Ac 2d", 2),
        ("razz", "As Qh 4c", 1),
        ("razz", "Kh Kc Ks", 2),
    ],
)
def test_the_worst_card_showing_brings_it_in_and_suits_break_a_tie(game, showing, seat):
    down = ["9s 9h", "8s 8h", "7s 7h"]
    assert dealt(game, [f"{two} {up}" for two, up in zip(down, showing.split(), strict=True)]).actor == seat


@pytest.mark.parametrize("game", ["stud", "stud8", "razz"])
def test_no_seat_is_shown_to_have_the_button(game):
    round = dealt(game, HANDS)
    assert [seen(round, viewer).button for viewer in (None, 0)] == [None, None]
    assert hand_of(seen(round, 0)).positions == round.positions


def test_the_bring_in_must_post_or_complete():
    round = dealt("stud", HANDS)
    assert (offered(round), GAMES["stud"].harmless(round, 1)) == ({"bringin": 3, "bet": 10}, "bringin")
    assert [option.text for option in seen(round, 1).options] == ["Bring in 3", "Complete"]
    assert seen(round, 0).ahead == ()
    for move in ("fold", "check"):
        with pytest.raises(IllegalMoveError):
            after(round, move)


def test_if_all_only_call_the_bring_in_the_round_ends():
    round = after(dealt("stud", HANDS), "bring in 3", "call", "call")
    assert (round.phase, round.pot) == ("fourth", 12 * CHIP)


def test_completing_is_the_first_of_four_bets():
    round = after(dealt("stud", HANDS), "bringin")
    assert offered(round) == {"call": 3, "raise": 10, "fold": None}
    round = after(round, "complete", "call")
    assert seen(round).events[-2].text == "Seat 2 completes to 10."
    assert offered(round) == {"call": 7, "raise": 20, "fold": None}
    assert offered(after(round, "raise", "raise", "raise")) == {"call": 20, "fold": None}


def test_the_bet_doubles_from_the_fifth_card():
    round = dealt("stud", HANDS)
    streets = ("fourth", "fifth", "sixth", "seventh")
    assert [offered(called_down(round, until))["bet"] for until in streets] == [10, 20, 20, 20]


def test_the_bring_in_passes_on_from_a_seat_that_is_all_in_for_the_ante():
    assert dealt("stud", HANDS, stacks=[100, 1, 100]).actor == 2


def test_a_short_bring_in_is_called_in_full():
    round = dealt("stud", HANDS, stacks=[100, 2, 100])
    assert offered(round) == {"bringin": 1}
    assert offered(after(round, "bringin"))["call"] == 3


@pytest.mark.parametrize(("stack", "next_total", "reopened"), [(5, 10, False), (7, 16, True)])
def test_a_short_all_in_completes_only_if_it_is_half_a_bet(stack, next_total, reopened):
    round = after(dealt("stud", HANDS, stacks=[100, 100, stack]), "bringin", "allin")
    assert offered(round)["raise"] == next_total
    assert ("raise" in offered(after(round, "call"))) == reopened


@pytest.mark.parametrize(
    ("game", "fourth", "stacks", "seat"),
    [
        ("stud", "Ad 2c Kd", None, 1),  # a pair beats an ace
        ("stud", "5d 3c 9s", None, 0),  # of two equal hands, the earlier
        ("stud", "Ad 2c Kd", [100, 4, 100], 2),  # the best is all-in
        ("razz", "Ad 2c Kd", None, 0),
    ],
)
def test_later_rounds_start_with_the_best_cards_showing(game, fourth, stacks, seat):
    assert called_down(dealt(game, HANDS, fourth, stacks), until="fourth").actor == seat


def test_four_cards_showing_make_no_straight_or_flush():
    round = dealt("stud", ["2c 2d 9h", "3c 3d As"], "Th 4c Jh 6d Qh 8s")
    assert called_down(round, until="sixth").actor == 1


def test_a_view_says_which_cards_are_up_and_hides_the_rest():
    round = called_down(dealt("stud", HANDS[:2], "3c 4c 5c 6c 8c 9c Tc Jc"), until="seventh")
    own, other = (seat.hands[0] for seat in seen(round, 0).seats)
    assert (own.cards, own.up) == (("As", "Ks", "9d", "3c", "5c", "8c", "Tc"), ("9d", "3c", "5c", "8c"))
    assert (other.cards, other.up) == (("??", "??", "2d", "4c", "6c", "9c", "??"), ("2d", "4c", "6c", "9c"))


def test_a_history_keeps_the_up_cards_of_a_hand_that_folded():
    round = after(dealt("stud", HANDS), "bringin", "fold")
    assert hand_of(seen(round, 0)).cards == ("AsKs9d", "????2d", "????5s")


def eight_seats():
    return dealt("stud", [" ".join(DECK[seat:24:8]) for seat in range(8)])


def test_eight_who_all_stay_share_the_last_card():
    round = called_down(eight_seats())
    view = seen(round, 3)
    assert (view.board, view.board_size, len(view.mine.hands[0].cards)) == ((DECK[48],), 1, 6)
    assert sum(round.stacks) == 800 * CHIP
    assert hand_of(view).replay().steps == round.steps


def test_the_shared_card_plays_in_every_hand():
    hands = [f"{rank}s {rank}h {rank}d" for rank in "2345678"]
    later = "9s 9h 9d Ts Th Td Js Qc  Jh Jd Qs Qh Qd Ks Kh Jc  Kd As Ah Ad 2c 3c 4c 5c  Tc"
    round = called_down(dealt("stud", [*hands, "Ac Kc 9c"], later))
    assert (round.pots[0].winners, seen(round).pots[0].why) == ((7,), "Royal flush")


@pytest.mark.parametrize(("folds_on", "shared"), [("third", 0), ("sixth", 1)])
def test_each_gets_a_last_card_whenever_the_deck_has_enough(folds_on, shared):
    round = called_down(eight_seats(), until=folds_on)
    round = called_down(after(round, round.legal.verbs[0], "fold"))
    assert len(round.board) == shared


def test_an_all_in_is_dealt_out_before_the_hands_are_shown():
    round = after(dealt("razz", HANDS[:2], stacks=[11, 11]), "allin", "call")
    assert [len(cards) for cards in round.shown.values()] == [7, 7]


@pytest.mark.parametrize("given", [{"bring_in": 10}, {"big_blind": 10}, {"bomb_pot": 10}])
def test_stakes_that_stud_cannot_have_are_refused(given):
    with pytest.raises(RulesError):
        GAMES["stud"].read_rules(given)

import random
import re
from decimal import Decimal

import pytest

from feltwork.cards import DECK, card_name
from feltwork.chips import CHIP
from feltwork.errors import IllegalMoveError, RecordError, RulesError, UnreadableError
from feltwork.games import RandomChance, Record, replay
from feltwork.games.draw import DRAW
from feltwork.protocol import encode
from tests.support.hands import played, seen_by

JACKS_UP, ACES, NINES = "2d Js As 2c Jh", "Ah Ad 8c 6s 3d", "9s 9h Kc 5d 4c"
TO_THE_DRAW = ("0 check", "1 check")
CHECKED_DOWN = (*TO_THE_DRAW, "0 pat", "1 pat", *TO_THE_DRAW)
CHANCE = RandomChance(1)


def texts(view, kind):
    return [event.text for event in view.events if event.kind == kind]


def test_a_player_sees_their_own_cards_sorted_and_named_and_the_others_face_down():
    mine, theirs = seen_by(played([JACKS_UP, ACES]), 0).seats
    assert (mine.hands[0].cards, mine.hands[0].text) == (
        ("Js", "Jh", "2d", "2c", "As"),
        "Two pair, jacks and twos",
    )
    assert (theirs.hands[0].cards, theirs.hands[0].text) == (("??",) * 5, "")


def test_a_folded_hand_stays_visible_to_its_owner_alone():
    round = played([JACKS_UP, ACES, NINES], "0 fold")
    assert seen_by(round, 0).seats[0].hands[0].text == "Two pair, jacks and twos"
    assert (seen_by(round, 1).seats[0].hands, seen_by(round, 1).seats[0].status) == ((), "Folded")


def test_how_many_cards_were_drawn_is_public_but_not_which():
    round = played([JACKS_UP, ACES], *TO_THE_DRAW, "0 discard As", draws="Jd")
    assert texts(seen_by(round, 0), "discard") == [
        "You discard ace of spades, and draw jack of diamonds: a full house, jacks over twos."
    ]
    other = seen_by(round, 1)
    assert (other.events[-1].text, other.events[-1].cards) == ("Ada draws 1 card.", ("??",))
    assert (other.seats[0].drew, other.seats[0].status) == (1, "Drew 1")


@pytest.mark.parametrize(
    ("actions", "stacks", "sizes"),
    [
        ((), None, {"Min": 10, "All-in": 995}),
        (("0 bet 25",), None, {"Min": 50, "Half pot": 55, "Pot": 85, "All-in": 995}),
        (("0 bet 25",), [1000, 60], {"Min": 50, "All-in": 55}),
        ((), [8, 1000], {"All-in": 3}),
    ],
)
def test_bet_buttons_are_legal_and_distinct(actions, stacks, sizes):
    round = played([JACKS_UP, ACES], *actions, stacks=stacks)
    assert {size.text: size.amount for size in DRAW.options(round, round.actor)[1].sizes} == sizes


def test_folding_asks_first_only_when_a_check_is_free():
    assert "free" in seen_by(played([JACKS_UP, ACES]), 0).option("fold").confirm
    facing_a_bet = seen_by(played([JACKS_UP, ACES], "0 bet 20"), 1)
    assert (facing_a_bet.option("fold").confirm, facing_a_bet.option("call").text) == ("", "Call 20")


def test_the_showdown_says_who_won_each_pot_and_why():
    actions = ("0 allin", "1 raise 100", "2 call", "0 pat", "1 pat", "2 pat", "1 check", "2 check")
    view = seen_by(played([JACKS_UP, ACES, NINES], *actions, stacks=[50, 500, 500]), 1)
    assert [(pot.text, pot.amount, pot.seats, pot.winners) for pot in view.pots] == [
        ("Main pot", 150, (0, 1, 2), (0,)),
        ("Side pot 1", 110, (1, 2), (1,)),
    ]
    assert texts(view, "bet") == ["Ada bets 45 and is all-in."]
    assert texts(view, "win") == [
        "Ada wins 150 from the main pot with two pair, jacks and twos.",
        "You win 110 from side pot 1 with a pair of aces.",
    ]
    assert view.summary.endswith("You are up 5.")
    assert [(seat.outcome, seat.net) for seat in view.seats] == [("win", 100), ("win", 5), ("lose", -105)]


def test_a_close_showdown_names_the_card_that_decided_it():
    view = seen_by(played(["9d 9c Qc 5s 4d", NINES], *CHECKED_DOWN), None)
    assert view.summary == "Bob wins 10 with a pair of nines: the king beats the queen."


def test_a_beaten_hand_stays_unseen_until_its_owner_shows_it():
    round = played([JACKS_UP, ACES], *CHECKED_DOWN)
    assert seen_by(round, 0).seats[1].hands[0].cards == ("??",) * 5
    assert [[option.verb for option in DRAW.options(round, seat)] for seat in (0, 1)] == [[], ["show"]]
    after = DRAW.apply(round, 1, "show", CHANCE)
    assert seen_by(after, 0).seats[1].hands[0].text == "Pair of aces"
    assert (after.stacks, DRAW.options(after, 1)) == (round.stacks, ())


def test_no_view_holds_a_card_that_its_viewer_was_not_dealt_or_shown():
    luck = random.Random(1)
    for _ in range(25):
        round = DRAW.start(DRAW.read_rules({}), [luck.choice([20, 1000]) * CHIP for _ in range(3)], CHANCE)
        while not round.over:
            verb = luck.choice([o.verb for o in DRAW.options(round, round.actor) if not o.takes_amount])
            thrown = round.holdings[round.actor].cards[:2] if verb == "discard" else ()
            round = DRAW.apply(round, round.actor, " ".join((verb, *thrown)), CHANCE)
            for viewer in (0, 1, 2, None):
                sent, own = encode(seen_by(round, viewer)).decode(), round.holdings.get(viewer)
                known = set().union(*round.shown.values(), *((own.cards, own.thrown) if own else ()))
                assert {card for card in DECK if f'"{card}"' in sent or card_name(card) in sent} == known
        assert replay(DRAW.record(round)).round.stacks == round.stacks


def test_the_first_seat_moves_on_past_empty_and_broke_seats():
    round, firsts = played([JACKS_UP, ACES]), []
    for stacks in ([CHIP, None, 0, CHIP, CHIP],) * 2 + ([CHIP, CHIP],) * 2:
        round = DRAW.start(DRAW.read_rules({}), stacks, CHANCE, round)
        firsts.append(round.first)
    assert firsts == [3, 4, 0, 1]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("R to 1,000", "raise 1000"), ("All in", "raise 1995"), ("Call 20", "call"), (" f ", "fold")],
)
def test_moves_are_read_as_people_type_them(typed, meant):
    round = played([JACKS_UP, ACES], "0 bet 20", stacks=[2000, 2000])
    assert DRAW.apply(round, 1, typed, CHANCE).actions[-1] == f"1 {meant}"


@pytest.mark.parametrize(
    ("before", "action", "error", "message"),
    [
        ((), "bet 2000", IllegalMoveError, "Bet between 10 and 995."),
        ((), "bet 10.5", IllegalMoveError, "whole chips"),
        ((), "dance", UnreadableError, "You can check, bet, allin or fold."),
        (("0 bet 20",), "check", IllegalMoveError, "it costs 20 to stay in"),
        (("0 bet 20",), "call 10", UnreadableError, "Say just: call"),
        (TO_THE_DRAW, "discard", UnreadableError, "say pat"),
        (TO_THE_DRAW, "discard Ah", IllegalMoveError, "only your own cards"),
        (TO_THE_DRAW, "discard Js Jh 2d 2c", IllegalMoveError, "3 cards at most"),
    ],
)
def test_a_refusal_names_the_cause_and_the_cure(before, action, error, message):
    round = played([JACKS_UP, ACES], *before)
    with pytest.raises(error, match=re.escape(message)):
        DRAW.apply(round, round.actor, action, CHANCE)


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"first": None}, RecordError, "no first seat"),
        ({"first": 2}, RecordError, "no first seat"),
        ({"deck": "As As"}, RecordError, "As twice"),
        ({"deck": "As Ks"}, RecordError, "runs out"),
        ({"stacks": (Decimal("10.5"), Decimal(10))}, RecordError, "whole chips"),
        ({"stacks": (Decimal(0), Decimal(10))}, RecordError, "two seats"),
        ({"stacks": (Decimal(10),)}, RulesError, "1 seat"),
        ({"rules": {"ante": 0.005}}, RulesError, "two decimals"),
    ],
)
def test_a_malformed_record_is_refused(change, error, message):
    fields = {"game": "draw", "stacks": (Decimal(10),) * 2, "first": 0, "deck": " ".join(DECK)}
    with pytest.raises(error, match=message):
        replay(Record(**fields | change))


def test_the_amount_to_call_is_known_before_ones_turn_and_is_nothing_once_out_of_the_hand():
    def to_call(*actions):
        round = played([JACKS_UP, ACES, NINES], *actions)
        return [seen_by(round, viewer).to_call for viewer in (0, 1, 2, None)]

    assert to_call("0 bet 20") == [0, 20, 20, 0]
    assert to_call("0 bet 20", "1 raise 50") == [30, 0, 50, 0]
    assert to_call("0 bet 20", "1 fold") == [0, 0, 20, 0]
    assert to_call("0 bet 20", "1 fold", "2 fold") == to_call("0 bet 20", "1 call", "2 call") == [0] * 4

"""Games with several draws, and a deck that runs out."""

import pytest
from msgspec.structs import replace

from feltwork.cards import DECK
from feltwork.errors import RecordError
from feltwork.games import GAMES, replay
from feltwork.games.hand_history import hand_of
from tests.support.poker_hands import after, called_down, dealt, seen


def changing_every_card(seed):
    """Each draw of six players who keep nothing: the round before it, and after."""
    round = dealt("tripledraw", [" ".join(DECK[seat:30:6]) for seat in range(6)])
    for _ in range(18):
        before = called_down(round, until="draw")
        round = after(before, f"discard {' '.join(before.holdings[before.actor].cards)}", seed=seed)
        yield before, round


@pytest.mark.parametrize("seed", range(5))
def test_discards_come_again_only_when_the_deck_is_out_and_never_to_the_player_who_just_threw_them(seed):
    for before, round in changing_every_card(seed):
        held = [card for holding in round.holdings.values() for card in holding.cards]
        assert len(set(held)) == 30
        assert set(round.holdings[before.actor].cards).isdisjoint(before.holdings[before.actor].cards)
    assert sorted(round.deck[:52]) == sorted(DECK)
    assert sum(step.kind == "reshuffle" for step in round.steps) == 4


def test_a_discard_waits_for_the_next_shuffle():
    for before, round in changing_every_card(1):
        if round.steps[len(before.steps)].kind != "reshuffle":
            assert set(round.holdings[before.actor].cards).isdisjoint(before.muck)


def test_a_hand_whose_deck_ran_out_plays_again_from_its_record_and_from_each_history():
    *_, (_, round) = changing_every_card(1)
    round = called_down(round)
    assert replay(GAMES["tripledraw"].record(round)).round == round
    for viewer in (None, 0, 5):
        hand = hand_of(seen(round, viewer))
        assert hand.view(hand.replay()) == seen(round, viewer)


def test_a_record_cannot_deal_a_card_that_is_in_a_hand():
    *_, (_, round) = changing_every_card(1)
    record, held = GAMES["tripledraw"].record(round), round.holdings[0].cards[0]
    with pytest.raises(RecordError, match="holds it"):
        replay(replace(record, deck=record.deck[:-2] + held))


def test_players_who_are_all_in_still_draw_three_times():
    round = after(dealt("badugi", ["As 2h 3d Kd", "4s 5h 6d 7c"], "Ks Qd 9c", [10, 10]), "call")
    round = after(round, "discard Kd", "pat", "discard Ks", "pat", "discard Qd")
    assert [seat.status for seat in seen(round).seats] == ["All-in, drew 1-1-1", "All-in, stood pat"]
    assert after(round, "pat").stacks == (0, 2000)


def test_the_lower_card_is_named_when_two_lows_have_one_name():
    round = called_down(dealt("deuce", ["8s 6h 5d 3c 2c", "8h 6d 4s 3d 2d"]))
    assert seen(round).pots[0].why == "Eight-six low: the four is lower than the five"

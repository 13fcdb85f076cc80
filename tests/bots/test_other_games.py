"""`easy` and `solid` at the stud, split-pot and lowball games, and with two boards."""

import pytest

from feltwork import bots
from feltwork.bots.arena import Entrant, scores
from feltwork.bots.players import poker_players
from feltwork.bots.poker.prospects import Seen, share_of_first
from feltwork.games import GAMES, RandomChance
from feltwork.games.poker.variants import MORE_GAMES
from feltwork.odds import equity
from tests.support.poker_hands import after, called_down, dealt, seen


def moves(round, level="solid"):
    return {bots.choose(seen(round, round.actor), level, RandomChance(seed)) for seed in range(4)}


def share(round, seat=0):
    view = seen(round, seat)
    players = sorted(round.players.values(), key=lambda player: player.seat != seat)
    known = [Seen(view.seats[one.seat].hands[0].cards, one.drew) for one in players if not one.folded]
    return sum([share_of_first(view, known, seed) for seed in range(4)]) / 4


@pytest.mark.parametrize("variant", MORE_GAMES, ids=lambda variant: variant.name)
def test_solid_wins_from_a_caller_and_a_random_player(variant):
    players = poker_players(variant.name)
    for rival in ("caller", "random"):
        entrants = [Entrant(name, players[name]) for name in ("solid", rival)]
        *_, score = scores(entrants, 50, seed=1, game=GAMES[variant.name])
        assert score.won > 0, rival


@pytest.mark.parametrize(
    ("game", "cards", "thrown"),
    [
        ("badugi", "Ks Qh Jd Tc", ""),
        ("badugi", "Ks 3h 2d Ac", ""),
        ("badugi", "As Ah 2s 3d", "As"),
        ("badugi", "As 2h 7h Kd", "7h Kd"),
        ("tripledraw", "7s 6h 5d 4c 2s", ""),
        ("tripledraw", "8s 7h 6d 5c 2s", ""),
        ("tripledraw", "7s 6h 5d 4c 3s", "6h"),
        ("tripledraw", "Js 7h 4d 3c 2s", "Js"),
        ("tripledraw", "As Kh 7d 3c 2s", "As Kh"),
        ("deuce", "Js 7h 4d 3c 2s", ""),
        ("deuce", "Ks 9h 4d 3c 2s", "Ks"),
    ],
)
@pytest.mark.parametrize("level", ["easy", "solid"])
def test_a_made_low_is_kept_and_a_draw_keeps_its_good_cards(game, cards, thrown, level):
    rival = " ".join(["9s", "9d", "9c", "Qs", "Qd"][: len(cards.split())])
    (move,) = moves(called_down(dealt(game, [cards, rival]), until="draw"), level)
    assert set(move.split()) == ({"discard", *thrown.split()} if thrown else {"pat"})


def test_a_jack_is_broken_against_a_pat_hand_and_kept_against_a_draw():
    round = called_down(dealt("deuce", ["8s 6s 5h 4h 2d", "Js 7h 4d 3c 2s"]), until="draw")
    assert moves(after(round, "pat")) == {"discard Js"}
    assert moves(after(round, "discard 8s")) == {"pat"}


def test_a_hand_is_worth_less_the_fewer_cards_its_rival_took():
    round = after(called_down(dealt("deuce", ["Ts 8h 6d 3c 2s", "Ks Kh Qd 4c 2d"]), until="draw"), "pat")
    pat, one, three = [share(after(round, move)) for move in ("pat", "discard Ks", "discard Ks Kh Qd")]
    assert pat < 0.5 < one < three


@pytest.mark.parametrize("level", ["easy", "solid"])
def test_a_pair_of_kings_showing_folds_at_razz(level):
    round = called_down(dealt("razz", ["As 2s Ks", "Qd Qc 3h"], "Kh 4d 9c 6h"), until="fifth")
    assert moves(after(round, "bet"), level) == {"fold"}


def test_a_flush_draw_is_worth_less_when_its_suit_was_folded():
    def with_folded(suit):
        others = [f"{rank}d {rank}c {rank}{suit}" for rank in "3456"]
        round = dealt("stud", ["2s 7s 9s", "Kd Qc Ah", *others], "Js Ad")
        round = after(round, "bringin", "fold", "fold", "fold", "call", "raise", "fold", "call")
        return share(round)

    assert with_folded("s") < with_folded("h") - 0.08


def test_both_halves_of_a_split_pot_count():
    round = called_down(dealt("omaha8", ["As 2s Jd Td", "9h 9c Qh Qc"], "3c 6h 8d Ks Kh"), until="river")
    truth = equity(["As2sJdTd", "random"], "3c6h8dKsKh", game="omaha8", deals=4000, seed=1)
    assert truth.low[0] > 0.4
    assert share(round) == pytest.approx(truth.equity[0], abs=0.05)
    assert "fold" not in moves(after(round, "check", "bet 10"))


def test_both_boards_of_a_bomb_pot_count():
    round = dealt("holdem", ["7s 2h", "Ad Kd"], "Qs Jh Td 7h 7d 2c", bomb_pot=20, boards=2)
    assert share(round) > 0.5
    assert "fold" not in moves(after(round, "check", "bet 20"))

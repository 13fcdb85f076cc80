from collections import Counter, deque

import pytest

from benchmarks.opponent import named
from feltwork.bots import choose
from feltwork.bots.arena import Entrant, scores
from feltwork.bots.players import poker_players
from feltwork.cards import DECK
from feltwork.games import RandomChance
from feltwork.games.hand_history import hand_of
from feltwork.strategy.draw.planned import follow, planned_bets, planned_draws
from feltwork.strategy.draw.strategy_file import read_strategy
from feltwork.strategy.poker.replay import Replay
from tests.support.hands import played, seen_by

NOTHING, KINGS, THREE_ACES, FULL_HOUSE = (
    "Js 9h 6d 4c 2s",
    "Ks Kh 9c 5d 3c",
    "As Ah Ac Qd 3h",
    "As Ah Ad 8s 8h",
)
OTHER = "Tc Td 6h 5s 2h"


def verbs(round, times=300):
    view, chance = seen_by(round, round.actor), RandomChance(1)
    return Counter(choose(view, "expert", chance).split()[0] for _ in range(times))


@pytest.mark.parametrize(
    ("names", "hands"),
    [(("expert", "raiser"), 3000), (("solid", "easy"), 2000)],
)
def test_the_stronger_player_wins_by_more_than_three_standard_errors(names, hands):
    score = deque(scores(named(*names), hands, seed=1), maxlen=1)[0]
    assert score.won > 3 * score.standard_error


def test_heads_up_nearly_every_move_comes_from_the_solved_strategy():
    sources = Counter()

    def watched(view, chance):
        planned = planned_draws if view.phase == "draw" else planned_bets
        sources[bool(planned(Replay(hand_of(view))))] += 1
        return poker_players("draw")["expert"](view, chance)

    deque(scores([Entrant("expert", watched), *named("solid")], 400, seed=1))
    assert sources[True] > 0.97 * sources.total()


def test_the_expert_sometimes_bluffs_with_nothing():
    actions = ("0 check", "1 check", "0 discard 6h 5s 2h", "1 discard 6d 4c 2s", "0 check")
    moves = verbs(played([OTHER, NOTHING], *actions, draws="Ac Kd 8d 7h 4d 3s"))
    assert moves["bet"] > 0


def test_the_expert_reads_how_many_cards_were_drawn():
    def raises_after(draw):
        actions = ("0 bet 10", "1 call", f"0 {draw}", "1 discard Qd 3h", "0 bet 22")
        return verbs(played([OTHER, THREE_ACES], *actions, draws="2c 4d 9s Jd 7c"))["raise"]

    assert raises_after("pat") < 100 < 250 < raises_after("discard 6h 5s 2h")


@pytest.mark.parametrize("stack", [1000, 1_000_000])
def test_the_expert_calls_a_huge_all_in_only_with_a_huge_hand(stack):
    for hand, verb in ((KINGS, "fold"), (FULL_HOUSE, "call")):
        assert set(verbs(played([OTHER, hand], "0 allin", stacks=[stack] * 2), 30)) == {verb}


def test_a_bet_between_two_sizes_is_read_as_either_with_pseudo_harmonic_odds():
    chance, plan, read_as = RandomChance(1), read_strategy().nearest_plan(200, 3), Counter()
    for _ in range(300):
        deck = chance.shuffled(DECK)
        view = seen_by(played([" ".join(deck[:5]), " ".join(deck[5:10])], "0 bet 40"), 1)
        node, again = (follow(Replay(hand_of(view)), plan) for _ in range(2))
        assert node == again
        read_as[node.owed / 2] += 1
    # Four pots lie between 2.5 and 8: (8 - 4)(1 + 2.5) / ((8 - 2.5)(1 + 4)) = 0.51.
    assert set(read_as) == {2.5, 8.0}
    assert read_as[2.5] / 300 == pytest.approx(0.51, abs=0.09)


@pytest.mark.parametrize(
    ("actions", "verb"),
    [
        (("0 check", "1 check"), "bet"),
        (("0 bet 10", "1 fold"), "call"),
        (("0 bet 30", "1 raise 120"), "fold"),
    ],
)
def test_among_several_players_a_pair_of_aces_is_worth_less_as_the_betting_grows(actions, verb):
    assert set(verbs(played([OTHER, NOTHING, "As Ah 8c 7d 3d"], *actions), 5)) == {verb}

"""Plays the simulator's shoes through the real engine, and compares every round."""

import math
from collections import Counter
from fractions import Fraction
from functools import cache

from feltwork.cards import DECK
from feltwork.chips import CHIP
from feltwork.games.blackjack import BLACKJACK
from feltwork.games.blackjack.hands import POINTS
from feltwork.games.blackjack.moves import legal_verbs
from feltwork.games.blackjack.shoe import cards_in
from feltwork.odds.blackjack.simulation.playing import play_rounds
from feltwork.odds.blackjack.simulation.setting_up import new_game, new_shoes, new_tallies
from feltwork.strategy.blackjack.counting import MAX_COUNT
from feltwork.strategy.blackjack.indices import chart_at

STACK = 100 * CHIP


class BorrowedChance:
    """Gives the engine the simulator's order of cards, once that is seen to be the very same pile."""

    def __init__(self, points):
        self.points, self.coins, self.piles, self.tosses = points, 0, 0, 0

    def shuffled(self, cards):
        order, self.points = self.points[: len(cards)], self.points[len(cards) :]
        assert sorted(order) == sorted(POINTS[card] for card in cards)
        by_points = {points: [card for card in cards if POINTS[card] == points] for points in set(order)}
        self.piles += 1
        return [by_points[points].pop() for points in order]

    def below(self, bound):
        self.coins, coin = divmod(self.coins, bound)
        self.tosses += 1
        return coin


def simulated_shoes(games, rounds, seed):
    """Each shoe's final order, with the coins, last card and tallies of each of its rounds."""
    shoes, played = new_shoes(seed, 0)[:1], []
    for number in range(rounds):
        coins, tallies = int(shoes[0]["coins"]), new_tallies()
        play_rounds(games, shoes, tallies, 1)
        played.append((coins, int(shoes[0]["dealt"]), tallies))
        if shoes[0]["spent"] or number == rounds - 1:
            yield shoes[0]["cards"].tolist(), played
            played = []


def true_count(rules, counting, seen):
    if not counting:
        return 0
    unseen = Counter(DECK * rules.decks) - Counter(seen)
    tags = [Fraction(str(tag)) for tag in counting.tags]
    running = -sum(tags[POINTS[card] - 1] * copies for card, copies in unseen.items())
    return max(-MAX_COUNT, min(MAX_COUNT, math.floor(running * 52 / unseen.total())))


def count_in_play(round, counting):
    if round.shoe.refilled or not (round.shoe.undealt or round.hole):
        return 0
    seen = Counter(cards_in(round.shoe.discards + round.shoe.on_table)) - Counter([round.hole])
    return true_count(round.rules, counting, seen.elements())


def engine_move(round, seat, chart_for, counting):
    if round.phase == "bet":
        return "bet 1"
    if round.phase != "insurance":
        chart = chart_for(count_in_play(round, counting) if counting and counting.indices else None)
        hand = round.hands[seat][round.active if round.phase == "play" else 0]
        return chart.move(hand.cards, round.dealer, legal_verbs(round, seat))
    if not counting or counting.insurance_index() is None:
        return "decline"
    face_up = [*round.dealer, *(card for (hand,) in round.hands for card in hand.cards)]
    # With nothing left to deal, the next card will come from the discards.
    earlier = cards_in(round.shoe.discards) if round.shoe.undealt or round.hole else ()
    count = true_count(round.rules, counting, [*earlier, *face_up])
    return "insure" if count >= counting.insurance_index() else "decline"


def engine_nets(round):
    if round.rules.betting:
        return [stack - STACK for stack in round.stacks]
    worth = {"blackjack": CHIP, "win": CHIP, "push": 0, "lose": -CHIP, "bust": -CHIP}
    return [worth[outcome] for (outcome,) in BLACKJACK.findings(round)["outcomes"]]


def compare(rules, chart, seats=1, counting=None, rounds=300, seed=1):
    """Returns how often each rare thing happened, so that a test can insist on having met it."""
    met, round = Counter(), None
    chart_for = cache(lambda count: chart if count is None else chart_at(chart, counting.indices, count))
    for order, played in simulated_shoes(new_game(rules, chart, seats, counting), rounds, seed):
        chance, seen = BorrowedChance(order), []
        for coins, end, tallies in played:
            chance.coins = coins
            round = BLACKJACK.start(rules, (STACK,) * seats, chance, round)
            while round.to_act:
                seat = round.to_act[0]
                met["insurance with no card left"] += round.phase == "insurance" and not round.shoe.undealt
                round = BLACKJACK.apply(round, seat, engine_move(round, seat, chart_for, counting), chance)
            dealt, nets = cards_in(round.shoe.on_table), engine_nets(round)
            assert [POINTS[card] for card in dealt] == order[len(seen) : end], round
            expected = (1, sum(nets), sum(net**2 for net in nets), sum(nets) ** 2)
            assert tallies[MAX_COUNT + true_count(rules, counting, seen)].item() == expected, round
            assert tallies["rounds"].sum() == 1
            seen += dealt
            met.update(step.kind for step in round.steps)
            met.update(f"{len(hands)} hands" for hands in round.hands)
        met.update({f"{chance.piles} piles": 1, "toss": chance.tosses})
    return met

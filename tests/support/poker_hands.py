"""Hands of any poker game: scripted ones, and random ones."""

import random

from feltwork.chips import CHIP, parse_chips
from feltwork.games import GAMES, RandomChance
from feltwork.games.narration import seat_names
from tests.support.players import random_action


def dealt(name, hands, later="", stacks=None, **rules):
    """Seat 0 is first. `hands` are each seat's first cards, and `later` all that follow, in order."""
    game = GAMES[name]
    top = [card for cards in zip(*map(str.split, hands), strict=True) for card in cards] + later.split()
    deck = top + [card for card in game.variant.deck if card not in top]
    stacks = [parse_chips(str(stack)) for stack in stacks or [100] * len(hands)]
    return game.deal(game.read_rules(rules, len(hands)), stacks, 0, deck)


def after(round, *moves, seed=1):
    """Each move is the actor's."""
    chance = RandomChance(seed)
    for move in moves:
        round = GAMES[round.variant.name].apply(round, round.actor, move, chance)
    return round


def called_down(round, until="over"):
    """Nobody bets, folds or changes a card."""
    while round.phase != until:
        round = after(round, next(v for v in round.legal.verbs if v in ("bringin", "call", "check", "pat")))
    return round


def seen(round, viewer=None):
    return GAMES[round.variant.name].view(round, viewer, seat_names(len(round.stacks)))


def random_hands(name, count, sizes=(15, 40, 100, 333, 1000), afterwards=False, **given):
    """At tables of any size, in which seat 1 is empty."""
    game, luck = GAMES[name], random.Random(f"{name} {given}")
    chance, rules = RandomChance(luck.getrandbits(32)), game.read_rules(given)
    for _ in range(count):
        stacks = [
            luck.choice(sizes) * CHIP for _ in range(min(luck.choice([2, 3, 4, 8]), game.max_seats(rules)))
        ]
        round = game.start(rules, [stacks[0], None, *stacks[1:]], chance)
        told = None
        while not round.over:
            told = game.tell(round, seat_names(len(round.stacks)), [round.actor], told)
            round = game.apply(round, round.actor, random_action(told.view(round.actor), luck), chance)
        for seat in round.players if afterwards else ():
            if (options := game.options(round, seat)) and luck.random() < 0.3:
                option = luck.choice(options)
                round = game.apply(round, seat, f"{option.verb} {luck.choice(['', *option.cards])}", chance)
        yield round

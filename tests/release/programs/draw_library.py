import hashlib
import json
import random

import msgspec

from feltwork.cards import parse_cards
from feltwork.chips import CHIP
from feltwork.games import RandomChance, find_game, read_record, replay
from feltwork.games.draw import DRAW, Category, Rules, category, describe, read_rules, strength
from feltwork.protocol import encode

NAMES = ["North", "East", "South", "West", "Up"]


def fields(value, names):
    return [getattr(value, name) for name in names.split()]


def everything_in(view):
    return [
        fields(view, "game you phase prompt summary pot to_call rules"),
        [fields(option, "verb text key amount min max sizes") for option in view.options],
        [fields(pot, "text amount seats winners") for pot in view.pots],
        [fields(event, "kind text seat amount cards") for event in view.events],
        [
            fields(seat, "name stack status playing to_act bet staked first drew outcome net")
            for seat in view.seats
        ],
        [fields(hand, "cards text") for seat in view.seats for hand in seat.hands],
    ]


def any_move(view, whim):
    option = whim.choice([one for one in view.options if one.verb != "allin" or whim.random() < 0.3])
    if option.takes_amount:
        return f"{option.verb} {whim.choice([option.min, whim.choice(option.sizes).amount])}"
    if option.takes_cards:
        return " ".join(
            [option.verb, *whim.sample(view.mine.hands[0].cards, whim.randint(1, int(option.max)))]
        )
    return option.verb


for rules, seats in (
    (Rules(), 2),
    (read_rules({"ante": 0, "max_discards": 5}), 5),
    (Rules(max_discards=0), 4),
):
    chance, whim, digest, round = RandomChance(seed=7), random.Random(1), hashlib.sha256(), None
    for _ in range(150):
        stacks = [whim.choice([3, 14, 60, 1000]) * CHIP for _ in range(seats)]
        round = DRAW.start(rules, stacks, chance, round)
        while True:
            for viewer in (None, *range(seats)):
                digest.update(encode(everything_in(DRAW.view(round, viewer, NAMES[:seats]))))
            if round.over:
                break
            (seat,) = DRAW.to_act(round)
            round = DRAW.apply(round, seat, any_move(DRAW.view(round, seat, NAMES[:seats]), whim), chance)
    line = encode(DRAW.record(round))
    print(digest.hexdigest()[:16], json.loads(line), replay(read_record(line)).round.stacks == round.stacks)
    print(DRAW.house_rules(rules), DRAW.felt(rules), DRAW.findings(round), DRAW.least_stack(rules))
    print(msgspec.json.decode(msgspec.json.encode(round), type=DRAW.round_type) == round)

hand = strength(parse_cards("Jh Jc 2s 2d Ac"))
print(hand, category(hand) is Category.TWO_PAIR, describe(hand), find_game("draw") is DRAW)

"""Seeded random players, who also leave, return, time out and rebuy."""

import random
from decimal import Decimal

from feltwork.games import RandomChance
from feltwork.protocol.night import Level
from feltwork.table import deadlines
from tests.support.bench import Bench

NAMES = [f"P{number}" for number in range(11)]
GAMES = {"draw": 6, "holdem": 10, "omaha": 10}
LEVELS = tuple(Level(5 * 2**at, 10 * 2**at, at, hands=3, break_minutes=at % 2) for at in range(3))
LEVELS += (Level(50, 100, minutes=Decimal(1)), Level(200, 400, 20))


def evening(seed, **settings):
    luck = random.Random(seed)
    game = list(GAMES)[seed % 3]
    rules = {"small_blind": 5, "big_blind": 10, "limit": luck.choice(["no", "no", "pot", "fixed"])}
    rules |= {"straddle": luck.random() < 0.3} | ({} if game == "draw" else {"run_twice": True})
    seats = luck.randint(2, GAMES[game])
    bench = Bench(game, ["Ada"], rules=rules, seats=seats, stack=300, time_bank=10, **settings)
    bench.chance = RandomChance(seed)
    for name in NAMES[: luck.randint(1, seats - 1)]:
        bench.do(*(("Ada", "bot easy") if luck.random() < 0.15 else (name, "sit")))
    return luck, bench


def assert_books_balance(bench):
    view = bench.view(None)
    assert sum(line.net for line in view.table.ledger) == 0
    assert all(line.stack >= 0 for line in view.table.ledger)
    if view.running:
        seated = {seat.name: seat.stack + seat.staked for seat in view.seats if seat}
        assert seated.items() <= {line.name: line.stack for line in view.table.ledger}.items()


def assert_payments_square(table):
    nets = {line.name: line.net for line in table.ledger}
    for payment in table.settle:
        nets[payment.payer] += payment.amount
        nets[payment.to] -= payment.amount
    assert not any(nets.values())


def spelled(luck, view, option):
    if option.takes_amount:
        unit = view.table.unit
        least = int(option.min / unit)
        most = max(least, min(int(option.max / unit), 2000))
        return f"{option.verb} {unit * luck.randint(least, luck.choice([most, min(most, 3 * least)]))}"
    cards = view.mine.hands[0].cards if option.takes_cards else option.cards
    return f"{option.verb} {luck.choice(cards)}" if cards else option.verb


def step(luck, bench):
    """One thing that is on offer to someone, or that falls due. What is offered is never refused."""
    asked = [seat.name for seat in bench.view(None).seats if seat and seat.to_act and not seat.bot]
    chance, due = luck.random(), deadlines(bench.table)
    if asked and chance < 0.75 and not bench.table.paused:
        name, offered = asked[0], bench.view(asked[0]).options
    elif due and chance < 0.85:
        bench.let_fall_due(luck.choice(due).kind)
        return
    else:
        view = bench.view(name := luck.choice(["Ada", *NAMES]))
        hosting = ("pause", "resume", "stack", "endbreak", "remove", "admit", "bot")
        rare = [one for one in view.table.host_controls if one.verb.split()[0] in hosting]
        offered = [*view.options, *view.controls, *luck.sample(rare, bool(rare))]
        offered = [one for one in offered if not one.verb.startswith("split") or luck.random() < 0.3]
        offered = [one for one in view.table.host_controls if one.verb == "resume"] or offered
    if offered:
        bench.do(name, spelled(luck, bench.view(name), luck.choice(offered)))

"""Hands of six-handed hold'em in PokerStars text, about as long as real ones."""

import random
import re
from decimal import Decimal

from msgspec.structs import asdict

from feltwork.games import GAMES, RandomChance
from feltwork.history.formats import pokerstars
from feltwork.history.played_round import new_round
from feltwork.store.rounds import RoundRow
from tests.support.rounds import facts_of

_NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
_WEIGHTS = {"fold": 12, "call": 5, "raise": 2, "check": 8, "bet": 4}


def session(count):
    """Each is numbered 0, in dollars, and at a table that is not ours."""
    luck, chance, game = random.Random(1), RandomChance(1), GAMES["holdem"]
    rules = game.read_rules({"small_blind": 1, "big_blind": 2})
    for _ in range(count):
        stacks = [100 * luck.randrange(80, 400) for _ in _NAMES]
        round = game.start(rules, stacks, chance)
        while not round.over:
            options = [one for one in game.options(round, round.actor) if one.verb in _WEIGHTS]
            weights = [_WEIGHTS[one.verb] * (one.verb != "fold" or bool(round.legal.call)) for one in options]
            (option,) = luck.choices(options, weights)
            amount = min(option.min * 2, option.max) if option.takes_amount else ""
            round = game.apply(round, round.actor, f"{option.verb} {amount}", chance)
        new = new_round("", facts_of("holdem", round, _NAMES), at_own_table=False)
        yield _as_the_sites(pokerstars.write(RoundRow(**asdict(new), number=1)))


def _as_the_sites(text):
    heading, _, rest = text.partition("\n")
    heading = re.sub(r"#\d+:", "#0:", heading).replace("(1/2)", "($1/$2 USD)")
    rest = rest.replace("'Feltwork'", "'Vega'").replace(" (Play Money)", "")
    return heading + "\n" + re.sub(r"(?<![#\w])(?<!Seat )(?<!pot-)(\d+)(?![\w-])", r"$\1", rest)


def nets_in(text):
    """As a tracker adds them up."""
    nets, bets = {}, {}
    for line in text.partition("*** SUMMARY")[0].splitlines():
        if re.match(r"\*\*\* (?!HOLE|DEALING)|.*: (stands pat|discards)", line):
            bets = {}
        elif found := re.match(
            r"(.+): (posts [a-z ]+|brings in for|bets|calls|raises \S+ to) ([\d.]+)", line
        ):
            name, verb, amount = found.groups()
            paid = Decimal(amount) - bets.get(name, 0) * verb.startswith("raises")
            nets[name] = nets.get(name, 0) - paid
            bets[name] = bets.get(name, 0) + paid * (verb != "posts the ante")
        elif found := re.match(r"Uncalled bet \((.+)\) returned to (.+)", line):
            nets[found[2]] += Decimal(found[1])
        elif found := re.match(r"(.+) collected (\S+) from", line):
            nets[found[1]] = nets.get(found[1], 0) + Decimal(found[2])
    return {name: net for name, net in nets.items() if net}

from feltwork.chips import CHIP
from feltwork.games import RandomChance
from feltwork.games.blackjack import BLACKJACK, PRESETS, Decision, Result, Rules, play, read_rules


def strategy(decision: Decision):
    for move, wanted in (
        ("decline", True),
        ("split", decision.total == 16),
        ("double", decision.total == 11),
    ):
        if wanted and move in decision.moves:
            return move
    return "hit" if decision.total < 17 + decision.soft and "hit" in decision.moves else "stand"


for preset in ("casino", "friendly", "bank", "quick", "duel"):
    results: list[Result] = list(play(strategy, rounds=300, rules=preset, bet=10, seed=1))
    last = results[-1]
    print(preset, sum(result.net for result in results), last.outcomes, last.hands, last.dealer)

rules = read_rules({"preset": "casino", "decks": 2})
print(rules == Rules(decks=2), PRESETS["casino"] == Rules(), BLACKJACK.house_rules(rules)[0])
chance = RandomChance(seed=3)
round = BLACKJACK.apply(BLACKJACK.start(rules, [100 * CHIP], chance), 0, "bet 12.50", chance)
view = BLACKJACK.view(round, 0, ["North"])
print([event.text for event in view.events], [option.verb for option in view.options], round.stacks)

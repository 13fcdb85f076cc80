"""The blackjack engine's speed, through the library's own door."""

import time

from feltwork.games.blackjack import Decision, play

ROUNDS = 100_000


def strategy(decision: Decision) -> str:
    """Makes every kind of move about as often as sound play does."""
    weak_dealer = decision.dealer[0][0] in "23456"
    if "decline" in decision.moves:
        return "decline"
    if "split" in decision.moves and decision.cards[0][0] in "A8":
        return "split"
    if "double" in decision.moves and decision.total in (10, 11):
        return "double"
    return "hit" if decision.total < (12 if weak_dealer else 17) else "stand"


if __name__ == "__main__":
    began = time.process_time()
    played = sum(1 for _ in play(strategy, ROUNDS, "casino", seed=1))
    print(f"{played / (time.process_time() - began):,.0f} casino rounds per CPU-second (target: 25,000)")

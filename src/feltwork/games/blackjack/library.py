"""Plays a strategy function against the engine, round after round from one shoe."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from feltwork.cards import Card
from feltwork.chips import Amount, to_amount, to_chips
from feltwork.games.blackjack import dealing
from feltwork.games.blackjack.hands import Outcome, count, outcome
from feltwork.games.blackjack.moves import legal_verbs
from feltwork.games.blackjack.rules import Rules
from feltwork.games.blackjack.settings import read_rules
from feltwork.games.chance import RandomChance

# Enough for four doubled hands and insurance, so that no move is ever withheld.
_BETS_IN_HAND = 9


class Decision(Struct, frozen=True):
    """What a player sees when asked for a move."""

    cards: tuple[Card, ...]
    total: int
    soft: bool
    dealer: tuple[Card, ...]  # face up
    moves: tuple[str, ...]


class Result(Struct, frozen=True):
    net: Amount
    outcomes: tuple[Outcome, ...]  # one for each hand
    hands: tuple[tuple[Card, ...], ...]
    dealer: tuple[Card, ...]


def play(
    strategy: Callable[[Decision], str],
    rounds: int,
    rules: Rules | str = "casino",
    *,
    bet: Amount | int = 10,
    seed: int | None = None,
) -> Iterator[Result]:
    """Yield each round's result. The strategy returns one of the decision's `moves`."""
    rules = read_rules(rules) if isinstance(rules, str) else rules
    chance, stack, round = RandomChance(seed), _BETS_IN_HAND * to_chips(bet), None
    for _ in range(rounds):
        round = dealing.start(rules, (stack,), chance, round)
        if rules.betting:
            round = dealing.apply(round, 0, f"bet {bet}", chance)
        while round.to_act:
            cards = round.hands[0][round.active].cards
            decision = Decision(cards, *count(cards), round.dealer, legal_verbs(round, 0))
            round = dealing.apply(round, 0, strategy(decision), chance)
        yield Result(
            to_amount(round.stacks[0] - stack),
            tuple([outcome(rules, hand, round.dealer) for hand in round.hands[0]]),
            tuple([hand.cards for hand in round.hands[0]]),
            round.dealer,
        )

"""Plays a strategy function against the engine, round after round from one shoe."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from feltwork.cards import DECK, Card
from feltwork.chips import Amount, to_amount, to_chips
from feltwork.games.blackjack import dealing
from feltwork.games.blackjack.hands import Outcome, count, outcome
from feltwork.games.blackjack.moves import legal_verbs
from feltwork.games.blackjack.rules import Rules
from feltwork.games.blackjack.settings import read_rules
from feltwork.games.blackjack.shoe import cards_in, swept
from feltwork.games.blackjack.state import Round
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
    seen: tuple[Card, ...] = ()  # every card dealt face up since the shuffle, these among them
    unseen: int = 0  # how many are left, the hole card among them


class Wager(Struct, frozen=True):
    """What a player knows when asked for a bet."""

    seen: tuple[Card, ...]  # every card dealt since the shuffle
    unseen: int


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
    bet: Amount | int | Callable[[Wager], Amount | int] = 10,
    seed: int | None = None,
) -> Iterator[Result]:
    """Yield each round's result. The strategy returns one of the decision's `moves`.

    `bet` is an amount, or a function that gives one before each round.
    """
    rules = read_rules(rules) if isinstance(rules, str) else rules
    chance, size, round = RandomChance(seed), rules.decks * len(DECK), None
    discards: tuple[Card, ...] = ()
    for _ in range(rounds):
        discards = (
            discards + cards_in(round.shoe.on_table) if round and swept(round.shoe, rules).discards else ()
        )
        amount = bet(Wager(discards, size - len(discards))) if callable(bet) else bet
        stack = _BETS_IN_HAND * to_chips(amount)
        round = dealing.start(rules, (stack,), chance, round)
        if rules.betting:
            round = dealing.apply(round, 0, f"bet {amount}", chance)
        while round.to_act:
            cards, seen = round.hands[0][round.active].cards, _seen(round, discards)
            decision = Decision(
                cards, *count(cards), round.dealer, legal_verbs(round, 0), seen, size - len(seen)
            )
            round = dealing.apply(round, 0, strategy(decision), chance)
        yield Result(
            to_amount(round.stacks[0] - stack),
            tuple([outcome(rules, hand, round.dealer) for hand in round.hands[0]]),
            tuple([hand.cards for hand in round.hands[0]]),
            round.dealer,
        )


def _seen(round: Round, discards: tuple[Card, ...]) -> tuple[Card, ...]:
    dealt, hole_at = round.shoe.on_table, 2 * (round.rules.player_cards + 1)
    face_up = cards_in(dealt[:hole_at] + dealt[hole_at + 2 :] if round.hole else dealt)
    return face_up if round.shoe.refilled else discards + face_up

"""Plays a strategy function against the engine, round after round from one shoe."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from feltwork.cards import DECK, Card
from feltwork.chips import Amount, Chips, to_amount, to_chips
from feltwork.games.blackjack.dealing import Dealing, start
from feltwork.games.blackjack.hands import Outcome, count, outcome
from feltwork.games.blackjack.moves import legal_verbs, read_move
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
    unseen: int = 0  # how many cards are left, the hole card among them
    _seen: str = ""  # as a pile, so that a strategy which does not count pays nothing for it

    @property
    def seen(self) -> tuple[Card, ...]:
        """Every card dealt face up since the shuffle, this round's among them."""
        return cards_in(self._seen)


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
    stack, action = _staking(0 if callable(bet) else bet)
    for _ in range(rounds):
        if callable(bet):
            stack, action = _staking(bet(_wager(rules, round)))
        # Nobody else sees the round, so it is played in one copy and not made anew for each move.
        dealing = Dealing(round := start(rules, (stack,), chance, round), chance)
        if rules.betting:
            dealing.answer(0, *read_move(round, 0, action))
        while dealing.to_act:
            cards, seen = dealing.hands[0][dealing.active].cards, _face_up(dealing)
            moves = dealing.asked or legal_verbs(round, 0)  # without a bet, nothing is answered yet
            move = strategy(
                Decision(cards, *count(cards), dealing.dealer, moves, size - len(seen) // 2, seen)
            )
            dealing.answer(0, move if move in moves else read_move(dealing.finished(()), 0, move)[0])
        round = dealing.finished(())
        yield Result(
            to_amount(round.stacks[0] - stack),
            tuple([outcome(rules, hand, round.dealer) for hand in round.hands[0]]),
            tuple([hand.cards for hand in round.hands[0]]),
            round.dealer,
        )


def _staking(bet: Amount | int) -> tuple[Chips, str]:
    return _BETS_IN_HAND * to_chips(bet), f"bet {bet}"


def _wager(rules: Rules, previous: Round | None) -> Wager:
    seen = cards_in(swept(previous.shoe, rules).discards) if previous else ()
    return Wager(seen, rules.decks * len(DECK) - len(seen))


def _face_up(dealing: Dealing) -> str:
    dealt, hole_at = dealing.on_table, 2 * (dealing.rules.player_cards + 1)
    return dealing.discards + (dealt[:hole_at] + dealt[hole_at + 2 :] if dealing.hole else dealt)

"""Random heads-up hands of five-card draw: our engine against PokerKit, in one run."""

import random
import time
from collections.abc import Callable, Sequence

from pokerkit import Automation, BettingStructure, Deck, Mode, Opening, StandardHighHand, State, Street

from feltwork.chips import CHIP
from feltwork.games import RandomChance
from feltwork.games.draw import DRAW, Rules

TARGET = 3
_RULES, _CHANCE = Rules(), RandomChance(1)
_FOLDS, _RAISES = 0.15, 0.3


def pokerkit_hand(stacks: Sequence[int], automations: Sequence[Automation] = tuple(Automation)) -> State:
    """PokerKit has no such game of its own, so this builds one with the standard rules."""
    min_bet = _RULES.min_bet // CHIP
    streets = (
        Street(False, (False,) * 5, 0, False, Opening.POSITION, min_bet, None),
        Street(False, (), 0, True, Opening.POSITION, min_bet, None),
    )
    return State(
        automations=tuple(automations),
        deck=Deck.STANDARD,
        hand_types=(StandardHighHand,),
        streets=streets,
        betting_structure=BettingStructure.NO_LIMIT,
        ante_trimming_status=True,
        raw_antes=_RULES.ante // CHIP,
        raw_blinds_or_straddles=0,
        bring_in=0,
        raw_starting_stacks=stacks,
        player_count=len(stacks),
        mode=Mode.TOURNAMENT,
    )


def _play_theirs(luck: random.Random) -> int:
    state, moves = pokerkit_hand((1000, 1000)), 0
    while state.status:
        roll, moves = luck.random(), moves + 1
        if (seat := state.stand_patter_or_discarder_index) is not None:
            state.stand_pat_or_discard(luck.sample(state.hole_cards[seat], luck.randrange(4)))
        elif roll < _FOLDS and state.checking_or_calling_amount:
            state.fold()
        elif roll > 1 - _RAISES and state.can_complete_bet_or_raise_to():
            state.complete_bet_or_raise_to(state.min_completion_betting_or_raising_to_amount)
        else:
            state.check_or_call()
    return moves


def _play_ours(luck: random.Random) -> int:
    round = DRAW.start(_RULES, (1000 * CHIP, 1000 * CHIP), _CHANCE)
    while (seat := round.actor) is not None:
        roll, (stay, wager, *_) = luck.random(), DRAW.options(round, seat)
        if round.phase == "draw":
            thrown = luck.sample(round.holdings[seat].cards, luck.randrange(4))
            action = f"discard {' '.join(thrown)}" if thrown else "pat"
        elif roll < _FOLDS and stay.amount:
            action = "fold"
        elif roll > 1 - _RAISES and wager.takes_amount:
            action = f"{wager.verb} {wager.min}"
        else:
            action = stay.verb
        round = DRAW.apply(round, seat, action, _CHANCE)
    return len(round.actions)


def _rate(name: str, play: Callable[[random.Random], int], hands: int) -> float:
    luck, began = random.Random(1), time.process_time()
    moves = sum(play(luck) for _ in range(hands))
    rate = hands / (time.process_time() - began)
    print(f"{name}: {rate:,.0f} hands per CPU-second, {moves / hands:.1f} moves a hand")
    return rate


def main() -> None:
    ratio = _rate("Feltwork", _play_ours, 20_000) / _rate("PokerKit", _play_theirs, 3_000)
    print(f"Ratio: {ratio:.1f} (target: {TARGET} or more)")


if __name__ == "__main__":
    main()

"""Tries to beat `expert` with simple tricks. An argument sets the hands a match.

Each trickster plays like `expert` except for its trick, so a trick that works shows as a win.
"""

import sys
from collections.abc import Callable

from benchmarks.opponent import match, named
from feltwork.bots.arena import Entrant
from feltwork.bots.players import poker_players
from feltwork.bots.poker.spot import Spot
from feltwork.games import Chance
from feltwork.games.draw import Category, category, read_rules, strength
from feltwork.protocol import View
from feltwork.strategy.draw.discards import draw_action

# Given the spot and the move that `expert` would make, the move to make instead, if any.
Trick = Callable[[Spot, str], str | None]


def _kind(spot: Spot) -> Category:
    return category(strength(spot.cards))


def _always_bets(pots: float) -> Trick:
    return lambda spot, _: spot.wager(pots) if spot.view.option("bet") else None


def _resizes(pots: float) -> Trick:
    return lambda spot, move: spot.wager(pots) if move.startswith(("bet", "raise")) else None


def _bets_only(kinds: range, pots: float) -> Trick:
    return lambda spot, _: spot.wager(pots) if spot.view.option("bet") and _kind(spot) in kinds else None


def _raises_instead_of_folding(spot: Spot, move: str) -> str | None:
    return spot.wager(0) if move == "fold" and spot.view.option("raise") and not spot.mine.bet else None


def _bluffs_after_drawing(cards: int, pots: float) -> Trick:
    def trick(spot: Spot, move: str) -> str | None:
        if _kind(spot) != Category.HIGH_CARD or spot.call:
            return None
        return draw_action(spot.cards[5 - cards :]) if spot.view.phase == "draw" else spot.wager(pots)

    return trick


_NOTHING, _STRONG = range(Category.PAIR), range(Category.THREE_OF_A_KIND, len(Category))
TRICKS: dict[str, Trick] = {
    "always makes the smallest bet": _always_bets(0),
    "shrinks every bet and raise to the smallest": _resizes(0),
    "makes the smallest raise instead of folding": _raises_instead_of_folding,
    "always bets 2 pots": _always_bets(2),
    "swells every bet and raise to 2 pots": _resizes(2),
    **{f"bluffs {pots} pots with nothing": _bets_only(_NOTHING, pots) for pots in (5, 25)},
    **{f"bets {pots} pots with three of a kind or better": _bets_only(_STRONG, pots) for pots in (5, 25, 99)},
    "stands pat with nothing and bets the pot": _bluffs_after_drawing(0, 1),
    "stands pat with nothing and bets 4 pots": _bluffs_after_drawing(0, 4),
    "draws one with nothing and bets the pot": _bluffs_after_drawing(1, 1),
    "never folds to a bet of up to the pot": lambda spot, move: (
        "call" if move == "fold" and spot.pot_odds < 0.34 else None
    ),
}


def trickster(name: str) -> Entrant:
    def play(view: View, chance: Chance) -> str:
        move = poker_players("draw")["expert"](view, chance)
        return TRICKS[name](Spot(view), move) or move

    return Entrant(name, play)


def main(hands: int = 20_000) -> None:
    print("What expert wins from a copy of itself that… (target: never below -3 standard errors)")
    for name in TRICKS:
        print(f"  {name}: {match(*named('expert'), trickster(name), hands=hands)}", flush=True)
    for name in (name for name in TRICKS if "smallest" in name):
        result = match(*named("expert"), trickster(name), hands=hands, rules=read_rules({"min_bet": 1}))
        print(f"  {name}, where that is 1 chip: {result}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""How often a player does as Pluribus did: fold, check or call, or bet or raise.

Arguments: the player (expert by default), and a file of hands like tests/data/cases/poker_pluribus.jsonl.
These shares were watched while `expert` was written, so none of these hands is held out.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec

from feltwork.bots.entrants import find_entrant
from feltwork.games import RandomChance, Record, find_game
from feltwork.games.narration import seat_names
from feltwork.protocol import View

HANDS = Path(__file__).parents[1] / "tests" / "data" / "cases" / "poker_pluribus.jsonl"
_KINDS = {"fold": "fold", "check": "stay", "call": "stay", "bet": "wager", "raise": "wager", "allin": "wager"}
_ASKINGS = 10  # for each decision, since a player may mix its moves


def decisions(cases: Iterable[dict[str, Any]]) -> Iterator[tuple[View, str]]:
    """What Pluribus saw, and what it did."""
    for case in cases:
        record = msgspec.convert(case["record"], Record)
        game, names = find_game(record.game), seat_names(len(record.stacks))
        round, chance = game.restart(record)
        for line in record.actions:
            seat, _, action = line.partition(" ")
            if int(seat) == case["pluribus"]:
                yield game.view(round, int(seat), names), action
            round = game.apply(round, int(seat), action, chance)


def kind_of(view: View, action: str) -> str:
    kind = _KINDS[action.split()[0]]
    return "stay" if kind == "wager" and not (view.option("bet") or view.option("raise")) else kind


def report(player: str, cases: list[dict[str, Any]]) -> None:
    play, chance = find_entrant(player, "holdem").play, RandomChance(1)
    pairs = {"before the flop": Counter[tuple[str, str]](), "after": Counter[tuple[str, str]]()}
    for view, action in decisions(cases):
        answers = [kind_of(view, play(view, chance)) for _ in range(_ASKINGS)]
        pairs["after" if view.board else "before the flop"].update(
            (kind_of(view, action), a) for a in answers
        )
    for when, counts in pairs.items():
        agreed = sum(times for (theirs, ours), times in counts.items() if theirs == ours)
        its, own = (sum(times for pair, times in counts.items() if pair[side] == "wager") for side in (0, 1))
        total = counts.total()
        print(
            f"  {when}: agrees in {agreed / total:.1%} of {total // _ASKINGS:,} decisions; "
            f"bets or raises in {own / total:.1%}, Pluribus in {its / total:.1%}"
        )


def main(player: str = "expert", file: str | Path = HANDS) -> None:
    cases = [json.loads(line) for line in Path(file).read_text(encoding="utf-8").splitlines()]
    print("Targets: 90% before the flop, 65% after, and bets and raises within a quarter of Pluribus's")
    report(player, cases)


if __name__ == "__main__":
    main(*sys.argv[1:])

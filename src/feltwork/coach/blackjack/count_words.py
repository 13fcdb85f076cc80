"""What the lab's findings are called and how they are written, for the command line and the page alike."""

import math
from collections.abc import Iterable, Mapping
from itertools import product
from typing import TYPE_CHECKING

from feltwork.chips import CHIP, Chips, format_chips
from feltwork.games.blackjack import Rules
from feltwork.strategy.blackjack.charts import Cell
from feltwork.strategy.blackjack.counting import MAX_COUNT, Counting
from feltwork.strategy.blackjack.indices import INSURE, QUESTIONS, ROUNDING, Index
from feltwork.strategy.blackjack.practice import signed
from feltwork.strategy.blackjack.systems import deck_sum, title_of

if TYPE_CHECKING:
    from feltwork.odds.simulation import Proposal

WORTH_LEARNING = 22  # as many as the Illustrious 18 and the Fab 4
MARKS_KEY = (
    "Under a move, S+2 says to stand from +2 up, and not below it. D doubles, P splits and R surrenders."
)
_LETTERS = {"surrender": "R", "split": "P", "double": "D", "stand": "S"}
RAMP_HEADS = ("True count", "Units", "Chips")


def play_name(index: Index) -> str:
    """`Hard 16 against 10`"""
    if index.move == INSURE:
        return "Insurance"
    kind, row = index.hand.replace("T", "10").split()
    hand = f"{row},{row}" if kind == "pair" else f"{kind.capitalize()} {row}"
    return f"{hand} against {index.up.replace('T', '10')}"


def advice(index: Index) -> str:
    """`Stand from +2`"""
    return f"{index.move.capitalize()} {'below' if index.below else 'from'} {signed(index.index)}"


def marks(indices: Iterable[Index]) -> dict[Cell, list[str]]:
    """What to print under each cell: `S+2` to stand from +2 up, `P<9` to split below +9."""
    found: dict[Cell, list[str]] = {}
    for move, one in product(QUESTIONS, indices):
        if one.cell and one.move == move:
            count = f"<{one.index}" if one.below else signed(one.index)
            found.setdefault(one.cell, []).append(_LETTERS[move] + count)
    return found


def true_count_note(rules: Rules, counting: Counting) -> str:
    start = -rules.decks * deck_sum(counting.tags)
    unbalanced = f" This count is unbalanced: start it at {start:+g}, so that it ends the shoe at 0."
    return f"The true count is {ROUNDING}.{unbalanced if start else ''}"


def worth_note(rules: Rules, counting: Counting) -> str:
    usual = "bets of 1 to 8 units that rise with the edge" if rules.betting else "flat bets"
    return f"A worth is in units for 100 rounds, with {'your ramp' if counting.ramp else usual}."


def system_text(counting: Counting) -> str:
    """`Hi-Lo, insurance from +3, 21 other indices`"""
    insure_at, plays = counting.insurance_index(), sum(one.move != INSURE for one in counting.indices)
    parts = [
        title_of(counting.tags),
        "no insurance" if insure_at is None else f"insurance from {insure_at:+}",
    ]
    if plays:
        parts.append(f"{plays} playing {'index' if plays == 1 else 'indices'}")
    if counting.sit_out_below is not None:
        parts.append(f"sitting out below {signed(counting.sit_out_below)}")
    return ", ".join(parts)


def steps(ramp: Mapping[int, float], sit_out_below: int | None, unit: Chips) -> list[tuple[str, str, str]]:
    """A ramp as a card to learn from, in units and in chips: `+2 to +3`, `5` and `50`."""
    floor = -MAX_COUNT if sit_out_below is None else sit_out_below
    starts: list[int | None] = [sit_out_below, *(max(count, floor) for count in sorted(ramp)[1:])]
    rows = [] if sit_out_below is None else [(f"{signed(sit_out_below - 1)} or less", "", "sit out")]
    for low, after, (_, bet) in zip(starts, [*starts[1:], None], sorted(ramp.items()), strict=True):
        if after is None:
            counts = "any" if low is None else f"{signed(low)} or more"
        elif low is None:
            counts = f"{signed(after - 1)} or less"
        elif low >= after:
            continue
        else:
            counts = " to ".join(dict.fromkeys(map(signed, (low, after - 1))))
        rows.append((counts, units(bet), format_chips(round(bet * unit)) if bet else "sit out"))
    return rows


def units(bet: float) -> str:
    """With digits enough to give the same chips when it is read back."""
    return f"{bet:.7g}"


def typed_ramp(ramp: Mapping[int, float]) -> str:
    """`1:1,2:4`"""
    return ",".join(f"{count}:{units(bet)}" for count, bet in sorted(ramp.items()))


def verdict(rules: Rules, proposal: "Proposal", bankroll: Chips, risk: float) -> str:
    check, aim, found = proposal.check, percent(risk), percent(proposal.risk_of_ruin)
    if check.ev <= 0:
        return "No ramp in this spread beats the game. Spread wider, sit out more, or find better rules."
    if proposal.meets_risk:
        return (
            f"These bets win the most for a risk of {aim} or less. In {check.rounds:,} fresh rounds"
            f" the risk came to {found}{_margin(proposal)}."
        )
    needed = -math.log(risk) * check.sd**2 / (2 * check.ev) * rules.min_bet
    return (
        f"With {format_chips(bankroll)} chips no ramp keeps the risk to {aim}. These bets come "
        f"closest, at {'just over that' if found == aim else found}; they need about "
        f"{format_chips(math.ceil(needed / (100 * CHIP)) * 100 * CHIP)}."
    )


def _margin(proposal: "Proposal") -> str:
    """The risk with a win rate one standard error higher, and one lower."""
    share = proposal.check.standard_error / proposal.check.ev
    low, high = (percent(proposal.risk_of_ruin ** max(0, 1 + off)) for off in (share, -share))
    if low == high:
        return ""
    return f", and may be as high as {high}" if low == percent(0) else f", and may be from {low} to {high}"


def percent(share: float) -> str:
    return f"{round(share * 100, 2 if share < 0.01 else 1):g}%" if share >= 0.0001 else "under 0.01%"

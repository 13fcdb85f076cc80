"""The solved ranges before the flop. An address holds a table, or a hand that was played, and a line."""

import re
from collections.abc import Sequence
from decimal import Decimal

from feltwork.chips import CHIP, to_amount
from feltwork.coach.poker.addresses import read_decision
from feltwork.coach.poker.preflop_words import in_blinds, seat_names
from feltwork.coach.poker.solved_ranges import place
from feltwork.errors import InputError, quoted
from feltwork.games.example_hands import example_hand, is_preflop, with_moves, without_cards
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker import Round
from feltwork.odds.poker.advice import MOST_WAGERS, is_too_long
from feltwork.protocol import RuleValue
from feltwork.protocol.documents import (
    Block,
    Columns,
    Document,
    Form,
    Link,
    Links,
    Paragraph,
    Section,
    address,
)
from feltwork.protocol.forms import Choice, Field
from feltwork.reports.registry import Asked, Steps, report
from feltwork.room.poker_lessons import in_worker

_TITLE = "Ranges before the flop"
_LEAD = "How to play every starting hand at hold’em, by seat, depth and the betting so far."
_USUAL = {"seats": "6", "depth": "100", "ante": "none", "seat": "0"}
_SEATS = range(2, 11)
_DEPTHS = (8, 10, 12, 15, 20, 25, 30, 40, 60, 100, 150, 200)
_DEEPEST = 1000
_BLIND = 10 * CHIP
_ANTES: dict[str, tuple[str, dict[str, RuleValue]]] = {
    "none": ("None", {}),
    "each": ("A tenth each", {"ante": 1}),
    "big": ("Big-blind ante", {"big_blind_ante": 10}),
}
_MOST_MOVES = 30


@report("poker-ranges", "Poker ranges", "Every starting hand, solved by seat and depth", costly=True)
async def ranges(asked: Asked) -> Steps:
    if decision := asked.values.get("decision"):
        kept, start = {"decision": decision}, _played(decision)
        own = Paragraph("These are the stacks and stakes of a hand that was played.", "quiet")
        table: list[Block] = [own, Links([Link("Choose a table", "/poker-ranges", name="choose")])]
    else:
        kept, start = _chosen(asked)
        table = _fields(kept, start)
    typed = "" if asked.changed else asked.values.get("line", "")
    line = [move for move in typed.split(",") if move]
    if len(start.moves) + len(line) > _MOST_MOVES:
        raise InputError(f"That is more than {_MOST_MOVES} moves. Step back.")
    hand = with_moves(start, line)
    if asked.action == "size":
        line.append(asked.read("size", "Another raise", lambda text: _raise_to(text, hand.replay())))
        hand = with_moves(start, line)
    if is_too_long(hand):
        raise InputError(f"That is more than {MOST_WAGERS} raises. Step back.")
    cell = "" if asked.changed else asked.values.get("cell", "")
    so_far, strategy, spoken = await in_worker(place, hand, line, cell)
    betting = Section("The betting", [*so_far, *_size_field(hand.replay())], name="place")
    blocks: list[Block] = [Section("", table, name="table"), Columns([betting, strategy])]
    here = address("poker-ranges", kept, line=",".join(line), cell=cell)
    yield Document(_TITLE, blocks, _LEAD, address=here, spoken=spoken)


def _played(decision: str) -> HandHistory:
    hand = read_decision(decision).hand
    if hand.game != "holdem" or not is_preflop(hand.replay()):
        raise InputError("That decision is not before the flop at hold’em. Open one that is.")
    return without_cards(hand)


def _chosen(asked: Asked) -> tuple[dict[str, str], HandHistory]:
    """The fields' values, and a hand that is folded to the chosen seat."""
    seats = asked.read("seats", "Players", lambda text: _whole(text, _SEATS), _USUAL["seats"])
    depth = asked.read(
        "depth", "Big blinds", lambda text: _whole(text, range(2, _DEEPEST + 1)), _USUAL["depth"]
    )
    ante = asked.read("ante", "Ante", _ante, _USUAL["ante"])
    folds = min(
        asked.read("seat", "First in", lambda text: _whole(text, range(9)), _USUAL["seat"]), seats - 2
    )
    hand = example_hand([depth * _BLIND] * seats, {"small_blind": 5, "big_blind": 10, **_ANTES[ante][1]})
    values = {"seats": str(seats), "depth": str(depth), "ante": ante, "seat": str(folds)}
    return values, with_moves(hand, ["fold"] * folds)


def _fields(values: dict[str, str], hand: HandHistory) -> list[Block]:
    def field(name: str, label: str, choices: Sequence[tuple[object, object]]) -> Field:
        return Field(
            name, label, values[name], [Choice(str(one), str(text)) for one, text in choices], live=True
        )

    *openers, _ = seat_names(hand.replay()).values()
    seats = field("seats", "Players", [(seats, seats) for seats in _SEATS])
    depth = field("depth", "Big blinds", [(depth, depth) for depth in _DEPTHS])
    ante = field("ante", "Ante", [(name, label) for name, (label, _) in _ANTES.items()])
    seat = field("seat", "Folded to", list(enumerate(openers)))
    return [Form([Columns([Columns([seats, depth]), Columns([ante, seat])])])]


def _size_field(round: Round) -> list[Block]:
    if not is_preflop(round) or round.legal.least == round.legal.most:
        return []
    return [Form([Field("size", "Another raise, to so many big blinds", kind="number", button="Raise")])]


def _raise_to(text: str, round: Round) -> str:
    legal, unit, number = round.legal, round.rules.unit, text.strip().replace(",", ".")
    if re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,6})?", number):
        total = int(Decimal(number) * round.rules.smallest_bet / unit + Decimal("0.5")) * unit
        if legal.least <= total <= legal.most:
            return f"{'raise' if round.betting.high else 'bet'} {to_amount(total)}"
    least, most = in_blinds(legal.least, round), in_blinds(legal.most, round)
    raise InputError(f"{quoted(text)} is no raise here. Give one from {least} to {most}.")


def _whole(text: str, allowed: range) -> int:
    if not re.fullmatch("[0-9]{1,6}", text.strip()) or int(text) not in allowed:
        raise InputError(
            f"{quoted(text)} is not on offer. Give a whole number from {allowed[0]} to {allowed[-1]:,}."
        )
    return int(text)


def _ante(text: str) -> str:
    if text not in _ANTES:
        raise InputError(f"There is no ante called {quoted(text)}. Choose none, each or big.")
    return text

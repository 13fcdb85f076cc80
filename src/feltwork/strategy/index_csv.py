"""Indices as a file: written as CSV, and read from that, from people's own lists, or from JSON."""

import re
from collections.abc import Iterable

import msgspec

from feltwork.csv_writer import csv_text
from feltwork.errors import InputError, quoted
from feltwork.games.narration import listed
from feltwork.strategy.counting import check_true_count
from feltwork.strategy.indices import INSURE, Index
from feltwork.strategy.notation import read_bound, read_cards, read_hands, read_verbs
from feltwork.strategy.ranks import rank_letter
from feltwork.strategy.sheet import Field, OnSkip, Sheet, filled
from feltwork.strategy.two_columns import read_number

_EXAMPLE = "hard 16,T,stand,0"
# What a header may call each column. Without a header, the first four come in this order.
_HEADS = {
    "hand": r"(your |player'?s? )?(hand|total|cards)|player|situation",
    "up": r"(vs\.? )?dealer('?s)?( shows)?( ?up)?( ?card)?|up[ _-]?(card)?|vs\.?|against",
    "move": r"move|action|play|decision|deviation|departure",
    "index": r"(?!.*(running|\brc\b)).*(index|true[ _]?count|\btc\b).*|count",
    "when": r"when|direction|condition|comparison|operator|sign",
}
_VERSUS = re.compile(r"(.+?) ?(?:vs?\.?|versus|against) ?(?:an? (?=\w))?(\w+)")
_WHEN = {"": "", "at or above": ">=", "below": "<", "at or below": "<=", ">=": ">=", "<": "<", "<=": "<="}


class _Listed(msgspec.Struct):
    indices: list[Index]


def write_indices(indices: Iterable[Index]) -> str:
    rows = [
        (one.hand, one.up, one.move, "below" if one.below else "at or above", one.index, _gain(one))
        for one in indices
    ]
    return csv_text([("hand", "up", "move", "when", "index", "gain"), *rows])


def _gain(index: Index) -> str:
    return "" if index.gain is None else f"{index.gain:z.5f}"


def read_indices(text: str, *, on_skip: OnSkip = None) -> tuple[Index, ...]:
    """Raises `InputError`, naming the row and column at fault."""
    is_json = re.match(r"\s*(\{|\[\s*[{\]])", text)
    found: dict[tuple[str, str, str], Index] = {}
    for place, one in _from_json(text) if is_json else _from_sheet(Sheet(text, "the index file", on_skip)):
        with place.blamed():
            check_true_count(one.index)
            first = found.setdefault((one.hand, one.up, one.move), one)
            if (first.index, first.below) != (one.index, one.below):
                raise InputError(f"There is an index for {one.hand} against {one.up} already. Delete one.")
    if not (found or is_json):
        raise InputError(f"There is nothing to read in the index file. Give rows such as {_EXAMPLE}.")
    return tuple(found.values())


def _from_json(text: str) -> list[tuple[Field, Index]]:
    try:
        read = msgspec.json.decode(text, type=_Listed | list[Index])
    except msgspec.MsgspecError as error:
        raise InputError(
            f"The indices cannot be read: {error}. `feltwork indices --json` shows the form."
        ) from None
    indices = read.indices if isinstance(read, _Listed) else read
    return [(Field("", f"Index {number}"), one) for number, one in enumerate(indices, 1)]


def _from_sheet(sheet: Sheet) -> Iterable[tuple[Field, Index]]:
    columns: dict[str, int] = {}
    for row in sheet.rows:
        if named := _header(row):
            columns = named
            for at, head in enumerate(row):
                if at not in named.values() and head.text != "gain":
                    sheet.skip(other[at] for other in sheet.rows if other[0].row >= head.row)
        elif _is_aside(row):
            sheet.skip(row)
        else:
            yield row[0], _index({name: row[at] for name, at in (columns or _in_order(row)).items()})


def _header(row: list[Field]) -> dict[str, int]:
    named = {
        name: heads
        for name, pattern in _HEADS.items()
        if (heads := [field for field in row if re.fullmatch(pattern, field.text)])
    }
    if len(named) < 2:
        return {}
    for name in ("hand", "move", "index"):
        if name not in named:
            raise filled(row)[0].error(f"There is no column headed '{name}'. Add one: a row is {_EXAMPLE}.")
    for name, heads in named.items():
        if len(heads) > 1:
            titles = listed([quoted(head.written) for head in heads], "or")
            raise heads[1].error(f"The {name} may be that of {titles}. Delete the column that is not meant.")
    return {name: row.index(head) for name, (head,) in named.items()}


def _is_aside(row: list[Field]) -> bool:
    """A title or a note. One that could be a play, or could change what the plays below mean, is neither."""
    first, *others = filled(row)
    if first.text in ("total", "sum"):
        return True
    plays = re.search(r"\d ?v|insur|^(hard|soft|pair|split)|[,;].*[,;].*[,;]", first.text)
    return not plays and not any(re.fullmatch(r"\W*(\d+|[at])\W*", field.text) for field in (first, *others))


def _in_order(row: list[Field]) -> dict[str, int]:
    names = ["hand", "move", "index"] if _VERSUS.fullmatch(row[0].text) else ["hand", "up", "move", "index"]
    if row[0].text.startswith("insur") and len(row) == 3:
        names.remove("up")
    if len(row) < len(names) or filled(row[len(names) :]):
        raise filled(row)[-1].error(f"Without a header, a row is hand, up card, move and index: {_EXAMPLE}.")
    return {name: at for at, name in enumerate(names)}


def _index(cells: dict[str, Field]) -> Index:
    hand, move = cells["hand"], cells["move"]
    insures = hand.text.startswith("insur") or re.fullmatch(r"(take |buy )?insur\w+", move.text)
    if insures and not re.fullmatch(r"(take |buy )?(insur\w+)?|take|buy|y|yes|i", move.text):
        raise move.error(f"{quoted(move.written)} is not a move for insurance. Write insure.")
    verb = INSURE if insures else next(iter(read_verbs(move.text)), "")
    if verb in ("", "yes", "no"):
        raise move.error(
            f"{quoted(move.written)} is not a move. Write stand, hit, double, split or surrender."
        )
    index, below = _count(cells["index"], cells.get("when"), needs_a_side=verb == "hit")
    names = ("insurance", "A") if insures else _hand_and_up(hand, cells.get("up"), verb)
    with hand.blamed():
        # To hit below a count is to stand from it up.
        return (
            Index(*names, "stand", index, not below) if verb == "hit" else Index(*names, verb, index, below)
        )


def _hand_and_up(hand: Field, up: Field | None, verb: str) -> tuple[str, str]:
    both = _VERSUS.fullmatch(hand.text)
    cards = read_cards(both[2] if both else up.text if up else "")
    if len(set(cards)) != 1:
        raise (hand if both else up or hand).error("Give one up card: 2 to 10, or A.")
    with hand.blamed():
        hands = read_hands(both[1] if both else hand.text, "pair" if verb == "split" else "")
    if hands is None or len(hands.rows) != 1:
        raise hand.error(f"{quoted(hand.written)} is not one hand. Write it as hard 16, soft 18 or pair 8.")
    row = rank_letter(hands.rows[0]) if hands.section == "pair" else hands.rows[0]
    return f"{hands.section} {row}", rank_letter(cards[0])


def _count(field: Field, when: Field | None, needs_a_side: bool) -> tuple[int, bool]:
    """The index, and whether the move is made below it."""
    sign, number = read_bound(re.sub(r"^(tc|true count) ?", "", field.text))
    if when and (when.text not in _WHEN or _WHEN[when.text] not in ("", sign or _WHEN[when.text])):
        raise when.error(f"{quoted(when.written)} does not say when. Write 'at or above' or 'below'.")
    sign = sign or _WHEN[when.text if when else ""]
    with field.blamed():
        check_true_count(count := read_number(number, "true count"))
        if sign == ">" or re.fullmatch(r"[1-9]\d* ?-", field.text) or (needs_a_side and not sign):
            raise InputError(
                f"{quoted(field.written)} does not make plain at which counts to do it. "
                f"Write >={count:g} for that count and above, or <{count:g} for all below it."
            )
    return int(count) + (sign == "<="), "<" in sign

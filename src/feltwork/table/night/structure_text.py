"""A blind structure as text: a level a line, or a table pasted from a spreadsheet."""

import re
from collections.abc import Sequence
from decimal import Decimal

from msgspec.structs import replace

from feltwork.errors import quoted
from feltwork.protocol.night import Level
from feltwork.sheets import Field
from feltwork.sheets.amounts import read_minutes, read_whole
from feltwork.table.night.structure import checked, stakes_text
from feltwork.table.night.structure_rows import BIG_BLIND_ANTE, BREAK, LENGTH, Parts, read_parts

_USUAL_MINUTES, _USUAL_BREAK = Decimal(15), 5
_STAKES = {"small": "small blind", "big": "big blind", "ante": "stake", "each": "stake", "bba": "stake"}


def as_text(levels: Sequence[Level]) -> str:
    lines = []
    for level in levels:
        length = f"{level.minutes} min" if level.minutes else f"{level.hands} hands" if level.hands else ""
        lines.append(", ".join(filter(None, (stakes_text(level), length))))
        lines += [f"break {level.break_minutes} min"] if level.break_minutes else []
    return "\n".join(lines)


def from_text(text: str) -> tuple[Level, ...]:
    """A level that gives no length lasts as long as the one before it."""
    rows = list(read_parts(text))
    stakes = [row[name].text for row in rows for name in _STAKES if name in row]
    # 1.000 is a thousand, unless every stake has those three decimals.
    points_group = any(re.search(r"\d\D*$", one) and not re.search(r"\.000\D*$", one) for one in stakes)
    playing = {at: _stakes(row, points_group) for at, row in enumerate(rows) if not _is_break(row)}
    is_titled = bool(re.search(BIG_BLIND_ANTE, text.lower())) and not any("bba" in row for row in rows)
    is_shared = is_titled or _antes_are_shared(rows, playing)
    levels: list[Level] = []
    for at, row in enumerate(rows):
        if one := playing.get(at):
            each, shared = (0, one["ante"]) if is_shared else (one["ante"], 0)
            level = Level(one["small"], one["big"], one["each"] or each, big_blind_ante=one["bba"] or shared)
            level = replace(level, break_minutes=0 if _breaks_at(rows, at + 1) else _noted_break(row))
            levels.append(_timed(level, row, levels[-1] if levels else level))
        elif levels:
            levels[-1] = replace(levels[-1], break_minutes=levels[-1].break_minutes + _break_minutes(row))
        else:
            raise (row.get("kind") or row["notes"]).error("A break comes before any level. Delete it.")
    # A length that a title or a column of clock times tells of is not guessed at.
    told = set(re.findall(rf"{LENGTH}|\bstarts?\b|elapsed", text.lower())) - set(stakes)
    if len(levels) > 1 and not told and not any(level.minutes or level.hands for level in levels):
        levels = [replace(level, minutes=_USUAL_MINUTES) for level in levels]
    return checked(levels)


def _antes_are_shared(rows: list[Parts], playing: dict[int, dict[str, int]]) -> bool:
    """No table pays a big blind each, so `100/200/200` is the usual way to write a big-blind ante."""
    if not any(one["ante"] == one["big"] > 0 for one in playing.values()):
        return False
    if small := next(
        (rows[at]["ante"] for at, one in playing.items() if 0 < one["ante"] < one["small"]), None
    ):
        raise small.error(
            f"{quoted(small.written)} has a small ante, and another level a whole big blind. "
            "Say who pays: write ante or BB ante before each, or head them Ante each and BB ante."
        )
    return True


def _breaks_at(rows: list[Parts], at: int) -> bool:
    return at < len(rows) and _is_break(rows[at])


def _is_break(row: Parts) -> bool:
    has_stakes = any(re.search("[1-9]", row[name].text) for name in _STAKES if name in row)
    words = [row[name].text for name in ("kind", "notes")[: 1 if has_stakes else 2] if name in row]
    return any(re.search(BREAK, one) for one in words)


def _stakes(row: Parts, points_group: bool) -> dict[str, int]:
    return {
        name: read_whole(row[name], kind, points_group=points_group) if name in row else 0
        for name, kind in _STAKES.items()
    }


def _timed(level: Level, row: Parts, before: Level) -> Level:
    minutes = read_minutes(row["minutes"]) if "minutes" in row else None
    hands = read_whole(row["hands"], "number of hands") if "hands" in row else None
    if minutes is None and hands is None:
        minutes, hands = before.minutes, before.hands
    return replace(level, minutes=minutes, hands=hands)


def _break_minutes(row: Parts) -> int:
    label = row.get("kind") or row["notes"]
    if length := row.get("minutes") or row.get("rest") or _length_in(label):
        return round(read_minutes(length))
    raise label.error(f"{quoted(label.written)} does not say how long it lasts. Give its minutes.")


def _noted_break(row: Parts) -> int:
    """The minutes of a break that a level's own row says will follow."""
    if rest := row.get("rest"):
        return _USUAL_BREAK if rest.text in ("yes", "y", "x", "true") else round(read_minutes(rest))
    if not (note := row.get("notes")):
        return 0
    length = _length_in(note)
    says_after = re.search(rf"{BREAK}.*\b(after|follows|next)|then .*{BREAK}", note.text)
    if not says_after and (not length or re.search(r"before|after", note.text)):
        raise note.error(f"{quoted(note.written)} is beside blinds. Give the break a row of its own.")
    return round(read_minutes(length)) if length else _USUAL_BREAK


def _length_in(field: Field) -> Field | None:
    return field.part(found[0]) if (found := re.search(LENGTH, field.text)) else None

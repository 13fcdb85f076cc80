"""Tags and ramps as people write them: pairs on one line, as in `1:1,2:4`, or the same in a CSV file."""

import re
from collections.abc import Iterator

from feltwork.errors import InputError, quoted
from feltwork.strategy.counting import HI_LO, check_bet, check_tag, check_true_count
from feltwork.strategy.grid import Field, filled, read_sheet, tidy
from feltwork.strategy.ranks import ACE, TEN, read_points

_RAMP_EXAMPLE = "true counts and bets, such as 1:1,2:2,3:4"
_TAGS_EXAMPLE = "cards and tags, such as 2-6:1,T:-1,A:-1"
# What a header may call the first column, and the second.
_KEY_NAMES = re.compile(r"count|tc|card|rank")
_VALUE_NAMES = re.compile(r"bet|unit|stake|wager|tag|value")
_NUMBER = re.compile(r"[+-]?([0-9]{1,9}|[0-9]{0,9}(\.[0-9]{1,9}|,[0-9]{1,2}))(e[+-]?[0-9]{1,2})?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([ ,'’][0-9]{3})+(\.[0-9]+)?")


def read_ramp(text: str) -> dict[int, float]:
    """Raises `InputError`, naming the row and column at fault."""
    ramp: dict[int, float] = {}
    for key, value in _pairs(text, "ramp", _RAMP_EXAMPLE):
        with key.blamed():
            # Printed ramps mark their open ends, which every ramp here has.
            true_count = _number(key.text.lstrip("<>=≤≥ ").removesuffix("+"), "true count")
            if re.match("[<>](?!=)", key.text):
                raise InputError(f"{quoted(key.text)} leaves out its own count. Write it with <= or >=.")
            check_true_count(true_count)
            if int(true_count) in ramp:
                raise InputError(f"There is a bet for a true count of {true_count:g} already. Delete one.")
        with value.blamed():
            ramp[int(true_count)] = bet = _number(value.text.strip("$€£ "), "bet")
            check_bet(bet)
    return ramp


def read_tags(text: str) -> tuple[float, ...]:
    """`hi-lo`, or the cards that count and their tags. Raises `InputError`."""
    if re.fullmatch(r"hi[- ]?lo", tidy(text)):
        return HI_LO
    tags: dict[int, float] = {}
    for key, value in _pairs(text, "tags", f"hi-lo, or {_TAGS_EXAMPLE}"):
        with value.blamed():
            tag = _number(value.text, "tag")
            check_tag(tag)
        with key.blamed():
            if any(tags.setdefault(points, tag) != tag for points in _cards(key.text)):
                raise InputError(f"{quoted(key.text)} has another tag already. Give each card one.")
    return tuple(tags.get(points, 0) for points in range(ACE, TEN + 1))


def _cards(text: str) -> list[int]:
    """One card, or a run such as `2-6` or `T-A`."""
    try:
        ends = read_points(re.sub(r"\.0+$", "", text).replace("ace", "a").split("-"))
    except InputError:
        raise InputError(f"{quoted(text)} is not a card. Write A, 2 to 10, or a run such as 2-6.") from None
    low, high = (TEN + 1 if points == ACE else points for points in (ends[0], ends[-1]))
    if ends[0] == ACE != ends[-1]:
        low = ACE
    if len(ends) > 2 or low > high:
        raise InputError(f"{quoted(text)} is not a run of cards. Write it from low to high, such as 2-6.")
    return [ACE if points > TEN else points for points in range(low, high + 1)]


def _number(text: str, kind: str) -> float:
    if _GROUPED.fullmatch(text):
        text = re.sub(r"[ ,'’]", "", text)
    if not _NUMBER.fullmatch(text):
        cause = f"{quoted(text)} is not a {kind}" if text else f"The {kind} is missing"
        raise InputError(f"{cause}. Write a number, such as 2.")
    if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", text):
        raise InputError(f"{quoted(text)} could be read in two ways. Write it without the point.")
    return float(text.replace(",", "."))


def _pairs(text: str, name: str, example: str) -> list[tuple[Field, Field]]:
    on_one_line = len(text.strip().splitlines()) == 1
    pairs = list(_typed_pairs(text, name, example) if on_one_line else _sheet_pairs(text, name))
    if not pairs:
        raise InputError(f"There is nothing to read in the {name}. Give {example}.")
    return pairs


def _typed_pairs(text: str, name: str, example: str) -> Iterator[tuple[Field, Field]]:
    parts = re.findall(r"[^\s,;]+", re.sub(r" ?((?<![<>])[:=]) ?", ":", tidy(text)))
    for number, part in enumerate(parts, 1):
        key, colon, value = part.partition(":")
        place = f"Part {number} of the {name}"
        if not colon:
            raise InputError(f"{place}: {quoted(part)} has no colon. Give {example}.")
        yield Field(key, place), Field(value, place)


def _sheet_pairs(text: str, name: str) -> Iterator[tuple[Field, Field]]:
    """Two columns, or two rows. A header may name them, and then there may be others."""
    rows = [row for row in read_sheet(text, name) if len(filled(row)) > 1 or not _is_prose(filled(row)[0])]
    rows = [row for row in rows if filled(row)[0].text not in ("total", "sum")]
    if len(rows) == 2 and len(rows[0]) > 2 and not all(map(_is_prose, filled(rows[0]))):
        rows = [list(column) for column in zip(*rows, strict=True)]
    for at, row in enumerate(rows):
        values = [index for index, field in enumerate(row) if _VALUE_NAMES.search(field.text)]
        keys = [i for i, field in enumerate(row) if _KEY_NAMES.search(field.text) and i not in values[:1]]
        if keys and values and all(map(_is_prose, filled(row))):
            yield from ((below[keys[0]], below[values[0]]) for below in rows[at + 1 :] if below != row)
            return
    for at, row in enumerate(rows):
        if not at and all(map(_is_prose, filled(row))):
            continue
        if len(row) < 2 or filled(row[2:]):
            raise InputError(f"{filled(row)[-1].place}: A row has two cells, parted by a comma. Check it.")
        yield row[0], row[1]


def _is_prose(field: Field) -> bool:
    """Part of a title, a header or a note, rather than a number or a card."""
    return bool(re.match(r"\W*[^\W\d]{2}", field.text)) and field.text != "ace"

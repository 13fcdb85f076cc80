"""Reads a night's results as people type or paste them: a name and a net on each line."""

import re
from decimal import Decimal

from feltwork.chips import Chips, format_chips
from feltwork.clubs.nights import MOST_PLAYERS, Entry
from feltwork.errors import InputError, quoted
from feltwork.history.formats.csv_values import read_signed_chips
from feltwork.table.user_text import clean_name, name_key
from feltwork.table.worth import Worth

_LONGEST_LINE = 100
_UNSEEN = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")  # as chat programs put into a list
_BARE_PLACE = re.compile(r"^#?([1-9][0-9]{0,2})[\s,;:]+(?:[-–—]\s+)?(?=[^\s,;:0-9+−–—$€£(-])")
_LINE = re.compile(
    r"""
    (?: [-*•] \s+ )?
    (?:
        (?P<place> [1-9][0-9]{0,2} )
        (?: (?i: (?: st | nd | rd | th ) (?: \s place )? ) [\s,;:]+ | [.)] (?! [0-9] ) [\s,;:]* )
        (?: [-–—] \s+ )?
    )?
    (?P<name> .+? ) (?P<gap> [\s,;:=]+ (?: (?: [-+−–—|→…] | -?> | \.{2,} ) \s+ )? )
    (?P<net> [-+−–(]? [$€£]? [-−]? [0-9] (?: [0-9.,'’]* [0-9] )? \)? ) \s* [$€£]?
    """,
    re.VERBOSE,
)
# What may be a sign, or part of the amount: `Ada - 20`, `Ada lost 20`, `Ada 1 200`.
_BEFORE_UNSIGNED = re.compile(r"([-+−–—]|\s[-+−–(]?[$€£]?[0-9][0-9.,]*|\s(?i:won|lost|up|down))[\s:=]*$")
# A column too many: `Ada, 100, 250`, `Ada $100 +150`, `Ada 100 250 +150`, `Ada 100 -> 250 = +150`.
_NO_NAME = re.compile(r"[,;\t]|\s[-+−–$€£][0-9]|\s[0-9.]+\s+[0-9.]+$|\s([|→]|-?>)\s+[0-9]")


def read_results(text: str) -> list[Entry]:
    """`Ada +120`, or with a place: `1. Ada +120`."""
    entries: dict[str, Entry] = {}
    lines = [line.strip() for line in _UNSEEN.sub("", text).splitlines()]
    # A name may start with a number, so a bare one is a place only if several lines have one.
    if sum(bool(_BARE_PLACE.match(line)) for line in lines) > 1:
        lines = [_BARE_PLACE.sub(r"\1. ", line) for line in lines]
    for number, line in enumerate(lines, 1):
        if not line:
            continue
        try:
            entry = _entry(line)
            if _is_total(entry, sum(one.net for one in entries.values())):
                continue
            if entries.setdefault(name_key(entry.name), entry) is not entry:
                raise InputError(f"{entry.name} is there twice. Give each player one line.")
            if len(entries) > MOST_PLAYERS:
                raise InputError(f"That is too many players. Give {MOST_PLAYERS} at most.")
        except InputError as error:
            raise InputError(f"Line {number}: {error.message}") from None
    if not entries:
        raise InputError("There are none. Give a name and a net on each line, such as: Ada +120")
    if len({entry.place is None for entry in entries.values()}) > 1:
        raise InputError("Only some lines have a place. Give every line one, or none.")
    return list(entries.values())


def read_currency(text: str) -> Worth | None:
    """What the amounts are in, if they have a sign of it."""
    text = _UNSEEN.sub("", text)
    signs = set(re.findall(r"[$€£](?=[-−]?[0-9][0-9.,'’)]*[ \t\r]*$)|[$€£](?=[ \t\r]*$)", text, re.MULTILINE))
    if len(signs) > 1:
        raise InputError(f"The amounts are in {' and '.join(sorted(signs))}. Give them all in one.")
    return Worth(Decimal(1), signs.pop()) if signs else None


def _entry(line: str) -> Entry:
    match = _LINE.fullmatch(line) if len(line) <= _LONGEST_LINE else None
    if match is None:
        raise InputError(f"{quoted(line)} is not a name and a net. Write it as: Ada +120")
    name, net = match["name"], match["net"].replace("–", "-")
    is_unsigned = net.lstrip("$€£")[0].isdigit()
    may_be_two = match["gap"] == "," and "," in net  # `Ada,100,250`
    may_start_earlier = _BEFORE_UNSIGNED.search(name) or _BEFORE_UNSIGNED.search(match["gap"])
    if _NO_NAME.search(name) or (is_unsigned and (may_be_two or may_start_earlier)):
        raise InputError(
            f"{quoted(line)} can be read in two ways. Give one amount, with its sign: Ada +1,200"
        )
    return Entry(clean_name(name), read_signed_chips(net), int(match["place"]) if match["place"] else None)


def _is_total(entry: Entry, so_far: Chips) -> bool:
    """Sum is also a name."""
    if entry.name.lower() == "total" and entry.net != so_far:
        raise InputError(
            f"The lines above it come to {format_chips(so_far)}. Mend them, or leave out the total."
        )
    return entry.name.lower() in ("total", "sum") and entry.net == so_far

"""Reads a night's results as people type or paste them: a name and a net on each line."""

import re
from decimal import Decimal

from feltwork.clubs.nights import MOST_PLAYERS, Entry
from feltwork.errors import InputError, quoted
from feltwork.history.formats.csv_values import read_signed_chips
from feltwork.table.user_text import clean_name, name_key
from feltwork.table.worth import Worth

_LONGEST_LINE = 100
_TOTALS = ("total", "sum")
_BARE_PLACE = re.compile(r"^([1-9][0-9]{0,2})[\s,;:]+(?=[^\s,;:0-9+−–$€£(-])")
_LINE = re.compile(
    r"""
    (?: [-*•] \s+ )?
    (?: (?P<place> [1-9][0-9]{0,2} ) (?: (?i: st | nd | rd | th ) [\s,;:]+ | [.)] (?! [0-9] ) [\s,;:]* ) )?
    (?P<name> .+? ) (?P<gap> [\s,;:=]+ )
    (?P<net> [-+−–(]? [$€£]? [-−]? [0-9] (?: [0-9.,'’]* [0-9] )? \)? ) \s* [$€£]?
    """,
    re.VERBOSE,
)


def read_results(text: str) -> list[Entry]:
    """`Ada +120`, or with a place: `1. Ada +120`."""
    entries: dict[str, Entry] = {}
    lines = [line.strip() for line in text.splitlines()]
    # A name may start with a number, so a bare one is a place only if several lines have one.
    if sum(bool(_BARE_PLACE.match(line)) for line in lines) > 1:
        lines = [_BARE_PLACE.sub(r"\1. ", line) for line in lines]
    for number, line in enumerate(lines, 1):
        if not line:
            continue
        try:
            entry = _entry(line)
            if entry.name.lower() in _TOTALS and entry.net == sum(one.net for one in entries.values()):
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
    signs = set(re.findall(r"[$€£](?=[-−]?[0-9][0-9.,'’)]*[ \t\r]*$)|[$€£](?=[ \t\r]*$)", text, re.MULTILINE))
    if len(signs) > 1:
        raise InputError(f"The amounts are in {' and '.join(sorted(signs))}. Give them all in one.")
    return Worth(Decimal(1), signs.pop()) if signs else None


def _entry(line: str) -> Entry:
    match = _LINE.fullmatch(line) if len(line) <= _LONGEST_LINE else None
    if match is None:
        raise InputError(f"{quoted(line)} is not a name and a net. Write it as: Ada +120")
    name, net = match["name"], match["net"].replace("–", "-")
    # `Ada 1 200` and `Ada - 20` each have two readings, and `Ada, 100, 250` has a column too many.
    is_unsigned = net[0].isdigit() and re.search(r"(\s[-+−–(]?[$€£]?[0-9.,]+|[-+−–])$", name)
    if is_unsigned or re.search(r"[,;\t]|\s[-+−–][0-9]", name):
        raise InputError(
            f"{quoted(line)} can be read in two ways. Give one amount, with its sign: Ada +1,200"
        )
    return Entry(clean_name(name), read_signed_chips(net), int(match["place"]) if match["place"] else None)

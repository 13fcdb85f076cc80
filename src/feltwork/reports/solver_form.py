"""A solver's spot as the fields of a form, and as an address."""

import re
from collections.abc import Mapping

from feltwork.coach.poker.common_spots import COMMON_SPOTS
from feltwork.errors import InputError, quoted
from feltwork.games.poker.settings import LIMITS
from feltwork.odds.poker.solver.solving import TARGET
from feltwork.odds.poker.solver.spot import LABELS, about, read_amounts
from feltwork.protocol.documents import Block, Columns, Form, Link, Links, Paragraph, Section, address
from feltwork.protocol.forms import Choice, Field, Kind, as_text
from feltwork.protocol.solver import Spot

_LIMITS = tuple(Choice(name, label) for name, label in LIMITS.items())
_SIZES = "Sizes are such as 33%,75%,a or none; a is all in. For each player, write oop: none; ip: 50%."
_LOCK = "A line, and what its player does there: check = bet 75: AA,KK:0.5; check: rest"


def values_of(spot: Spot, target: float = TARGET) -> dict[str, str]:
    values = {name: as_text(getattr(spot, name)) for name in ("board", "oop", "ip", "pot", "stack")}
    values |= {"flop": spot.flop, "turn": spot.turn, "river": spot.river, "raise": spot.raises}
    values |= {"limit": spot.limit, "min_bet": as_text(spot.min_bet), "target": f"{target:g}"}
    values |= {"added": "\n".join(spot.added), "locks": "\n".join(spot.locks)}
    return values | {"prizes": ",".join(map(str, spot.prizes)), "stacks": ",".join(map(str, spot.stacks))}


USUAL = values_of(Spot("", "", "", 100, 400))


def spot_of(values: Mapping[str, str]) -> Spot:
    """The solver reads the rest, and refuses it by the same names of fields."""
    return Spot(
        *(values["board"], values["oop"], values["ip"], _chips(values, "pot"), _chips(values, "stack")),
        *(values["flop"], values["turn"], values["river"], values["raise"], values["limit"]),
        min_bet=_chips(values, "min_bet") if values["min_bet"].strip() else None,
        added=_lines(values["added"]),
        locks=_lines(values["locks"]),
        prizes=read_amounts("prizes", values["prizes"]),
        stacks=read_amounts("stacks", values["stacks"]),
    )


def spot_address(values: Mapping[str, str], **more: str) -> str:
    """It names the pot and the sizes even where they are the usual ones, so that a link keeps its meaning."""
    if values.get("decision"):  # its ranges would run to many thousands of letters
        return address("poker-solver", decision=values["decision"], target=values["target"], **more)
    named = {name: value for name, value in values.items() if value or USUAL.get(name)}
    return address("poker-solver", named, **more)


def form_blocks(values: Mapping[str, str]) -> list[Block]:
    def field(name: str, kind: Kind = "text", about: str = "", placeholder: str = "") -> Field:
        choices = _LIMITS if name == "limit" else ()
        return Field(name, LABELS[name], values[name], choices, kind, about, placeholder)

    more: list[Block] = [
        Columns([field("limit"), field("min_bet", "number", placeholder="1")]),
        field("target", "number", "It stops once a perfect rival could win only this percentage of the pot."),
        field("added", "lines", "One to a line, with a bet of any size: check, bet 137"),
        field("locks", "lines", _LOCK),
        field("prizes", about="With these, values are shares of a tournament's prizes: 5000,3000,2000"),
        field("stacks", about="With prizes: behind the first player, behind the second, and the others'."),
    ]
    fields: list[Block] = [
        field("board", "cards", "Three to five cards, such as Qs Jh 2h."),
        field("oop", "range", "The range of who acts first, such as 22+,A2s+,KQo:0.5."),
        field("ip", "range", "The range of who acts last, such as 20%."),
        Columns([field("pot", "number"), field("stack", "number")]),
        Columns([field("flop"), field("turn")]),
        Columns([field("river"), field("raise")]),
        Paragraph(_SIZES, "quiet"),
        Section("Limits, locks and prizes", more, "folded", "more"),
    ]
    buttons = [Link("Solve", action="solve", primary=True), Link("Check its size", action="size")]
    common: list[Block] = []
    for name, one in COMMON_SPOTS.items():
        common += [Links([Link(one.title, action=f"solve-{name}")]), Paragraph(one.story, "quiet")]
    parts = [Section("Start from a common spot", common), Section("Your own spot", [Form(fields, buttons)])]
    return [Columns(parts, (2, 3))]


def _chips(values: Mapping[str, str], name: str) -> int:
    text = values[name].strip()
    with about(name):
        if not re.fullmatch("[0-9]{1,12}|[0-9]{1,3}(,[0-9]{3}){1,3}", text):
            raise InputError(f"{quoted(text)} is not a whole number of chips. Give one such as 100.")
    return int(text.replace(",", ""))


def _lines(text: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in text.splitlines() if line.strip())

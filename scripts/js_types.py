"""Writes the protocol's types for `tsc`: the socket's messages, and each call that a script names.

Run it after changing a struct in `feltwork.protocol`, or after using another call in JavaScript.
"""

import textwrap
import types
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path
from string import Template
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import Struct
from msgspec.structs import FieldInfo, fields

from feltwork.calls import CALLS, Call, Download
from feltwork.calls.registry import Upload
from feltwork.protocol import Message, Option, RuleValue, View
from feltwork.protocol.calls import Guide
from feltwork.protocol.documents import Block, Colour, Shares
from feltwork.protocol.equity import Equity
from feltwork.protocol.forms import Needs
from feltwork.protocol.views import Role

SCRIPTS = Path(__file__).parents[1] / "src" / "feltwork" / "web" / "js"
TARGET = SCRIPTS / "model" / "protocol.js"

_FILE = Template("""\
// Made by scripts/js_types.py from feltwork.protocol and feltwork.calls. Change those, and run it.
// An amount is a number of chips with at most two decimals, and goes through chips.js before any arithmetic.

/**
$shapes
 */

/** By its route, what each call is given and what it answers, or each step of that.
 * @typedef {{
$calls
 * }} Calls
 */

export {};
""")
_PLAIN = {
    str: "string",
    bool: "boolean",
    int: "number",
    float: "number",
    Decimal: "number",
    types.NoneType: "null",
    Any: "any",
    Upload: "File",
    Download: "Response",
}
_ALIASES: dict[object, str] = {
    Message: "Message",
    Role: "Role",
    Guide: "Guide",
    Block: "Block",
    Colour: "Colour",
    Shares: "Shares",
    Needs: "Needs",
    dict[str, RuleValue]: "Rules",
}
# The browser has an `Event` of its own.
_RENAMED = {"Event": "RoundEvent", "TableView": "Table", "TournamentView": "Tournament"}
# The library may leave these out, but they are there wherever a page reads them.
_CERTAIN = {(View, "table"), (Option, "text")}


class _Types:
    def __init__(self) -> None:
        self.shapes = {"Rules": "Record<string, string | number | boolean | null>"}
        self._kinds: dict[str, object] = {"Rules": dict[str, RuleValue]}

    def of(self, kind: Any, *, sent: bool = False) -> str:
        """Its name, if it has one. What is `sent` to the server may leave out fields with defaults."""
        name = _RENAMED.get(kind.__name__, kind.__name__) if _is_struct(kind) else _ALIASES.get(kind)
        if name is None:
            return self._shape(kind, sent)
        if name not in self._kinds:
            self._kinds[name] = kind
            self.shapes[name] = self._shape(kind, sent)
        assert self._kinds[name] == kind, f"Two types are called {name}. Put one in _RENAMED."
        return name

    def arguments(self, call: Call) -> str:
        path = [f"{name}: string | number" for name in call.in_path]
        if call.whole:
            return " & ".join([_object(path)] * bool(path) + [self.of(call.body, sent=True)])
        # The rules are the rest of the query, and a query's values are text in the end.
        ruled, typed = call.options.rules_in_query, "" if call.has_body else " | string"
        rest = [
            f"{one.name}{'' if one.required else '?'}: {self.of(one.type)}{typed * (one.type is int)}"
            for one in fields(call.body)
            if not (ruled and one.name == "rules")
        ]
        return _object(path + rest) + " & Rules" * bool(ruled)

    def _shape(self, kind: Any, sent: bool) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if _is_struct(kind):
            tag = kind.__struct_config__.tag
            return _object(
                [f'type: "{tag}"'] * bool(tag) + [self._field(kind, one, sent) for one in fields(kind)]
            )
        if origin is Literal:
            return " | ".join(f'"{part}"' for part in parts)
        if origin in (Union, types.UnionType):
            return " | ".join(self.of(part, sent=sent) for part in parts)
        if origin is Annotated:
            return self.of(parts[0], sent=sent)
        if origin is dict:
            return f"Record<string, {self.of(parts[1], sent=sent)}>"
        if origin is tuple and parts[-1] is not ...:
            return f"[{', '.join(self.of(part, sent=sent) for part in parts)}]"
        if origin in (tuple, list, Sequence):
            item = self.of(parts[0], sent=sent)
            return f"({item})[]" if "|" in item else f"{item}[]"
        return _PLAIN[kind]

    def _field(self, owner: type[Struct], field: FieldInfo, sent: bool) -> str:
        omitted, shape = owner.__struct_config__.omit_defaults, self.of(field.type, sent=sent)
        certain = (owner, field.name) in _CERTAIN
        if certain or (omitted and field.default is None):
            shape = shape.removesuffix(" | null")
        optional = (omitted or sent) and not (field.required or certain)
        return f"{field.encode_name}{'?' * optional}: {shape}"


def _is_struct(kind: object) -> bool:
    return isinstance(kind, type(Struct))


def _object(members: list[str]) -> str:
    """A member is never broken across lines."""
    return "{" + ", ".join(member.replace(" ", "\N{NO-BREAK SPACE}") for member in members) + "}"


def _comment(line: str, indent: str = "") -> str:
    lines = textwrap.fill(
        line, 110, initial_indent=f" * {indent}", subsequent_indent=f" *   {indent}", break_on_hyphens=False
    )
    return lines.replace("\N{NO-BREAK SPACE}", " ")


def source() -> str:
    scripts = "".join(path.read_text("utf-8") for path in SCRIPTS.rglob("*.js") if path != TARGET)
    known = _Types()
    known.of(Message)
    known.of(Equity)  # the result in the last step of its call
    calls = [
        _comment(f'"{call.route}": [{known.arguments(call)}, {known.of(call.answer)}],', "  ")
        for call in sorted(CALLS, key=lambda call: (call.path, call.method))
        if f'"{call.route}"' in scripts
    ]
    shapes = [_comment(f"@typedef {{{shape}}} {name}") for name, shape in known.shapes.items()]
    return _FILE.substitute(shapes="\n".join(shapes), calls="\n".join(calls))


if __name__ == "__main__":
    TARGET.write_text(source(), "utf-8", newline="\n")

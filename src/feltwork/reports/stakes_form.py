"""A form's part for the stakes of several games: a row for each kind."""

from collections.abc import Sequence
from contextlib import suppress

from feltwork.errors import InputError
from feltwork.games.mixes.entries import game_of
from feltwork.games.mixes.stakes import Kind, kind_of
from feltwork.protocol.documents import Block, Columns, Section
from feltwork.protocol.forms import Field, as_text
from feltwork.reports.registry import Asked
from feltwork.room.people import actor_for
from feltwork.table import Table
from feltwork.table.choice import commands, order

_KINDS = {"blinds": "games", "antes": "games without blinds", "bring_in": "stud"}
_RULES = {
    "blinds": {"small_blind": "Small blind", "big_blind": "Big blind"},
    "antes": {"ante": "Ante", "min_bet": "Smallest bet"},
    "bring_in": {"ante": "Ante", "bring_in": "Bring-in", "min_bet": "Small bet"},
}


class StakesForm:
    def __init__(self, asked: Asked, table: Table, games: Sequence[str]) -> None:
        self._asked, self._table = asked, table
        firsts: dict[Kind, str] = {}
        for entry in games:
            firsts.setdefault(kind_of(game_of(entry), order.rules_of(table, entry)), entry)
        # A kind's first game stands for it. Among those with one limit, the first row sets the smallest bet.
        self._rows = sorted(firsts.items(), key=lambda row: (row[0].fixed, row[0].opening != "blinds"))

    def blocks(self) -> list[Block]:
        table, blocks = self._table, list[Block]()
        for kind, entry in self._rows:
            fields = self._fields(table, kind, entry)
            limit = "Fixed-limit" if kind.fixed else "No-limit and pot-limit"
            blocks.append(
                Section(f"{limit} {_KINDS[kind.opening]}", [Columns(list(fields.values()))], "plain")
            )
            with suppress(InputError):  # it is told when the form is sent
                table = self._tried(table, entry, fields)
        return blocks

    def commands(self) -> list[str]:
        """From the first row that differs from the table. An error names its field."""
        table, found = self._table, list[str]()
        for kind, entry in self._rows:
            fields = self._fields(table, kind, entry)
            after = self._tried(table, entry, fields)
            if found or order.rules_of(after, entry) != order.rules_of(table, entry):
                table = after
                found.append(f"stakes {_spelled(entry, fields)}")
        return found

    def _fields(self, table: Table, kind: Kind, entry: str) -> dict[str, Field]:
        """By their rules' names. Antes and the bring-in follow a change of the big blind."""
        leader = next(one for one, _ in self._rows if one.fixed == kind.fixed)
        follows = kind != leader and self._asked.changed == _name(leader, "big_blind")
        typed = {} if follows else self._asked.values
        rules = game_of(entry).spell_rules(order.rules_of(table, entry))
        fields = {}
        for rule, label in _RULES[kind.opening].items():
            if rule != "min_bet" or kind == leader:
                value = typed.get(_name(kind, rule), as_text(rules[rule]))
                fields[rule] = Field(_name(kind, rule), label, value, kind="number", live=rule == "big_blind")
        return fields

    def _tried(self, table: Table, entry: str, fields: dict[str, Field]) -> Table:
        try:
            return commands.set_stakes(table, actor_for(self._asked.player), _spelled(entry, fields))
        except InputError as error:
            error.field = fields.get(error.field, next(iter(fields.values()))).name
            raise


def _name(kind: Kind, rule: str) -> str:
    return f"{'fixed' if kind.fixed else 'big'}-{kind.opening}-{rule}"


def _spelled(entry: str, fields: dict[str, Field]) -> str:
    return " ".join([entry, *(f"{rule}={''.join(one.value.split())}" for rule, one in fields.items())])

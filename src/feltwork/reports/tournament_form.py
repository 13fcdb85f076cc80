"""The new table's part for a tournament: its field, start, blinds, late entry, add-on and prizes."""

import re
from contextlib import suppress
from datetime import datetime
from decimal import Decimal

from feltwork.chips import CHIP, Chips, parse_chips
from feltwork.errors import InputError, quoted
from feltwork.protocol.documents import Block, Columns, Paragraph, Section
from feltwork.protocol.forms import Choice, Field, Kind
from feltwork.protocol.night import TournamentRequest
from feltwork.reports.blinds_editor import BlindsEditor
from feltwork.reports.registry import OFF, Asked
from feltwork.reports.start_time import now_in, read_start, start_text
from feltwork.table.new_table import checked_add_on, checked_bounty, checked_entrants
from feltwork.table.night.prizes import checked_payouts
from feltwork.table.night_state import MAX_ENTRANTS
from feltwork.table.user_text import whole_number

_UNTIL = {"late": "Late entry", "rebuys": "Rebuys"}
_SHARE = r"[0-9]{1,9}(\.[0-9]{1,9})?"


class TournamentForm:
    def __init__(self, asked: Asked, *, is_stud: bool) -> None:
        self._asked, self.blinds = asked, BlindsEditor(asked, is_stud=is_stud)
        self._seats, self._now = 0, now_in(asked.zone)

    async def take_in(self, seats: int, stack: int) -> None:
        players = self._seats = seats
        with suppress(InputError):
            players = self._entrants()
        await self.blinds.take_in(players, stack)

    def read(self, stack: Chips) -> TournamentRequest:
        asked, levels, entrants, start = self._asked, self.blinds.levels(), self._entrants(), self._start()
        payouts = asked.read("prizes", "Prizes", lambda text: read_prizes(text, entrants))
        late, rebuys = (self._until(name, len(levels)) for name in _UNTIL)
        add_on = asked.read("addon", "Add-on", lambda text: checked_add_on(_chips(text)))
        bounty = asked.read("bounty", "Bounty", lambda text: checked_bounty(_chips(text), stack))
        return TournamentRequest(
            levels,
            payouts,
            late_entry_until=late,
            rebuys_until=rebuys,
            entrants=entrants,
            starts_at=int(start.timestamp()) if start else None,
            add_on=add_on // CHIP,
            bounty=bounty // CHIP,
        )

    def blocks(self) -> list[Block]:
        values, count = self._asked.values, 1
        with suppress(InputError):
            count = len(self.blinds.levels())
        prizes = "Prizes in percent, such as 50, 30, 20"
        return [
            Columns(
                [
                    self._typed("entrants", "Players, up to", f"As seats, or to {MAX_ENTRANTS}", "number"),
                    self._typed("start", "Start at", "By hand, or 20:30", "text"),
                ]
            ),
            Section("", [Paragraph(self._plan, "quiet")] * bool(self._plan), "plain", "plan"),
            *self.blinds.blocks(),
            Columns([self._until_field(name, count) for name in _UNTIL]),
            Columns(
                [
                    self._typed("addon", "Add-on at a break", "None", "number"),
                    self._typed("bounty", "Bounty, of each stack", "None", "number"),
                ]
            ),
            Field(
                "prizes",
                prizes,
                values.get("prizes", ""),
                placeholder="As usual for so many players",
                live=True,
            ),
        ]

    def _typed(self, name: str, label: str, placeholder: str, kind: Kind) -> Field:
        return Field(
            name, label, self._asked.values.get(name, ""), kind=kind, placeholder=placeholder, live=True
        )

    def _entrants(self) -> int:
        def read(text: str) -> int:
            return checked_entrants(whole_number(text.strip(), "30")) if text.strip() else self._seats

        return self._asked.read("entrants", "Players", read)

    def _start(self) -> datetime | None:
        return self._asked.read("start", "Start", lambda text: read_start(text, self._now))

    @property
    def _plan(self) -> str:
        told = []
        with suppress(InputError):
            if (tables := -(-self._entrants() // self._seats)) > 1:
                told.append(f"Up to {tables} tables of {self._seats}. Seats are drawn at the start.")
        with suppress(InputError):
            if start := self._start():
                told.append(start_text(start, self._now))
        return " ".join(told)

    def _until(self, name: str, count: int) -> int:
        """Entry must close before the last level, which never ends. It gives way when the levels change."""

        def read(text: str) -> int:
            level = 0 if text.lower() in OFF else whole_number(text, "3")
            if level >= count and self._asked.changed == name:
                raise InputError(f"It must end before the last level. Give 0 to {count - 1}.")
            return min(level, count - 1)

        return self._asked.read(name, _UNTIL[name], read, "0")

    def _until_field(self, name: str, count: int) -> Field:
        choices = [Choice(str(level), f"To level {level}" if level else "No") for level in range(count)]
        value = self._asked.values.get(name, "0")
        with suppress(InputError):
            value = str(self._until(name, len(self.blinds.levels())))
        return Field(name, _UNTIL[name], value, choices, live=True)


def read_prizes(text: str, seats: int) -> tuple[Decimal, ...] | None:
    """Percentages as people type them: `50, 30, 20`, `50/30/20`, `62.5% 37.5%` or `62,5; 37,5`."""
    if text.strip().lower() in (*OFF, "", "usual"):
        return None
    readings = [re.findall(r"[^\s,;/%-]+", one) for one in (text, re.sub(r"(\d),(\d)", r"\1.\2", text))]
    numbers = [
        tuple(map(Decimal, one)) for one in readings if all(re.fullmatch(_SHARE, part) for part in one)
    ]
    if not numbers or re.search(r"(^|[^\d%\s])\s*-", text):
        raise InputError(f"{quoted(text)} is not a list of percentages. Give some such as 50, 30, 20.")
    shares = next((one for one in numbers if sum(one) == 100), numbers[0])
    checked_payouts(shares, seats)
    return shares


def _chips(text: str) -> int:
    chips = 0 if text.strip().lower() in ("", *OFF) else parse_chips(text)
    if chips % CHIP:
        raise InputError("That is not a whole number of chips. Leave out the decimals.")
    return chips // CHIP

"""The new table's part for a tournament: blinds that are fitted, edited or kept, late entry and prizes."""

import re
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from zlib import crc32

from msgspec.structs import replace

from feltwork.chips import CHIP, Chips, parse_chips
from feltwork.errors import InputError, quoted
from feltwork.files import decode_text
from feltwork.games.narration import counted, listed
from feltwork.protocol.documents import Block, Columns, Paragraph, Section
from feltwork.protocol.forms import Choice, Command, Field, Kind
from feltwork.protocol.night import Level, TournamentRequest
from feltwork.reports.keeping import Keeping
from feltwork.reports.registry import OFF, Asked
from feltwork.reports.start_time import now_in, read_start, start_text
from feltwork.room.kept_structures import keep_structure, kept_structures
from feltwork.table.new_table import checked_add_on, checked_bounty, checked_entrants
from feltwork.table.night.prizes import checked_payouts
from feltwork.table.night.structure import fitted
from feltwork.table.night.structure_text import as_text, from_text
from feltwork.table.night_state import MAX_ENTRANTS
from feltwork.table.user_text import name_key, whole_number

_LENGTHS = {
    20: "About 20 minutes",
    30: "About half an hour",
    45: "About 45 minutes",
    60: "About an hour",
    90: "About an hour and a half",
    120: "About 2 hours",
    180: "About 3 hours",
    240: "About 4 hours",
    360: "About 6 hours",
}
_EDITED = "edited"
_LEVELS = "Blind levels"
_A_LEVEL = "A level a line: “25/50 ante 5, 10 min”, “50/100 BB ante 100, 20 hands” or “break 5 min”"
_UNTIL = {"late": "Late entry", "rebuys": "Rebuys"}
_SHARE = r"[0-9]{1,9}(\.[0-9]{1,9})?"
_COMMANDS = (
    Command("length", "All lengths", "l", "such as 8 min, or 10 hands"),
    Command("fit", "Fit again", "f"),
    Command("keep", "Keep", "k", "a name to keep it under"),
)


class TournamentForm:
    VERBS = ("use", "length", "fit")  # of the lines that it takes, besides those for keeping

    def __init__(self, asked: Asked) -> None:
        self._asked, values = asked, asked.values
        self.keeping = Keeping(asked, "blinds", self._keep)
        self._kept: dict[str, str] = {}
        self._seats, self._now = 0, now_in(asked.zone)
        self._minutes = asked.read("minutes", "Length", _minutes, str(TournamentRequest().minutes))
        self._text = values.get("structure", "")
        self._edited = values.get("edited", "")  # the host's own text outlasts a look at another
        # The address bears a mark of the fitted text, by which an edit is known.
        self._is_fitted = "structure" not in values or values.get("fitted") == _mark(self._text)

    async def take_in(self, seats: int, stack: int) -> None:
        """Fetch the kept structures, and follow the change or the action that was asked for."""
        asked, (verb, _, rest) = self._asked, self._asked.action.partition(" ")
        self._kept, self._seats = await kept_structures(asked.room.store, asked.player.id), seats
        with suppress(InputError):
            seats = self._entrants()
        if self._source == _EDITED:
            self._edited = self._text
        if asked.changed == "length":
            asked.read("length", "Length", self._choose)
        elif asked.changed == "file":
            self._write(
                asked.read("file", "File", lambda _: _tidy(decode_text(asked.file("file"), "That file")))
            )
        elif verb == "use":
            self._write(self._kept_as(rest))
        elif verb == "length":
            self._write(_with_length(self._text, rest))
        if self._is_fitted or verb == "fit":
            levels = asked.read("length", "Length", lambda _: fitted(self._minutes, seats, stack))
            self._text, self._is_fitted = as_text(levels), True
        with suppress(InputError):  # a text at fault stays as it was typed
            self._text = _tidy(self._text)
        if self.keeping.is_asked:
            await self.keeping.act(lambda: as_text(self._levels()), self._kept, self._kept_name)
            self._kept = await kept_structures(asked.room.store, asked.player.id)

    def read(self, stack: Chips) -> TournamentRequest:
        asked, levels, entrants, start = self._asked, self._levels(), self._entrants(), self._start()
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

    @property
    def state(self) -> dict[str, str]:
        """For the form's address."""
        marked = {"fitted": _mark(self._text) * self._is_fitted, "minutes": str(self._minutes)}
        return {**marked, "edited": self._edited * (self._source != _EDITED), **self.keeping.state}

    @property
    def summary(self) -> str:
        with suppress(InputError):
            return _summary(self._levels())
        return "The blinds cannot be read yet."

    def blocks(self) -> list[Block]:
        values, count = self._asked.values, 1
        with suppress(InputError):
            count = len(self._levels())
        lengths = {self._minutes: f"About {self._minutes} minutes"} | _LENGTHS
        sources = [
            *(Choice(str(minutes), label) for minutes, label in sorted(lengths.items())),
            *(Choice(f"kept-{at}", f"My structure: {name}") for at, name in enumerate(self._kept)),
            *[Choice(_EDITED, "As I edited it")] * (bool(self._edited) or self._source == _EDITED),
        ]
        names = listed(list(self._kept), "or") if self._kept else ""
        kept = [Command("use", "Use a kept one", "u", names), Command("forget", "Forget one", "o", names)]
        commands = [*_COMMANDS, *kept * bool(names)]
        editor = [
            Field(
                "structure", _LEVELS, self._text, kind="lines", about=_A_LEVEL, live=True, commands=commands
            ),
            Field("file", "Or read them from a text or CSV file", kind="file", live=True),
            self.keeping.field("Keep them for next time as"),
        ]
        prizes = "Prizes in percent, such as 50, 30, 20"
        return [
            Columns(
                [
                    self._typed(
                        "entrants", "Players, up to", f"As the seats, or to {MAX_ENTRANTS}", "number"
                    ),
                    self._typed("start", "Start at", "When I say, or 20:30", "text"),
                ]
            ),
            Section("", [Paragraph(self._plan, "quiet")] * bool(self._plan), "plain", "plan"),
            Field("length", "Length of the night", self._source, sources, live=True),
            Paragraph(self.summary, "quiet"),
            self.keeping.buttons(self._kept_name),
            Section("Edit the blinds", editor, "folded", "structure"),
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

    def _choose(self, source: str) -> None:
        texts = {f"kept-{at}": text for at, text in enumerate(self._kept.values())} | {_EDITED: self._edited}
        if source in texts:
            self._write(texts[source])
        else:
            self._minutes, self._is_fitted = _minutes(source), True

    def _write(self, text: str) -> None:
        self._text, self._is_fitted = text, False

    @property
    def _source(self) -> str:
        """The choice that the text is. Of several that are alike, it is the one that was chosen."""
        alike = [f"kept-{at}" for at, text in enumerate(self._kept.values()) if text == self._text]
        was = self._asked.values.get("length", "")
        if self._is_fitted and not (alike and self.keeping.is_asked):
            return str(self._minutes)
        return was if was in alike else alike[-1] if alike else _EDITED

    @property
    def _kept_name(self) -> str:
        return next((name for at, name in enumerate(self._kept) if self._source == f"kept-{at}"), "")

    def _kept_as(self, name: str) -> str:
        for kept, text in self._kept.items():
            if name_key(kept) == name_key(name):
                return text
        raise InputError(f"You have kept no blinds as “{name}”. Check the name.")

    def _levels(self) -> tuple[Level, ...]:
        return self._asked.read("structure", _LEVELS, lambda _: from_text(self._text))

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
            value = str(self._until(name, len(self._levels())))
        return Field(name, _UNTIL[name], value, choices, live=True)

    async def _keep(self, name: str, text: str | None, replace: bool) -> None:
        await keep_structure(self._asked.room.store, self._asked.player.id, name, text, replace=replace)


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
    return 0 if text.strip().lower() in ("", *OFF) else _whole(parse_chips(text))


def _whole(chips: Chips) -> int:
    if chips % CHIP:
        raise InputError("That is not a whole number of chips. Leave out the decimals.")
    return chips // CHIP


def _mark(text: str) -> str:
    return str(crc32(text.encode(errors="replace")))


def _tidy(text: str) -> str:
    return as_text(from_text(text))


def _with_length(text: str, length: str) -> str:
    [model] = from_text(f"1/2, {length} min" if length.isdecimal() else f"1/2, {length}")
    return as_text([replace(one, minutes=model.minutes, hands=model.hands) for one in from_text(text)])


def _minutes(text: str) -> int:
    spelled = r"(?:(\d{1,2}(?:\.\d)?) ?(?:h|hours?|:) ?)?(?:(\d{1,4}) ?(?:m|min|minutes)?)?"
    if not (text and (found := re.fullmatch(spelled, text.lower()))):
        raise InputError(f"{quoted(text)} is not a length. Give minutes, such as 90, or hours, such as 2h30.")
    return int(Decimal(found[1] or 0) * 60) + int(found[2] or 0)


def _summary(levels: tuple[Level, ...]) -> str:
    """`14 levels of 10 min, from 5/10 to 750/1,500, with 1 break.`"""
    timed = [one for one in levels if one.hands or one.minutes]
    lengths = {counted(one.hands, "hand") if one.hands else f"{one.minutes} min" for one in timed}
    each = f" of {lengths.pop()}" if len(lengths) == 1 else ""
    first, last = (f"{one.small_blind:,}/{one.big_blind:,}" for one in (levels[0], levels[-1]))
    breaks = sum(bool(one.break_minutes) for one in levels)
    rests = f", with {counted(breaks, 'break')}" if breaks else ""
    return f"{counted(len(levels), 'level')}{each}, from {first} to {last}{rests}."

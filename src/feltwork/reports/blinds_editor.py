"""A new tournament's blind levels, which are fitted to its length, edited, or taken from those kept."""

import re
from contextlib import suppress
from decimal import Decimal
from zlib import crc32

from msgspec.structs import replace

from feltwork.errors import InputError, quoted
from feltwork.files import decode_text
from feltwork.games.narration import counted, listed
from feltwork.protocol.documents import Block, Paragraph, Section
from feltwork.protocol.forms import Choice, Command, Field
from feltwork.protocol.night import Level, TournamentRequest
from feltwork.reports.keeping import Keeping
from feltwork.reports.registry import Asked
from feltwork.room.kept_structures import keep_structure, kept_structures
from feltwork.table.night.structure import fitted
from feltwork.table.night.structure_text import as_text, from_text
from feltwork.table.user_text import name_key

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
_IN_STUD = " Stud has no blinds: each big blind sets its small bet, from which the ante and bring-in follow."
_A_LEVEL = "A level a line: “25/50 ante 5, 10 min”, “50/100 BB ante 100, 20 hands” or “break 5 min”"
_COMMANDS = (
    Command("length", "All lengths", "l", "such as 8 min, or 10 hands"),
    Command("fit", "Fit again", "f"),
    Command("keep", "Keep", "k", "a name to keep it under"),
)


class BlindsEditor:
    VERBS = ("use", "length", "fit")  # of the lines that it takes, besides those for keeping

    def __init__(self, asked: Asked, *, is_stud: bool) -> None:
        self._asked, self._is_stud, values = asked, is_stud, asked.values
        self.label = "Levels" if is_stud else "Blind levels"
        self.keeping = Keeping(asked, "blinds", self._keep)
        self._kept: dict[str, str] = {}
        self._minutes = asked.read("minutes", "Length", _minutes, str(TournamentRequest().minutes))
        self._text = values.get("structure", "")
        self._edited = values.get("edited", "")  # the host's own text outlasts a look at another
        # The address bears a mark of the fitted text, by which an edit is known.
        self._is_fitted = "structure" not in values or values.get("fitted") == _mark(self._text)

    async def take_in(self, players: int, stack: int) -> None:
        """Fetch the kept structures, and follow the change or the action that was asked for."""
        asked, (verb, _, rest) = self._asked, self._asked.action.partition(" ")
        self._kept = await kept_structures(asked.room.store, asked.player.id)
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
            levels = asked.read("length", "Length", lambda _: fitted(self._minutes, players, stack))
            self._text, self._is_fitted = as_text(levels), True
        with suppress(InputError):  # a text at fault stays as it was typed
            self._text = _tidy(self._text)
        if self.keeping.is_asked:
            await self.keeping.act(lambda: as_text(self.levels()), self._kept, self._kept_name)
            self._kept = await kept_structures(asked.room.store, asked.player.id)

    def levels(self) -> tuple[Level, ...]:
        return self._asked.read("structure", self.label, lambda _: from_text(self._text))

    @property
    def state(self) -> dict[str, str]:
        """For the form's address."""
        marked = {"fitted": _mark(self._text) * self._is_fitted, "minutes": str(self._minutes)}
        return {**marked, "edited": self._edited * (self._source != _EDITED), **self.keeping.state}

    @property
    def summary(self) -> str:
        with suppress(InputError):
            return _summary(self.levels(), with_antes=not self._is_stud) + _IN_STUD * self._is_stud
        return "The blinds cannot be read yet."

    def blocks(self) -> list[Block]:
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
                "structure",
                self.label,
                self._text,
                kind="lines",
                about=_A_LEVEL,
                live=True,
                commands=commands,
            ),
            Field("file", "Or read them from a text or CSV file", kind="file", live=True),
            self.keeping.field("Keep them for next time as"),
        ]
        return [
            Field("length", "Length of the night", self._source, sources, live=True),
            Paragraph(self.summary, "quiet"),
            self.keeping.buttons(self._kept_name),
            Section(f"Edit the {'levels' if self._is_stud else 'blinds'}", editor, "folded", "structure"),
        ]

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

    async def _keep(self, name: str, text: str | None, replace: bool) -> None:
        await keep_structure(self._asked.room.store, self._asked.player.id, name, text, replace=replace)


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


def _summary(levels: tuple[Level, ...], *, with_antes: bool) -> str:
    """`14 levels of 10 min, from 5/10 to 750/1,500, with a big-blind ante and 1 break.`"""
    timed = [one for one in levels if one.hands or one.minutes]
    lengths = {counted(one.hands, "hand") if one.hands else f"{one.minutes} min" for one in timed}
    each = f" of {lengths.pop()}" if len(lengths) == 1 else ""
    first, last = (f"{one.small_blind:,}/{one.big_blind:,}" for one in (levels[0], levels[-1]))
    breaks = sum(bool(one.break_minutes) for one in levels)
    extras = {
        "an ante from everyone": with_antes and any(one.ante for one in levels),
        "a big-blind ante": with_antes and any(one.big_blind_ante for one in levels),
        counted(breaks, "break"): breaks,
    }
    rests = f", with {listed(named)}" if (named := [text for text, has in extras.items() if has]) else ""
    return f"{counted(len(levels), 'level')}{each}, from {first} to {last}{rests}."

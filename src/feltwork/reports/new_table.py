"""The form that makes a table for friends: a cash game or a tournament."""

import re
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from feltwork.chips import CHIP, Amount, format_amount, parse_chips, to_amount, to_chips
from feltwork.errors import Field as Blamed
from feltwork.errors import InputError, blaming, quoted
from feltwork.games.narration import counted
from feltwork.games.settings import blinds_as_rules
from feltwork.protocol import TableRequest
from feltwork.protocol.documents import (
    Block,
    Columns,
    Document,
    Form,
    Link,
    Paragraph,
    Section,
    address,
    values_in,
)
from feltwork.protocol.forms import YES, Choice, Command, Field, Kind, Needs, as_text
from feltwork.reports.blinds_editor import BlindsEditor
from feltwork.reports.game_chooser import GameChooser
from feltwork.reports.night_options import approval_field, with_night_options, worth_field
from feltwork.reports.registry import OFF, Asked, Steps, report
from feltwork.reports.rules import rule_fields
from feltwork.reports.rules_chooser import RulesChooser
from feltwork.reports.tournament_form import TournamentForm
from feltwork.room.people import actor_for
from feltwork.table.new_table import (
    checked_buy_in,
    checked_clock,
    checked_seats,
    checked_time_bank,
    open_shared_table,
)
from feltwork.table.state import unit_of
from feltwork.table.user_text import whole_number

TITLE = "A table for friends"
_MAKE = Link("Make the table", action="make", primary=True)
_KINDS = (Choice("cash", "Cash game"), Choice("tournament", "Tournament"))
_CLOCKS = (*(Choice(str(one), f"{one} seconds") for one in (10, 15, 30, 60, 120)), Choice("none", "No clock"))
_BANKS = (Choice("0", "None"), *(Choice(str(one), f"{one} seconds") for one in (30, 60, 120, 300)))
_USUAL = {"kind": "cash", "stack": "1,000", "clock": "30", "bank": "60", "least": "", "most": ""}
_LIMITS = {"least": "Smallest buy-in", "most": "Largest buy-in"}
_STAKES = ("small_blind", "big_blind", "ante", "big_blind_ante")  # a cash game's host sets them first
_SET_BY_LEVELS = (*_STAKES, "bring_in", "min_bet")
_FEWEST_FRIENDS = 2
_RULES = Command("rules", "Change a rule", "r", "a preset, or a rule such as ante=2")
_FOR_CASH = (
    Command("blinds", "Blinds", "b", "both, such as 10/20"),
    Command("buyin", "Buy-in", "i", "the least and the most, such as 500 to 2000, or none"),
)


@report("new-table", TITLE)
async def new_table(asked: Asked) -> Steps:
    """With `name` in its address, it also asks a host who has no name for one."""
    form = _NewTable(asked)
    await form.take_in()
    if asked.action != _MAKE.action:
        yield form.document()
    request = form.read()  # after the document, so that one field's fault holds up no other's change
    if asked.action == _MAKE.action:
        host = await asked.room.people.current(asked.player)
        if form.asks_name:
            with blaming(Blamed("name", "Your name")):
                host = await asked.room.rename(host, asked.values["name"])
        yield Document("", done=True, address=f"/t/{await asked.room.lobby.create(host, request)}")


class _NewTable:
    def __init__(self, asked: Asked) -> None:
        asked = replace(asked, changed="game") if asked.changed == "more" else asked
        self._games = GameChooser(asked)
        self._game = self._games.game
        self._info = self._game.info
        self._values = {**_USUAL, "coach": as_text(self._info.coach), **asked.values}
        if asked.changed == "game":
            self._values["coach"] = as_text(self._info.coach)
        if asked.changed == "seats" or asked.values.get("seats") != asked.values.get("offered"):
            self._values["wanted"] = asked.values.get("seats", "")
        self._asked = replace(asked, values=self._values)
        self._competes = self._info.nights and self._values["kind"] == "tournament"
        self._apart = _SET_BY_LEVELS if self._competes else ()
        is_stud = any(rule.name == "bring_in" for rule in self._info.rules)
        self._stakes = _SET_BY_LEVELS if is_stud else _STAKES
        rules = ({} if asked.changed == "game" else asked.values) | self._games.fixed_rules
        self._rules = RulesChooser(asked, self._game, rules, _FEWEST_FRIENDS)
        self._tournament = TournamentForm(asked, is_stud=is_stud)
        self._keeping = (self._tournament.blinds if self._info.nights else self._rules).keeping
        self._club = ""
        self.asks_name = "name" in asked.values and asked.player.name is None

    async def take_in(self) -> None:
        await self._rules.take_in()
        if club_id := self._values.get("club"):
            club = await self._asked.room.clubs.as_stored(club_id)
            self._club, played = club.name, [one.worth for one in club.nights if one.table and one.results]
            if played and played[-1]:  # so that the nights add up
                self._values.setdefault("worth", played[-1].written)
        verb, _, rest = self._asked.action.partition(" ")
        if verb == "buyin":
            self._values |= zip(_LIMITS, ("", "") if rest.lower() in OFF else _both_limits(rest), strict=True)
        elif verb == "blinds":
            self._rules.take_line(blinds_as_rules(rest))
        elif verb == _RULES.verb:
            self._rules.take_line(rest)
        elif verb not in ("", _MAKE.action, *BlindsEditor.VERBS) and not self._keeping.is_asked:
            self._rules.take_line(self._asked.action)
        if self._info.nights:
            seats, stack = self._info.default_seats, int(TableRequest("").stack)
            with suppress(InputError):  # until they are mended, the blinds fit the usual ones
                seats, stack = self._seats(), int(self._stack(CHIP))
            await self._tournament.take_in(seats, stack)

    def read(self) -> TableRequest:
        """An error names its field."""
        asked, rules, seats = self._asked, self._rules.read(self._apart), self._seats()
        unit = CHIP if self._competes else unit_of(self._game, rules)
        stack = self._stack(self._game.least_stack(rules), unit)
        clock = asked.read("clock", "Clock", _clock)
        bank = asked.read("bank", "Time bank", _time_bank) if self._info.nights and clock else 0
        coach = self._values["coach"] == YES
        spelled = self._game.spell_rules(rules)
        request = TableRequest(self._info.name, spelled, seats, stack, clock, coach, time_bank=bank)
        request = replace(request, games=self._games.rotation, dealers_choice=self._games.dealers_choice)
        if self._competes:
            request = replace(request, tournament=self._tournament.read(to_chips(stack)))
        elif self._info.nights:
            least, most = (asked.read(name, label, partial(_limit, unit)) for name, label in _LIMITS.items())
            # The starting stack is then only the buy-in that is suggested, so it gives way to the limits.
            stack = max(stack, least or stack)
            request = replace(request, stack=min(stack, most or stack), min_stack=least, max_stack=most)
        levels = Blamed("structure", self._tournament.blinds.label)
        with blaming(levels if self._competes else Blamed("most", _LIMITS["most"])):
            open_shared_table("", actor_for(asked.player), request)
        return with_night_options(asked, request)

    def document(self) -> Document:
        info, values = self._info, self._values
        nights = self._games.nights
        seats, clock = self._seats_field(), self._field("clock", "Clock", _CLOCKS)
        tournament = self._tournament.blocks() if info.nights else []
        timed = {**nights, "clock": [one.value for one in clock.options if one.value.lower() not in OFF]}
        notice, new_blinds = self._seat_notice(), self._asked.changed in ("length", "structure", "file")
        blocks: list[Block] = [
            *[Field("name", "Your name", values.get("name", ""))] * self.asks_name,
            *self._games.fields(),
            Field("kind", "Played as", values["kind"], _KINDS, "radio", live=True, needs=nights),
            Columns([seats, self._field("stack", "Starting stack"), clock], (22, 33, 42)),
            Section("", self._cash_blocks(), "plain", needs={**nights, "kind": ["cash"]}),
            Section("", tournament, "plain", needs={**nights, "kind": ["tournament"]}),
            *[worth_field(self._asked)] * bool(self._club),
            Section("Rules and options", self._options(timed), "folded", "rules"),
            Section("", [Paragraph(notice, "note")] * bool(notice), "plain", "seat-limit"),
        ]
        state: dict[str, str] = {name: values[name] for name in ("name", "club", "wanted") if name in values}
        state |= self._rules.state | (self._tournament.blinds.state if info.nights else {})
        state |= {name: value for name, value in values_in(blocks).items() if value}  # for a reload
        return Document(
            f"A table for {self._club}" if self._club else TITLE,
            [Form(blocks, [_MAKE], concludes=True)],
            address=address("new-table", state, offered=seats.value),
            spoken=self._keeping.news or (self._tournament.blinds.summary if new_blinds else notice),
            focus=self._keeping.focus or "name" * (self.asks_name and not self._asked.action),
            question=self._keeping.question,
            commands=[_RULES, *_FOR_CASH * (info.nights and not self._competes)],
        )

    def _field(self, name: str, label: str, choices: tuple[Choice, ...] = (), placeholder: str = "") -> Field:
        kind: Kind = "text" if choices else "number"
        return Field(name, label, self._values[name], choices, kind, placeholder=placeholder, live=True)

    def _cash_blocks(self) -> list[Block]:
        others = [rule.name for rule in self._info.rules if rule.name not in self._stakes]
        limits = [self._field(name, label, placeholder="As the stack") for name, label in _LIMITS.items()]
        return [*rule_fields(self._info, self._rules.values, apart=others, across=2), Columns(limits)]

    def _options(self, timed: Needs) -> list[Block]:
        bank = self._field("bank", "Time bank, for when the clock runs out", _BANKS)
        coach = Field(
            "coach",
            "Allow the coach",
            self._values["coach"],
            kind="switch",
            about="Players may ask for hints.",
        )
        return [
            replace(bank, needs=timed),
            coach,
            approval_field(self._asked),
            *[worth_field(self._asked)]
            * (self._info.nights and not self._club),  # a club's is in plain sight
            *self._rules.blocks((*self._stakes, *self._apart, *self._games.fixed_rules)),
            *[self._rules.in_words()] * (not self._competes),  # they would tell of the cash game's stakes
        ]

    def _stack(self, least: int, unit: int = CHIP) -> Amount:
        return self._asked.read("stack", "Starting stack", lambda text: _buy_in(text, least, unit))

    @property
    def _most_seats(self) -> int:
        with suppress(InputError):
            return min(self._game.max_seats(self._rules.read(self._apart)), self._games.most_seats)
        return self._games.most_seats

    def _wanted_seats(self) -> int:
        """Those that the host last chose, which outlast a change of game."""
        wanted = self._values.get("wanted", str(self._info.default_seats))
        return self._asked.read("seats", "Seats", lambda _: whole_number(wanted, "4"))

    def _seats(self) -> int:
        wanted = self._wanted_seats()
        if self._asked.changed != "seats":
            return max(self._info.min_seats, min(wanted, self._most_seats))
        rules = self._rules.read(self._apart)
        return self._asked.read("seats", "Seats", lambda _: checked_seats(self._game, rules, wanted))

    def _seats_field(self) -> Field:
        counts = [Choice(str(one), str(one)) for one in range(self._info.min_seats, self._most_seats + 1)]
        value = self._values.get("seats", "")
        with suppress(InputError):
            value = str(self._seats())
        return Field("seats", "Seats", value, counts, live=True)

    def _seat_notice(self) -> str:
        with suppress(InputError):
            if self._wanted_seats() > (most := self._most_seats):
                return f"These rules are for {counted(most, 'seat')} at most. Anyone else can only watch."
        return ""


def _clock(text: str) -> int | None:
    return checked_clock(None if text.lower() in OFF else whole_number(text, "30"))


def _time_bank(text: str) -> int:
    return checked_time_bank(0 if text.lower() in OFF else whole_number(text, "60"))


def _buy_in(text: str, least: int, unit: int) -> Amount:
    return to_amount(checked_buy_in(to_amount(parse_chips(text)), least, unit))


def _limit(unit: int, text: str) -> Amount | None:
    return _buy_in(text, unit, unit) if text.strip() else None


def _both_limits(text: str) -> list[str]:
    ends = re.split(r"\s*(?:to|-|–|/)\s*|\s+", text.strip().lower())
    if len(ends) != 2:
        raise InputError(
            f"{quoted(text)} is not two amounts. Give the least and the most, such as 500 to 2000."
        )
    return [format_amount(one) for one in sorted(_buy_in(end, 1, 1) for end in ends)]

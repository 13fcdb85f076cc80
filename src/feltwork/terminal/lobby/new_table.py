"""The form that makes a table for friends: a cash game or a tournament."""

import re
from decimal import Decimal
from typing import Any

from msgspec.structs import replace

from feltwork.chips import Amount, format_amount, parse_chips, to_amount
from feltwork.display.night import read_payouts
from feltwork.errors import InputError, quoted
from feltwork.games.narration import counted, listed
from feltwork.protocol import GameInfo, TableRequest
from feltwork.protocol.calls import RulesInWords
from feltwork.protocol.night import TournamentRequest
from feltwork.table.user_text import whole_number
from feltwork.terminal.blocks import GAP, listing, paragraph
from feltwork.terminal.lobby import structure
from feltwork.terminal.page import BACK, Choice, Page, numbered, verb_and_rest
from feltwork.terminal.pages import rules_form
from feltwork.terminal.session import Session, ToTable

_MAKE = Choice("make", "Make the table")
_OFF = ("none", "off", "no", "0")
_ABOUT = "Friends come in by a link. If this computer is the server, keep Feltwork open for them."
_UNTIL = "the last level that allows it, or none"


async def host(session: Session, game: GameInfo, *, tournament: bool = False) -> None:
    form = _Form(session)
    await form.start_with(game)
    if tournament:
        await form.change("kind", "tournament")
    while (line := await session.ask(page := form.page())) != BACK.command:
        field, value = verb_and_rest(line)
        entry = next((entry for entry in page.entries if field in (entry.command, entry.key)), None)
        with session.showing_errors():
            if line == _MAKE.command:
                await make(session, form.request)
            elif entry is None:
                session.reject(line, page)
            elif value or not entry.needs:
                await form.change(entry.command, value)
            elif (answer := await session.ask_for(page, entry.text, entry.needs)) is not None:
                await form.change(entry.command, answer)


async def make(session: Session, request: TableRequest) -> None:
    raise ToTable(session.client, (await session.client.create_table(request)).id, invite=True)


class _Form:
    game: GameInfo
    request: TableRequest
    _rules: rules_form.Rules
    _words: RulesInWords

    def __init__(self, session: Session) -> None:
        self._session, self._client = session, session.client

    async def start_with(self, game: GameInfo) -> None:
        wanted = self._session.wanted_rules if game.wallet else None
        self.game, self.request = game, TableRequest(game.name, seats=game.default_seats, coach=game.coach)
        await self._use_rules(wanted or {"preset": game.presets[0].name})

    def page(self) -> Page:
        game, request = self.game, self.request
        seats = f"{game.min_seats} to {self._words.max_seats or game.max_seats}"
        switches = ", ".join(rule.label.lower() for rule in game.rules if rule.choices) * game.nights
        rules = (rules_form.in_short(self._rules), switches)
        fields = [
            Choice("game", "Game", detail=game.title),
            Choice("rules", "Rules", detail=" · ".join(filter(None, rules))),
            Choice("seats", "Seats", "", seats, str(request.seats)),
            Choice("stack", "Starting stack", "", "a number of chips", format_amount(request.stack)),
            Choice("clock", "Clock", "", "seconds a turn, or none", _seconds(request.clock)),
            Choice("coach", "Coach", detail="allowed" if request.coach else "not allowed"),
        ]
        if game.nights:
            fields += [
                Choice(
                    "bank", "Time bank", "", "seconds beyond the clock, or none", _seconds(request.time_bank)
                ),
                Choice("kind", "Kind", detail="tournament" if request.tournament else "cash game"),
                *(_tournament_fields(request.tournament) if request.tournament else self._cash_fields()),
            ]
        entries = numbered(fields)
        body = [GAP, listing(entries), GAP, paragraph(_ABOUT, "quiet")]
        prompt = "Change a setting by its number, or make the table."
        return Page("Host a table", body, prompt, entries=entries, enter=_MAKE)

    async def change(self, field: str, value: str) -> None:
        request, off = self.request, value.lower() in _OFF
        match field:
            case "game":
                await self.start_with(self._game_called(value))
            case "rules" if not value:
                await self._use_rules(
                    await rules_form.edit(self._session, self._client, self.game, self._rules)
                )
            case "rules":
                await self._use_rules(rules_form.changed_rules(self._rules, value))
            case "blinds":
                await self.change("rules", rules_form.blinds_as_rules(value))
            case "seats":
                self._set(seats=whole_number(value, "4"))
            case "stack":
                self._set(stack=_amount(value))
            case "clock":
                self._set(clock=None if off and value != "0" else whole_number(value, "30"))
            case "coach":
                self._set(coach=not off if value else not request.coach)
            case _:
                await self._change_the_night(field, value)

    async def _change_the_night(self, field: str, value: str) -> None:
        request, off = self.request, value.lower() in _OFF
        if field == "bank":
            self._set(time_bank=0 if off else whole_number(value, "60"))
        elif field == "buyin":
            least, most = (None, None) if off else _limits(value)
            stack = min(max(request.stack, least or request.stack), most or request.stack)
            self._set(min_stack=least, max_stack=most, stack=stack)
        elif field == "kind":
            is_cash = value.lower().startswith("c") if value else request.tournament is not None
            tournament = None if is_cash else request.tournament or TournamentRequest()
            self._set(tournament=tournament, min_stack=None, max_stack=None)
        elif request.tournament:
            self._set(tournament=await self._changed_tournament(request.tournament, field, value))

    def _set(self, **changes: Any) -> None:
        self.request = replace(self.request, **changes)

    async def _use_rules(self, rules: rules_form.Rules) -> None:
        """Bad rules are refused, and seats that the rules do not allow are taken away."""
        self._words = await self._client.rules_in_words(self.game.name, rules)
        self._rules, most = rules, self._words.max_seats or self.game.max_seats
        self._set(rules=rules)
        if (self.request.seats or 0) > most:
            self._set(seats=most)
            seats = counted(most, "seat")
            self._session.face.note(f"These rules are for {seats} at most, so the table now has that many.")

    def _game_called(self, name: str) -> GameInfo:
        """With no name, the next one."""
        games = self._session.games
        if not name:
            return games[(games.index(self.game) + 1) % len(games)]
        for game in games:
            if name.lower() in (game.name, game.title.lower()):
                return game
        names = listed([game.name for game in games], "or")
        raise InputError(f"There is no game called {quoted(name)}. Choose {names}.")

    def _cash_fields(self) -> list[Choice]:
        blinds = [self._words.rules.get(name) or 0 for name in ("small_blind", "big_blind")]
        limits = [format_amount(one) for one in (self.request.min_stack, self.request.max_stack) if one]
        needs = "the least and the most, such as 500 to 2000, or none"
        return [
            Choice(
                "blinds",
                "Blinds",
                "",
                "both, such as 10/20",
                "/".join(map(str, blinds)) if any(blinds) else "none",
            ),
            Choice("buyin", "Buy-in", "", needs, " to ".join(limits) or "the starting stack"),
        ]

    async def _changed_tournament(self, old: TournamentRequest, field: str, value: str) -> TournamentRequest:
        off = value.lower() in _OFF
        match field:
            case "length":
                await self._fitted(minutes := _minutes(value))
                return replace(old, minutes=minutes, levels=None)
            case "structure":
                fitted = await self._fitted(old.minutes)
                text = await structure.edit(self._session, fitted, str(old.levels or fitted))
                return replace(old, levels=None if text == fitted else text)
            case "prizes":
                return replace(old, payouts=None if off or value.lower() == "usual" else read_payouts(value))
            case "late":
                return replace(old, late_entry_until=0 if off else whole_number(value, "3"))
            case _:
                return replace(old, rebuys_until=0 if off else whole_number(value, "3"))

    async def _fitted(self, minutes: int) -> str:
        seats, stack = self.request.seats or self.game.default_seats, int(self.request.stack)
        return (await self._client.nights.fitted(minutes, seats, stack)).text


def _tournament_fields(request: TournamentRequest) -> list[Choice]:
    length = "as your structure makes it" if request.levels else f"about {request.minutes} minutes"
    levels = "your own" if request.levels else "fitted to the length: see, edit or keep it"
    prizes = ", ".join(f"{share}%" for share in request.payouts or ()) or "as usual for so many players"
    return [
        Choice("length", "Length", "", "minutes, or hours as in 2h30", length),
        Choice("structure", "Blind structure", detail=levels),
        Choice("prizes", "Prizes", "", "percentages, such as 50 30 20, or usual", prizes),
        Choice("late", "Late entry", "", _UNTIL, _through(request.late_entry_until)),
        Choice("rebuys", "Rebuys", "", _UNTIL, _through(request.rebuys_until)),
    ]


def _through(level: int) -> str:
    return f"through level {level}" if level else "none"


def _seconds(seconds: int | None) -> str:
    return f"{seconds} seconds" if seconds else "none"


def _amount(text: str) -> Amount:
    return to_amount(parse_chips(text))


def _limits(text: str) -> tuple[Amount, Amount]:
    ends = re.split(r"\s*(?:to|-|–|/)\s*|\s+", text.strip().lower())
    if len(ends) != 2:
        raise InputError(
            f"{quoted(text)} is not two amounts. Give the least and the most, such as 500 to 2000."
        )
    least, most = sorted(map(_amount, ends))
    return least, most


def _minutes(text: str) -> int:
    spelled = r"(?:(\d{1,2}(?:\.\d)?) ?(?:h|hours?|:) ?)?(?:(\d{1,4}) ?(?:m|min|minutes)?)?"
    if not (text and (found := re.fullmatch(spelled, text.lower()))):
        raise InputError(f"{quoted(text)} is not a length. Give minutes, such as 90, or hours, such as 2h30.")
    return int(Decimal(found[1] or 0) * 60) + int(found[2] or 0)

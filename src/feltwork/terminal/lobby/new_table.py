"""The form that makes a table for friends."""

from msgspec.structs import replace

from feltwork.chips import format_amount, parse_chips, to_amount
from feltwork.errors import InputError, quoted
from feltwork.games.narration import counted
from feltwork.protocol import GameInfo, RuleValue, TableRequest
from feltwork.table.words import whole_number
from feltwork.terminal.blocks import GAP, listing, paragraph
from feltwork.terminal.page import BACK, Choice, Page, numbered, verb_and_rest
from feltwork.terminal.pages.house_rules import changed_rules, in_short
from feltwork.terminal.session import Session
from feltwork.terminal.table import play

_MAKE = Choice("make", "Make the table")
_OFF = ("none", "off", "no")


async def host(session: Session, game: str) -> None:
    games = {info.name: info for info in await session.client.games()}
    request, most_seats = await _within_rules(session, games, _fresh(games[game], session))
    while (line := await session.ask(page := _form(request, games, most_seats))) != BACK.command:
        field, value = verb_and_rest(line)
        entry = next((entry for entry in page.entries if field in (entry.command, entry.key)), None)
        with session.showing_errors():
            if line == _MAKE.command:
                table = await session.client.create_table(request)
                await play(session, session.client, table.id, invite=True)
            elif entry is None:
                session.reject(line, page)
            elif entry.command == "game":
                fresh = _fresh(_game(games, value, request.game), session)
                request, most_seats = await _within_rules(session, games, fresh)
            else:
                question = Page(page.title, page.body, f"{entry.text}? Type {entry.needs}.")
                value = value or (await session.ask(question) if entry.needs else "")
                if value != BACK.command:
                    changed = _changed(request, entry.command, value)
                    request, most_seats = (
                        await _within_rules(session, games, changed)
                        if entry.command == "rules"
                        else (changed, most_seats)
                    )


def _fresh(info: GameInfo, session: Session) -> TableRequest:
    wanted = session.wanted_rules if info.name == "blackjack" else None
    return TableRequest(info.name, wanted or {"preset": info.presets[0].name}, info.default_seats)


async def _within_rules(
    session: Session, games: dict[str, GameInfo], request: TableRequest
) -> tuple[TableRequest, int]:
    """The request with no more seats than its rules allow, and that limit. Bad rules are refused."""
    info = games[request.game]
    most = (await session.client.rules_in_words(info.name, _rules(request))).max_seats or info.max_seats
    if (request.seats or 0) <= most:
        return request, most
    session.face.note(f"These rules are for {counted(most, 'seat')} at most, so the table now has that many.")
    return replace(request, seats=most), most


def _form(request: TableRequest, games: dict[str, GameInfo], most_seats: int) -> Page:
    info = games[request.game]
    presets = ", ".join(preset.name for preset in info.presets if preset.max_seats != 1)
    fields = [
        Choice("game", "Game", detail=info.title),
        Choice(
            "rules", "Rules", "", f"{presets}, or a rule such as {_example(info)}", in_short(_rules(request))
        ),
        Choice("seats", "Seats", "", f"{info.min_seats} to {most_seats}", str(request.seats)),
        Choice("stack", "Starting stack", "", "a number of chips", format_amount(request.stack)),
        Choice(
            "clock",
            "Clock",
            "",
            "seconds a turn, or none",
            f"{request.clock} seconds" if request.clock else "none",
        ),
        Choice("coach", "Coach", detail="allowed" if request.coach else "not allowed"),
    ]
    entries = numbered(fields)
    about = paragraph(
        "Friends come in by a link. If this computer is the server, keep Feltwork open for them.", "quiet"
    )
    prompt = "Change a setting by its number, or make the table."
    return Page("Host a table", [GAP, listing(entries), GAP, about], prompt, entries=entries, enter=_MAKE)


def _rules(request: TableRequest) -> dict[str, RuleValue]:
    return request.rules if isinstance(request.rules, dict) else {}


def _example(info: GameInfo) -> str:
    name = info.rules[0].name
    return f"{name}={info.presets[0].rules[name]}"


def _game(games: dict[str, GameInfo], value: str, present: str) -> GameInfo:
    """The one that is named or, if none is, the next."""
    if not value:
        return games[list(games)[(list(games).index(present) + 1) % len(games)]]
    for info in games.values():
        if value.lower() in (info.name, info.title.lower()):
            return info
    raise InputError(f"There is no game called {quoted(value)}. Choose {' or '.join(games)}.")


def _changed(request: TableRequest, field: str, value: str) -> TableRequest:
    match field:
        case "rules":
            return replace(request, rules=changed_rules(_rules(request), value))
        case "seats":
            return replace(request, seats=whole_number(value, "4"))
        case "stack":
            return replace(request, stack=to_amount(parse_chips(value)))
        case "clock":
            return replace(request, clock=None if value.lower() in _OFF else whole_number(value, "30"))
        case _:
            return replace(request, coach=value.lower() not in _OFF if value else not request.coach)

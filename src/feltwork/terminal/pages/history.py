"""A finished round step by step, and the wipe."""

from collections.abc import Sequence

from feltwork.client import Client
from feltwork.display.past_rounds import amounts_text, time_text
from feltwork.display.streets import street_starts
from feltwork.protocol.history import NOT_WIPED, WIPE_QUESTION, RoundStep
from feltwork.terminal.blocks import GAP, log, paragraph, side_pots
from feltwork.terminal.drawing.plates import Look
from feltwork.terminal.drawing.tables import draw_table
from feltwork.terminal.page import BACK, Block, Choice, Page
from feltwork.terminal.session import Session

HISTORY = "/history?size=8"  # as many rounds as a screen holds
_NEXT, _PREVIOUS = Choice("next", "Next", "n"), Choice("previous", "Previous", "p")
_STREET, _LAST_STREET = Choice("street", "Next street", "s"), Choice("earlier", "Street before", "b")
_BY_STREET = (_STREET, _LAST_STREET)
_END, _COACH = Choice("end", "End", "e"), Choice("coach", "Coach", "c")


async def wipe(session: Session, client: Client) -> None:
    count = (await client.history.page(1, 1)).count
    page = Page("Wipe history", [GAP, paragraph(f"Finished rounds in your history: {count:,}.")])
    if not await session.confirm(page, WIPE_QUESTION):
        session.face.note(NOT_WIPED)
        return
    wiped = await client.history.wipe()
    session.face.note(wiped.text + " To undo it, view the history." * bool(wiped.rounds))


async def step_through(
    session: Session, client: Client, number: int, start: int = 0, remark: str = ""
) -> int | None:
    """`remark` is shown with the step `start`. Returns the step at which the coach is asked for, if any."""
    stepped = await client.history.round(number)
    past, steps, last = stepped.round, stepped.steps, len(stepped.steps) - 1
    streets = street_starts(steps) if steps[-1].view.layout == "ring" else []
    look = Look(big_blinds=session.preferences.chosen.big_blinds, unit=past.unit or "chips")
    at = told = min(start, last)
    while True:
        following = next((one for one in streets if one > at), last)
        earlier = next((one for one in reversed(streets) if one < at), 0)
        ways = {_NEXT: min(at + 1, last), _STREET: following, _END: last}
        ways |= {_PREVIOUS: max(at - 1, 0), _LAST_STREET: earlier}
        offered = [way for way, to in ways.items() if to != at and (streets or way not in _BY_STREET)]
        page = Page(
            ", ".join(filter(None, [f"Round {number:,}", amounts_text(past)])),
            _picture(look, steps, at, told, remark * (at == start)),
            f"Step {at + 1} of {last + 1}. {steps[at].text}",
            (*offered, *[_COACH] * bool(streets), BACK),
            enter=None if at == last else _NEXT,
            status=f"{past.title} {time_text(past.finished_at)}",
        )
        if (line := await session.ask(page)) in (BACK.command, ""):
            return None
        if line == _COACH.command and streets:
            return at
        moves = {way.command: to for way, to in ways.items()}
        if line not in moves:
            session.reject(line, page)
        at, told = moves.get(line, at), at + 1 if line == _STREET.command else last


def _picture(look: Look, steps: Sequence[RoundStep], at: int, told: int, remark: str) -> list[Block]:
    """The table, over the steps that led to it. Those from `told` on were jumped over, and are spoken."""
    view = steps[at].view
    before = log([(step.text, "") for step in steps[:at]])._replace(
        spoken=[one.text for one in steps[told:at]]
    )
    return [
        Block(lambda area: draw_table(view, area.width, look)),
        side_pots(view),
        paragraph(remark, "note") if remark else before,
    ]

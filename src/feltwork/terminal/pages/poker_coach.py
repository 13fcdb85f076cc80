"""The poker coach: the review of a session, and the choice of drills."""

from functools import partial

from rich.console import Group
from rich.text import Text

from feltwork.cards import card_label
from feltwork.client import Client
from feltwork.display.past_rounds import session_text
from feltwork.display.table import THINKING
from feltwork.protocol.coach import DrillRequest, Mistake, SessionReview
from feltwork.terminal.blocks import GAP, grid, heading, indented, listing, paragraph
from feltwork.terminal.drawing import palette
from feltwork.terminal.drawing.layout import beside, fitted
from feltwork.terminal.drawing.plots import plot
from feltwork.terminal.page import BACK, Area, Block, Choice, Page, numbered
from feltwork.terminal.pages.drill import practise
from feltwork.terminal.pages.history import step_through
from feltwork.terminal.session import Action, Session

_REVIEW = Choice("review", "Review", detail="your last session: luck, costly decisions, numbers")
_EARLIER, _LATER = Choice("earlier", "Earlier session", "e"), Choice("later", "Later session", "l")


async def choose(session: Session, client: Client) -> None:
    while True:
        kinds = await client.coach.poker_drills()
        entries = numbered([_REVIEW, *(Choice(kind.name, kind.title, detail=kind.text) for kind in kinds)])
        body = [listing(entries[:1]), heading("Drills"), listing(entries[1:])]
        actions: dict[str, Action] = {
            kind.name: partial(practise, session, client, DrillRequest(kind.name)) for kind in kinds
        }
        actions[_REVIEW.command] = partial(review, session, client)
        if not await session.offer(
            Page("Poker coach", body, "What will you practise?", entries=entries), actions
        ):
            return


async def review(session: Session, client: Client) -> None:
    session.face.busy(THINKING)
    found = await client.coach.poker_review()
    if not found.sessions:
        await session.display(Page("Poker review", [paragraph(found.text)]))
        return
    while True:
        at = [one.id for one in found.sessions].index(found.id)
        others = {
            way: found.sessions[to].id
            for way, to in ((_EARLIER, at + 1), (_LATER, at - 1))
            if 0 <= to < len(found.sessions)
        }
        entries = numbered(
            [
                Choice(f"round {one.number} {one.step}", _cards(one), detail=one.text)
                for one in found.costliest
            ]
        )
        page = Page(
            "Poker review",
            _body(found, entries),
            "Choose a decision's number to see it." * bool(entries),
            (*others, BACK),
            entries,
            status=session_text(found.sessions[at]),
        )
        if (line := await session.ask(page)) in (BACK.command, ""):
            return
        mistakes = {entry.command: one for entry, one in zip(entries, found.costliest, strict=True)}
        if mistake := mistakes.get(line):
            await step_through(session, client, mistake.number, mistake.step, mistake.remark)
        elif wanted := next((number for way, number in others.items() if way.command == line), None):
            session.face.busy(THINKING)
            found = await client.coach.poker_review(wanted)
        else:
            session.reject(line, page)


def _cards(mistake: Mistake) -> str:
    return " ".join(map(card_label, mistake.hand))


def _body(found: SessionReview, entries: tuple[Choice, ...]) -> list[Block]:
    body = [paragraph(found.text), _plots(found), heading("Costliest decisions"), paragraph(found.verdict)]
    body += [listing(entries)] * bool(entries)
    for one in found.grids:
        body += [heading(one.title), grid(one.columns, one.rows, numbers=one.columns[1:]), GAP]
        body += [paragraph(line, "quiet") for line in one.legend]
    return [*body, *(paragraph(note, "quiet") for note in found.notes)]


def _plots(found: SessionReview) -> Block:
    def draw(area: Area) -> Group:
        width, plots = area.width // len(found.curves) - 2, []
        for curve in found.curves:
            title = Text.assemble((f"{curve.label} ", "bold"), (curve.text, palette.by_sign(curve.text)))
            plots.append([Text(), fitted(title, width), *plot(curve.amounts, width, 4)])
        return Group(*beside(plots, 4))

    return indented(draw, [f"{curve.label}: {curve.text}." for curve in found.curves])

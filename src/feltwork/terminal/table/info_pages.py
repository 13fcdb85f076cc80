"""The pages to read that open over a table: help, hints, the ledger and links."""

from collections.abc import Sequence

from rich.console import Group
from rich.text import Text

from feltwork.cards import card_label
from feltwork.chips import format_amount
from feltwork.client import Client
from feltwork.display.sharing import ONLY_HERE, about_device_link, works_only_here
from feltwork.errors import InputError
from feltwork.protocol import Hint, LedgerLine, TableView, View
from feltwork.terminal.blocks import GAP, bullets, grid, heading, indented, listing, paragraph, quiet
from feltwork.terminal.drawing import palette
from feltwork.terminal.drawing.layout import beside, width_of, wrapped
from feltwork.terminal.drawing.qr import qr_code
from feltwork.terminal.page import BACK, Area, Block, Choice, Page, numbered
from feltwork.terminal.pages import instructions
from feltwork.terminal.pages.coaching import values
from feltwork.terminal.session import Session
from feltwork.terminal.table.scene import fits_under_the_table

_COPY = Choice("copy", "Copy the link", "c")
_SPOKEN_DRAWS = 5
_NARROWEST_WORDS = 20
_TYPED = {
    "blackjack": (
        "bet 75, or just 75: stake that much. Without betting: deal.",
        "hit, stand and, where the rules have them, double, split, surrender, insure, decline",
    ),
    "draw": (
        "deal, check, call, fold, allin, pat, show",
        "bet 75, raise 150, or just the number. Or name a size: min, half, pot.",
        "discard 4h Js, or the cards' numbers from the left: 4 5",
    ),
}


def lines(title: str, sentences: Sequence[str]) -> Page:
    return Page(title, [GAP, bullets(sentences) if sentences else paragraph("There is nothing here yet.")])


def ledger(accounts: Sequence[LedgerLine]) -> Page:
    heads = ("Player", "Bought in", "Stack", "Net")
    rows = [
        (one.name, format_amount(one.bought), format_amount(one.stack), format_amount(one.net, signed=True))
        for one in accounts
    ]
    return Page("Ledger", [GAP, grid(heads, rows, numbers=heads[1:])])


async def help(session: Session, client: Client, view: View, more_choices: Sequence[Choice]) -> None:
    always = ["hint, or ?: ask the coach", "status: repeat your hand, stack, the pot and the amount to call"]
    talk = ["say TEXT: talk to the table"] * bool(view.table and not view.table.private)
    commands = [
        *_TYPED.get(view.game, ()),
        *always,
        *talk,
        "instructions: how to play",
        "menu: go to the menu, and keep your round",
    ]
    more = [
        f"{one.command}{' N' * bool(one.needs)}: {one.text}" for one in more_choices if one.command != "help"
    ]
    guide = await _guide(client, view) if session.face.fills_screen else []
    body = [heading("Commands"), bullets(commands), *guide, *instructions.keys(session)]
    await session.display(Page("Help", [*body, heading("More commands"), bullets(more)]))


async def how_to_play(session: Session, client: Client, view: View) -> None:
    await session.display(Page("Instructions", await _guide(client, view)))


async def _guide(client: Client, view: View) -> list[Block]:
    game = next(game for game in await client.games() if game.name == view.game)
    return instructions.chapters(game.title, await instructions.guide_under(client, game, view.rules))


async def hint(session: Session, view: View, hint: Hint) -> None:
    note = [GAP, paragraph(hint.note, "quiet")] * bool(hint.note)
    if fits_under_the_table(hint):
        for line in (hint.text, *values(hint.lines).spoken, *[hint.note] * bool(hint.note)):
            session.face.note(line)
        return
    held = " ".join(
        card_label(card) for hand in (view.mine.hands if view.mine else ()) for card in hand.cards
    )
    ways = numbered(
        [Choice(line.do, line.text, detail=f"{line.value_text}. {line.detail}") for line in hint.lines]
    )
    listed = listing(ways)._replace(spoken=[f"{way.text}: {way.detail}." for way in ways[:_SPOKEN_DRAWS]])
    body = [
        GAP,
        paragraph(f"You hold {held}"),
        paragraph(hint.text, "note"),
        *[GAP, listed] * bool(ways),
        *note,
    ]
    prompt = "A number makes that move." if ways and session.face.fills_screen else ""
    await session.display(Page("Hint", body, prompt, entries=ways))


async def invite(session: Session, client: Client, table: TableView) -> None:
    if table.private:
        raise InputError("This table is yours alone. To play with friends, host one from the menu.")
    if table.closed:
        raise InputError("This table is closed. To play on, host a new one from the menu.")
    link = await client.invite(table.id)
    about = "Friends open this link in a browser, or give it to: feltwork terminal"
    await _share(session, "Invite friends", link, ONLY_HERE if works_only_here(link) else about)


async def device(session: Session, client: Client, table: TableView) -> None:
    link = await client.device_link(table.id)
    await _share(session, "Move to another device", link.url, about_device_link(link))


async def _share(session: Session, title: str, link: str, about: str) -> None:
    address = indented(lambda _: Text(link, palette.HEADING, overflow="fold"), [link])

    def draw_code(area: Area) -> Group:
        # The words stand beside the code, which needs the whole height of a small terminal.
        code = qr_code(link)
        room = area.width - width_of(code) - 2
        if room < _NARROWEST_WORDS:
            return Group(quiet(about), *code)
        return Group(*beside([code, [Text(), *wrapped(quiet(about), room)]], gap=2))

    page = Page(title, [address, indented(draw_code, [about])], choices=(_COPY, BACK))
    while await session.display(page) == _COPY.command:
        session.face.copy(link)
        session.face.note("Copied, if your terminal allows that. If not, hold Shift and select the link.")

"""The pages that pass a link on: an invite, with the way online, and a move to another device."""

import io
from collections.abc import Sequence
from functools import partial

import segno
from rich.console import Group
from rich.text import Text

from feltwork.client import Client
from feltwork.display.sharing import CUTS_OFF, GO_OFFLINE, ONLY_HERE, about_device_link, works_only_here
from feltwork.errors import InputError
from feltwork.protocol import TableView
from feltwork.protocol.online import Online
from feltwork.terminal.blocks import GAP, indented, paragraph, quiet
from feltwork.terminal.drawing import palette
from feltwork.terminal.drawing.layout import Picture, beside, width_of, wrapped
from feltwork.terminal.page import BACK, Area, Block, Choice, Page
from feltwork.terminal.session import Action, Session, race

_TITLE = "Invite friends"
_COPY = Choice("copy", "Copy the link", "c")
_OFFLINE = Choice("online off", GO_OFFLINE, "x")
_NARROWEST_WORDS = 20
ONLINE_WORDS = ("online", "online off", "online tailscale", "online cloudflare", "online ssh")


def actions(session: Session, client: Client, table: TableView) -> dict[str, Action]:
    return {
        "invite": partial(_invite, session, client, table),
        "device": partial(_device, session, client, table),
        **{words: partial(_invite, session, client, table, words) for words in ONLINE_WORDS},
    }


async def _invite(session: Session, client: Client, table: TableView, command: str | None = None) -> None:
    if table.private:
        raise InputError("This table is yours alone. To play with friends, host one from the menu.")
    if table.closed:
        raise InputError("This table is closed. To play on, host a new one from the menu.")
    while True:
        if command == _OFFLINE.command:
            if not (await client.online.status()).url or await session.confirm(Page(_TITLE, []), CUTS_OFF):
                await client.online.stop()
        elif command:
            await client.online.start(command.removeprefix("online").strip())
        online = await client.online.status()
        if online.state == "opening":
            showing = _wait(session, client, online, was_asked=bool(command))
        else:
            showing = _show_link(session, await client.invite(table.id), online)
        if session.face.fills_screen and online.state in ("opening", "open"):
            showing = race(showing, client.online_after(online))
        command = await showing
        if command not in (*ONLINE_WORDS, None):
            return


async def _show_link(session: Session, link: str, online: Online) -> str:
    about = "Friends open this link in a browser, or give it to: feltwork terminal"
    lines = [ONLY_HERE if works_only_here(link) else about, online.message]
    choices = [_OFFLINE] * (online.state == "open")
    for at, offer in enumerate(online.offers, 1):
        choices.append(
            Choice(f"online {offer.name}", offer.text, "o" if len(online.offers) == 1 else str(at))
        )
        lines.append(f"For friends on other networks, type {choices[-1].command}. {offer.notice}")
    return await _share(session, _TITLE, link, [line for line in lines if line], choices)


async def _wait(session: Session, client: Client, online: Online, *, was_asked: bool) -> str | None:
    """The plain face waits for a tunnel that has just been asked for, and gives None once there is news."""
    body = [GAP, paragraph(online.message), *[_address(online.consent_url)] * bool(online.consent_url)]
    line = await session.display(Page(_TITLE, body, choices=(_OFFLINE, BACK)))
    if was_asked and not session.face.fills_screen:
        await client.online_after(online)
        return None
    return line if line == _OFFLINE.command else ""


async def _device(session: Session, client: Client, table: TableView) -> None:
    link = await client.device_link(table.id)
    await _share(session, "Move to another device", link.url, [about_device_link(link)])


def _address(link: str) -> Block:
    return indented(lambda _: Text(link, palette.HEADING, overflow="fold"), [link])


def _qr_code(link: str) -> Picture:
    """The light modules are the ones drawn, so that it still reads on a dark terminal without colour."""
    drawn = io.StringIO()
    segno.make_qr(link, error="L").terminal(drawn, border=2, compact=True)
    return [Text(line, "#ffffff on #000000") for line in drawn.getvalue().splitlines()]


async def _share(
    session: Session, title: str, link: str, about: Sequence[str], more: Sequence[Choice] = ()
) -> str:
    words = quiet("\n\n".join(about))

    def draw_code(area: Area) -> Group:
        # The words stand beside the code, which needs the whole height of a small terminal.
        code = _qr_code(link)
        room = area.width - width_of(code) - 2
        if room < _NARROWEST_WORDS:
            return Group(words, *code)
        return Group(*beside([code, [Text(), *wrapped(words, room)]], gap=2))

    page = Page(title, [_address(link), indented(draw_code, [*about])], choices=(_COPY, *more, BACK))
    while (line := await session.display(page)) == _COPY.command:
        session.face.copy(link)
    return line if any(line == choice.command for choice in more) else ""

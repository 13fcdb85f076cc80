"""The list of reports, and what one is given. Routes, pages, menus and dialogs are made from this list."""

import binascii
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing
from typing import TYPE_CHECKING, Protocol, TypeAlias, TypeVar
from urllib.parse import parse_qsl

from msgspec import Struct
from msgspec.structs import replace

from feltwork.errors import Field, InputError, NotFoundError, blaming, quoted
from feltwork.protocol.documents import Document, ReportInfo, ReportRequest, Working
from feltwork.room import Room
from feltwork.room.lessons import Lessons
from feltwork.store import Player

if TYPE_CHECKING:
    from feltwork.tunnel import Tunnel

Steps: TypeAlias = AsyncGenerator[Document | Working, None]
Maker: TypeAlias = Callable[["Asked"], Awaitable[Document] | Steps]
OFF = ("none", "off", "no", "0")  # as people type it
_Maker = TypeVar("_Maker", bound=Maker)
_Value = TypeVar("_Value")


class Device(Protocol):
    """How the player reached the room."""

    token: str | None

    async def serve(self) -> str:
        """Where friends reach the room, once a server has been started if need be."""

    async def own_tunnel(self) -> "Tunnel | None":
        """The server's, if it has one and this is this computer's own player."""


class Asked(Struct, frozen=True):
    room: Room
    player: Player
    device: Device
    values: dict[str, str]  # of the address and the fields
    action: str = ""  # never from an address, so a link can change nothing
    changed: str = ""
    zone: str = ""

    @property
    def lessons(self) -> Lessons:
        return Lessons(self.room, self.player.id)

    def read(self, name: str, label: str, reader: Callable[[str], _Value], usual: str = "") -> _Value:
        """A field's value. What the reader refuses is told beside that field."""
        with blaming(Field(name, label)):
            return reader(self.values.get(name, usual))

    def file(self, name: str) -> bytes:
        try:
            return binascii.a2b_base64(self.values.get(name, ""), strict_mode=True)
        except ValueError:
            raise InputError("That file did not arrive whole. Choose it again.", field=name) from None


class Report(Struct, frozen=True):
    info: ReportInfo
    make: Maker
    costly: bool


REPORTS: dict[str, Report] = {}


def report(
    name: str, title: str, about: str = "", *, costly: bool = False, by_rules: bool = False
) -> Callable[[_Maker], _Maker]:
    """Put a function at the address `/name`. With `about`, it is also listed among the things to study.

    It returns a document, or else yields them as they grow, with `Working` between. After an error, the
    last one stays on show. A server limits how often a `costly` one is asked for.
    """

    def register(make: _Maker) -> _Maker:
        REPORTS[name] = Report(ReportInfo(name, title, about, by_rules), make, costly)
        return make

    return register


def listed() -> list[ReportInfo]:
    """Blackjack's come first, and then poker's."""
    return sorted(
        (one.info for one in REPORTS.values() if one.info.about), key=lambda one: "poker" in one.name
    )


def find_report(where: str) -> Report:
    name = where.partition("?")[0].removeprefix("/")
    if name not in REPORTS:
        raise NotFoundError(f"There is no report called {quoted(name)}. Check the address.")
    return REPORTS[name]


async def run_report(room: Room, player: Player, request: ReportRequest, device: Device) -> Steps:
    """Closing the steps stops the work."""
    query = dict(parse_qsl(request.address.partition("?")[2], keep_blank_values=True))
    asked = Asked(room, player, device, query | request.values, request.action, request.changed, request.zone)
    made = find_report(request.address).make(asked)
    async with aclosing(_once(made) if isinstance(made, Awaitable) else made) as steps:
        async for step in steps:
            placed = isinstance(step, Working) or step.address or step.done
            yield step if placed else replace(step, address=request.address)


async def _once(made: Awaitable[Document]) -> Steps:
    yield await made

"""What every page of a club starts from: the club, and who is looking at it."""

from collections.abc import Callable
from typing import Self, TypeVar, cast

from msgspec.structs import replace

from feltwork.clubs.club import Club, Member
from feltwork.protocol.documents import Block, Document, Link, ReportRequest, address
from feltwork.protocol.forms import Field
from feltwork.protocol.zones import zone_named
from feltwork.reports.registry import Asked, run_report
from feltwork.table.user_text import whole_number

_Value = TypeVar("_Value")


class Visit:
    def __init__(self, asked: Asked, club: Club) -> None:
        self.asked, self.club, self.player = asked, club, asked.player.id
        self.verb, _, self.argument = asked.action.partition(" ")

    @classmethod
    async def of(cls, asked: Asked) -> Self:
        visit = cls(asked, await asked.room.clubs.get(asked.values.get("id", "")))
        if visit.runs and not visit.club.zone and zone_named(asked.zone):
            await visit.change(lambda club: replace(club, zone=asked.zone))
        return visit

    @property
    def me(self) -> Member | None:
        return self.club.held_by(self.player)

    @property
    def runs(self) -> bool:
        return self.club.runs(self.player)

    def number(self, name: str) -> int:
        return whole_number(self.asked.values.get(name, ""), f"{name}=1")

    def read(self, field: Field, reader: Callable[[str], _Value]) -> _Value:
        return self.asked.read(field.name, field.label, reader)

    async def change(self, edit: Callable[[Club], Club]) -> None:
        self.club = await self.asked.room.clubs.change(self.club.id, edit)

    async def run(self, edit: Callable[[Club], Club]) -> None:
        """A change that only those who run the club may make."""

        def as_runner(club: Club) -> Club:
            club.require_runner(self.player)
            return edit(club)

        await self.change(as_runner)

    def to(self, page: str = "club", **more: object) -> str:
        return address(page, id=self.club.id, **more)

    def page(self, title: str, blocks: list[Block], news: str = "") -> Document:
        """One below the club's own, with the way back."""
        back = Link(f"Back to {self.club.name}", self.to(), name="club")
        return Document(title, blocks, links=[back], news=news)

    async def back(self, news: str, page: str = "club", **more: object) -> Document:
        return replace(await shown(self.asked, self.to(page, **more)), news=news)


async def shown(asked: Asked, where: str) -> Document:
    """Another page, in place of this one."""
    request = ReportRequest(where, zone=asked.zone)
    steps = [step async for step in run_report(asked.room, asked.player, request, asked.device)]
    return cast(Document, steps[-1])

"""Keeps a roster and its tables agreed on people, settings and news."""

from msgspec.structs import replace

from feltwork.table import closing
from feltwork.table.floor.floor import Floor, settings_of
from feltwork.table.people.host_role import pass_host_role
from feltwork.table.state import Member, Table, with_news, with_seat


def note_absences(floor: Floor) -> None:
    """A table's clock sits players out by itself."""
    away = {one.id for table in floor.tables.values() for one in table.seats if one and one.sitting_out}
    for entry, member in floor.roster.seated:
        if member.id in away and not member.sitting_out:
            floor.roster = with_seat(floor.roster, entry, replace(member, sitting_out=True))
            others = (one for _, one in floor.roster.seated if one.stack and one.id not in away)
            if member.id == floor.roster.host and any(not one.bot for one in others):
                floor.roster = pass_host_role(floor.roster)


def pass_on_people(floor: Floor, before: Table) -> None:
    """What has changed in the roster's entries since `before` changes in their seats too."""
    for old, new in zip(before.seats, floor.roster.seats, strict=False):  # the host may have added some
        if old and old is not new and (seat := floor.seat(old)) is not None:
            seated = floor.tables[old.table].seats[seat]
            floor.put(old.table, seat, seated and new and _updated(seated, old, new))


def _updated(seated: Member, old: Member, new: Member) -> Member:
    bought = new.bought - old.bought
    return replace(
        seated,
        id=new.id,
        name=new.name,
        bot=new.bot,
        removed=new.removed,
        sitting_out=new.sitting_out,
        timeouts=0 if old.sitting_out and not new.sitting_out else seated.timeouts,
        stack=seated.stack + bought,
        bought=new.bought,
        added_on=new.added_on,
    )


def pass_on_settings(floor: Floor) -> None:
    settings = settings_of(floor.roster)
    for number, table in floor.tables.items():
        if floor.roster.closed and not table.closed:
            floor.tables[number] = replace(closing.called_off(table), **settings)
            floor.mark(number, stage="counted")
        elif settings_of(table) != settings:
            floor.tables[number] = replace(table, **settings)


def pass_on_news(floor: Floor, before: Table, numbers: list[int]) -> None:
    """Tell these tables what the roster has been told since `before`."""
    heard = before.chat[-1].number if before.chat else 0
    for line in floor.roster.chat:
        if line.number > heard:
            for number in numbers:
                floor.tables[number] = with_news(floor.tables[number], line.text, line.name)

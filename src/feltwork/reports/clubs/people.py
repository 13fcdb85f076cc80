"""A club's members, what those who run it can do about each, and one's own personal link."""

from typing import cast

from feltwork.clubs import members, places
from feltwork.clubs.club import Club, Member
from feltwork.errors import InputError
from feltwork.protocol.documents import (
    Block,
    Document,
    Entries,
    Entry,
    Form,
    Grid,
    Link,
    Links,
    Paragraph,
    Section,
)
from feltwork.protocol.forms import Choice, Field
from feltwork.protocol.links import club_url
from feltwork.reports.clubs.visit import Visit
from feltwork.reports.registry import Asked, report
from feltwork.store.threads import in_thread, to_writing_thread
from feltwork.table.club_state import Role
from feltwork.table.user_text import name_key, whole_number

_ROLES: dict[Role, tuple[str, str]] = {
    "runner": ("Runs the club", "Let them run the club"),
    "member": ("Member", "Make them a plain member"),
    "guest": ("Guest", "Make them a guest"),
}
_ABOUT_ROLES = (
    "Members open tables, and confirm each other on new devices. "
    "A guest becomes one by playing a night to its end with members."
)
_ABOUT_LINK = (
    "Your personal link signs any device in as you, with your seat, standings, history and wallet. "
    "If the club's address changes, paste it on the club's page, or put the new address at its start."
)
_MAKE = Link("Make my link", action="make", primary=True)
_MAKE_ANEW = Link("Make a new link", action="make", confirm="Make a new link? The old one stops working.")
_REVOKE = Link(
    "Revoke it", action="revoke", confirm="Revoke your link? Devices that have used it stay signed in."
)
_SIGN_OUT = Link(
    "Sign out other devices",
    action="sign-out",
    confirm="Sign out every other device that came in by a link, and revoke your links? "
    "Your first device stays.",
)
_LEAVE = Link("Leave the club", action="leave", confirm="Leave the club? Your results stay.")


@report("club-members", "Members")
async def member_list(asked: Asked) -> Document:
    visit = await Visit.of(asked)
    people = sorted(visit.club.members, key=lambda one: (list(_ROLES).index(one.role), name_key(one.name)))
    listing: Block = Grid("Members", (), [(one.name, _about(visit.club, one)) for one in people], words=2)
    if visit.runs:
        entries = [
            Entry(visit.to("club-member", member=one.number), _about(visit.club, one), title=one.name)
            for one in people
        ]
        listing = Entries("Members", entries)
    more = " Choose someone to change their role, or to merge two rows." * visit.runs
    return visit.page("Members", [Section("", [listing]), Paragraph(_ABOUT_ROLES + more, "quiet")])


def _about(club: Club, member: Member) -> str:
    role = _ROLES[member.role][0] if member.player else "In the standings only"
    return f"{role} · counts as {club.person(member.number).name}" if member.merged_into else role


@report("club-member", "A member")
async def one_member(asked: Asked) -> Document:
    visit = await Visit.of(asked)
    visit.club.require_runner(visit.player)
    news = await _act(visit, visit.number("member"))
    if not visit.runs:
        return await visit.back(news)
    member = visit.club.member(visit.number("member"))
    blocks: list[Block] = [Paragraph(f"{_about(visit.club, member)}.")]
    if member.player:
        links = [
            Link(text, action=f"role {role}", name=role)
            for role, (_, text) in _ROLES.items()
            if role != member.role
        ]
        if set(member.players) & await in_thread(asked.room.store.personal_links.holders, visit.club.id):
            links.append(
                Link("Revoke their link", action="revoke", confirm=f"Revoke {member.name}'s personal link?")
            )
        links.append(Link("Remove", action="remove", confirm=f"Remove {member.name}? Their results stay."))
        blocks.append(Links(links))
    return visit.page(member.name, [*blocks, *_merging(visit.club, member)], news)


def _merging(club: Club, member: Member) -> list[Block]:
    if member.merged_into:
        return [Links([Link("Undo the merge", action="part")])]
    others = [one for one in club.members if one != member and not one.merged_into]
    choices = [
        Choice(str(one.number), one.name) for one in sorted(others, key=lambda one: name_key(one.name))
    ]
    about = f"{member.name}'s results then count for that row. It can be undone here."
    field = Field("into", "Is the same person as", "", [Choice("", "Nobody"), *choices], about=about)
    return [Section("Merge two rows", [Form([field], [Link("Merge", action="merge")])])] if others else []


async def _act(visit: Visit, number: int) -> str:
    if visit.verb in ("role", "remove", "revoke"):
        members.require_power_over(visit.club, visit.player, number)
    match visit.verb:
        case "role" if visit.argument in _ROLES:
            await visit.run(lambda club: members.with_role(club, number, cast(Role, visit.argument)))
            return "The role is changed."
        case "remove":
            await visit.run(lambda club: members.removed(club, number))
            return "They are out of the club."
        case "revoke":
            for player in visit.club.member(number).players:
                await to_writing_thread(visit.asked.room.store.personal_links.revoke, visit.club.id, player)
            return "The link is revoked."
        case "merge":
            if not (into := visit.asked.values.get("into")):
                raise InputError("Nobody is chosen. Choose the row that is the same person.", field="into")
            await visit.run(lambda club: members.merged(club, number, whole_number(into, "2")))
            return "The rows are merged."
        case "part":
            await visit.run(lambda club: members.parted(club, number))
            return "They are two rows again."
    return ""


async def has_link(visit: Visit) -> bool:
    return visit.player in await in_thread(visit.asked.room.store.personal_links.holders, visit.club.id)


@report("club-me", "My link")
async def own_link(asked: Asked) -> Document:
    visit, links = await Visit.of(asked), asked.room.store.personal_links
    if (me := visit.me) is None:
        raise InputError(
            "Only the club's people have a personal link. Ask to join, on its page.", "forbidden"
        )
    if visit.verb == "leave":
        await visit.change(lambda club: places.left(club, visit.player))
        alone = f"This device has left the club. {me.name}'s place is with the device that had it before."
        return await visit.back(alone if me.players[1:] else "You have left the club.")
    blocks: list[Block] = [Paragraph(_ABOUT_LINK)]
    news = ""
    # A page that was left open must not replace a link unasked.
    if visit.verb == "make" or (visit.verb == "first" and not await has_link(visit)):
        server = await asked.device.serve()
        code = await to_writing_thread(links.issue, visit.club.id, visit.player)
        link = club_url(server, visit.club.id, code)
        copy = Link("Copy my link", name="copy", content=link, primary=True)
        warning = Paragraph("It is shown only now. Keep it where only you can read it.", "note")
        blocks.append(Section("", [Paragraph(link), warning, Links([copy])], name="link"))
    elif visit.verb == "revoke":
        await to_writing_thread(links.revoke, visit.club.id, visit.player)
        news = "The link is revoked."
    elif visit.verb == "sign-out":
        await to_writing_thread(links.sign_out_others, visit.player, asked.device.token or "")
        await asked.room.open_tables.sign_ins.check()
        news = "The others are signed out, and your links are revoked."
    of_the_link = [_MAKE_ANEW, _REVOKE] if await has_link(visit) else [_MAKE]
    return visit.page(f"{me.name}'s link", [*blocks, Links([*of_the_link, _SIGN_OUT, _LEAVE])], news)

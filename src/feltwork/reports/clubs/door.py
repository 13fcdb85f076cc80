"""The top of a club's page: asking to join or to be recognised, and answering those who ask."""

import re

from msgspec.structs import replace

from feltwork.clubs import members, places, requests
from feltwork.clubs.club import Club, Member, Request
from feltwork.errors import InputError
from feltwork.games.narration import listed
from feltwork.protocol.documents import Block, Form, Link, Links, Paragraph, Section
from feltwork.protocol.forms import Field
from feltwork.reports.clubs.people import has_link
from feltwork.reports.clubs.visit import Visit
from feltwork.store.threads import in_thread, to_writing_thread
from feltwork.table.user_text import clean_name

_CODE = re.compile(r"#code=([\w-]+)")


async def act(visit: Visit) -> str:
    """Returns what there is to tell."""
    player, code = visit.player, visit.argument
    match visit.verb:
        case "ask":
            return await _ask(visit)
        case "look" if not is_waiting(visit):
            return _outcome(visit)
        case "withdraw":
            await visit.change(lambda club: requests.withdrawn(club, player))
        case "back":
            await visit.change(lambda club: places.taken_back(club, player))
            return "The place is yours again."
        case "yes":
            await visit.change(lambda club: requests.granted(club, player, code))
            return "They are in."
        case "no":
            await visit.change(lambda club: requests.refused(club, player, code))
            return "The request is turned down."
    return ""


def is_waiting(visit: Visit) -> bool:
    return any(one.player == visit.player for one in visit.club.requests)


def _outcome(visit: Visit) -> str:
    me = visit.me
    if me and (me.role != "guest" or me.witnesses):
        return f"You are in, as {me.name}."
    return "Your request was turned down."


async def _ask(visit: Visit) -> str:
    asked = visit.asked
    if link := _CODE.search(asked.values.get("who", "")):
        return await _sign_in(visit, link[1])
    name = asked.read("who", "Your name", clean_name)
    await visit.change(lambda club: requests.asked(club, visit.player, name))
    if asked.player.name is None:
        await asked.room.rename(
            asked.player, (members.named(visit.club, name) or visit.club.requests[-1]).name
        )
    return ""


async def _sign_in(visit: Visit, code: str) -> str:
    """By a personal link that is pasted, since the address in it may be gone."""
    room, token = visit.asked.room, visit.asked.device.token
    rounds = await in_thread(room.store.rounds.count, visit.player)
    if token is None or rounds:
        raise InputError(
            "This device has a player with a history, which the link would put out of reach. "
            "Open the link itself, with this server's address at its start.",
            field="who",
        )
    if not await to_writing_thread(room.store.personal_links.switch, token, code):
        raise InputError("That link has been revoked, or is cut short. Give your name instead.", field="who")
    await visit.change(lambda club: members.without_request(club, visit.player))
    player = await room.people.with_token(token)
    visit.player = player.id
    return f"Welcome back, {player.name}." if player.name else "Welcome back."


async def blocks(visit: Visit) -> list[Block]:
    club, player = visit.club, visit.player
    if member := club.once_held_by(player):
        return [_passed_on(club, member, player)]
    if own := next((one for one in club.requests if one.player == player), None):
        return [_waiting(own)]
    found: list[Block] = [_question(one) for one in club.requests if requests.may_answer(club, player, one)]
    for request in requests.unproven(club):
        if request.player == player:
            found.append(_half_way(request, runs=player in club.runners))
        elif requests.may_answer(club, player, request):
            found.append(_second_question(club, request, player))
    if visit.me is None:
        return [_asking(visit)]
    if not await has_link(visit):
        about = Paragraph("Keep a personal link. It brings you back on a new phone, or at a new address.")
        found.append(
            Section("", [about, Links([Link("Get my link", visit.to("club-me"), "first", name="keep")])])
        )
    return found


def _confirmation(club: Club, member: Member) -> str:
    """Who gave the place to its holder."""
    people = (club.held_by(one) or club.once_held_by(one) for one in member.witnesses)
    names = listed([one.name for one in people if one] or ["Someone"])
    return f"{names} confirmed another device as {member.name}."


def _passed_on(club: Club, member: Member, player: str) -> Section:
    links = [Link(f"Take back {member.name}'s place", action="back", primary=True)]
    for request in requests.unproven(club):
        if request.member == member.number and requests.may_answer(club, player, request):
            sure = (
                f"Give it your history, with your hidden cards? Check that it shows the code {request.code}."
            )
            links.append(Link("That device is mine", action=f"yes {request.code}", name="own", confirm=sure))
    text = f"{_confirmation(club, member)} If it is not yours, take the place back."
    return Section("", [Paragraph(text, "note"), Links(links)])


def _half_way(request: Request, *, runs: bool) -> Section:
    rest = "Your history and the running of the club come" if runs else "Your history comes"
    text = (
        f"Your seat and standings are back. {rest} with the word of one who runs the club, "
        "of two who have played with you, or of your earlier device. Only that brings your hidden cards."
    )
    return Section("", [Paragraph(text), Paragraph(request.code, lead="Your code:")])


def _second_question(club: Club, request: Request, player: str) -> Section:
    name, code, member = request.name, request.code, club.member(request.member or 0)
    role = ", and let them run the club" * (member.role == "runner")
    sure = f"Give them {name}'s history{role}? Ask {name} first whether their code is {code}."
    links = [_answer("yes", request, f"That is {name}", sure)]
    links += [_answer("no", request, f"That is not {name}")] * requests.may_refuse(club, player, request)
    text = f"{_confirmation(club, member)} It needs a second word. Its code is {code}."
    return Section("", [Paragraph(text), Links(links)])


def _asking(visit: Visit) -> Section:
    about = "A member who is on a new device gives their usual name, or pastes their personal link."
    who = Field("who", "Your name", visit.asked.player.name or "", about=about)
    return Section("Join, or come back", [Form([who], [Link("That is me", action="ask", primary=True)])])


def _waiting(request: Request) -> Section:
    text = (
        f"You have asked to join as {request.name}. Those who run the club can let you in."
        if request.member is None
        else f"You say that you are {request.name}. Any member can confirm it, on this page."
    )
    code, withdraw = Paragraph(request.code, lead="Tell them your code:"), Link("Withdraw", action="withdraw")
    return Section("Waiting for an answer", [Paragraph(text), code, Links([withdraw])])


def _question(request: Request) -> Section:
    name, code = request.name, request.code
    if request.member is None:
        text, yes = f"{name} asks to join.", _answer("yes", request, f"Let {name} in")
    else:
        text = f"Someone says that they are {name}, on a new device."
        sure = f"Give them {name}'s place in the club? Ask {name} first whether their code is {code}."
        yes = _answer("yes", request, f"That is {name}", sure)
    links = Links([replace(yes, primary=True), _answer("no", request, "Turn it down")])
    return Section("", [Paragraph(f"{text} Their code is {code}."), links])


def _answer(verb: str, request: Request, text: str, confirm: str = "") -> Link:
    return Link(text, action=f"{verb} {request.code}", name=f"{verb}-{request.code}", confirm=confirm)

"""A club's link, and for this computer's own player the way to a public address."""

from feltwork.display.sharing import ONLY_HERE, works_only_here
from feltwork.protocol.documents import Block, Link, Links, Paragraph, Section
from feltwork.protocol.links import club_url
from feltwork.protocol.online import Online
from feltwork.reports.clubs.visit import Visit


async def invite_section(visit: Visit) -> Section:
    tunnel = await visit.asked.device.own_tunnel()
    online = tunnel.status if tunnel else Online("unavailable")
    blocks = [] if online.state == "opening" else await _link(visit)
    blocks += [Paragraph(text) for text in (online.message, online.consent_url) if text]
    if online.state == "opening":
        blocks.append(Links([Link("Look again", action="invite", name="look-again")]))
    for offer in online.offers:
        press = Link(offer.text, visit.to("club-online"), offer.name, name=f"online-{offer.name}")
        blocks += [Paragraph(f"For friends anywhere: {offer.notice}", "quiet"), Links([press])]
    return Section("The club's link", blocks, name="link")


async def _link(visit: Visit) -> list[Block]:
    link = club_url(await visit.asked.device.serve(), visit.club.id)
    copy = Link("Copy the link", name="copy-link", content=link, primary=True)
    about = Paragraph("Whoever has it sees this page, can come to its tables, and can ask to join.", "quiet")
    return [Paragraph(link), Paragraph(ONLY_HERE, "note") if works_only_here(link) else about, Links([copy])]

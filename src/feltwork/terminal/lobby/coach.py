"""The coach's menu, which lists every report."""

from functools import partial

from feltwork.protocol.documents import address
from feltwork.terminal.blocks import GAP, listing
from feltwork.terminal.documents.reader import open_address
from feltwork.terminal.page import Choice, Page, numbered
from feltwork.terminal.pages.house_rules import own_table_rules
from feltwork.terminal.session import Session


async def choose(session: Session) -> None:
    reports, rules = await session.client.reports(), await own_table_rules(session)
    entries = numbered([Choice(one.name, one.title, detail=one.about) for one in reports])
    page = Page("Coach", [GAP, listing(entries)], "What will you study?", entries=entries)
    actions = {
        one.name: partial(
            open_address, session, session.client, address(one.name, rules if one.by_rules else {})
        )
        for one in reports
    }
    await session.offer_until_back(page, actions)

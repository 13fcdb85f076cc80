"""The coach's menu."""

from functools import partial

from feltwork.display.table import THINKING
from feltwork.protocol.coach import (
    CountRequest,
    DrillRequest,
)
from feltwork.terminal.blocks import heading, listing
from feltwork.terminal.page import Choice, Page, numbered
from feltwork.terminal.pages import coaching, counting, poker_coach
from feltwork.terminal.pages.drill import practise
from feltwork.terminal.pages.house_rules import own_table_rules
from feltwork.terminal.session import Action, Session

_MORE = (
    Choice("count", "Hi-Lo counting", detail="keep the count as a shoe is dealt"),
    Choice("chart", "Strategy chart", detail="with what you have mastered"),
    Choice("review", "Review", detail="your accuracy, and how much was luck"),
)
_COUNTING = Choice("counting", "More counting", "c", detail="any system: indices, decks, against the clock")
_POKER = Choice("poker", "Poker coach", "p", detail="the review of a session, and drills")


async def coach(session: Session) -> None:
    session.face.busy(THINKING)
    rules = await own_table_rules(session)
    while True:
        progress = await session.client.coach.progress(rules)
        entries = numbered(
            [*(Choice(kind.name, kind.title, detail=kind.text) for kind in progress.kinds), *_MORE]
        )
        entries += (_COUNTING, _POKER)
        drills, more = entries[: len(progress.kinds)], entries[len(progress.kinds) :]
        under = f"Drills, under {progress.chart.rules_text or 'your house rules'}"
        body = [heading(under), listing(drills), heading("More"), listing(more)]
        chart = coaching.chart_page(progress.chart, progress.legend)
        actions: dict[str, Action] = {
            _POKER.command: partial(poker_coach.choose, session, session.client),
            "count": partial(counting.count, session, CountRequest(rules, system="hi-lo")),
            _COUNTING.command: partial(counting.choose, session, rules),
            "chart": partial(session.display, chart),
            "review": partial(coaching.review, session, session.client),
            **{
                kind.name: partial(practise, session, session.client, DrillRequest(kind.name, rules))
                for kind in progress.kinds
            },
        }
        if not await session.offer(
            Page(f"{session.wallet_game.title} coach", body, "What will you practise?", entries=entries),
            actions,
        ):
            return

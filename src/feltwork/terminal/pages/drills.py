"""The coach's menu, and Hi-Lo counting."""

from functools import partial

from rich.console import Group
from rich.text import Text

from feltwork.cards import card_names
from feltwork.display.table import THINKING
from feltwork.protocol import RuleValue
from feltwork.protocol.coach import (
    CountAnswer,
    CountRequest,
    CountStep,
    CountVerdict,
    DrillRequest,
)
from feltwork.terminal.blocks import GAP, heading, listing, paragraph
from feltwork.terminal.drawing.cards import fan
from feltwork.terminal.drawing.layout import felt, felt_width
from feltwork.terminal.page import BACK, Area, Block, Choice, Page, numbered
from feltwork.terminal.pages import coaching, poker_coach
from feltwork.terminal.pages.drill import practise
from feltwork.terminal.pages.house_rules import own_table_rules
from feltwork.terminal.session import Action, Session

_MORE = (
    Choice("count", "Hi-Lo counting", detail="keep the count as a shoe is dealt"),
    Choice("chart", "Strategy chart", detail="with what you have mastered"),
    Choice("review", "Review", detail="your accuracy, and how much was luck"),
)
_POKER = Choice("poker", "Poker coach", "p", detail="the review of a session, and drills")


async def coach(session: Session) -> None:
    session.face.busy(THINKING)
    rules = await own_table_rules(session)
    while True:
        progress = await session.client.coach.progress(rules)
        entries = numbered(
            [*(Choice(kind.name, kind.title, detail=kind.text) for kind in progress.kinds), *_MORE]
        )
        entries += (_POKER,)
        drills, more = entries[: len(progress.kinds)], entries[len(progress.kinds) :]
        under = f"Drills, under {progress.chart.rules_text or 'your house rules'}"
        body = [heading(under), listing(drills), heading("More"), listing(more)]
        chart = coaching.chart_page(progress.chart, progress.legend)
        actions: dict[str, Action] = {
            _POKER.command: partial(poker_coach.choose, session, session.client),
            "count": partial(_count, session, rules),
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


async def _count(session: Session, rules: dict[str, RuleValue]) -> None:
    kept = session.unfinished_count
    step: CountStep | None = (
        kept[1] if kept and kept[0] == rules else await session.client.coach.count(CountRequest(rules))
    )
    verdict = None
    while step:
        session.unfinished_count = (rules, step)
        answers = {}
        for question in step.questions:
            answers[question.name] = await session.ask(_count_page(step, verdict, question.text))
            if answers[question.name] == BACK.command:
                return
        with session.showing_errors():
            verdict = await session.client.coach.answer_count(CountAnswer(step.id, **answers))
            step = verdict.next
    session.unfinished_count = None
    if verdict:
        session.face.note(f"{verdict.text} The shoe is finished: {verdict.score}.")


def _count_page(step: CountStep, verdict: CountVerdict | None, question: str) -> Page:
    def draw(area: Area) -> Group:
        return felt(
            [Text(), *fan(step.cards, felt_width(area.width) - 2), Text(), Text(step.prompt)], area.width
        )

    guide = paragraph(step.guide, "quiet")
    before = [paragraph(verdict.text, "win" if verdict.right else "lose"), GAP] if verdict else []
    dealt = GAP._replace(spoken=[f"{step.prompt} The cards: {card_names(step.cards)}."])
    body = [Block(draw), GAP, *before, guide._replace(spoken=()) if verdict else guide, dealt]
    return Page(
        "Hi-Lo counting",
        body,
        f"{question}?",
        status=verdict.score if verdict else "",
        tone="turn",
        decision=step.id,
    )

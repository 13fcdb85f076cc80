"""Drills: one hand after another. A right answer goes straight on, and a wrong one stays to be looked at."""

from collections.abc import Sequence

import msgspec

from feltwork.cards import DECK, HIDDEN
from feltwork.coach.blackjack.index_drills import PREFIX
from feltwork.coach.blackjack.squares import chart_squares
from feltwork.coach.poker.drills.asking import OWN
from feltwork.coach.poker.kept_grades import kept_grades
from feltwork.coach.poker.study import lines_grid
from feltwork.coach.question_ids import UnknownQuestionError, read_id, write_id
from feltwork.display.documents import holding_spoken
from feltwork.history.formats.csv_values import read_whole
from feltwork.protocol.coach import (
    MOST_ROUNDS,
    CountVerdict,
    DrillAnswer,
    DrillKind,
    DrillRequest,
    DrillVerdict,
)
from feltwork.protocol.documents import (
    Block,
    Bullets,
    Cards,
    Columns,
    Document,
    Holding,
    Link,
    Links,
    Paragraph,
    Section,
    Working,
    address,
)
from feltwork.protocol.forms import Choice, Field
from feltwork.reports.registry import Asked, Steps, report
from feltwork.reports.rules import rules_asked

PAUSED = "See what the coach says, then go on."
_FEW_FACTS = 4  # more would push the moves out of sight
_RETURNING = "No chips at stake. The hands that you miss come back sooner."


class _Page(msgspec.Struct, frozen=True):
    name: str
    title: str
    lead: str
    introduction: str
    kinds: Sequence[DrillKind]
    appendix: Sequence[Block] = ()


@report("drills", "Drills", "Learn the chart by heart", costly=True, by_rules=True)
async def drills(asked: Asked) -> Document:
    verdict = await _marked(asked)
    progress = await asked.lessons.progress(rules_asked(asked))
    mastery = Section(
        "What you have mastered", [chart_squares(progress.chart, progress.legend)], "appendix", "mastery"
    )
    page = _Page(
        "drills",
        "Drills",
        f"{_RETURNING} The chart is for {progress.chart.rules_text}.",
        "Choose your move, with the table's keys. The coach then shows what each move was worth.",
        progress.kinds,
        [mastery],
    )
    return await _drill(asked, page, verdict)


@report("index-drills", "Indices", "Learn when the count changes the play", costly=True, by_rules=True)
async def index_drills(asked: Asked) -> Document:
    verdict, system = await _marked(asked), asked.values.get("kind", "").removeprefix(PREFIX)
    page = _Page(
        "index-drills",
        "Index drills",
        "When the true count changes the play. The indices that you miss come back sooner.",
        "Choose your move for the true count. The coach then gives the index.",
        await asked.lessons.index_drills(rules_asked(asked), system, asked.values.get("indices", "")),
    )
    return await _drill(asked, page, verdict)


@report("poker-drills", "Poker drills", "From openings to rivers, and your own mistakes", costly=True)
async def poker_drills(asked: Asked) -> Steps:
    poker, verdict, rows = asked.lessons.poker, await _marked(asked), None
    if asked.values.get("kind") == OWN:
        rows = await poker.rows_to_drill(_rounds(asked))
        unsolved = [row for row in rows if not asked.action and kept_grades(row) is None]
        for done, row in enumerate(unsolved):
            yield Working("Looking for your mistakes…", done / len(unsolved))
            await poker.graded(row)
    page = _Page(
        "poker-drills",
        "Poker drills",
        _RETURNING,
        "Choose your move. The coach then shows what it would do, and why.",
        await poker.drills(rows, asked.values.get("spot", "")),
    )
    yield await _drill(asked, page, verdict)


def coach_says(introduction: str, verdict: DrillVerdict | CountVerdict | None, *details: Block) -> Section:
    if verdict is None:
        return Section("The coach", [Paragraph(introduction, "quiet")], name="verdict")
    told = Paragraph(verdict.text, "right" if verdict.right else "wrong")
    return Section("Your last answer", [told, *details], name="verdict")


async def _marked(asked: Asked) -> DrillVerdict | None:
    """The action is the move."""
    if asked.action and "id" in asked.values:
        return await asked.lessons.answer_drill(DrillAnswer(asked.values["id"], asked.action))
    return None


async def _drill(asked: Asked, page: _Page, verdict: DrillVerdict | None) -> Document:
    rules, indices = rules_asked(asked), asked.values.get("indices", "")
    kind = asked.values.get("kind") or next(one.name for one in page.kinds if one.text)
    query = rules | {"kind": kind}
    query |= {name: asked.values[name] for name in ("indices", "rounds", "spot") if asked.values.get(name)}
    here, facts, focus = address(page.name, query), list[str](), ""
    if empty := next((one for one in page.kinds if one.name == kind and not one.total), None):
        held, question, moves = list[Holding](), f"{empty.text}. Choose another drill.", list[Link]()
    elif verdict and not verdict.right:
        held, question, focus = _held(asked.values.get("held", "")), PAUSED, "next"
        onward = address(page.name, query, resume=verdict.next) if verdict.next else ""
        moves = [Link("Play on" if onward else "Next hand", onward, "next", key="n", primary=True)]
    else:
        resume = verdict.next if verdict else asked.values.get("resume", "")
        request = DrillRequest(kind, rules, indices, _rounds(asked), resume, asked.values.get("spot", ""))
        drill = await asked.lessons.drill(request)
        held = [Holding(one.name, one.hand.cards, str(one.hand.total or "")) for one in drill.places]
        question, facts = drill.prompt, [*drill.other_rules, *drill.facts]
        answer = address(page.name, query, id=drill.id, held=write_id(held))
        moves = [
            Link(one.text, answer, one.verb, one.verb.replace(" ", ""), one.key) for one in drill.options
        ]
    reasons = _reasons(verdict) if verdict else []
    beside, note = coach_says(page.introduction, verdict, *reasons), " ".join(facts)
    if len(facts) > _FEW_FACTS:
        beside, note = Section("", [Section("The hand so far", [Bullets(facts)]), beside], "plain"), ""
    table: list[Block] = [
        Cards(held),
        Paragraph(question, "question"),
        Paragraph(note, "note"),
        Links(moves, moves=True),
    ]
    blocks = [
        _kinds(page.kinds, kind),
        Columns([Section("", table, "plain"), beside], (5, 3)),
        *page.appendix,
    ]
    spoken = (verdict.text if verdict else "", *map(holding_spoken, held * (not focus)), *facts, question)
    return Document(
        page.title, blocks, page.lead, address=here, spoken=" ".join(filter(None, spoken)), focus=focus
    )


def _rounds(asked: Asked) -> tuple[int, ...]:
    """Those to take one's own mistakes from."""
    numbers = filter(None, asked.values.get("rounds", "").split(",")[:MOST_ROUNDS])
    return tuple(read_whole(number, "round's number") for number in numbers)


def _held(written: str) -> list[Holding]:
    """The cards of the question that was answered. They travel with it, since suits are dealt by chance."""
    held = read_id(written, list[Holding])
    cards = {card for one in held for card in one.cards}  # in a duel, the player's hand may have none
    if not (cards and cards <= {*DECK, HIDDEN}):
        raise UnknownQuestionError
    return held


def _kinds(kinds: Sequence[DrillKind], chosen: str) -> Field:
    """One that these rules leave empty is not offered."""
    choices = [
        Choice(
            one.name,
            one.title,
            f"{one.mastered} of {one.total}" if one.total else "None" * bool(one.text),
            one.mastered / (one.total or 1),
        )
        for one in kinds
        if one.total or not one.text or one.name in ("mistakes", chosen)
    ]
    return Field("kind", "What to drill", chosen, choices, "tiles", live=True)


def _reasons(verdict: DrillVerdict) -> list[Block]:
    details = [f"{line.text}: {line.detail}" for line in verdict.lines if line.detail]
    return [
        *[lines_grid(verdict.lines)] * bool(verdict.lines),
        *[Links([Link("Study that decision", verdict.study, name="study")])] * bool(verdict.study),
        *(Paragraph(one, "quiet") for one in (*details, verdict.note, verdict.progress) if one),
    ]

"""Counting practice. The address holds the question and the last answer, so a reload loses nothing."""

from msgspec.structs import replace

from feltwork.cards import HIDDEN, card_names
from feltwork.coach.blackjack import counting
from feltwork.coach.blackjack.index_drills import PREFIX
from feltwork.coach.question_ids import read_id, write_id
from feltwork.errors import InputError
from feltwork.protocol.coach import CountAnswer, CountRequest, CountStep, CountVerdict
from feltwork.protocol.documents import (
    Block,
    Cards,
    Columns,
    Countdown,
    Document,
    Form,
    Grid,
    Holding,
    Link,
    Links,
    Paragraph,
    Section,
    address,
)
from feltwork.protocol.forms import Choice, Field
from feltwork.reports.drills import PAUSED, coach_says
from feltwork.reports.registry import Asked, report
from feltwork.reports.rules import rules_asked
from feltwork.strategy.blackjack.practice import signed
from feltwork.strategy.blackjack.systems import SYSTEMS

_FIELDS = {"running": "running", "true": "true", "decks": "left"}  # `decks` is a rule's name


@report("count", "Counting", "Practise counting cards", by_rules=True)
async def count(asked: Asked) -> Document:
    values, rules = asked.values, rules_asked(asked, besides=_FIELDS.values())
    step, last, verdict = await _place(
        asked, CountRequest(rules, values.get("kind", "shoe"), values.get("system", ""))
    )
    fresh = rules | {"kind": step.kind, "system": step.system}
    here = fresh | {"id": step.id} | ({"last": write_id(last)} if last else {})
    cards = Cards([Holding("", [HIDDEN] if step.at_a_time else step.cards)] * bool(step.cards), step.tray)
    table: list[Block]
    if verdict and last and last.id == step.id:
        onward = address("count", here, id=verdict.next.id) if verdict.next else address("count", fresh)
        button = Link("Next" if verdict.next else "Shuffle again", onward, "next", primary=True)
        table = [
            cards,
            Paragraph(step.prompt if verdict.right else PAUSED, "question"),
            Links([button], moves=True),
        ]
        spoken, focus = verdict.text, "next"
    elif step.at_a_time and ("seconds" not in values or asked.changed):
        table = [Countdown(step.prompt, step.cards, step.at_a_time, address("count", here))]
        spoken, focus = step.prompt, "turn"
    else:
        here |= {"seconds": f"{_seconds(asked):.1f}"} if step.at_a_time else {}
        prompt = f"That took {here['seconds']} seconds." if step.at_a_time else step.prompt
        # Not as numbers: a phone's number pad has no minus sign.
        fields = [Field(_FIELDS[one.name], one.text) for one in step.questions]
        table = [
            cards,
            Paragraph(prompt, "question"),
            Form(fields, [Link("Check", action="check", primary=True)], in_turn=True),
        ]
        shown = step.tray.text if step.tray else "" if step.at_a_time else f"{card_names(step.cards)}."
        spoken, focus = f"{verdict.text if verdict else ''} {prompt} {shown}".strip(), fields[0].name
    next_steps = [
        Link("Drill the indices", address("index-drills", rules, kind=PREFIX + step.system), name="indices"),
        Link("Count at my table", address("practice", system=step.system, then="play"), name="table"),
    ]
    score = [Paragraph(verdict.score, "quiet")] if verdict else []
    coach = coach_says("Give your answer, and the coach checks it.", verdict, *score)
    again = Link("Start again", address("count", fresh), "again")
    blocks: list[Block] = [
        _choices(step),
        Columns([Section("", table, "plain"), replace(coach, links=[again])], (5, 3)),
        Section(
            "How to count", [*_tags(step), Paragraph(step.guide), Links(next_steps)], "appendix", "guide"
        ),
    ]
    return Document(step.title, blocks, address=address("count", here), spoken=spoken, focus=focus)


async def _place(
    asked: Asked, anew: CountRequest
) -> tuple[CountStep, CountAnswer | None, CountVerdict | None]:
    """The question to show, the last answer, and the verdict on that."""
    values = asked.values
    if asked.changed or "id" not in values:
        return await asked.lessons.count(anew), None, None
    step = counting.step_of(values["id"])
    if asked.action == "check":
        running, true, decks = (values.get(field, "") for field in _FIELDS.values())
        answer = CountAnswer(step.id, running, true, decks, _seconds(asked))
        verdict = await asked.lessons.answer_count(answer)
        return verdict.next if verdict.right and verdict.next else step, answer, verdict
    last = read_id(values["last"], CountAnswer) if "last" in values else None
    return step, last, counting.mark(last) if last else None


def _seconds(asked: Asked) -> float:
    whole, _, tenths = asked.values.get("seconds", "0").partition(".")
    if not (whole + tenths).isdecimal() or len(whole) > 6:
        raise InputError("That time cannot be read. Start again.")
    return float(f"{whole}.{tenths}")


def _choices(step: CountStep) -> Columns:
    return Columns(
        [
            Field("kind", "Practice", step.kind, [Choice(*one) for one in step.kinds], live=True),
            Field("system", "System", step.system, [Choice(*one) for one in step.systems], live=True),
        ]
    )


def _tags(step: CountStep) -> list[Grid]:
    ace, *others = map(signed, SYSTEMS[step.system].tags)
    grid = Grid("Tags", ["Card", *map(str, range(2, 11)), "A"], [["Tag", *others, ace]])
    return [grid] * bool(step.cards)

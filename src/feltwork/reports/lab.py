"""The counter's lab: one game or two, and what is found for them. The address holds the whole setting."""

from collections.abc import Callable, Sequence
from contextlib import aclosing
from functools import partial
from typing import Any

from msgspec.structs import replace

from feltwork.coach.blackjack import lab as work
from feltwork.coach.jobs import Report
from feltwork.protocol.documents import (
    Columns,
    Document,
    Form,
    Link,
    Paragraph,
    Section,
    Working,
    address,
    values_in,
)
from feltwork.protocol.lab import LabRequest
from feltwork.reports.chart import blackjack_presets
from feltwork.reports.lab_findings import Findings, findings_blocks
from feltwork.reports.lab_form import games_asked
from feltwork.reports.registry import Asked, Steps, report

_LEAD = "For any blackjack game: when the count changes the play, how much to bet, and what that earns."
_METHOD = (
    "In a browser, the address holds your setting, so you can keep it or send it to a friend. Edges and "
    "indices come from an exact solver, and wins from simulated rounds. Amounts are in chips."
)
_STAGES: dict[str, tuple[str, Callable[[LabRequest, Report], object]]] = {
    "indices": ("Solving for the indices", work.indices),
    "bets": ("Playing millions of rounds", work.bets),
    "rules": ("Pricing each rule", work.rule_costs),
}
_ANSWERS_KEPT = 32
_answers: dict[str, Any] = {}  # by their question, which always has the same


@report("lab", "Lab", "Price a counting plan", costly=True)
async def lab(asked: Asked) -> Steps:
    presets, games = await blackjack_presets(asked), await games_asked(asked)
    buttons = [
        Link("Work it out", action="work", primary=True),
        Link("Remove game B", action="remove") if games[1:] else Link("Add a second game", action="add"),
    ]
    form = Form([Columns([game.section(presets) for game in games])], buttons)
    here = address("lab", {name: value for game in games for name, value in game.query().items()})
    found = [Findings() for _ in games]

    def document() -> Document:
        # They answer the form only for as long as it stays as it is.
        unchanged: dict[str, Sequence[str]] = {name: [value] for name, value in values_in([form]).items()}
        findings = Section("", findings_blocks(found), "plain", "findings", needs=unchanged)
        return Document("Counter’s lab", [form, findings, Paragraph(_METHOD, "quiet")], _LEAD, address=here)

    yield document()
    requests = [game.request() for game in games]
    if asked.changed or asked.action == "add":
        return
    for stage, (doing, function) in _STAGES.items():
        for at, (game, request) in enumerate(zip(games, requests, strict=True)):
            if stage == "bets" and not found[at].has_betting:
                continue
            question = repr((stage, request.rules if stage == "rules" else request))
            if (answer := _answers.get(question)) is None:
                async with aclosing(
                    asked.room.jobs.steps(asked.player.id, partial(function, request))
                ) as steps:
                    with game.blamed():
                        async for step in steps:
                            yield Working(
                                f"{doing}{game.letter and f' for game {game.letter}'}…", step.progress
                            )
                answer = _answers[question] = step.result
                if len(_answers) > _ANSWERS_KEPT:
                    del _answers[next(iter(_answers))]
            found[at] = replace(found[at], **{stage: answer})
            yield document()

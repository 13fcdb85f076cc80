"""The hold'em solver. An address holds a spot, or a decision that gives one, and a `line` in its tree."""

import asyncio
from contextlib import aclosing

from msgspec.structs import replace

from feltwork.coach.poker import solver_words as words
from feltwork.coach.poker.addresses import read_decision
from feltwork.coach.poker.common_spots import COMMON_SPOTS
from feltwork.coach.poker.kept_tree import GoneError
from feltwork.errors import InputError, LimitError
from feltwork.games.hand_history import has_hundredths
from feltwork.odds.poker.solver.spot import read_target
from feltwork.protocol.documents import Block, Document, Link, Links, Paragraph, Section, Working
from feltwork.protocol.solver import Node, Size, Solution, Spot
from feltwork.reports.registry import Asked, Steps, report
from feltwork.reports.solver_form import USUAL, form_blocks, spot_address, spot_of, values_of
from feltwork.reports.solver_tree import chosen_cell, tree_blocks
from feltwork.strategy.poker.starting import class_of
from feltwork.strategy.poker.table import own_cards

_LEAD = "How two perfect players would play a hand of hold’em, from the flop, the turn or the river."
_GONE = (
    "This spot is not solved here just now. Only your latest tree is kept, and only while you use it, "
    "but this page’s address holds the whole spot."
)
_IN_HUNDREDTHS = " Amounts are in hundredths, so 100 stands for 1."
_CLOSEST = 0.01  # percent of the pot: going on is offered as far as this
_SECONDS_UNTOLD = 0.5


@report("poker-solver", "Poker solver", "Solve a hold’em spot, and walk its tree", costly=True)
async def solver(asked: Asked) -> Steps:
    values, unit = {name: asked.values.get(name, usual) for name, usual in USUAL.items()}, ""
    if written := asked.values.get("decision"):
        yield Working("Working out both ranges…")
        hand, view, _ = read_decision(written)
        spot, line = await asked.lessons.poker.solver_spot(written)
        values = values_of(spot) | {"target": values["target"], "decision": written}
        asked = replace(asked, values={"line": line, "hand": class_of(own_cards(view))} | asked.values)
        unit = _IN_HUNDREDTHS if has_hundredths(hand.rules) else ""
    if common := COMMON_SPOTS.get(asked.action.removeprefix("solve-")):
        values, unit = values_of(common.spot), ""
    if asked.action.startswith("solve"):
        steps = _solve(asked, values, unit)
    else:
        steps = _walk(asked, values, unit) if "line" in asked.values else _ask(asked, values)
    async with aclosing(steps):
        async for step in steps:
            yield step


def _form(values: dict[str, str], news: str = "") -> Document:
    here = spot_address(values) if values != USUAL else "/poker-solver"
    return Document("Poker solver", form_blocks(values), _LEAD, address=here, news=news)


async def _ask(asked: Asked, values: dict[str, str]) -> Steps:
    news = ""
    if asked.action == "size":
        yield Working("Measuring the tree…")
        news = words.needs(await asked.room.solvers.size(asked.player.id, spot_of(values)))
    yield _form(values, news)


async def _solve(asked: Asked, values: dict[str, str], unit: str) -> Steps:
    """The last document stays on show meanwhile, so that a refusal is told beside its field."""
    if "line" not in asked.values:
        yield _form(values)  # with its address, so that a reload loses nothing
    spot, target = spot_of(values), read_target(values["target"])
    here, needs, news = spot_address(values, line=asked.values.get("line", "")), "", ""
    yield Working("Building the tree…")
    try:
        async with aclosing(asked.room.solvers.solve(asked.player.id, spot, target)) as steps:
            async for step in steps:
                if isinstance(step, Size):
                    needs = words.needs(step)
                else:
                    yield Working(f"{needs} {words.progress(step)}", min(step.done, 0.99), if_stopped=here)
    except LimitError as error:
        if not needs:
            raise
        news = error.message  # the time is up, and the answer so far is kept
    async for shown in _walk(asked, values, unit, news):
        yield shown


async def _walk(asked: Asked, values: dict[str, str], unit: str, news: str = "") -> Steps:
    line = asked.values.get("line", "")
    try:
        spot, target = spot_of(values), read_target(values["target"])
        looking = asyncio.create_task(asked.room.solvers.look(asked.player.id, spot, line))
        try:
            while (await asyncio.wait([looking], timeout=_SECONDS_UNTOLD))[1]:
                yield Working("Working out each hand’s value…")
        finally:
            looking.cancel()
        solution, node = looking.result()
    except GoneError:
        yield replace(_unsolved(values, line), news=news)
    except InputError as error:  # the address was mistyped, or cut short
        if error.field != "line":
            yield _form(values, news)
            raise
        async for step in _walk(replace(asked, values={}), values, unit, news or error.message):
            yield step
    else:
        shown = _solved(asked, values, spot, replace(solution, reached=solution.percent <= target), node)
        yield replace(shown, lead=shown.lead + unit, news=news)


def _unsolved(values: dict[str, str], line: str) -> Document:
    blocks: list[Block] = [
        Paragraph(f"{values['board']}, with {values['pot']} in the pot and {values['stack']} behind."),
        Paragraph(_GONE, "quiet"),
        Links([Link("Solve it", action="solve", primary=True), _change(values)]),
    ]
    here = spot_address(values, line=line)
    return Document("Poker solver", [Section("Not in memory", blocks)], address=here, focus="solve")


def _solved(asked: Asked, values: dict[str, str], spot: Spot, solution: Solution, node: Node) -> Document:
    ahead, hand = asked.values.get("ahead", ""), asked.values.get("hand", "")
    kept = {name: value for name, value in {"ahead": ahead, "hand": hand}.items() if value}
    links = [_change(values)]
    if not solution.reached:
        links.insert(0, Link("Go on solving", action="solve", primary=True))
    elif solution.percent > _CLOSEST:
        closer = f"{max(_CLOSEST, solution.percent / 3):.1g}"
        to = spot_address(values | {"target": closer}, line=node.line)
        links.insert(0, Link(f"Go on to {closer}%", to, "solve", "closer"))
    blocks = [
        *tree_blocks(node, ahead, hand),
        Section("The whole spot", words.solution_blocks(spot, solution), name="solution"),
    ]
    state = "Solved" if solution.reached else "Stopped short of its target"
    return Document(
        "The solved spot",
        blocks,
        f"{state}: a perfect rival could win {solution.percent:.2f}% of the pot.",
        links,
        spot_address(values, line=node.line, **kept),
        spoken=words.played(node, chosen_cell(node, hand)) if hand and node.cells else words.place(node),
    )


def _change(values: dict[str, str]) -> Link:
    return Link("Change the spot", spot_address(values | {"decision": ""}), name="change")

"""Lays a document's blocks out as a page's, and gathers what can be chosen on it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import TypeAlias, cast

from rich.console import Group

from feltwork.display.documents import entry_spoken
from feltwork.protocol import documents
from feltwork.protocol.documents import (
    Countdown,
    Entries,
    Form,
    Link,
    Links,
    Paragraph,
    Section,
    is_shown,
    walk,
)
from feltwork.protocol.forms import Field
from feltwork.terminal.blocks import GAP, heading, indented, listing, paragraph
from feltwork.terminal.documents.drawing import drawn
from feltwork.terminal.documents.fields import command_choices, value_text
from feltwork.terminal.documents.grids import draw_entries
from feltwork.terminal.page import BACK, Block, Choice, Page

Target: TypeAlias = Link | Field | Section | Countdown


class Layout:
    def __init__(self, part: documents.Document | Section, values: Mapping[str, str]) -> None:
        self.targets: dict[str, Target] = {}  # by command
        self.question = next((asked for block in walk(part.blocks) if (asked := _question(block))), "")
        self.asked: list[Field] = []  # those of a form that is answered in turn
        self.move: Link | None = None  # one of the question's answers, to send any other in its place
        lists = (block.entries for block in walk(part.blocks) if isinstance(block, Entries))
        self.lists_rounds = any(entry.number for entries in lists for entry in entries)
        self._title, self._values, self._status = part.title, values, ""
        self._body: list[Block] = []
        self._entries: list[Choice] = []  # listed in the body
        self._keys: list[Choice] = []  # in the bar
        self._others: list[Choice] = []  # after those
        self._enter: Choice | None = None
        if isinstance(part, documents.Document) and not self.question:
            self._body += drawn(Paragraph(part.lead, "quiet"))
        self._add_all(part.blocks)
        if isinstance(part, documents.Document):
            self._keys += command_choices(part.commands)
        self._offer(part.links)

    @property
    def page(self) -> Page:
        choices = (*self._keys, *self._others, BACK)
        page = Page(self._title, self._body, "", choices, self._entries, self._enter, status=self._status)
        if self.question:
            prompt = f"{self.question} {self.asked[0].label}?" if self.asked else self.question
            return page._replace(
                prompt=prompt,
                tone="turn",
                decision=object(),
                harmless=[one.command for one in (*self._others, BACK)],
                enter=None if self.asked else self._enter,
            )
        if self.lists_rounds:
            return page._replace(prompt="Type a round's number to step through it.")
        by_name = next((f" Or type a name, such as {one.text}." for one in self._entries if not one.key), "")
        return page._replace(prompt=f"Choose by its number.{by_name}" * any(one.key for one in self._entries))

    @property
    def button(self) -> Target | None:
        """What Enter presses."""
        return self.targets[self._enter.command] if self._enter else None

    def _add_all(self, blocks: Sequence[documents.Block]) -> None:
        shown = _flat(blocks, self._values)
        for listed, run in groupby(shown, _is_listed):
            if listed:
                self._list(cast(list[Target], list(run)))
            for block in () if listed else run:
                self._add(block)

    def _add(self, block: documents.Block) -> None:
        match block:
            case Countdown():
                self._enter = self._choice(block)
            case Entries():
                self._add_entries(block)
            case Links(links, moves):
                self.move = links[0] if moves and links else self.move
                self._enter = self._choice(links[0]) if moves and len(links) == 1 else self._enter
                self._offer(links)
            case Field():
                self._add_choices(block)
            case Form():
                self._add_form(block)
            case Section(key=key) if key:
                self._others.append(self._choice(block, key))
            case Section(title, blocks, links=links):
                self._body += [heading(title)] * bool(title)
                self._add_all(blocks)
                self._offer(links)
            case _ if not _question(block):
                self._body += drawn(block)
                # A cell that leads somewhere is chosen by a click, or by its name.
                self._entries += [
                    self._choice(Link(one.name or one.text, one.to)) for one in _linked_cells(block)
                ]

    def _add_form(self, form: Form) -> None:
        if form.in_turn:
            self.asked = [one for one in walk(form.blocks) if isinstance(one, Field)]
        else:
            self._add_all(form.blocks)
        if form.buttons:
            self._enter = self._choice(form.buttons[0])
            self._offer(form.buttons[1:])

    def _add_choices(self, field: Field) -> None:
        """Each has a number of its own, and the one that is chosen is described."""
        for one in field.choices:
            self._entries.append(Choice(f"{field.name} {one.value}", one.label, self._next_number()))
        chosen = [one for one in field.choices if one.value == self._values[field.name]]
        self._body.append(listing(self._entries[-len(field.choices) :], columns=2))
        self._body += [GAP, *(paragraph(f"Chosen: {one.label}. {one.detail}", "turn") for one in chosen)]

    def _add_entries(self, block: Entries) -> None:
        """A round goes by its own number."""
        choices = []
        for at, entry in enumerate(block.entries):
            link = Link(entry.text, entry.to, name=str(entry.number or f"{entry.to} {at}"))
            self._entries.append(self._choice(link, "" if entry.number else self._next_number()))
            choices.append(self._entries[-1])
        spoken = [
            (choice.key and f"{choice.key}. ") + entry_spoken(entry)
            for choice, entry in zip(choices, block.entries, strict=True)
        ]
        self._body.append(indented(lambda _: draw_entries(block.entries, choices), spoken))

    def _offer(self, links: Sequence[Link]) -> None:
        """A link with a key goes into the bar, and any other is listed. One import takes any path."""
        links = [link for link in links if link.is_live and (link.key or not link.imports)]
        self._keys += [self._choice(link, link.key) for link in links if link.key]
        self._list([link for link in links if not link.key])

    def _list(self, targets: Sequence[Target]) -> None:
        if self.question or self.lists_rounds:  # a number is then an answer, or a round's
            choices = [self._choice(target) for target in targets]
            self._others += choices
            self._body.append(
                Block(lambda _: Group(), [f"{one.text}: {one.detail}." for one in choices if one.detail])
            )
        elif targets:
            for target in targets:
                self._entries.append(self._choice(target, self._next_number()))
            self._body.append(listing(self._entries[-len(targets) :]))

    def _next_number(self) -> str:
        return str(sum(bool(choice.key) for choice in self._entries) + 1)

    def _choice(self, target: Target, key: str = "") -> Choice:
        match target:
            case Field(name, label, kind=kind):
                choice = Choice(name, label, key, detail=value_text(target, self._values[name]))
                self._status = choice.detail if kind == "tiles" else self._status
            case Section(title, name=name):
                choice = Choice(name or title.lower(), title, key)
            case Link(text, to, action, name):
                choice = Choice(name or action or to or text.lower(), text, key, detail=target.file)
            case Countdown():
                choice = Choice("start", "Start the clock")
        self.targets[choice.command] = target
        return choice


def _question(block: documents.Block) -> str:
    if isinstance(block, Countdown):
        return block.prompt
    return block.text if isinstance(block, Paragraph) and block.tone == "question" else ""


def _is_listed(block: documents.Block) -> bool:
    if isinstance(block, Field):
        return not (block.kind == "radio" and any(one.detail for one in block.choices))
    return isinstance(block, Section) and block.look in ("folded", "appendix")


def _linked_cells(block: documents.Block) -> list[documents.Cell]:
    grids = block.grids if isinstance(block, documents.Squares) else [block]
    rows = (row for grid in grids if isinstance(grid, documents.Grid) for row in grid.cells)
    return [cell for row in rows for cell in row if cell.to]


def _flat(blocks: Sequence[documents.Block], values: Mapping[str, str]) -> Iterator[documents.Block]:
    """Those that are shown. A terminal has no room for columns, and lists a nameless group with the rest."""
    for block in (one for one in blocks if is_shown(one, values)):
        is_group = isinstance(block, Section) and block.look == "plain" and not (block.title or block.links)
        if isinstance(block, documents.Columns) or (isinstance(block, Section) and is_group):
            yield from _flat(block.blocks, values)
        else:
            yield block


def fields_shown(blocks: Sequence[documents.Block], values: Mapping[str, str]) -> Iterator[Field]:
    """Also those that are folded away."""
    for block in _flat(blocks, values):
        if isinstance(block, Field):
            yield block
        elif isinstance(block, Form | Section):
            yield from fields_shown(block.blocks, values)

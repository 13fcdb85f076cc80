"""A screen away from the table, described once. Each face has one renderer for all of them.

An address is a path with a query, as a browser shows it: `/chart?decks=2`. Every word comes ready to show.
One that starts with `&` is added to its document's own, and a later value replaces an earlier one.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, TypeAlias
from urllib.parse import urlencode

from msgspec import Struct

from feltwork.cards import Card
from feltwork.protocol.forms import Command, Field, Needs, as_text
from feltwork.protocol.views import Tray

Colour: TypeAlias = Literal["", "grey", "gold", "green", "blue", "red", "cream", "orange", "pink", "violet"]
Shares: TypeAlias = Sequence[tuple[Colour, float]]  # the parts of a bar, each from 0 to 1

POLL_SECONDS = 2


class Paragraph(Struct, frozen=True, tag="paragraph"):
    text: str
    tone: Literal["", "quiet", "note", "question", "right", "wrong"] = ""
    lead: str = ""  # a few words in bold, before the text


class Bullets(Struct, frozen=True, tag="bullets"):
    lines: Sequence[str]


class Figure(Struct, frozen=True):
    label: str
    text: str  # with a sign, it is coloured as a gain or a loss
    meaning: str = ""


class Figures(Struct, frozen=True, tag="figures"):
    figures: Sequence[Figure]
    shares: Shares = ()  # a bar under them, which repeats for the eye what they say


class Cell(Struct, frozen=True, omit_defaults=True, gc=False):
    text: str
    colour: Colour = ""
    shares: Shares = ()  # in place of one colour
    marks: Sequence[str] = ()  # small print under the text
    name: str = ""  # "Hard 11 against a 6"
    meaning: str = ""  # the text in full: "double, or else hit"
    to: str = ""  # an address
    chosen: bool = False  # it is the square that the document tells of


class Grid(Struct, frozen=True, tag="grid"):
    """The first cell of a row is its heading."""

    title: str  # for the ear, unless it is one of `Squares`
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell | str]]
    words: int = 1  # so many columns hold words, and the rest figures

    @property
    def cells(self) -> list[list[Cell]]:
        return [[Cell(cell) if isinstance(cell, str) else cell for cell in row] for row in self.rows]


class Squares(Struct, frozen=True, tag="squares"):
    """Grids of coloured squares, such as a strategy chart's, with their key."""

    grids: Sequence[Grid]
    legend: Sequence[Cell] = ()


class Line(Struct, frozen=True):
    """A band's points go round its edge, and those of bars are their tops."""

    label: str  # empty: it is left out of the key
    points: Sequence[tuple[float, float]]
    colour: Colour = "gold"
    stroke: Literal["solid", "dashed", "dotted", "faint", "band", "bars"] = "solid"
    figure: str = ""  # where it ends, to stand large in the key


class Plot(Struct, frozen=True, tag="plot"):
    text: str  # what it shows, in words
    unit: str  # of the horizontal axis: "Round"
    lines: Sequence[Line]
    rings: Line | None = None  # points that are marked
    reach: Sequence[float] = ()  # values that the vertical axis must span


class Holding(Struct, frozen=True):
    name: str  # "You", "Board"
    cards: Sequence[Card]
    text: str = ""  # "Soft 17"


class Cards(Struct, frozen=True, tag="cards"):
    """On green cloth."""

    holdings: Sequence[Holding]
    tray: Tray | None = None


class Countdown(Struct, frozen=True, tag="countdown"):
    """Cards that the player turns against the clock. The face then goes `to` an address, with `&seconds=`."""

    prompt: str
    cards: Sequence[Card]
    at_a_time: int
    to: str


class Entry(Struct, frozen=True):
    to: str
    text: str
    holdings: Sequence[Holding] = ()
    number: int | None = None  # of a round
    title: str = ""
    time: int | None = None  # seconds since 1970, which a face tells in its own time zone
    figure: Figure | None = None


class Entries(Struct, frozen=True, tag="entries"):
    """A list in which each line leads somewhere."""

    title: str  # for the ear
    entries: Sequence[Entry]


class Link(Struct, frozen=True):
    """It goes `to` an address, or sends the fields with its `action`, or hands over its `content`."""

    text: str
    to: str = ""  # with an action, this document's own unless it says
    action: str = ""
    name: str = ""  # a word to type for it, and its id in a page; the action unless it says
    key: str = ""
    primary: bool = False
    confirm: str = ""  # a question to ask first
    content: str = ""  # it is saved as `file`, or else copied
    file: str = ""
    export: str = ""  # a format: the history is saved in it, as `file`
    imports: bool = False  # the player chooses a file, which is added to the history

    @property
    def is_live(self) -> bool:
        return bool(self.to or self.action or self.content or self.export or self.imports)


class Links(Struct, frozen=True, tag="links"):
    """One that leads nowhere is drawn as out of reach."""

    links: Sequence[Link]
    moves: bool = False  # they answer a question, and are drawn as a table's moves are


class Form(Struct, frozen=True, tag="form"):
    """Enter presses the first button."""

    blocks: "Sequence[Block]"
    buttons: Sequence[Link] = ()
    in_turn: bool = False  # its fields are questions, to be answered one after another
    concludes: bool = False  # its one button ends the report, so a dialog has it at its foot


class Section(Struct, frozen=True, tag="section"):
    """A `folded` one is opened on request, and so is an `appendix` where there is little room."""

    title: str
    blocks: "Sequence[Block]"
    look: Literal["panel", "plain", "folded", "appendix", "empty"] = "panel"
    name: str = ""  # a word to type for it, and its id in a page
    links: Sequence[Link] = ()  # beside the title
    needs: Needs = {}
    key: str = ""  # where there is little room, it is put away under this


class Columns(Struct, frozen=True, tag="columns"):
    """Side by side where there is room. Fields stay so, since they are narrow."""

    blocks: "Sequence[Block]"
    weights: Sequence[int] = ()  # of their widths, if these differ


Block: TypeAlias = (
    Paragraph
    | Bullets
    | Figures
    | Grid
    | Squares
    | Plot
    | Cards
    | Countdown
    | Entries
    | Links
    | Field
    | Form
    | Section
    | Columns
)


class Document(Struct, frozen=True, tag="document"):
    title: str
    blocks: Sequence[Block] = ()
    lead: str = ""  # under the title
    links: Sequence[Link] = ()  # beside the title
    address: str = ""  # that gives it again; the one that was asked for, unless it says
    news: str = ""  # what an action did
    spoken: str = ""  # for a screen reader to say as it comes
    focus: str = ""  # the name of a field, a link or a section
    printable: bool = False
    question: Link | None = None  # it is pressed as the document comes, and so asks its `confirm`
    commands: Sequence[Command] = ()  # with any, a typed line that names no part of it is the action
    done: bool = False  # it is not drawn: the face tells its news, and goes to its address or else back
    poll: str = ""  # an action to send every `POLL_SECONDS`; an answer with another, or none, takes its place


class Working(Struct, frozen=True, tag="working"):
    """Long work is under way, and can be stopped."""

    text: str
    share: float = 0
    if_stopped: str = ""  # an address, which then shows what was found so far


class ReportInfo(Struct, frozen=True):
    name: str  # its address, less the slash
    title: str
    about: str
    by_rules: bool = False  # a menu adds the rules of the player's blackjack table to its address


class ReportRequest(Struct, frozen=True, forbid_unknown_fields=True):
    address: str
    values: dict[str, str] = {}  # of the fields; they go before those in the address
    action: str = ""  # of the button that was pressed
    changed: str = ""  # the live field that was changed
    zone: str = ""  # in which a typed time is meant, such as "Europe/Oslo"; by default the server's


def address(name: str, values: Mapping[str, object] | None = None, /, **more: object) -> str:
    query = urlencode({key: as_text(value) for key, value in {**(values or {}), **more}.items()})
    return f"/{name}?{query}" if query else f"/{name}"


def resolved(to: str, document: Document) -> str:
    return document.address + to if to.startswith("&") else to


def walk(blocks: Sequence[Block]) -> Iterator[Block]:
    """Each block, and those within it."""
    for block in blocks:
        yield block
        if isinstance(block, Form | Section | Columns):
            yield from walk(block.blocks)


def values_in(blocks: Sequence[Block]) -> dict[str, str]:
    return {block.name: block.value for block in walk(blocks) if isinstance(block, Field)}


def is_shown(block: Block, values: Mapping[str, str]) -> bool:
    needs = block.needs if isinstance(block, Field | Section) else {}
    return all(values.get(name) in allowed for name, allowed in needs.items())

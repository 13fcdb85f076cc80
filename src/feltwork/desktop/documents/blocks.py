"""Makes a widget of each block, and keeps those that a new document leaves as they were."""

from collections.abc import Iterator, Sequence
from functools import partial
from html import escape
from typing import Protocol

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QHBoxLayout, QLabel, QPushButton, QSizePolicy, QWidget

from feltwork.desktop.documents.cards import CountdownView, Mat
from feltwork.desktop.documents.fields import FieldView
from feltwork.desktop.documents.grids import Table, entries_table
from feltwork.desktop.documents.pictures import SWATCHES, Meter, PlotPicture
from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.basic import (
    add_shortcut,
    button,
    column,
    container,
    escape_mnemonics,
    label,
    row,
)
from feltwork.desktop.widgets.look import Look
from feltwork.desktop.widgets.wrapping import WrappingRow
from feltwork.display.documents import colour_of
from feltwork.protocol import documents
from feltwork.protocol.documents import Block, Columns, Figure, Form, Link, Links, Section
from feltwork.protocol.forms import Field

_STYLES = {"quiet": "aside", "note": "aside", "question": "question", "right": "gain", "wrong": "problem"}
_FIGURES_IN_A_ROW, _GRIDS_IN_A_ROW = 5, 3


class Reader(Protocol):
    look: Look

    def follow(self, address: str) -> None: ...

    def press(self, link: Link) -> None: ...

    def field_view(self, field: Field) -> FieldView: ...


class Blocks(QWidget):
    """Blocks above or beside each other. Whatever stays keeps the focus, and a press that is under way."""

    def __init__(self, reader: Reader, layout: QBoxLayout) -> None:
        super().__init__()
        self._reader, self._box = reader, layout
        self._shown: list[tuple[Block, QWidget]] = []
        self.setLayout(layout)

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        before, self._shown = self._shown, []
        for at, block in enumerate(blocks):
            kept = at < len(before) and _shell(before[at][0]) == _shell(block)
            widget = before[at][1] if kept else _widget(block, self._reader)
            if isinstance(widget, _Group) and isinstance(block, Form | Section | Columns):
                widget.content.show_blocks(block.blocks)
                widget.content.share_out(block.weights if isinstance(block, Columns) else ())
            self._box.insertWidget(at, widget)
            if not kept and at < len(before):
                _pass_focus(before[at][1], widget)
            self._shown.append((block, widget))
        for _, widget in before:
            if all(widget is not other for _, other in self._shown):
                self._box.removeWidget(widget)
                widget.hide()
                widget.deleteLater()

    def share_out(self, weights: Sequence[int]) -> None:
        """Its width, if its blocks stand side by side."""
        for at, (_, widget) in enumerate(self._shown if isinstance(self._box, QHBoxLayout) else ()):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            self._box.setStretch(at, weights[at] if weights else 1)

    def walk(self) -> Iterator[tuple[Block, QWidget]]:
        for block, widget in self._shown:
            yield block, widget
            if isinstance(widget, _Group):
                yield from widget.content.walk()


def _pass_focus(old: QWidget, new: QWidget) -> None:
    """Someone who chose a square by keyboard stays among the squares."""
    if any(table.hasFocus() for table in old.findChildren(Table)) and (table := new.findChild(Table)):
        table.setFocus()


class _Group(QWidget):
    def __init__(self, block: Form | Section | Columns, reader: Reader) -> None:
        super().__init__()
        self.content = Blocks(reader, row(spacing=12) if isinstance(block, Columns) else column(spacing=8))
        parts: list[QWidget | QBoxLayout] = [self.content]
        if isinstance(block, Form) and block.buttons and not block.concludes:
            parts.append(row(None, *buttons(block.buttons[::-1], reader)))
        elif isinstance(block, Section) and block.look == "folded":
            self._title = escape_mnemonics(block.title)
            self.handle = button("", self._fold, "disclosure")
            self.handle.setAccessibleName(block.title)
            self.handle.setCheckable(True)
            self.handle.setAutoDefault(False)
            parts.insert(0, row(self.handle, None))
            self._fold()
        elif isinstance(block, Section) and block.title:
            parts.insert(0, row(label(block.title, "heading"), None, *buttons(block.links, reader)))
        framed = isinstance(block, Section) and block.look in ("panel", "empty")
        self.setObjectName("box" * framed)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setLayout(column(*parts, None, spacing=8, margin=12 * framed))

    def _fold(self) -> None:
        self.content.setVisible(self.handle.isChecked())
        self.handle.setText(f"{self._title} {'−' if self.handle.isChecked() else '+'}")


def unfold(widget: QWidget | None) -> None:
    """Open whatever hides it."""
    while widget := widget and widget.parentWidget():
        if isinstance(widget, _Group) and widget.content.isHidden():
            widget.handle.click()


def buttons(links: Sequence[Link], reader: Reader, style: str = "") -> list[QPushButton]:
    made = []
    for link in links:
        text = escape_mnemonics(link.text) + f" ({link.key.upper()})" * bool(link.key)
        look = style or ("primary" if link.primary else "")
        made.append(
            button(text, partial(reader.press, link), look, repeatable=bool(link.to and not link.action))
        )
        made[-1].setAutoDefault(False)
        made[-1].setEnabled(link.is_live)
        made[-1].setProperty("name", link.name or link.action)
        if link.key:
            add_shortcut(made[-1], link.key)
    return made


def _shell(block: Block) -> Block:
    """What a widget cannot be told afresh."""
    if isinstance(block, Form | Section | Columns):
        return replace(block, blocks=())
    return replace(block, value="", choices=block.options) if isinstance(block, Field) else block


def _widget(block: Block, reader: Reader) -> QWidget:
    match block:
        case documents.Paragraph(text, tone, lead):
            return label(f"{lead} {text}".strip(), _STYLES.get(tone, ""), wrap=True)
        case documents.Bullets(lines):
            return label("\n".join(f"•  {line}" for line in lines), wrap=True)
        case documents.Figures(figures, shares):
            return container(column(_figures(figures), *[Meter(shares)] * bool(shares)))
        case documents.Grid(words=words):
            return Table(block, reader.follow, wide=words - 1)
        case documents.Squares():
            return _squares(block, reader)
        case documents.Plot():
            return _plot(block)
        case documents.Cards():
            return Mat(block, reader.look)
        case documents.Countdown():
            return CountdownView(block, reader.look, reader.follow)
        case documents.Entries():
            return entries_table(block, reader.follow)
        case Links(links, moves):
            made = buttons(links, reader, "move" if moves else "")
            return container(row(*made)) if moves else WrappingRow(made)
        case Field():
            return reader.field_view(block)
        case _:
            return _Group(block, reader)


def _figures(figures: Sequence[Figure], colours: Sequence[str] = ()) -> QGridLayout:
    layout = QGridLayout()
    for at, one in enumerate(figures):
        name = _coloured(label(one.label, "aside"), colours[at] if colours else "grey")
        value = _coloured(label(one.text, "figure"), colour_of(one.text))
        meaning = [label(one.meaning, "aside", wrap=True)] * bool(one.meaning)
        layout.addLayout(column(name, value, *meaning, None, spacing=0), *divmod(at, _FIGURES_IN_A_ROW))
    return layout


def _plot(plot: documents.Plot) -> QWidget:
    names = [(line, f"{SWATCHES.get(line.stroke, '')} {line.label}") for line in plot.lines if line.label]
    figures = _figures(
        [Figure(name, line.figure) for line, name in names if line.figure], [line.colour for line, _ in names]
    )
    keys = [_coloured(label(name), line.colour) for line, name in names if not line.figure]
    keys += [label(f"○ {plot.rings.label}")] if plot.rings else []
    key = row(*keys if len(keys) > 1 else (), None)
    return container(column(figures, PlotPicture(plot), key, label(plot.text, wrap=True), spacing=4))


def _squares(block: documents.Squares, reader: Reader) -> QWidget:
    layout, across = QGridLayout(), _GRIDS_IN_A_ROW if len(block.grids) <= _GRIDS_IN_A_ROW else 2
    for at, grid in enumerate(block.grids):
        titled = column(
            label(grid.title, "heading", wrap=True), Table(grid, reader.follow, None), None, spacing=2
        )
        layout.addLayout(titled, *divmod(at, across))
        layout.setColumnStretch(at % across, 1)
    keys = label(" &nbsp; ".join(map(_key, block.legend)), wrap=True)
    keys.setTextFormat(Qt.TextFormat.RichText)
    return container(column(layout, keys))


def _key(cell: documents.Cell) -> str:
    swatch = f'<font color="{theme.COLOURS[cell.colour]}">■</font>' if cell.colour else ""
    return swatch + escape(f" {cell.text}: {cell.meaning}").replace(" ", "\xa0")


def _coloured(text: QLabel, colour: str) -> QLabel:
    text.setStyleSheet(f"color: {theme.COLOURS[colour]}")
    return text

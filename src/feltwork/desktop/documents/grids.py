"""Grids, squares and entries, each as a table that is as tall as its rows."""

from collections.abc import Callable, Sequence
from textwrap import fill

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from feltwork.desktop.documents.pictures import paint_shares
from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.painting import CENTRE
from feltwork.display.documents import cell_spoken, colour_of, entry_spoken, holding_text
from feltwork.display.past_rounds import time_text
from feltwork.protocol.documents import Cell, Entries, Entry, Grid

_WIDEST_TITLE, _WIDEST_CARDS = 26, 48  # letters; wider ones would push the result out of sight
_Resize, _Align = QHeaderView.ResizeMode, Qt.AlignmentFlag


class Table(QTableWidget):
    """`wide` is the column that takes the slack. Without one the cells are squares, which share it."""

    def __init__(self, grid: Grid, follow: Callable[[str], None], wide: int | None) -> None:
        self.cells = grid.cells
        super().__init__(len(self.cells), len(grid.columns or self.cells[0]))
        self._follow = follow
        self.setAccessibleName(grid.title)
        self.setObjectName("squares" if wide is None else "rows")
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setTabKeyNavigation(False)
        self.setShowGrid(wide is None)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(20)
        heads = self.horizontalHeader()
        heads.setVisible(bool(grid.columns))
        heads.setHighlightSections(False)
        heads.setMinimumSectionSize(22)
        heads.setSectionResizeMode(_Resize.Stretch if wide is None else _Resize.ResizeToContents)
        heads.setSectionResizeMode(wide or 0, _Resize.ResizeToContents if wide is None else _Resize.Stretch)
        if wide is None:
            self.setItemDelegate(_Shares(self))
        else:
            self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self._fill(grid, squares=wide is None)
        if any(cell.to for row in self.cells for cell in row):
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.cellClicked.connect(self._open)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.resizeRowsToContents()
        heads = self.horizontalHeader()
        self.setFixedHeight(self.verticalHeader().length() + heads.height() * heads.isVisibleTo(self) + 4)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open(max(self.currentRow(), 0), max(self.currentColumn(), 0))
        else:
            super().keyPressEvent(event)

    def _open(self, row: int, column: int) -> None:
        if to := self.cells[row][column].to:
            self._follow(to)

    def _fill(self, grid: Grid, *, squares: bool) -> None:
        def side(column: int) -> Qt.AlignmentFlag:
            edge = _Align.AlignLeft if column < grid.words else _Align.AlignRight
            return CENTRE if squares else _Align.AlignVCenter | edge

        for x, name in enumerate(grid.columns):
            head = QTableWidgetItem("" if squares and not x else name)
            head.setTextAlignment(side(x))
            self.setHorizontalHeaderItem(x, head)
        for y, row in enumerate(self.cells):
            for x, cell in enumerate(row):
                item = QTableWidgetItem("\n".join((cell.text, *cell.marks)))
                item.setTextAlignment(side(x))
                item.setData(Qt.ItemDataRole.AccessibleTextRole, cell_spoken(cell))
                filled = squares and (cell.colour or cell.shares)
                ink = theme.COLOURS[cell.colour or (colour_of(cell.text) if x else "")]
                item.setForeground(QColor(theme.INK if filled else ink))
                self.setItem(y, x, item)
                if cell.chosen:
                    self.setCurrentCell(y, x, QItemSelectionModel.SelectionFlag.NoUpdate)


class _Shares(QStyledItemDelegate):
    """Paints a square's colour, or its shares of several."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._cells = table.cells

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        cell = self._cells[index.row()][index.column()]
        if cell.name:
            painter.fillRect(option.rect, QColor(theme.RAISED))
        paint_shares(painter, cell.shares or [(cell.colour, bool(cell.colour))], QRectF(option.rect))
        super().paint(painter, option, index)
        if cell.chosen:
            painter.setPen(QPen(QColor("white"), 3))
            painter.drawRect(option.rect.adjusted(1, 1, -2, -2))


def entries_table(block: Entries, follow: Callable[[str], None]) -> Table:
    """A column that no entry has anything in is left out."""
    rows = [_texts(entry) for entry in block.entries]
    used = [at for at in range(len(rows[0])) if any(row[at] for row in rows)]
    cells = [
        [Cell(row[at], meaning=entry_spoken(entry) if at == used[0] else "", to=entry.to) for at in used]
        for row, entry in zip(rows, block.entries, strict=True)
    ]
    return Table(Grid(block.title, (), cells, words=used.index(4) + 1), follow, used.index(4))


def _texts(entry: Entry) -> Sequence[str]:
    cards = "\n".join(fill(holding_text(one), _WIDEST_CARDS) for one in entry.holdings)
    figure = (entry.figure.label, entry.figure.text) if entry.figure else ("", "")
    return (
        str(entry.number or ""),
        time_text(entry.time),
        fill(entry.title, _WIDEST_TITLE),
        cards,
        entry.text,
        *figure,
    )

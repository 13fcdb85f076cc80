"""The table's strategy chart."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QTabWidget,
    QWidget,
)

from feltwork.client import Client
from feltwork.desktop.dialogs.base import RoomDialog
from feltwork.desktop.session import Session
from feltwork.desktop.widgets.basic import escape_mnemonics, label
from feltwork.desktop.widgets.painting import CENTRE
from feltwork.desktop.widgets.theme import INK, PAPER
from feltwork.protocol import RuleValue
from feltwork.protocol.coach import ChartSection

_COLOURS = {"stand": "#f2cd6b", "double": "#8ee6a1", "split": "#93c5fd", "surrender": "#ff9d94"}


class ChartDialog(RoomDialog):
    def __init__(
        self, parent: QWidget, session: Session, client: Client, rules: dict[str, RuleValue]
    ) -> None:
        super().__init__(parent, "Strategy chart", session)
        self._title = label("The coach is working out the chart…", "heading", wrap=True)
        self.tabs, self._legend, self._notes = QTabWidget(), label(wrap=True), label("", "aside", wrap=True)
        self.tabs.setAccessibleName("Kinds of hand")
        self.arrange(self._title, self.tabs, self._legend, self._notes)
        self.resize(640, 690)
        self.run(self._load(client, rules))

    async def _load(self, client: Client, rules: dict[str, RuleValue]) -> None:
        chart = await self.session.background(client.coach.chart(rules))
        self._title.setText(f"{chart.title}, under {chart.rules_text}" if chart.rules_text else chart.title)
        for section in chart.sections:
            self.tabs.addTab(_grid(section), escape_mnemonics(section.title))
        self._legend.setText(
            "  ·  ".join(f"{key.code}: {key.text}".replace(" ", "\xa0") for key in chart.legend)
        )
        self._notes.setText(" ".join(chart.notes))


def _grid(section: ChartSection) -> QTableWidget:
    grid = QTableWidget(len(section.rows), len(section.columns))
    grid.setAccessibleName(section.title)
    grid.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    grid.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
    grid.setTabKeyNavigation(False)
    grid.setHorizontalHeaderLabels([name.replace(" ", "\n") for name in section.columns])
    grid.setVerticalHeaderLabels([line.label for line in section.rows])
    for header, least in ((grid.horizontalHeader(), 44), (grid.verticalHeader(), 20)):
        header.setMinimumSectionSize(least)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    for y, line in enumerate(section.rows):
        for x, cell in enumerate(line.cells):
            item = QTableWidgetItem(cell.code)
            item.setTextAlignment(CENTRE)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, cell.text)
            item.setBackground(QColor(_COLOURS.get(cell.move, PAPER)))
            item.setForeground(QColor(INK))
            grid.setItem(y, x, item)
    return grid

"""One past round, step by step, on the table that it was played on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from feltwork.desktop.blackjack.board import BlackjackBoard
from feltwork.desktop.dialogs.base import Dialog
from feltwork.desktop.poker.board import PokerBoard
from feltwork.desktop.widgets.basic import button, column, container, fill, row
from feltwork.desktop.widgets.theme import FELT, NIGHT
from feltwork.protocol.history import SteppedRound


class ReplayDialog(Dialog):
    def __init__(self, parent: QWidget, past: SteppedRound) -> None:
        super().__init__(parent, f"{past.round.title}, round {past.round.number}")
        self._steps = past.steps
        blackjack = past.round.game == "blackjack"
        self.board = BlackjackBoard() if blackjack else PokerBoard()
        felt = container(column(self.board, margin=14))
        fill(felt, FELT if blackjack else NIGHT)
        self.steps = QListWidget()
        self.steps.setAccessibleName("Steps")
        self.steps.setWordWrap(True)
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.steps.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # so that lines wrap once
        self.steps.setFixedWidth(300)
        self.steps.addItems([step.text for step in past.steps])
        self.back = button(
            "Back", lambda: self.steps.setCurrentRow(self.steps.currentRow() - 1), repeatable=True
        )
        self.next = button(
            "Next", lambda: self.steps.setCurrentRow(self.steps.currentRow() + 1), "primary", repeatable=True
        )
        self.next.setDefault(True)
        self.arrange(row(felt, column(self.steps, row(self.back, self.next))))
        self.steps.currentRowChanged.connect(self._show_step)
        self.steps.setCurrentRow(0)
        self.resize(1140, 580 if len(past.steps[0].view.seats) > 1 else 480)

    def _show_step(self, index: int) -> None:
        self.board.show_view(self._steps[index].view)
        self.back.setEnabled(index > 0)
        self.next.setEnabled(index < len(self._steps) - 1)

"""One past round, step by step, on the table that it was played on."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QWidget

from feltwork.client import Client
from feltwork.client.preferences import Choices
from feltwork.coach.poker.addresses import past_address
from feltwork.desktop.dealer.table import DealerTable, is_plain
from feltwork.desktop.dialogs.base import Dialog, RoomDialog
from feltwork.desktop.ring.middle import pot_lines
from feltwork.desktop.ring.table import RingTable
from feltwork.desktop.tasks import answer
from feltwork.desktop.widgets.basic import button, column, container, fill, label, row
from feltwork.desktop.widgets.theme import FELT, NIGHT
from feltwork.display.past_rounds import amounts_text
from feltwork.display.streets import street_starts
from feltwork.protocol.coach import Mistake
from feltwork.protocol.history import SteppedRound


class ReplayDialog(Dialog):
    studied = Signal(int)  # the step at which the player asks the coach

    def __init__(
        self, parent: QWidget, past: SteppedRound, choices: Choices, mistake: Mistake | None = None
    ) -> None:
        about = (past.round.title, f"round {past.round.number}", past.round.origin, amounts_text(past.round))
        super().__init__(parent, ", ".join(filter(None, about)))
        self._steps, self._choices, last = past.steps, choices, past.steps[-1].view
        in_ring = last.layout == "ring"
        self.table = RingTable() if in_ring else DealerTable()
        felt = container(column(self.table, margin=14))
        fill(felt, FELT if is_plain(last) else NIGHT)
        self.pots = label("", "aside", wrap=True)
        self.pots.setFixedWidth(300)
        self.steps = QListWidget()
        go_to = self.steps.setCurrentRow
        self._streets = street_starts(past.steps)
        self.last_street = button("Previous street", lambda: go_to(self._earlier[-1]), repeatable=True)
        self.next_street = button("Next street", lambda: go_to(self._later[0]), repeatable=True)
        streets = container(
            column(row(self.last_street, self.next_street), button("Ask the coach", self._study))
        )
        self.steps.setAccessibleName("Steps")
        self.steps.setWordWrap(True)
        self.steps.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.steps.setSpacing(2)
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.steps.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # so that lines wrap once
        self.steps.setFixedWidth(300)
        self.steps.addItems([step.text for step in past.steps])
        self.back = button("Back", lambda: go_to(self.steps.currentRow() - 1), repeatable=True)
        self.next = button("Next", lambda: go_to(self.steps.currentRow() + 1), "primary", repeatable=True)
        self.next.setDefault(True)
        self.arrange(row(felt, column(self.steps, self.pots, row(self.back, self.next), streets)))
        streets.setVisible(in_ring)
        self.steps.currentRowChanged.connect(self._show_step)
        if mistake:
            self.steps.item(mistake.step).setText(
                f"{past.steps[mistake.step].text}\n\nCoach: {mistake.remark}"
            )
        self.steps.setCurrentRow(mistake.step if mistake else 0)
        self.resize(1140, 480 if is_plain(last) else 640)

    @property
    def _earlier(self) -> list[int]:
        return [start for start in self._streets if start < self.steps.currentRow()]

    @property
    def _later(self) -> list[int]:
        return [start for start in self._streets if start > self.steps.currentRow()]

    def _study(self) -> None:
        self.studied.emit(self.steps.currentRow())
        self.accept()

    def _show_step(self, index: int) -> None:
        view = self._steps[index].view
        self.table.show_view(view, self._choices)
        self.pots.setText("\n".join(pot_lines(view)))
        self.pots.setVisible(len(view.pots) > 1)
        self.steps.scrollToItem(self.steps.item(index), QListWidget.ScrollHint.PositionAtCenter)
        self.last_street.setEnabled(bool(self._earlier))
        self.next_street.setEnabled(bool(self._later))
        self.back.setEnabled(index > 0)
        self.next.setEnabled(index < len(self._steps) - 1)


async def show_round(
    parent: RoomDialog,
    client: Client,
    choices: Choices,
    follow: Callable[[str], None],
    number: int,
    step: int | None,
) -> None:
    """At the `step` of a mistake, if one is named. `follow` gets the address of the coach's page."""
    past = await parent.session.background(client.history.round(number))
    mistakes = () if step is None else await parent.session.background(client.coach.mistakes(number))
    replay = ReplayDialog(parent, past, choices, next((one for one in mistakes if one.step == step), None))
    replay.studied.connect(lambda at: follow(past_address(number, at)))
    await answer(replay)

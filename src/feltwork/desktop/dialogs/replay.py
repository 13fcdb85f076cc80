"""One past round, step by step, on the table that it was played on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from feltwork.client import Client
from feltwork.client.preferences import Choices
from feltwork.desktop.dealer.table import DealerTable, is_plain
from feltwork.desktop.dialogs.base import Dialog, RoomDialog
from feltwork.desktop.ring.middle import pot_lines
from feltwork.desktop.ring.table import RingTable
from feltwork.desktop.tasks import answer
from feltwork.desktop.widgets.basic import button, column, container, fill, label, row
from feltwork.desktop.widgets.theme import FELT, NIGHT
from feltwork.display.documents import past_address
from feltwork.display.past_rounds import amounts_text
from feltwork.display.streets import street_starts
from feltwork.protocol.coach import Mistake
from feltwork.protocol.history import SteppedRound


class ReplayDialog(Dialog):
    """It is accepted when the player asks the coach about a step."""

    def __init__(
        self, parent: QWidget, past: SteppedRound, choices: Choices, start: int, mistake: Mistake | None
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
        self._streets, self._earlier, self._later = street_starts(past.steps), list[int](), list[int]()
        self.last_street = button("Previous street", lambda: go_to(self._earlier[-1]), repeatable=True)
        self.next_street = button("Next street", lambda: go_to(self._later[0]), repeatable=True)
        streets = container(
            column(row(self.last_street, self.next_street), button("Ask the coach", self.accept))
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
        self.steps.setCurrentRow(min(start, len(past.steps) - 1))
        self.resize(1140, 480 if is_plain(last) else 640)

    def _show_step(self, index: int) -> None:
        view = self._steps[index].view
        self.table.show_view(view, self._choices)
        self.pots.setText("\n".join(pot_lines(view)))
        self.pots.setVisible(len(view.pots) > 1)
        self.steps.scrollToItem(self.steps.item(index), QListWidget.ScrollHint.PositionAtCenter)
        self._earlier = [start for start in self._streets if start < index]
        self._later = [start for start in self._streets if start > index]
        self.last_street.setEnabled(bool(self._earlier))
        self.next_street.setEnabled(bool(self._later))
        self.back.setEnabled(index > 0)
        self.next.setEnabled(index < len(self._steps) - 1)


async def show_round(parent: RoomDialog, client: Client, number: int, step: int | None) -> str:
    """At the `step`, if one is named. Returns the coach's address, if it is asked for."""
    past = await parent.session.background(client.history.round(number))
    mistakes = () if step is None else await parent.session.background(client.coach.mistakes(number))
    mistake = next((one for one in mistakes if one.step == step), None)
    replay = ReplayDialog(parent, past, parent.session.preferences.chosen, step or 0, mistake)
    await answer(replay)
    return past_address(number, replay.steps.currentRow())

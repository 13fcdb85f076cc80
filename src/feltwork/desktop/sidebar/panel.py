"""The sidebar: the table's controls, the coach, the log and the chat."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QMenu, QPushButton, QWidget

from feltwork.desktop.sidebar.coach import CoachBox
from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.basic import (
    announce,
    button,
    column,
    container,
    escape_mnemonics,
    field,
    label,
    row,
)
from feltwork.desktop.widgets.transcript import Transcript
from feltwork.protocol import Event, Option, TableView, View

_WIDTH = 340
_HIGHLIGHTED = ("sit", "back", "wait")


class Sidebar(QFrame):
    chosen = Signal(object)  # one of the view's controls, or the host's
    said = Signal(str)
    noticed = Signal(str)  # news from a private table, such as a rebuy
    changed = Signal(QWidget)  # a button that now means something else
    asked = Signal(str)  # for the invite, the ledger, a hint or the chart

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("sidebar")
        self.setFixedWidth(_WIDTH)
        self.invite, self.ledger, self.hint, self.chart = (
            button(text, partial(self.asked.emit, text.lower()))
            for text in ("Invite", "Ledger", "Hint", "Chart")
        )
        self.host, self.host_menu = button("Host", lambda: None), QMenu("&Host", self)
        self.host.setMenu(self.host_menu)
        self.controls: list[QPushButton] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        self.state = label("", "aside", wrap=True)
        self._company = container(
            column(row(self.invite, self.ledger, self.host, spacing=6), self._grid, self.state, spacing=6)
        )
        self.coach, self.log, self.chat = CoachBox(), Transcript("Log"), Transcript("Chat")
        self.say = field("Chat message", placeholder="Say something, then press Enter")
        self.say.returnPressed.connect(self._send)
        self._talk = container(column(label("Chat", "heading"), self.chat, self.say, spacing=6))
        log_heading = row(label("Log", "heading"), None, self.hint, self.chart, spacing=6)
        layout = column(self._company, self.coach, log_heading, self.log, self._talk, spacing=8, margin=12)
        layout.setStretch(3, 1)
        layout.setStretch(4, 1)
        self.setLayout(layout)
        self._offered: tuple[Option, ...] = ()
        self._host_controls: tuple[Option, ...] = ()
        self._last_line = self._round = -1

    def arrive(self, view: View) -> None:
        self.log.clear()
        self.chat.clear()
        self.coach.hide()
        self._last_line = self._round = -1
        if view.running or (view.table and not view.table.private):
            for event in view.events:
                self.note(view, event)

    def note(self, view: View, event: Event) -> None:
        if view.number != self._round:
            self._round = view.number
            self.log.add("", lead=f"Round {view.number}")
        self.log.add(event.text, colour=theme.GOLD if event.kind in ("win", "result") else theme.PAPER)

    def show_table(self, view: View, table: TableView) -> None:
        self._company.setVisible(not table.private)
        self._talk.setVisible(not table.private)
        self.hint.setVisible(table.coach)
        self.chart.setVisible(table.coach and view.game == "blackjack")
        self.invite.setVisible(not table.closed)
        self.say.setEnabled(not table.closed)
        self.host.setVisible(bool(table.host_controls))
        self._offer(view.controls)
        if table.host_controls != self._host_controls:
            self._fill_host_menu(table.host_controls)
        self.state.setText("The table is closed." if table.closed else _state(view, table))
        arriving = self._last_line < 0
        for line in table.chat:
            if line.number > self._last_line:
                lead = f"{line.name}: " if line.name else ""
                self.chat.add(line.text, lead=lead, colour=theme.PAPER if line.name else theme.FADED)
                if table.private and not arriving:  # the chat is hidden there
                    self.log.add(line.text, colour=theme.FADED)
                    self.noticed.emit(line.text)
                elif not arriving:
                    announce(self, lead + line.text)
        self._last_line = max([0, *(line.number for line in table.chat)])

    def _offer(self, controls: tuple[Option, ...]) -> None:
        # The countdown comes and goes: last, so that the others keep their places.
        before = self._offered
        self._offered = tuple(sorted(controls, key=lambda option: option.verb == "countdown"))
        while len(self.controls) < len(controls):
            self._add_control()
        for at, widget in enumerate(self.controls):
            widget.setVisible(at < len(controls))
        for at, option in enumerate(self._offered):
            if before[at : at + 1] != (option,):
                _show_option(self.controls[at], option)
                self.changed.emit(self.controls[at])

    def _add_control(self) -> None:
        """The first two share a row, and each later one has its own."""
        at = len(self.controls)
        widget = button("", partial(self._choose, at))
        self._grid.addWidget(widget, *((0, at, 1, 1) if at < 2 else (at - 1, 0, 1, 2)))
        self.setTabOrder(self.controls[-1] if self.controls else self.host, widget)
        self.controls.append(widget)

    def _send(self) -> None:
        if self.say.text().strip():
            self.said.emit(self.say.text())

    def _choose(self, at: int) -> None:
        self.chosen.emit(self._offered[at])

    def _fill_host_menu(self, controls: tuple[Option, ...]) -> None:
        self._host_controls = controls
        self.host_menu.clear()
        for option in controls:
            text = escape_mnemonics(option.text) + "…" * bool(option.takes_amount or option.confirm)
            self.host_menu.addAction(text, partial(self.chosen.emit, option))


def _show_option(widget: QPushButton, option: Option) -> None:
    widget.setText(escape_mnemonics(option.text))
    widget.setObjectName("primary" if option.verb in _HIGHLIGHTED else "")
    widget.style().unpolish(widget)
    widget.style().polish(widget)


def _state(view: View, table: TableView) -> str:
    facts = (
        view.you is None and "You are watching.",
        table.paused and "The game is paused.",
        f"{table.clock} seconds a turn." if table.clock else "No clock.",
        table.auto_deal and "Dealing is automatic.",
        table.next_seats and f"{table.next_seats} seats from the next round.",
        table.next_rules and "New rules from the next round.",
        table.watchers and f"Watching: {', '.join(table.watchers)}.",
        table.waiting and f"Waiting for a seat: {', '.join(table.waiting)}.",
    )
    return " ".join(fact for fact in facts if isinstance(fact, str))

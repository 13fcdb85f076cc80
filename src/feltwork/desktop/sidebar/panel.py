"""The sidebar: the table's controls, the coach, the log and the chat."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QMenu, QPushButton, QWidget

from feltwork.desktop.ring.middle import pot_lines
from feltwork.desktop.sidebar.coach import CoachBox
from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.basic import button, column, container, escape_mnemonics, field, label, row
from feltwork.desktop.widgets.transcript import Transcript
from feltwork.display.offers import folded, has_chart, may_change_rules, may_choose_games
from feltwork.display.table import is_news, is_shared
from feltwork.protocol import ChatLine, Event, Option, TableView, View

_WIDTH = 330
_COACH_FIRST = 100  # it takes what room it needs before the log and the chat


class Sidebar(QFrame):
    chosen = Signal(object)  # one of the view's controls, or the host's
    said = Signal(str)
    changed = Signal(QWidget)  # a button that now means something else
    asked = Signal(str)  # lobby, invite, ledger, again, rules, games, hint or chart

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("sidebar")
        self.setFixedWidth(_WIDTH)
        lobby, self.invite, self.ledger, self.hint, self.chart = (
            button(text, partial(self.asked.emit, text.lower()))
            for text in ("Lobby", "Invite", "Ledger", "Hint", "Chart")
        )
        self.host, self.host_menu = button("Host", lambda: None), QMenu("&Host", self)
        self.host.setMenu(self.host_menu)
        self._corrections = QMenu("Correct a stack", self)
        self.again = button("", partial(self.asked.emit, "again"), "primary")
        self.controls: list[QPushButton] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        self.state, self.pots = label("", "aside", wrap=True), Transcript("Pots", gap=2, follow=False)
        self.pots.setMaximumHeight(100)
        self.coach, self.log, self.chat = CoachBox(), Transcript("Log"), Transcript("Chat")
        self.say = field("Chat message", placeholder="Say something, then press Enter")
        self.say.returnPressed.connect(self._send)
        self._talk = container(column(label("Chat", "heading"), self.chat, self.say, spacing=6))
        top = column(
            row(lobby, self.invite, self.ledger, self.host, spacing=6), self._grid, self.again, spacing=6
        )
        log_heading = row(label("Log", "heading"), None, self.hint, self.chart, spacing=6)
        layout = column(
            top, self.state, self.pots, self.coach, log_heading, self.log, self._talk, spacing=8, margin=12
        )
        layout.setStretchFactor(self.coach, _COACH_FIRST)
        layout.setStretchFactor(self.log, 1)
        layout.setStretchFactor(self._talk, 1)
        self.setLayout(layout)
        self._offered: list[Option] = []
        self._host_controls: tuple[Option, ...] = ()
        self._round = -1

    def arrive(self, view: View) -> None:
        self.log.clear()
        self.chat.clear()
        self.coach.hide()
        self._round = -1
        for event in view.events if view.running or is_shared(view) else ():
            self.note(view, event)
        for line in view.table.chat if view.table else ():
            self.add_chat(line)

    def note(self, view: View, event: Event) -> None:
        if view.number != self._round:
            self._round = view.number
            self.log.add("", lead="New round")  # only the history numbers rounds
        if is_news(event):
            self.log.add(event.text, colour=theme.GOLD if event.kind in ("win", "result") else theme.PAPER)

    def add_news(self, text: str) -> None:
        self.log.add(text, colour=theme.FADED)

    def add_chat(self, line: ChatLine) -> str:
        """Returns the line as it is shown."""
        lead = f"{line.name}: " if line.name else ""
        self.chat.add(line.text, lead=lead, colour=theme.PAPER if line.name else theme.FADED)
        return lead + line.text

    def show_view(self, view: View) -> None:
        self.coach.follow(view)
        self.hint.setEnabled(view.can_hint)
        self._offer(
            [option for option in folded((*view.controls, *view.unavailable)) if option.role != "seat"]
        )
        self.pots.setVisible(len(view.pots) > 1)
        if (pots := "\n".join(pot_lines(view))) != self.pots.toPlainText():
            self.pots.setPlainText(pots)
        table, shared = view.table, is_shared(view)
        for part in (self.ledger, self.state, self._talk):
            part.setVisible(shared)
        self.invite.setVisible(bool(shared and table and not table.closed))
        self.host.setVisible(bool(table and table.host_controls))
        self.again.setVisible(view.can_play_again or bool(table and table.next_table))
        if table:
            self.hint.setVisible(table.coach)
            self.chart.setVisible(has_chart(view))
            self.say.setEnabled(not table.closed)
            self.again.setText("Go to the next night's table" if table.next_table else "Play again")
            self.state.setText("The table is closed." if table.closed else _state(view, table))
            if table.host_controls != self._host_controls:
                self._fill_host_menu(view, table)

    def _offer(self, controls: list[Option]) -> None:
        before, self._offered = self._offered, controls
        while len(self.controls) < len(controls):
            self.controls.append(button("", partial(self._choose, len(self.controls))))
            self.controls[-1].setParent(self)
            self.setTabOrder([self.host, *self.controls][-2], self.controls[-1])
        for at, widget in enumerate(self.controls):
            if at < len(controls) and before[at : at + 1] != [controls[at]]:
                widget.setText(_words(controls[at]))
                self.changed.emit(widget)
        if controls != before:
            self._arrange_controls()

    def _arrange_controls(self) -> None:
        """Two to a row, where their words fit."""
        cell = 0
        for at, widget in enumerate(self.controls):
            self._grid.removeWidget(widget)
            if at < len(self._offered):
                span = 2 if widget.sizeHint().width() > _WIDTH // 2 - 15 else 1
                cell += cell % span
                self._grid.addWidget(widget, *divmod(cell, 2), 1, span)
                cell += span
            widget.setVisible(at < len(self._offered))

    def _send(self) -> None:
        if self.say.text().strip():
            self.said.emit(self.say.text())

    def _choose(self, at: int) -> None:
        self.chosen.emit(self._offered[at])

    def _fill_host_menu(self, view: View, table: TableView) -> None:
        self._host_controls = table.host_controls
        self.host_menu.clear()
        self._corrections.clear()
        if may_change_rules(table):
            what = "blinds or rules" if view.layout == "ring" else "rules"
            self.host_menu.addAction(f"Change the {what}…", partial(self.asked.emit, "rules"))
        if may_choose_games(table):
            self.host_menu.addAction("Rotation and bomb pots…", partial(self.asked.emit, "games"))
        for option in folded(table.host_controls):
            menu = self.host_menu
            if option.role == "correction":
                menu.addMenu(self._corrections)  # a second time only moves it
                menu = self._corrections
            menu.addAction(_words(option), partial(self.chosen.emit, option))


def _words(option: Option) -> str:
    return escape_mnemonics(option.text) + "…" * (option.takes_amount or bool(option.group))


def _state(view: View, table: TableView) -> str:
    facts = (
        view.you is None and "You are watching.",
        table.paused and "The game is paused.",
        f"{table.clock} seconds a turn." if table.clock else "No clock.",
        table.clock and view.mine and view.mine.bank is not None and f"Your time bank: {view.mine.bank} s.",
        table.auto_deal and "Dealing is automatic.",
        table.next_seats and f"{table.next_seats} seats from the next round.",
        table.next_rules and "New rules from the next round.",
        table.watchers and f"Watching: {', '.join(table.watchers)}.",
        table.waiting and f"Waiting for a seat: {', '.join(table.waiting)}.",
    )
    return " ".join(fact for fact in facts if isinstance(fact, str))

"""The main window: it wires together the table screen, the menus and the session."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QMainWindow

from feltwork.client import TableConnection
from feltwork.client.preferences import Preferences
from feltwork.client.presenter import is_waited_for
from feltwork.client.table_connection import Update
from feltwork.coach.chances import chances, get_ready, is_running_out
from feltwork.desktop.actions import Actions
from feltwork.desktop.dealer.table import is_plain
from feltwork.desktop.guard import InputGuard
from feltwork.desktop.menus import Menus
from feltwork.desktop.navigation import Navigation
from feltwork.desktop.session import Connect, Session
from feltwork.desktop.table_screen import TableScreen
from feltwork.desktop.tasks import Flow
from feltwork.desktop.widgets.drops import FileDrops
from feltwork.desktop.widgets.placing import largest_size, move_into_sight
from feltwork.display.table import NO_VIEW
from feltwork.protocol import RuleValue, View

_SIZES = {"alone": QSize(1240, 760), "company": QSize(1240, 800)}


class Window(QMainWindow):
    def __init__(
        self,
        connect: Connect,
        folder: Path,
        link: str | None = None,
        rules: dict[str, RuleValue] | None = None,
        name: str | None = None,
    ) -> None:
        """It opens the link or else the player's own table, under `rules` if they are given in full."""
        super().__init__()
        self.preferences = Preferences(folder)
        self.session = Session(connect, name, self.preferences)
        if name:
            self.preferences.choose(name=name)
        blank = replace(NO_VIEW, layout="dealer", rules=rules or {})
        self.table_screen = TableScreen(blank, self.preferences)
        self.setCentralWidget(self.table_screen)
        self.navigation = Navigation(self, self.session, self.table_screen)
        self._actions = Actions(self, self.session, self.table_screen, self.navigation)
        self._menus = Menus(
            self, self.run, self.table_screen, self.navigation, self._actions, self.preferences
        )
        self.guard = InputGuard(self)
        self._shape, self._game, self._at_minimum = "", "", False
        self._wire()
        self._follow(self.table_screen.view)
        self.run(self.navigation.open_link(link) if link else self.navigation.wallet_table(rules))

    def run(self, flow: Flow) -> None:
        self.session.tasks.start(flow, self, self.table_screen.banner.explain)

    def event(self, event: QEvent) -> bool:
        # Qt grows a window to make room for the banner, but does not shrink it again.
        if event.type() == QEvent.Type.Resize:
            self._at_minimum = self.size() == self.minimumSize()
        elif event.type() == QEvent.Type.LayoutRequest and self._shape == "plain" and self._at_minimum:
            self.resize(self.minimumSize())
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.guard.stop()
        self.hide()
        self.table_screen.leave()
        self.session.close()

    def _wire(self) -> None:
        table_screen, sidebar, actions = self.table_screen, self.table_screen.sidebar, self._actions
        self.session.moved.connect(self._arrive)
        self.session.updated.connect(self._take)
        for page in table_screen.pages.values():
            page.control_chosen.connect(lambda option: self.run(actions.control(option)))
            page.chosen.connect(lambda *move: self.run(actions.move(*move)))
        sidebar.chosen.connect(lambda option: self.run(actions.control(option)))
        sidebar.said.connect(lambda text: self.run(actions.say(text)))
        commands: dict[str, Callable[[], Flow]] = {
            "lobby": self.navigation.lobby,
            "again": self.navigation.next_night,
            "rules": actions.change_rules,
            "games": actions.games,
            "invite": self.navigation.invite,
            "ledger": actions.ledger,
            "hint": actions.hint,
            "chart": actions.chart,
        }
        sidebar.asked.connect(lambda command: self.run(commands[command]()))
        sidebar.coach.followed.connect(lambda where: self.run(actions.report(where)))
        table_screen.ring.bar.asked.connect(lambda: self.run(actions.ledger()))
        table_screen.ring.games.asked.connect(lambda: self.run(actions.games()))
        table_screen.shown.connect(self._follow)
        table_screen.changed.connect(self.guard.mark_changed)
        table_screen.wanted.connect(self._alert)
        table_screen.reconnected.connect(self._ask_for_remarks)
        FileDrops(self, lambda paths: self.run(actions.report("/history", paths)))
        self.setAcceptDrops(True)
        QShortcut(QKeySequence(Qt.Key.Key_Escape), self).activated.connect(self._back_to_the_table)

    def _arrive(self) -> None:
        self.table_screen.leave()
        self._ask_for_remarks()
        self.run(self._offer_games())

    def _take(self, connection: TableConnection, update: Update) -> None:
        if connection is self.session.connection:
            self.table_screen.take(update)

    async def _offer_games(self) -> None:
        self._menus.offer_games(await self.navigation.games())
        self._menus.offer_reports(await self.session.background((await self.session.current()).reports()))

    def _ask_for_remarks(self) -> None:
        """They are switched on for one connection, so each new one has to ask."""
        if self.preferences.chosen.remarks:
            self.run(self._actions.set_remarks())

    def _follow(self, view: View) -> None:
        title = view.table.title if view.table else "Feltwork"
        self.setWindowTitle(f"Your turn – {title}" if is_waited_for(view) else title)
        self._menus.follow(view)
        if is_running_out(view):
            self.run(self._show_chances(view))
        elif view.board_size and view.game != self._game:
            self.session.background(asyncio.to_thread(get_ready, view.game, view.hand_size))
        self._game = view.game
        shape = "plain" if is_plain(view) else "company" if len(view.seats) > 1 else "alone"
        if shape != self._shape:
            self._shape = shape
            self._fit()
            QTimer.singleShot(0, self, self._fit)  # again, once hidden widgets have given up their room

    async def _show_chances(self, view: View) -> None:
        percentages = await self.session.background(asyncio.to_thread(chances, view))
        self.table_screen.ring.table.show_chances(view, percentages)

    def _fit(self) -> None:
        if not (self.isMaximized() or self.isFullScreen()):
            self.resize(_SIZES.get(self._shape, self.minimumSizeHint()).boundedTo(largest_size(self)))
            if self.isVisible():
                move_into_sight(self)

    def _alert(self) -> None:
        QApplication.alert(self)
        if self.preferences.chosen.sound:
            QApplication.beep()

    def _back_to_the_table(self) -> None:
        self.table_screen.banner.clear()
        self.table_screen.page.setFocus()

"""The menu bar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from feltwork.client.preferences import Preferences
from feltwork.desktop.actions import Actions
from feltwork.desktop.dealer.table import is_alone
from feltwork.desktop.dialogs.help import Keys
from feltwork.desktop.navigation import Navigation
from feltwork.desktop.table_screen import TableScreen
from feltwork.desktop.tasks import Flow, answer
from feltwork.desktop.widgets.basic import escape_mnemonics
from feltwork.display.offers import has_chart
from feltwork.protocol import GameInfo, View
from feltwork.protocol.documents import ReportInfo
from feltwork.protocol.history import EXPORT_LINKS, IMPORT_LINKS, WIPE_LINK


class Menus:
    def __init__(
        self,
        window: QMainWindow,
        run: Callable[[Flow], None],
        table_screen: TableScreen,
        navigation: Navigation,
        actions: Actions,
        preferences: Preferences,
    ) -> None:
        self._window, self._run, self._table_screen = window, run, table_screen
        self._navigation, self._actions, self._preferences = navigation, actions, preferences
        self._presets: dict[str, QAction] = {}
        self._games: set[str] = set()
        self._reports: set[str] = set()
        self._with_keys: list[QAction] = []
        bar = window.menuBar()
        self._play(bar.addMenu("&Play"))
        self._rules = bar.addMenu("&Rules")
        self._own_rules = self._add(self._rules, "My &own rules", actions.own_rules)
        self._own_rules.setCheckable(True)
        self._rules.addSeparator()
        self._rules.triggered.connect(lambda: self.follow(table_screen.view))  # ticks move when the rules do
        self._house_rules = self._add(self._rules, "&House rules", actions.house_rules)
        self._change_rules = self._add(self._rules, "Change these &rules…", actions.change_rules)
        self._practice = self._add(
            self._rules, "&Spots, speed and counting…", partial(actions.report, "/practice")
        )
        self._table = bar.addMenu("&Table")
        self._share(self._table)
        self._coach(bar.addMenu("&Coach"))
        self._history(bar.addMenu("H&istory"))
        help_menu = bar.addMenu("&Help")
        self._add(help_menu, "&How to play", actions.how_to_play, "F1")
        self._add(help_menu, "&Keyboard", self._show_keys)

    def offer_games(self, games: list[GameInfo]) -> None:
        """Called again at each table, since another card room may deal other games."""
        own_table = self._navigation.own_table
        for game in (game for game in games if game.name not in self._games):
            self._games.add(game.name)
            text = escape_mnemonics(game.title) + " against the computer" * (game.private_seats > 1)
            key = f"Ctrl+{len(self._games)}" if len(self._games) < 10 else ""
            if game.more:
                self._add(self._more_games, text, partial(own_table, game))
                continue
            self._play_menu.insertAction(
                self._after_games, self._add(self._play_menu, text, partial(own_table, game), key)
            )
            for preset in game.presets if game.wallet else ():
                choose = partial(self._navigation.wallet_table, preset.rules)
                action = self._presets[preset.name] = self._add(
                    self._rules, escape_mnemonics(preset.title), choose
                )
                action.setCheckable(True)
                self._rules.insertAction(self._own_rules, action)
        self.follow(self._table_screen.view)

    def offer_reports(self, reports: list[ReportInfo]) -> None:
        for one in (one for one in reports if one.name not in self._reports):
            self._reports.add(one.name)
            show = partial(self._actions.study, one)
            self._coach_menu.insertAction(
                self._after_reports, self._add(self._coach_menu, escape_mnemonics(one.title), show)
            )

    def follow(self, view: View) -> None:
        table = view.table
        for name, action in self._presets.items():
            action.setChecked(is_alone(view) and view.rules.get("preset") == name)
        self._own_rules.setChecked(is_alone(view) and "preset" not in view.rules)
        for action in (*self._presets.values(), self._own_rules):
            action.setVisible(view.layout == "dealer")  # elsewhere they would lead away from the game
        self._house_rules.setEnabled(table is not None)
        self._change_rules.setEnabled(
            bool(table and (table.private or table.you_host) and not (table.closed or table.tournament))
        )
        self._practice.setVisible(bool(table and table.can_practise))
        shared = bool(table and not table.private)
        self._table.menuAction().setVisible(shared)
        for action in self._for_company:
            action.setEnabled(shared)
        self._invite.setEnabled(bool(shared and table and not table.closed))
        self._table_screen.sidebar.host_menu.menuAction().setVisible(bool(table and table.host_controls))
        self._hint.setEnabled(view.can_hint)
        self._chart.setEnabled(has_chart(view))

    def _play(self, menu: QMenu) -> None:
        navigation, self._more_games = self._navigation, QMenu("More &games", menu)
        self._add(menu, "&Lobby…", navigation.lobby, "Ctrl+T")
        menu.addSeparator()
        self._play_menu, self._after_games = menu, menu.addMenu(self._more_games)
        menu.addSeparator()
        self._add(menu, "&Make a table for friends…", navigation.make_table, "Ctrl+N")
        self._add(menu, "&Join by link…", navigation.paste_link, "Ctrl+L")
        self._add(menu, "&Clubs…", navigation.clubs)
        menu.addSeparator()
        self._add(menu, "Change my &name…", navigation.rename)
        self._add(menu, "Move to another &device…", navigation.device_link)
        menu.addSeparator()
        self._switch(menu, "Deal &quickly", "quick")
        for text, choice in (("Stacks in &big blinds", "big_blinds"), ("&Four-colour deck", "four_colours")):
            self._switch(menu, text, choice).toggled.connect(self._table_screen.redraw)
        self._switch(menu, "Mute the turn &alert", "sound", ticked_when=False)
        menu.addSeparator()
        self._with_keys.append(menu.addAction("&Exit", QKeySequence("Ctrl+Q"), self._window.close))

    def _share(self, menu: QMenu) -> None:
        chat = menu.addAction("&Chat", QKeySequence("Ctrl+M"), self._table_screen.sidebar.say.setFocus)
        self._with_keys.append(chat)
        self._invite = self._add(menu, "&Invite friends…", self._navigation.invite, "Ctrl+I")
        self._for_company = (chat, self._add(menu, "&Ledger and standings", self._actions.ledger))
        menu.addMenu(self._table_screen.sidebar.host_menu)

    def _coach(self, menu: QMenu) -> None:
        self._hint = self._add(menu, "&Hint", self._actions.hint, "?")
        self._chart = self._add(menu, "The table's &chart", self._actions.chart, "Ctrl+K")
        menu.addSeparator()
        self._coach_menu, self._after_reports = menu, menu.addSeparator()
        self._switch(menu, "Count the cards &seen since the shuffle", "hints_count_cards")
        remarks = self._switch(menu, "A &word after a costly move", "remarks")
        remarks.toggled.connect(lambda: self._run(self._actions.set_remarks()))

    def _history(self, menu: QMenu) -> None:
        history = partial(self._actions.report, "/history")
        self._add(menu, "&Show the history", history, "Ctrl+Y")
        formats = menu.addMenu("&Export")
        for link in EXPORT_LINKS:
            self._add(formats, f"{link.text}…", partial(history, link))
        self._add(menu, "&Import…", partial(history, IMPORT_LINKS[0]))
        self._add(menu, "Import a &folder…", partial(history, IMPORT_LINKS[1]))
        self._add(menu, "&Wipe…", partial(history, WIPE_LINK))

    def _add(self, menu: QMenu, text: str, flow: Callable[[], Flow], key: str = "") -> QAction:
        action = menu.addAction(text, QKeySequence(key), lambda: self._run(flow()))
        if key:
            self._with_keys.append(action)
        return action

    def _switch(self, menu: QMenu, text: str, choice: str, *, ticked_when: bool = True) -> QAction:
        action = menu.addAction(text)
        action.setCheckable(True)
        action.setChecked(getattr(self._preferences.chosen, choice) == ticked_when)
        action.toggled.connect(lambda ticked: self._preferences.choose(**{choice: ticked == ticked_when}))
        return action

    async def _show_keys(self) -> None:
        native = QKeySequence.SequenceFormat.NativeText
        keys = [(action.shortcut().toString(native), action.iconText()) for action in self._with_keys]
        await answer(Keys(self._window, keys))

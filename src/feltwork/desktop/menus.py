"""The menu bar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from feltwork.client.preferences import Preferences
from feltwork.desktop.actions import Actions
from feltwork.desktop.dialogs.help import Keys
from feltwork.desktop.dialogs.rules_form import preset_title
from feltwork.desktop.history.dialog import HistoryDialog
from feltwork.desktop.navigation import Navigation
from feltwork.desktop.table_screen import TableScreen
from feltwork.desktop.tasks import Flow, answer
from feltwork.desktop.widgets.basic import escape_mnemonics
from feltwork.display.table import can_hint, is_own_blackjack
from feltwork.protocol import BOT_LEVELS, GameInfo, View
from feltwork.protocol.history import EXPORT_FORMATS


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
        self._table = bar.addMenu("&Table")
        self._share(self._table)
        self._coach(bar.addMenu("&Coach"))
        self._history(bar.addMenu("H&istory"))
        help_menu = bar.addMenu("&Help")
        self._add(help_menu, "&How to play", actions.how_to_play, "F1")
        self._add(help_menu, "&Keyboard", self._show_keys)

    def offer_presets(self, blackjack: GameInfo) -> None:
        for preset in blackjack.presets:
            if preset.name not in self._presets:
                action = self._presets[preset.name] = QAction(
                    escape_mnemonics(preset_title(preset)), self._rules
                )
                action.setCheckable(True)
                action.triggered.connect(partial(self._choose_preset, preset.rules))
                self._rules.insertAction(self._own_rules, action)
        self.follow(self._table_screen.view)

    def follow(self, view: View) -> None:
        table = view.table
        for name, action in self._presets.items():
            action.setChecked(is_own_blackjack(view) and view.rules.get("preset") == name)
        self._own_rules.setChecked(is_own_blackjack(view) and "preset" not in view.rules)
        self._house_rules.setEnabled(table is not None)
        self._change_rules.setEnabled(bool(table and (table.private or table.you_host) and not table.closed))
        shared = bool(table and not table.private)
        self._table.menuAction().setVisible(shared)
        for action in self._for_company:
            action.setEnabled(shared)
        self._invite.setEnabled(bool(shared and table and not table.closed))
        self._table_screen.sidebar.host_menu.menuAction().setVisible(bool(table and table.host_controls))
        self._hint.setEnabled(can_hint(view))
        self._chart.setEnabled(view.game == "blackjack" and bool(table and table.coach))

    def _play(self, menu: QMenu) -> None:
        navigation = self._navigation
        self._add(menu, "&Blackjack", navigation.blackjack, "Ctrl+1")
        self._add(menu, "&Five-card draw…", navigation.poker, "Ctrl+2")
        levels = menu.addMenu("Draw against the &computer")
        for level in BOT_LEVELS:
            self._add(levels, f"&{level.capitalize()}", partial(navigation.computer, level))
        menu.addSeparator()
        self._add(
            menu,
            "&Make a table for friends…",
            lambda: navigation.make_table(self._table_screen.view.game),
            "Ctrl+N",
        )
        self._add(menu, "&Join by link…", navigation.paste_link, "Ctrl+L")
        self._add(menu, "My &tables…", navigation.my_tables, "Ctrl+T")
        menu.addSeparator()
        self._add(menu, "Change my &name…", navigation.rename)
        self._add(menu, "Move to another &device…", navigation.device_link)
        self._switch(menu, "Deal &quickly", "quick")
        self._switch(menu, "Mute the turn &alert", "sound", ticked_when=False)
        menu.addSeparator()
        self._with_keys.append(menu.addAction("&Exit", QKeySequence("Ctrl+Q"), self._window.close))

    def _share(self, menu: QMenu) -> None:
        chat = menu.addAction("&Chat", QKeySequence("Ctrl+M"), self._table_screen.sidebar.say.setFocus)
        self._with_keys.append(chat)
        self._invite = self._add(menu, "&Invite friends…", self._navigation.invite, "Ctrl+I")
        self._for_company = (
            chat,
            self._add(menu, "&Ledger", self._actions.ledger),
        )
        menu.addMenu(self._table_screen.sidebar.host_menu)

    def _coach(self, menu: QMenu) -> None:
        self._hint = self._add(menu, "&Hint", self._actions.hint, "?")
        self._chart = self._add(menu, "The table's &chart", self._actions.chart, "Ctrl+K")
        menu.addSeparator()
        self._switch(menu, "Count the cards &seen since the shuffle", "hints_count_cards")
        remarks = self._switch(menu, "A &word after a costly move", "remarks")
        remarks.toggled.connect(lambda: self._run(self._actions.set_remarks()))

    def _history(self, menu: QMenu) -> None:
        history = self._actions.history
        self._add(menu, "&Show the history", history, "Ctrl+Y")
        formats = menu.addMenu("&Export")
        for name, kind in EXPORT_FORMATS.items():
            self._add(formats, f"{kind.text}…", partial(history, partial(HistoryDialog.export, format=name)))
        self._add(menu, "&Import…", partial(history, HistoryDialog.import_file))
        self._add(menu, "&Wipe…", partial(history, HistoryDialog.wipe))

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

    def _choose_preset(self, rules: dict[str, object], *_: object) -> None:
        self._run(self._navigation.blackjack(rules))

    async def _show_keys(self) -> None:
        native = QKeySequence.SequenceFormat.NativeText
        keys = [(action.shortcut().toString(native), action.iconText()) for action in self._with_keys]
        await answer(Keys(self._window, keys))

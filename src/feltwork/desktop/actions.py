"""What a player can do at the table that they are at. Every coroutine here is a flow (see `tasks`)."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from feltwork.client.preferences import Preferences
from feltwork.desktop.dialogs.base import agrees, ask_number
from feltwork.desktop.dialogs.chart import ChartDialog
from feltwork.desktop.dialogs.help import HouseRules, HowToPlay, Ledger
from feltwork.desktop.dialogs.rules_form import RulesDialog
from feltwork.desktop.history.dialog import HistoryDialog
from feltwork.desktop.navigation import Navigation
from feltwork.desktop.session import Session
from feltwork.desktop.table_screen import TableScreen
from feltwork.desktop.tasks import Flow, answer
from feltwork.display.table import is_own_blackjack
from feltwork.errors import FeltworkError
from feltwork.protocol import Option, RuleValue, TableRequest

_USUAL_CLOCK = TableRequest("").clock or 0


class Actions:
    def __init__(
        self,
        window: QWidget,
        session: Session,
        table_screen: TableScreen,
        navigation: Navigation,
        preferences: Preferences,
    ) -> None:
        self._window, self._session, self._table_screen = window, session, table_screen
        self._navigation, self._preferences = navigation, preferences
        self._moving: int | None = None  # the turn of a move that the table has not answered yet

    async def move(self, command: str, turn: int, option: Option) -> None:
        if not await self._confirmed(option) or turn == self._moving:
            return
        self._table_screen.playback.release_result()
        self._table_screen.banner.clear()
        self._moving = turn
        try:
            await self._session.do(command, turn)
        finally:
            self._moving = None

    async def control(self, option: Option) -> None:
        command, view = option.verb, self._table_screen.view
        if not await self._confirmed(option):
            return
        if option.takes_amount and view.table:
            current = (view.table.next_seats or len(view.seats)) if command == "seats" else view.table.clock
            command += f" {await ask_number(self._window, option, current or _USUAL_CLOCK)}"
        self._table_screen.banner.clear()
        await (self._navigation.do_with_name if command in ("sit", "wait") else self._session.do)(command)

    async def _confirmed(self, option: Option) -> bool:
        return not option.confirm or await agrees(self._window, option.confirm, option.text)

    async def say(self, text: str) -> None:
        line = self._table_screen.sidebar.say
        line.clear()
        try:
            await self._navigation.do_with_name(f"say {text}")
        except FeltworkError:
            line.setText(f"{text} {line.text()}" if line.text() else text)
            raise

    async def hint(self) -> None:
        self._table_screen.open_coach()
        self._table_screen.sidebar.coach.think()
        try:
            await self._session.do("hint seen" if self._preferences.chosen.hints_count_cards else "hint")
        except FeltworkError:
            self._table_screen.sidebar.coach.hide()
            raise

    async def set_remarks(self) -> None:
        if self._session.connection:
            await self._session.do("remarks on" if self._preferences.chosen.remarks else "remarks off")

    async def chart(self) -> None:
        client = await self._session.current()
        await answer(ChartDialog(self._window, self._session, client, self._table_screen.view.rules))

    async def ledger(self) -> None:
        if table := self._table_screen.view.table:
            await answer(Ledger(self._window, table.ledger))

    async def house_rules(self) -> None:
        if table := self._table_screen.view.table:
            await answer(HouseRules(self._window, table.house_rules))

    async def how_to_play(self) -> None:
        view, client = self._table_screen.view, await self._session.current()
        guide = (await self._session.background(client.rules_in_words(view.game, view.rules))).guide
        games = [
            replace(game, guide=guide) if guide and game.name == view.game else game
            for game in await self._navigation.games()
        ]
        await answer(HowToPlay(self._window, games, view))

    async def own_rules(self) -> None:
        """Go back to them or, if the player has none yet, open the form to make some."""
        rules = await self._navigation.own_rules()
        if rules or not is_own_blackjack(self._table_screen.view):
            await self._navigation.blackjack(rules)
        if not rules:
            await self.change_rules()

    async def change_rules(self) -> None:
        view = self._session.connection.view if self._session.connection else self._table_screen.view

        async def use(rules: dict[str, RuleValue]) -> None:
            if is_own_blackjack(view):
                await self._navigation.blackjack(rules)
            else:
                written = [f"{name}={''.join(str(value).split())}" for name, value in rules.items()]
                await self._session.do(" ".join(["rules", *written]))

        game = next(game for game in await self._navigation.games() if game.name == view.game)
        dialog = RulesDialog(self._window, self._session, game, len(view.seats), use)
        dialog.form.show_rules((view.table and view.table.next_rules) or view.rules)
        await answer(dialog)

    async def history(self, first: Callable[[HistoryDialog], Flow] | None = None) -> None:
        """`first` is something to do as soon as the history is open."""
        dialog = HistoryDialog(self._window, self._session, await self._session.current())
        closed = answer(dialog)
        if first:
            dialog.run(first(dialog))
        await closed

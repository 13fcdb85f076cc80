"""What a player can do at the table that they are at. Every coroutine here is a flow (see `tasks`)."""

from concurrent.futures import CancelledError

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from feltwork.chips import Amount, format_amount
from feltwork.desktop.dealer.table import is_alone
from feltwork.desktop.dialogs.help import HouseRules, HowToPlay
from feltwork.desktop.dialogs.questions import MoveQuestion, TextQuestion, agrees, is_accepted, one_of
from feltwork.desktop.navigation import Navigation
from feltwork.desktop.session import Session
from feltwork.desktop.table_screen import TableScreen
from feltwork.desktop.tasks import answer
from feltwork.display.offers import asked_anew, in_group
from feltwork.errors import FeltworkError
from feltwork.protocol import Option, RuleValue, TableRequest, View
from feltwork.protocol.documents import Link, ReportInfo, address

_USUAL_CLOCK = TableRequest("").clock or 0


class Actions:
    def __init__(
        self, window: QWidget, session: Session, table_screen: TableScreen, navigation: Navigation
    ) -> None:
        self._window, self._session, self._table_screen = window, session, table_screen
        self._navigation, self._preferences = navigation, session.preferences
        self._moving: int | None = None  # the turn of a move that the table has not answered yet

    async def move(self, command: str, turn: int, option: Option) -> None:
        if (option.confirm and not await self._confirms_move(option, turn)) or turn == self._moving:
            return
        self._table_screen.release_result()
        self._table_screen.banner.clear()
        if option.role == "answer":
            prompt = self._table_screen.view.prompt
            asking = TextQuestion(self._window, self._session, option.text, prompt, option.text)
            await asking.ask(lambda text: self._session.do(f"{option.verb} {text}"))
            return
        self._moving = turn
        try:
            await self._session.do(command, turn)
        finally:
            self._moving = None

    async def _confirms_move(self, option: Option, turn: int) -> bool:
        question = MoveQuestion(self._window, option, turn)
        self._table_screen.shown.connect(question.show_view)
        return await is_accepted(question)

    async def control(self, option: Option) -> None:
        if option.group:
            chosen = await one_of(self._window, option.group, in_group(self._table_screen.view, option.group))
            await self._session.do(chosen.verb)
            return
        if option.confirm and not await agrees(self._window, option.confirm, option.text):
            return
        if changed := asked_anew(self._table_screen.view, option):
            await self.control(changed)
            return
        self._table_screen.banner.clear()
        send = self._navigation.do_with_name if option.role == "seat" else self._session.do
        if option.min is not None and option.max is not None:
            limits = f" ({format_amount(option.min)} to {format_amount(option.max)})"
        elif option.role == "words":
            limits = ""
        else:
            await send(option.verb)
            return
        question = f"{option.before_amount or option.text}{limits}:"
        usual = format_amount(_usual_amount(self._table_screen.view, option)) if limits else ""
        asking = TextQuestion(self._window, self._session, option.text, question, "OK")
        await asking.ask(lambda text: send(f"{option.verb} {text}"), usual)

    async def say(self, text: str) -> None:
        line = self._table_screen.sidebar.say
        line.clear()
        try:
            await self._navigation.do_with_name(f"say {text}")
        except (FeltworkError, CancelledError):  # refused, or the question of a name was dismissed
            line.setText(f"{text} {line.text()}" if line.text() else text)
            raise

    async def hint(self) -> None:
        self._table_screen.open_coach()
        self._table_screen.sidebar.coach.think(self._table_screen.view)
        try:
            await self._session.do("hint seen" if self._preferences.chosen.hints_count_cards else "hint")
        except FeltworkError:
            self._table_screen.sidebar.coach.hide()
            raise

    async def set_remarks(self) -> None:
        if self._session.connection:
            await self._session.do("remarks on" if self._preferences.chosen.remarks else "remarks off")

    async def chart(self) -> None:
        await self.report(address("chart", self._table_screen.view.rules))

    async def study(self, report: ReportInfo) -> None:
        await self.report(address(report.name, await self._own_tables_rules() if report.by_rules else {}))

    async def _own_tables_rules(self) -> dict[str, RuleValue]:
        client, view = await self._session.current(), self._table_screen.view
        own = view.table if is_alone(view) else None
        table_id = own.id if own else (await self._session.background(client.me())).own_table
        return await self._session.background(client.next_rules(table_id))

    async def report(self, where: str, first: Link | list[str] | None = None) -> None:
        client = await self._session.current()
        if onward := await self._navigation.read(client, where, first):
            await self._session.join(client, onward)

    async def ledger(self) -> None:
        if table := self._table_screen.view.table:
            await self.report(address("tournament" if table.tournament else "ledger", table=table.id))

    async def games(self) -> None:
        if table := self._table_screen.view.table:
            await self.report(address("games", table=table.id))

    async def house_rules(self) -> None:
        if table := self._table_screen.view.table:
            await answer(HouseRules(self._window, table.house_rules))

    async def how_to_play(self) -> None:
        view, client = self._table_screen.view, await self._session.current()
        asking = view.table and self._session.background(client.rules_in_words(view.game, view.rules))
        guide = (await asking).guide if asking else ()
        games = [
            replace(game, guide=guide) if guide and game.name == view.game else game
            for game in await self._navigation.games()
        ]
        await answer(HowToPlay(self._window, games, view.game))

    async def own_rules(self) -> None:
        """Go back to them or, if the player has none yet, open the form to make some."""
        rules = await self._navigation.own_rules()
        if rules or not is_alone(self._table_screen.view):
            await self._navigation.wallet_table(rules)
        if not rules:
            await self.change_rules()

    async def change_rules(self) -> None:
        view = self._session.connection.view if self._session.connection else self._table_screen.view
        if view.table:
            await self.report(address("rules", table=view.table.id))


def _usual_amount(view: View, option: Option) -> Amount:
    """The setting as it stands, or else the amount that the table suggests."""
    table, settings = view.table, {}
    if table:
        settings = {
            "seats": table.next_seats or len(view.seats),
            "clock": table.clock or _USUAL_CLOCK,
            "timebank": table.time_bank,
        }
    return Amount(settings.get(option.verb, (option.max or 0) if option.amount is None else option.amount))

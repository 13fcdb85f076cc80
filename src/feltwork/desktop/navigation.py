"""Getting to a table and into a seat. Every coroutine here is a flow (see `tasks`)."""

from concurrent.futures import CancelledError
from contextlib import suppress

from PySide6.QtWidgets import QApplication, QWidget

from feltwork.client import Client, without_code
from feltwork.desktop.dealer.table import is_alone
from feltwork.desktop.dialogs.invite import InviteDialog
from feltwork.desktop.dialogs.links import LinkDialog
from feltwork.desktop.dialogs.lobby import Lobby
from feltwork.desktop.dialogs.questions import TextQuestion, agrees
from feltwork.desktop.documents.dialog import ReportDialog
from feltwork.desktop.session import NO_TABLE, Session
from feltwork.desktop.table_screen import TableScreen
from feltwork.desktop.tasks import answer
from feltwork.display.sharing import about_device_link
from feltwork.errors import FeltworkError, InputError
from feltwork.protocol import GameInfo, PrivateTableRequest, RuleValue, TableRequest, TableSummary, View
from feltwork.protocol.documents import Link, address

_FULL = "The table is full, so you are watching. Choose Wait for a seat to join the queue."
_SEAT_KEPT = "Your seat at the other table is kept. The lobby leads back."


class Navigation:
    def __init__(self, window: QWidget, session: Session, table_screen: TableScreen) -> None:
        self._window, self._session, self._preferences = window, session, session.preferences
        self._table_screen, self._banner = table_screen, table_screen.banner
        self._background = session.background

    async def read(self, client: Client, where: str, first: Link | list[str] | None = None) -> str:
        """A report, with a link to press or files to import `first`. Returns the table that it leads to."""
        dialog = ReportDialog(self._window, self._session, client, where)
        dialog.changed.connect(self._table_screen.changed)
        self._table_screen.shown.connect(dialog.show_view)
        closed = answer(dialog)
        if isinstance(first, Link):
            dialog.press(first)
        elif first:
            dialog.take_files(first)
        await closed
        onward = dialog.document.address
        return onward.removeprefix("/t/") if onward.startswith("/t/") else ""

    async def games(self) -> list[GameInfo]:
        return await self._background((await self._session.current()).games())

    async def wallet_game(self) -> GameInfo:
        """The one that the window opens on, and whose rules the Rules menu lists."""
        return next(game for game in await self.games() if game.wallet)

    async def wallet_table(self, rules: dict[str, RuleValue] | None = None) -> None:
        """`rules` has every rule spelled out; None keeps the table's."""
        client = await (self._session.home() if rules is None else self._room_of_own_table())
        await self._go_private(client, PrivateTableRequest((await self.wallet_game()).name, rules))

    async def own_rules(self) -> dict[str, RuleValue] | None:
        """The last rules that the player made up for the wallet's table."""
        game = await self.wallet_game()
        tables = await self._background((await self._room_of_own_table()).tables())
        return next((one.own_rules for one in tables if one.game == game.name and one.own_rules), None)

    async def _room_of_own_table(self) -> Client:
        """New rules are for the own table in sight, even if that is on a friend's server."""
        in_sight = self._view is not None and is_alone(self._view)
        return await (self._session.current() if in_sight else self._session.home())

    async def lobby(self) -> None:
        games = await self._background((await self._session.home()).games())
        lobby = Lobby(self._window, self._session, games, self)
        await answer(lobby)
        await lobby.choice()

    async def own_table(self, game: GameInfo, *, tournament: bool = False, many_tables: bool = False) -> None:
        client, level = await self._session.home(), self._preferences.chosen.level_for(game)
        request = PrivateTableRequest(game.name, level=level, tournament=tournament, many_tables=many_tables)
        await self._go_private(client, request)

    async def usual_table(self, game: GameInfo) -> None:
        """A table for friends, with nothing to choose."""
        client = await self._session.home()
        await self._ensure_name(client)
        table = await self._background(client.create_table(TableRequest(game.name, coach=game.coach)))
        await self._go(client, table.id)
        await self._sit_and_invite()

    async def make_table(self, *, night: bool = False) -> None:
        """The form opens on the game in sight or, for a `night`, on one that has tournaments."""
        client = await self._session.home()
        await self._ensure_name(client)
        games = await self._background(client.games())
        in_sight = self._view and self._view.game
        first = max(
            games, key=lambda one: (one.nights or not night, one.name == in_sight, bool(one.featured))
        )
        await self._go(client, await self.read(client, address("new-table", game=first.name)))
        await self._sit_and_invite()

    async def play_again(self, client: Client, table_id: str) -> None:
        await self._go(client, (await self._background(client.nights.play_again(table_id))).id)
        await self._sit_and_invite()

    async def next_night(self) -> None:
        """Go to the table that follows the one in sight, making it if nobody has."""
        client = await self._session.current()
        if (table := self._view.table if self._view else None) is None:
            return
        if table.next_table:
            await self.visit(client, table.next_table)
        else:
            await self.play_again(client, table.id)

    async def clubs(self, where: str = "/clubs") -> None:
        client = await self._session.current()
        if onward := await self.read(client, where):
            await self.visit(client, onward)

    async def visit(self, client: Client, table_id: str) -> None:
        await self._go(client, table_id)
        await self._sit_if_invited()

    async def return_to(self, client: Client, table: TableSummary) -> None:
        await self._go(client, table.id)
        if not (table.private or table.closed):
            await self._background(client.invite(table.id))  # on this computer, that lets friends back in

    async def paste_link(self, link: str = "", error: str = "") -> None:
        question = "Paste the link that you were sent:"
        asking = TextQuestion(self._window, self._session, "Join a table", question, "Join")
        await asking.ask(self._follow, link, error)
        await self._arrive()

    async def open_link(self, link: str) -> None:
        self._banner.tell("Connecting…")
        try:
            await self._follow(link)
        except FeltworkError as error:
            self._banner.clear()
            try:
                await self.paste_link(link, error.message)
            except CancelledError:
                self._banner.explain(NO_TABLE)
        else:
            await self._arrive()

    async def do_with_name(self, command: str) -> None:
        """Send a command that shows the player's name at the table, asking for a name if need be."""
        client = await self._session.current()
        if not (self._view and self._view.mine):  # a seated player has a name already
            await self._ensure_name(client)
        while True:
            try:
                return await self._session.do(command)
            except InputError as error:
                if error.code != "name_taken":
                    raise
                await self.rename(client, error.message)

    async def rename(self, client: Client | None = None, error: str = "") -> None:
        room = client or await self._session.current()

        async def use(name: str) -> None:
            renamed = await self._background(room.rename(name))
            self._preferences.choose(name=renamed.name)
            if renamed.notice:
                self._banner.explain(renamed.notice)

        me = await self._background(room.me())
        question = "What should other players call you?"
        asking = TextQuestion(self._window, self._session, "Your name", question, "Use this name")
        await asking.ask(use, me.name if me.named else "", error)

    async def invite(self) -> None:
        if (view := self._view) and view.table:
            dialog = InviteDialog(self._window, self._session, await self._session.current(), view.table.id)
            dialog.changed.connect(self._table_screen.changed)
            await dialog.load()
            await answer(dialog)

    async def device_link(self) -> None:
        table = self._view.table if self._view else None
        client = await self._session.current()
        link = await self._background(client.device_link(table.id if table and not table.private else None))
        await answer(LinkDialog(self._window, "Move to another device", about_device_link(link), link.url))

    @property
    def _view(self) -> View | None:
        return self._session.connection.view if self._session.connection else None

    async def _go(self, client: Client, table_id: str) -> None:
        left = self._view
        await self._session.join(client, table_id)
        if left and left.mine and left.table and not (left.table.private or left.table.id == table_id):
            self._banner.tell(_SEAT_KEPT)

    async def _go_private(self, client: Client, request: PrivateTableRequest) -> None:
        await self._go(client, await self._background(client.private_table(request)))

    async def _sit_and_invite(self) -> None:
        await self._sit_if_invited()
        if self._view and self._view.table and self._view.table.you_host:
            await self.invite()

    async def _follow(self, link: str) -> None:
        try:
            client = await self._session.follow(link)
        except InputError as error:
            if error.code != "would_replace_player":
                raise
            asker = QApplication.activeModalWidget() or self._window
            replace = await agrees(asker, error.message, "Replace the player", "Keep the player")
            client = await self._session.follow(
                link if replace else without_code(link), replace_player=replace
            )
        await self._go(client, client.linked_table or (await self._background(client.me())).own_table)

    async def _arrive(self) -> None:
        """At what a link named."""
        club = (await self._session.current()).linked_club
        await (self.clubs(address("club", id=club)) if club else self._sit_if_invited())

    async def _sit_if_invited(self) -> None:
        """Not one who is in the queue already, nor one who has left this table."""
        if not (view := self._view) or view.left or view.place is not None:
            return
        if view.option("buyin"):
            self._banner.tell("Choose Buy in to pick your stack, or Sit down for the usual one.")
        elif view.option("sit"):
            await self.do_with_name("sit")
        elif view.option("wait"):
            self._banner.tell(_FULL)

    async def _ensure_name(self, client: Client) -> None:
        """A name is asked for once: after that it is carried to each new card room."""
        me = await self._background(client.me())
        if me.named:
            self._preferences.choose(name=me.name)
            return
        if self._preferences.chosen.name:
            with suppress(InputError):
                await self._background(client.rename(self._preferences.chosen.name))
                return
        await self.rename(client)

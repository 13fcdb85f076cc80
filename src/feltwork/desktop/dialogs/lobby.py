"""The poker lobby, and the list of the player's tables."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from feltwork.art import card_svg
from feltwork.chips import format_amount
from feltwork.client import Client
from feltwork.desktop.dialogs.base import Dialog, RoomDialog
from feltwork.desktop.session import Session
from feltwork.desktop.widgets.basic import Listing, button, column, label, row
from feltwork.desktop.widgets.painting import CARD_SHAPE, painting, rendered
from feltwork.errors import FeltworkError
from feltwork.protocol import BOT_LEVELS, TableSummary


class _Fan(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(190, 112)

    def paintEvent(self, event: QPaintEvent) -> None:
        sharp = round(84 * 1.5 * self.devicePixelRatio())
        with painting(self) as painter:
            painter.translate(self.width() / 2, 170)
            painter.rotate(-33)
            for card in ("Ts", "Js", "Qs", "Ks", "As"):
                painter.rotate(11)
                picture = rendered(card_svg(card), round(sharp * CARD_SHAPE), sharp)
                painter.drawImage(QRectF(-42 * CARD_SHAPE, -162, 84 * CARD_SHAPE, 84), picture)


class PokerLobby(Dialog):
    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent, "Five-card draw")
        self.choice = ""  # a computer player's level, or "make", "link" or "tables"
        welcome = column(None, label("Five-card draw", "title"), label(f"Welcome, {name}.", wrap=True), None)
        levels = [button(level.capitalize(), self._choosing(level), "primary") for level in BOT_LEVELS]
        friends = (
            button("Make a table…", self._choosing("make")),
            button("Paste a link…", self._choosing("link")),
            button("My tables…", self._choosing("tables")),
        )
        self.arrange(
            row(_Fan(), welcome, spacing=16),
            _box("Play the computer", row(*levels)),
            _box("Play with friends", row(*friends)),
        )

    def _choosing(self, choice: str) -> Callable[[], None]:
        return partial(self._choose, choice)

    def _choose(self, choice: str) -> None:
        self.choice = choice
        self.accept()


def _box(heading: str, content: QLayout) -> QFrame:
    box = QFrame()
    box.setObjectName("box")
    box.setAccessibleName(heading)
    box.setLayout(column(label(heading, "heading"), content, margin=14))
    return box


class MyTables(RoomDialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, "My tables", session)
        self._tables: dict[str, tuple[Client, TableSummary]] = {}
        self.listing = Listing("My tables", ("Game", "Players", "Seats", "My chips"), wide=1)
        self.listing.itemDoubleClicked.connect(self.submit)
        self.arrange(self.listing, agree="Go to the table")
        self.agree.setEnabled(False)
        self.resize(620, 340)
        self.run(self._load())

    @property
    def chosen(self) -> tuple[Client, TableSummary]:
        return [*self._tables.values()][self.listing.chosen]

    async def _load(self) -> None:
        await self.session.home()
        for client in dict.fromkeys([*self.session.clients.values()]):
            try:
                tables = await self.session.background(client.tables(closed=True))
            except FeltworkError as error:  # one room that has gone must not hide the others
                self.explain(error.message)
                continue
            for table in tables:
                if table.id not in self._tables:
                    self._add(client, table)
        if not self._tables:
            self.explain("You have no tables yet. Start one from the Play menu.")

    def _add(self, client: Client, table: TableSummary) -> None:
        self._tables[table.id] = client, table
        players = "Just you" if table.private and table.seats == 1 else ", ".join(table.names) or "Nobody yet"
        chips = "" if table.stack is None else format_amount(table.stack)
        item = self.listing.add(
            table.title, players, "Closed" if table.closed else f"{len(table.names)} of {table.seats}", chips
        )
        if self.listing.chosen < 0:
            self.listing.setCurrentItem(item)
        self.agree.setEnabled(True)

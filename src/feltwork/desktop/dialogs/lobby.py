"""The lobby: each game with the ways to play it, and the player's tables."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from PySide6.QtWidgets import QComboBox, QFrame, QPushButton, QWidget

from feltwork.chips import format_amount
from feltwork.client import Client
from feltwork.desktop.dialogs.base import RoomDialog
from feltwork.desktop.session import Session
from feltwork.desktop.tasks import Flow
from feltwork.desktop.widgets.basic import Listing, button, column, label, row
from feltwork.display.night import some_names, table_title
from feltwork.display.past_rounds import time_text
from feltwork.errors import FeltworkError
from feltwork.protocol import GameInfo, TableSummary
from feltwork.protocol.calls import PRACTICE_FIELD

_USUAL_LEVEL = "solid"


class Ways(Protocol):
    """Where the lobby leads."""

    def own_table(self, game: GameInfo, *, tournament: bool = False, many_tables: bool = False) -> Flow: ...
    def usual_table(self, game: GameInfo) -> Flow: ...
    def make_table(self, *, night: bool = False) -> Flow: ...
    def paste_link(self) -> Flow: ...
    def return_to(self, client: Client, table: TableSummary) -> Flow: ...
    def play_again(self, client: Client, table_id: str) -> Flow: ...


class Lobby(RoomDialog):
    choice: Callable[[], Flow]  # once it is accepted

    def __init__(self, parent: QWidget, session: Session, games: list[GameInfo], ways: Ways) -> None:
        super().__init__(parent, "Lobby", session)
        self._ways = ways
        self._tables: dict[str, tuple[Client, TableSummary]] = {}
        usual = sorted((game for game in games if not game.more), key=lambda game: not game.featured)
        self._more, self._more_box = [game for game in games if game.more], QFrame()
        self._boxes = boxes = column(*map(self._game_box, usual), self._more_box, spacing=6)
        self._more_box.hide()
        more = QComboBox(placeholderText="More games")
        more.setAccessibleName("More games")
        more.addItems([game.title for game in self._more])
        more.currentIndexChanged.connect(self._show_more)
        levels = dict.fromkeys(level for game in games for level in game.levels)
        self._level = QComboBox()
        self._level.setAccessibleName("Opponents at poker")
        self._level.addItems([level.capitalize() for level in levels])
        self._level.setCurrentText((session.preferences.chosen.level or _USUAL_LEVEL).capitalize())
        others = row(
            self._way("Set up a cash game or a tournament…", partial(ways.make_table, night=True)),
            self._way("Join by link…", ways.paste_link),
            more,
            None,
            label("Opponents at poker", "aside"),
            self._level,
        )
        self.listing = Listing("My tables", ("My tables", "Players", "Seats", "My chips"), wide=1)
        self.listing.itemDoubleClicked.connect(self.submit)
        self.listing.currentItemChanged.connect(self._follow_choice)
        self.again = self._way("Play again", lambda: ways.play_again(self._chosen[0], self._chosen[1].id))
        self.arrange(
            boxes, others, self.listing, agree="Go to the table", beside=[self.again], stretch=self.listing
        )
        self.again.hide()
        self.agree.setEnabled(False)
        self.resize(820, 580)
        self.run(self._load())

    def submit(self) -> None:
        self._choose(partial(self._ways.return_to, *self._chosen))

    @property
    def _chosen(self) -> tuple[Client, TableSummary]:
        return [*self._tables.values()][self.listing.chosen]

    def _show_more(self, at: int) -> None:
        before, self._more_box = self._more_box, self._game_box(self._more[at])
        self._boxes.replaceWidget(before, self._more_box)
        before.deleteLater()

    def _game_box(self, game: GameInfo) -> QFrame:
        own = partial(self._play, game)
        against = " against the computer" * bool(game.levels)
        ways = [self._way("Play", own, f"Play {game.title}{against}", "primary")]
        if game.nights:
            name = f"{game.title} tournament against the computer"
            ways.append(self._way("Tournament", partial(own, tournament=True), name))
            field, large = f"{PRACTICE_FIELD} players", partial(own, tournament=True, many_tables=True)
            ways.append(self._way(field, large, f"{name}, {field}"))
        friends = self._way(
            "With friends", partial(self._ways.usual_table, game), f"{game.title} with friends"
        )
        about = column(label(game.title, "heading"), label(game.about, "aside", wrap=True), spacing=0)
        layout = row(about, *reversed(ways), 14, friends, spacing=6, margin=8)
        layout.setStretch(0, 1)
        box = QFrame()
        box.setObjectName("box")
        box.setAccessibleName(game.title)
        box.setLayout(layout)
        return box

    def _play(self, game: GameInfo, *, tournament: bool = False, many_tables: bool = False) -> Flow:
        self.session.preferences.choose(level=self._level.currentText().lower())
        return self._ways.own_table(game, tournament=tournament, many_tables=many_tables)

    def _way(self, text: str, choice: Callable[[], Flow], name: str = "", style: str = "") -> QPushButton:
        made = button(text, partial(self._choose, choice), style)
        made.setAccessibleName(name)
        return made

    def _choose(self, choice: Callable[[], Flow]) -> None:
        self.choice = choice
        self.accept()

    async def _load(self) -> None:
        for client in dict.fromkeys(self.session.clients.values()):
            try:
                tables = await self.session.background(client.tables(closed=True))
            except FeltworkError as error:  # one room that has gone must not hide the others
                self.explain(error.message)
                continue
            for table in sorted(tables, key=lambda table: (table.closed, table.private)):
                if table.id not in self._tables:
                    self._add(client, table)

    def _add(self, client: Client, table: TableSummary) -> None:
        self._tables[table.id] = client, table
        title = table_title(table)
        alone = "Just you" if table.seats == 1 else "You and the computer"
        players = alone if table.private else some_names(table.names) or "Nobody yet"
        seats = (
            f"Closed {time_text(table.ended_at)}" if table.closed else f"{len(table.names)} of {table.seats}"
        )
        item = self.listing.add(
            title, players, seats, "" if table.stack is None else format_amount(table.stack)
        )
        if self.listing.chosen < 0:
            self.listing.setCurrentItem(item)

    def _follow_choice(self) -> None:
        self.agree.setEnabled(True)
        self.again.setVisible(self._chosen[1].can_play_again)

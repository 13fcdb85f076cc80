"""The window's content: a game's page and the sidebar, following one table."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from feltwork.client import ConnectionState
from feltwork.desktop.blackjack.board import is_plain
from feltwork.desktop.blackjack.page import BlackjackPage
from feltwork.desktop.playback import Playback
from feltwork.desktop.poker.page import PokerPage
from feltwork.desktop.sidebar.panel import Sidebar
from feltwork.desktop.widgets.banner import Banner
from feltwork.desktop.widgets.basic import announce, column, row
from feltwork.desktop.widgets.clock import Clock
from feltwork.desktop.widgets.page import Page
from feltwork.display.pacing import Frame
from feltwork.display.table import HURRY_SECONDS, can_hint
from feltwork.protocol import Hint, Remark, View

_RULES_WAIT = "This round is played out under the old rules. The new ones begin with the next round."


class TableScreen(QWidget):
    shown = Signal(object)  # each view, as it is drawn
    wanted = Signal()  # the player should look: it is their turn, their time is short, or a seat is free
    reconnected = Signal()
    changed = Signal(QWidget)  # a part whose buttons now mean something else

    def __init__(self, blank: View) -> None:
        super().__init__()
        self.blackjack, self.poker, self.sidebar = BlackjackPage(), PokerPage(), Sidebar()
        self.banner = Banner()
        self._table = column(self.banner, self.blackjack, self.poker, spacing=0)
        for page in (self.blackjack, self.poker):
            self._table.setStretchFactor(page, 1)
        self.setLayout(row(self._table, self.sidebar, spacing=0))
        self.sidebar.noticed.connect(self.banner.tell)
        self.sidebar.changed.connect(self.changed)
        self.playback = Playback(self)
        self.playback.shown.connect(self._show)
        self.sidebar.coach.picked.connect(lambda do: self.poker.board.own_cards.mark(do.split()[1:]))
        self._clock, self._warned = Clock(self), False
        self._clock.ticked.connect(self._warn)
        self._coached = False
        self.view = blank
        self._show(Frame(blank))

    @property
    def page(self) -> Page:
        return self.blackjack if self.view.game == "blackjack" else self.poker

    def leave(self) -> None:
        """The next view is of another table."""
        self.playback.restart()
        self.banner.hold("")
        self._coached = False
        self._allow_input(True)

    def take(self, update: View | Hint | Remark | ConnectionState) -> None:
        match update:
            case View():
                self._take_view(update)
            case Hint() if update.turn == self.view.turn:
                self.open_coach()
                self.sidebar.coach.show_hint(update)
            case Hint():
                self.sidebar.coach.hide()
            case Remark():
                self.open_coach()
                self.sidebar.coach.show_remark(update, self.playback.newest or self.view)
            case ConnectionState(connected=True):
                self.banner.hold("")
                self.banner.tell(update.message)
                self.reconnected.emit()
            case ConnectionState():
                self.banner.hold(update.message)
                self._allow_input(not update.final)

    def open_coach(self) -> None:
        """A plain table gets its sidebar only when the coach has something to say."""
        self._coached = True
        self.sidebar.show()

    def _allow_input(self, allowed: bool) -> None:
        for part in (self.blackjack, self.poker, self.sidebar):
            part.setEnabled(allowed)

    def _take_view(self, view: View) -> None:
        before = self.playback.newest
        if before is None:
            self.blackjack.arrive(view)
            self.sidebar.arrive(view)
        elif before.place is not None and view.option("sit") and not before.option("sit"):
            self.banner.tell("A seat is kept for you. Sit down to play.")
            self.wanted.emit()
        if _has_rules_waiting(view) and not (before and _has_rules_waiting(before)):
            self.banner.tell(_RULES_WAIT)
        if view.table:  # the chat does not wait for the cards
            self.sidebar.show_table(view, view.table)
        self.playback.add(view)
        if before is None:
            self.page.setFocus()

    def _show(self, frame: Frame) -> None:
        before, view = self.view, frame.view
        self.view = view
        for page in (self.blackjack, self.poker):
            if page is not self.page:
                page.hide()
        self.page.show_view(view)
        self.page.show()
        if (view.turn, view.options) != (before.turn, before.options):
            self.changed.emit(self.page)
        self._place_banner(below=is_plain(view))
        self.sidebar.setVisible(self._coached or not is_plain(view))
        self.sidebar.coach.follow(view)
        self.sidebar.hint.setEnabled(can_hint(view))
        if frame.event:
            self.sidebar.note(view, frame.event)
            announce(self, frame.event.text)
        if view.prompt != before.prompt:
            announce(self, view.prompt)
        self._clock.set(view.mine.seconds_left if view.mine else None)
        self.shown.emit(view)
        if is_waited_for(view) and not is_waited_for(before):
            self.wanted.emit()

    def _place_banner(self, *, below: bool) -> None:
        """Where it moves no button: the plain window grows downwards, and any other shrinks its cards."""
        if below == (self._table.indexOf(self.banner) == 0):
            self._table.removeWidget(self.banner)
            self._table.insertWidget(-1 if below else 0, self.banner)

    def _warn(self) -> None:
        if self._clock.short and not self._warned:
            announce(self, f"{self._clock.seconds or HURRY_SECONDS} seconds left.")
            self.wanted.emit()
        self._warned = self._clock.short


def _has_rules_waiting(view: View) -> bool:
    return bool(view.table and view.table.next_rules)


def is_waited_for(view: View) -> bool:
    """Other people are waiting for this player's move."""
    return bool(view.mine and view.mine.to_act and view.options and view.table and not view.table.private)

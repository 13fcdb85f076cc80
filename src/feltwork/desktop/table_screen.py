"""The window's content: a layout's page and the sidebar, showing what the presenter says."""

import math

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from feltwork.chips import Amount
from feltwork.client import ConnectionState
from feltwork.client.preferences import Preferences
from feltwork.client.presenter import RULES_WAIT, Attention, Cue, Notice, Presenter, Shown
from feltwork.client.table_connection import Update
from feltwork.desktop.dealer.page import DealerPage
from feltwork.desktop.dealer.table import is_plain
from feltwork.desktop.ring.page import RingPage
from feltwork.desktop.sidebar.panel import Sidebar
from feltwork.desktop.widgets.banner import Banner
from feltwork.desktop.widgets.basic import announce, column, row
from feltwork.desktop.widgets.page import Page, seat_controls
from feltwork.display.pacing import RESULT_SECONDS
from feltwork.display.table import is_news, is_shared
from feltwork.protocol import ChatLine, Hint, Remark, View

_QUICK_TEMPO = 1 / 3
_WAY_ON = " The Play menu leads to your other tables."


class TableScreen(QWidget):
    shown = Signal(object)  # each view, as it is drawn
    wanted = Signal()  # the player should look: it is their turn, their time is short, or a seat is free
    reconnected = Signal()
    changed = Signal(QWidget)  # a part whose buttons now mean something else

    def __init__(self, blank: View, preferences: Preferences) -> None:
        super().__init__()
        self.dealer, self.ring, self.sidebar, self.banner = DealerPage(), RingPage(), Sidebar(), Banner()
        self.pages: dict[str, Page] = {"dealer": self.dealer, "ring": self.ring}
        self._table = column(self.banner, *self.pages.values(), spacing=0)
        for page in self.pages.values():
            self._table.setStretchFactor(page, 1)
        self.setLayout(row(self._table, self.sidebar, spacing=0))
        self.sidebar.changed.connect(self.changed)
        self.sidebar.coach.picked.connect(self._set_up)
        self.presenter: Presenter | None = None
        self.tempo, self.result_seconds = 1.0, RESULT_SECONDS
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._present)
        self._preferences, self._coached = preferences, False
        self.view = blank
        self._draw(blank)

    @property
    def page(self) -> Page:
        return self.pages[self.view.layout]

    def leave(self) -> None:
        """The next view is of another table."""
        self._timer.stop()
        self.presenter, self._coached = None, False
        self.banner.hold("")
        self._allow_input(True)

    def take(self, update: Update) -> None:
        if self.presenter:
            self.presenter.tempo = self.tempo * (_QUICK_TEMPO if self._preferences.chosen.quick else 1)
            self.presenter.result_seconds = self.result_seconds
            self.presenter.take(update)
            self._present()
        elif isinstance(update, View):
            self.presenter = Presenter(update)
            self.dealer.arrive(update)
            self.sidebar.arrive(update)
            self._draw(update)
            self.page.setFocus()
            if update.table and update.table.next_rules:
                self._act_on(Notice(RULES_WAIT))
            self._present()

    def release_result(self) -> None:
        if self.presenter:
            self.presenter.release_result()
            self._present()

    def redraw(self) -> None:
        """After a change of preferences."""
        if self.presenter:
            self.page.show_view(self.presenter.view_now, self._preferences.chosen)

    def open_coach(self) -> None:
        """A plain table gets its sidebar only when the coach has something to say."""
        self._coached = True
        self.sidebar.show()

    def _present(self) -> None:
        if presenter := self.presenter:
            for cue in presenter.due():
                self._act_on(cue)
            if (wait := presenter.wait) is not None:
                self._timer.start(math.ceil(1000 * wait))

    def _act_on(self, cue: Cue) -> None:
        match cue:
            case Shown():
                self._show_step(cue)
            case ChatLine() if is_shared(self.view):
                announce(self, self.sidebar.add_chat(cue))
            case ChatLine() | Notice():
                self.sidebar.add_news(cue.text)
                self.banner.tell(cue.text)
            case Hint():
                self._show_hint(cue)
            case Remark():
                self.open_coach()
                self.sidebar.coach.show_remark(cue)
            case Attention():
                if self.view.mine is None:
                    self.banner.tell(cue.text)
                elif cue.hurry:  # a turn's own words are the prompt, which has been announced
                    announce(self, cue.text)
                self.wanted.emit()
            case ConnectionState(connected=True):
                self.banner.hold("")
                self.banner.tell(cue.message)
                self.reconnected.emit()
            case ConnectionState():
                self.banner.hold(cue.message + _WAY_ON * cue.final)
                self._allow_input(not cue.final)

    def _show_step(self, shown: Shown) -> None:
        if shown.changes_table:
            self.sidebar.arrive(shown.view)
        if shown.event and is_news(shown.event):
            self.sidebar.note(shown.view, shown.event)
            announce(self, shown.event.text)
        self._draw(shown.view)

    def _show_hint(self, hint: Hint) -> None:
        self.open_coach()
        self.sidebar.coach.show_hint(hint)
        if hint.amount:
            self.page.amount.show_amount(hint.amount)

    def _set_up(self, move: str) -> None:
        """A line of the hint marks its cards, or sets its size."""
        _, *rest = move.split()
        if rest and rest[0].replace(".", "").isdecimal():
            self.page.amount.show_amount(Amount(rest[0]))
        else:
            self.ring.table.own_cards.mark(rest)

    def _allow_input(self, allowed: bool) -> None:
        for part in (*self.pages.values(), self.sidebar):
            part.setEnabled(allowed)

    def _draw(self, view: View) -> None:
        before, self.view = self.view, view
        for page in self.pages.values():
            if page is not self.page:
                page.hide()
        self.page.show_view(view, self._preferences.chosen)
        self.page.show()
        if _on_offer(view) != _on_offer(before):
            self.changed.emit(self.page)
        self._place_banner(below=is_plain(view))
        self.sidebar.show_view(view)
        self.sidebar.setVisible(self._coached or not is_plain(view))
        if view.prompt != before.prompt:
            announce(self, view.prompt)
        self.shown.emit(view)

    def _place_banner(self, *, below: bool) -> None:
        """Where it moves no button: the plain window grows downwards, and any other shrinks its cards."""
        if below == (self._table.indexOf(self.banner) == 0):
            self._table.removeWidget(self.banner)
            self._table.insertWidget(-1 if below else 0, self.banner)


def _on_offer(view: View) -> object:
    return view.turn, view.options, view.ahead, seat_controls(view)

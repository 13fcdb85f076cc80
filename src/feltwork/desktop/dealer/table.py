"""The cards of a round against the dealer: the dealer's, the other seats', and the player's own."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from feltwork.chips import format_amount
from feltwork.client.preferences import Choices
from feltwork.desktop.dealer.areas import Section
from feltwork.desktop.dealer.discards import Discards
from feltwork.desktop.dealer.lettering import Lettering
from feltwork.desktop.widgets.basic import column, container, label, row
from feltwork.desktop.widgets.clock import Clock
from feltwork.desktop.widgets.look import Look
from feltwork.desktop.widgets.painting import paint_cloth, painting
from feltwork.desktop.widgets.seat import SeatWidget
from feltwork.display.table import for_chips
from feltwork.protocol import Hand, View

_SEAT_HEIGHT = 120
_RAIL = 48


def is_alone(view: View) -> bool:
    """At the player's own table, with only the dealer."""
    return view.layout == "dealer" and (view.table.private if view.table else len(view.seats) <= 1)


def is_plain(view: View) -> bool:
    """Alone and without chips, which gets a small window with no sidebar."""
    return is_alone(view) and not for_chips(view)


def _room_for(hands: tuple[Hand, ...]) -> int:
    """A seat's share of the row grows with its cards."""
    return max(7, sum(2 + len(hand.cards) for hand in hands))


class DealerTable(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("felt")
        self._plain = True
        self.time_left, self.bet, self.wallet = label(), label(), label("", "purse")
        self._figures = container(row(self.bet, self.wallet, self.time_left, spacing=24))
        self._figures.setObjectName("plate")
        self._figures.setContentsMargins(22, 8, 22, 8)
        self.dealer, self.player, self.lettering = Section("Dealer", "Dealer"), Section("Player"), Lettering()
        self.seats: list[SeatWidget] = []
        self._seat_row = row(spacing=4)
        self._others = container(self._seat_row, "Other seats")
        self._others.setFixedHeight(_SEAT_HEIGHT)
        self.discards = Discards()
        self._balance = Discards()  # never drawn: it keeps the dealer's cards in the middle
        top = row(self.discards, self.dealer, self._balance)
        layout = column(top, self.lettering, self._others, self.player)
        layout.addWidget(self._figures, alignment=Qt.AlignmentFlag.AlignHCenter)
        layout.setStretch(0, 10)
        layout.setStretch(3, 12)
        self._layout = layout
        self.setLayout(layout)
        self._clock = Clock(self)
        self._clock.ticked.connect(self._show_time)

    def show_view(self, view: View, choices: Choices) -> None:
        look = Look.of(view, choices)
        plain, betting, mine = is_plain(view), for_chips(view), view.mine
        self._plain = plain
        self._layout.setContentsMargins(*((0, 0, 0, 0) if plain else (_RAIL, 0, _RAIL, 0)))
        self._layout.setSpacing(10 if plain else 2)
        self.dealer.show_hands([view.dealer] if view.dealer else [], look, plain=plain)
        self.player.show_hands(mine.hands if mine else (), look, plain=plain)
        self.player.setVisible(mine is not None or not view.seats)
        self.lettering.show_view(view)
        self.lettering.setVisible(not plain)
        self._figures.setVisible(not plain and mine is not None)
        purse = "Wallet" if is_alone(view) else "Stack"
        self.bet.setText(f"Bet: {format_amount(mine.staked)}" if mine else "")
        self.bet.setVisible(betting)
        self.wallet.setText(f"{purse}: {format_amount(mine.stack)}" if mine and betting else "You")
        self._clock.set(mine.seconds_left if mine else None)
        self.discards.show_tray(view.table.tray if view.table else None)
        self._balance.setVisible(not self.discards.isHidden())
        self._show_others(view, look, betting)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The dealer's side of the table is out of sight."""
        if not self._plain:
            radius = min(self.height() * 0.5, self.width() * 0.26)
            table = QRectF(self.rect()).adjusted(4, -radius, -4, -12)
            with painting(self) as painter:
                paint_cloth(painter, table, radius, QRectF(self.rect()).center())

    def _show_others(self, view: View, look: Look, betting: bool) -> None:
        closed = bool(view.table and view.table.closed)
        others = [seat for at, seat in enumerate(view.seats) if at != view.you and (seat or not closed)]
        while len(self.seats) < len(others):
            self.seats.append(SeatWidget(_SEAT_HEIGHT))
            self._seat_row.addWidget(self.seats[-1])
        for at, widget in enumerate(self.seats):
            widget.setVisible(at < len(others))
            seat = others[at] if at < len(others) else None
            widget.show_seat(seat, look, chips=betting)
            self._seat_row.setStretch(at, _room_for(seat.hands if seat else ()))
        self._others.setVisible(bool(others))

    def _show_time(self) -> None:
        seconds = self._clock.seconds
        self.time_left.setText("" if seconds is None else f"Time: {seconds} s")
        self.time_left.setVisible(seconds is not None)

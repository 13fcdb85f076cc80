"""The middle of the ring: the pots and the board."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from feltwork.cards import HIDDEN, card_names
from feltwork.chips import format_amount
from feltwork.desktop.ring.places import SMALLEST_ROOM, middle
from feltwork.desktop.widgets import theme
from feltwork.desktop.widgets.hands import HandsWidget, lay_out
from feltwork.desktop.widgets.look import Look
from feltwork.desktop.widgets.painting import (
    CENTRE,
    paint_box,
    paint_card_place,
    paint_chips,
    paint_tag,
    paint_text,
    painting,
    serif,
    text_width,
)
from feltwork.display.ring import has_up_cards, pots_in_words
from feltwork.display.table import NO_VIEW
from feltwork.protocol import Hand, Pot, View

_WIDTH, _HEIGHT = middle(SMALLEST_ROOM).width(), middle(SMALLEST_ROOM).height()
_POTS_HEIGHT, _LINE_HEIGHT = 44, 24
_MOST_NAMED_POTS = 3  # more than this leave no room for names, which the list beside the table still has


def pot_lines(view: View) -> list[str]:
    """When there are several pots, a line for each."""
    return [f"{pot}, {who}" for pot, who in pots_in_words(view)]


class Middle(HandsWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._view = NO_VIEW

    def show_view(self, view: View, look: Look) -> None:
        self._view = view
        boards = (view.board + view.rabbit_cards, view.second_board, view.third_board)
        self.show_hands([Hand(board) for board in boards], look)
        shared = "Everyone shares" if has_up_cards(view) else "Board"
        cards = {shared: view.board, "Second board": view.second_board, "Third board": view.third_board}
        cards |= {"Winning cards": view.winning_cards, "Would have come": view.rabbit_cards}
        facts = [f"{name}: {card_names(held)}." for name, held in cards.items() if held]
        facts += [f"{line}." for line in pot_lines(view) or map(_pot_text, view.pots)]
        self.setAccessibleName(" ".join(facts) or "No pot")

    def paintEvent(self, event: QPaintEvent) -> None:
        view, rows = self._view, 1 + bool(self._view.second_board) + bool(self._view.third_board)
        height = (80, 59, 38)[rows - 1] if view.board_size else 0
        top = _POTS_HEIGHT + (4 if view.board_size else 30)
        full_board = [Hand((HIDDEN,) * view.board_size)]
        with painting(self, self.height() / _HEIGHT) as painter:
            if not view.board_size and len(view.pots) > 1:
                _paint_list(painter, pots_in_words(view))
                return
            if view.board_size:
                rooms = [QRectF(0, top + at * (height + 3), _WIDTH, height) for at in range(rows)]
                boards = [lay_out(full_board, room, height)[0] for room in rooms]
                for box in (box for board in boards for box in board):
                    paint_card_place(painter, box)
                self.paint_hands(painter, boards)
                if view.board and has_up_cards(view):
                    paint_tag(painter, "All share", QPointF(_WIDTH / 2, top + height - 8), 11)
            if view.table and rows == 1:
                _paint_lettering(painter, view.table.felt, top + height + 5)
            _paint_pots(painter, view, QRectF(0, top - _POTS_HEIGHT - 4, _WIDTH, _POTS_HEIGHT))


def _pot_text(pot: Pot) -> str:
    return f"{pot.text}: {format_amount(pot.amount)}"


def _paint_pots(painter: QPainter, view: View, room: QRectF) -> None:
    if len(view.pots) == 1:
        paint_chips(painter, view.pots[0].amount, room.center() + QPointF(0, 6), 32, _pot_text(view.pots[0]))
    named = len(view.pots) <= _MOST_NAMED_POTS
    across = len(view.pots) if named else (len(view.pots) + 1) // 2
    for at, (text, who) in enumerate(pots_in_words(view)):
        line, column = divmod(at, across)
        box = QRectF(column * room.width() / across, room.top(), room.width() / across, room.height())
        if named:
            paint_tag(painter, text, box.center() - QPointF(0, 9), 13, widest=box.width() - 4)
            paint_text(painter, who, box.adjusted(3, 26, -3, 0), 11, theme.PAPER)
        else:
            words = text if across <= _MOST_NAMED_POTS else format_amount(view.pots[at].amount)
            centre = QPointF(box.center().x(), box.top() + 11 + 22 * line)
            paint_tag(painter, words, centre, 11, widest=box.width() - 2)


def _paint_list(painter: QPainter, pots: list[tuple[str, str]]) -> None:
    """With no board in the way, each pot has a line."""
    height = min(_LINE_HEIGHT, _HEIGHT / len(pots))
    top, size = (_HEIGHT - height * len(pots)) / 2, min(12, int(height) - 3)
    for at, (text, who) in enumerate(pots):
        box = QRectF(0, top + at * height, _WIDTH, height - 2)
        paint_box(painter, box, box.height() / 2, theme.NIGHT)
        split = text_width(text, size) + 16
        paint_text(painter, text, box.adjusted(10, 0, 0, 0), size, theme.GOLD, Qt.AlignmentFlag.AlignLeft)
        paint_text(
            painter, who, box.adjusted(split, 0, -10, 0), size, theme.PAPER, Qt.AlignmentFlag.AlignRight
        )


def _paint_lettering(painter: QPainter, lines: tuple[str, ...], top: float) -> None:
    painter.setPen(QColor("#b0fbe9b0"))
    for at, text in enumerate(lines):
        font = serif(10 if at else 13)
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 1.2)
        painter.setFont(font)
        painter.drawText(QRectF(0, top + 17 * at, _WIDTH, 18), CENTRE, text.upper())

"""Paints tables, cards, chips and tags, each at the screen's own resolution."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QLinearGradient,
    QPainter,
    QPen,
    QRadialGradient,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from feltwork.art import CARD_HEIGHT, CARD_WIDTH, card_svg, chip_svg
from feltwork.cards import Card
from feltwork.chips import CHIP_VALUES, Amount, format_amount
from feltwork.desktop.widgets.look import Look
from feltwork.desktop.widgets.theme import FELT, GOLD, INK, NIGHT, PAPER

CARD_SHAPE = CARD_WIDTH / CARD_HEIGHT
CENTRE = Qt.AlignmentFlag.AlignCenter

_CORNER = 18 / CARD_WIDTH
_NARROWEST_PIPS = 56  # pixels: a narrower card shows only a large rank and suit
_LINE_INSET = 36
_TALLEST_PILE = 4
_SMALLEST_TEXT = 9

# Each paint looks its images up by their text.
_card_svg = cache(card_svg)
_chip_svg = cache(chip_svg)


@contextmanager
def painting(widget: QWidget, scale: float = 1) -> Iterator[QPainter]:
    with QPainter(widget) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(scale, scale)
        yield painter


@lru_cache(maxsize=256)
def rendered(svg: str, width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(svg.encode()).render(painter)
    return image


def paint_svg(painter: QPainter, svg: str, box: QRectF) -> None:
    # On whole device pixels, since a picture that straddles them is blurred.
    to_device = painter.deviceTransform()
    exact = to_device.mapRect(box)
    pixels = QRectF(round(exact.x()), round(exact.y()), round(exact.width()), round(exact.height()))
    if not pixels.isEmpty():
        image = rendered(svg, int(pixels.width()), int(pixels.height()))
        painter.drawImage(to_device.inverted()[0].mapRect(pixels), image)


def paint_box(
    painter: QPainter, box: QRectF, radius: float, colour: str = "", edge: str = "", width: float = 1
) -> None:
    painter.setPen(QPen(QColor(edge), width) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour) if colour else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, radius, radius)


def paint_cloth(painter: QPainter, table: QRectF, radius: float, lamp: QPointF) -> None:
    """A wooden rail around the felt, which is brightest under the `lamp`."""
    wood = QLinearGradient(table.topLeft(), table.bottomLeft())
    wood.setStops([(0, QColor("#7a4a26")), (1, QColor("#3f2311"))])
    felt = QRadialGradient(lamp, table.width() * 0.55)
    felt.setStops([(0, QColor(FELT)), (0.55, QColor("#1c7a22")), (1, QColor("#0f5018"))])
    paint_box(painter, table.adjusted(-3, 4, 3, 12), radius, "#70000000")
    for brush, inset in ((wood, 0), (QColor("#24130a"), 17), (felt, 20)):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush)
        painter.drawRoundedRect(table.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset)
    line = table.adjusted(_LINE_INSET, _LINE_INSET, -_LINE_INSET, -_LINE_INSET)
    paint_box(painter, line, radius - _LINE_INSET, edge="#50f2cd6b", width=1.5)


def paint_card(painter: QPainter, card: Card, box: QRectF, look: Look, *, dimmed: bool = False) -> None:
    corner, small = box.width() * _CORNER, box.width() * painter.transform().m11() < _NARROWEST_PIPS
    paint_box(painter, box.adjusted(-1.5, 0.5, 1, 2), corner + 1, "#40000000")
    paint_svg(painter, _card_svg(card, four_colour=look.four_colour, large_index=small), box)
    if card in look.lit:
        paint_box(painter, box, corner, edge=GOLD, width=3.5)
    elif dimmed or look.lit or card in look.unplayed:
        paint_box(painter, box, corner, "#70102018")


def paint_card_place(painter: QPainter, box: QRectF) -> None:
    paint_box(painter, box, box.width() * _CORNER, edge="#48ffffff", width=1.5)


def paint_tray(painter: QPainter, holder: QRectF, filled: float) -> None:
    """The discards, seen from the side."""
    paint_box(painter, holder, 2, "#30000000", "#80ffffff", 1.5)
    paint_box(painter, holder.adjusted(3, holder.height() * (1 - filled), -3, 0), 0, PAPER)


def serif(size: int) -> QFont:
    font = QFont("serif")
    font.setStyleHint(QFont.StyleHint.Serif)  # only Linux has a family of that name
    font.setPixelSize(size)
    return font


def bold(size: int) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(True)
    return font


def text_width(text: str, size: int) -> float:
    return QFontMetricsF(bold(size)).horizontalAdvance(text)


def paint_text(
    painter: QPainter, text: str, box: QRectF, size: int, colour: str, align: Qt.AlignmentFlag = CENTRE
) -> None:
    """Made smaller, and at last cut short, to fit the box."""
    while size > _SMALLEST_TEXT and text_width(text, size) > box.width():
        size -= 1
    painter.setFont(bold(size))
    painter.setPen(QColor(colour))
    fitting = QFontMetricsF(bold(size)).elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 1)
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter, fitting)


def paint_tag(
    painter: QPainter,
    text: str,
    centre: QPointF,
    size: int = 12,
    colours: tuple[str, str] = (NIGHT, PAPER),
    widest: float = math.inf,
) -> None:
    """A word or two on a lozenge. `colours` are those of the lozenge and the text."""
    height = size * 1.7
    box = QRectF(0, 0, min(widest, text_width(text, size) + height * 0.8), height)
    box.moveCenter(centre)
    paint_box(painter, box, height / 2, colours[0])
    paint_text(painter, text, box.adjusted(4, 0, -4, 0), size, colours[1])


def paint_chips(painter: QPainter, amount: Amount, centre: QPointF, size: float = 28, text: str = "") -> None:
    """A pile worth about this much. Beside it is `text`, or else the exact figure."""
    text, text_size = text or format_amount(amount), round(size * 0.48)
    width = text_width(text, text_size) + 14
    left, top = centre.x() - (size + width) / 2, centre.y() - size / 2
    paint_box(painter, QRectF(left + size / 2, top + size * 0.1, size / 2 + width, size * 0.8), 11, NIGHT)
    paint_text(painter, text, QRectF(left + size, top, width - 2, size), text_size, PAPER)
    for height, value in enumerate(_pile(amount)):
        paint_svg(painter, _chip_svg(value), QRectF(left, top - height * size * 0.09, size, size))


def paint_chip(painter: QPainter, value: int, box: QRectF) -> None:
    paint_svg(painter, _chip_svg(value), box)
    painter.setFont(bold(round(box.height() * (0.25 if value >= 100 else 0.32))))
    painter.setPen(QColor(INK))
    painter.drawText(box, CENTRE, str(value))


def _pile(amount: Amount) -> list[int]:
    pile, rest = [], math.ceil(amount)
    for value in sorted(CHIP_VALUES, reverse=True):
        count, rest = divmod(rest, value)
        pile += [value] * min(count, _TALLEST_PILE)
    return pile[:_TALLEST_PILE][::-1]

"""The pictures as QtSvg draws them, judged by their pixels."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from feltwork.art import card_svg, chip_svg, icon_svg
from feltwork.cards import DECK, HIDDEN, RANKS, SUITS
from feltwork.chips import CHIP_VALUES

COURTS = [card for card in DECK if card[0] in "JQK"]
INDEX = np.s_[8:130, 4:60]
PIP_FIELD = np.s_[20:330, 64:186]


@cache
def render(svg, width=250, height=350):
    """Rows of red, green, blue and alpha. Any complaint from Qt fails the test."""
    image = QImage(width, height, QImage.Format.Format_RGBA8888)
    image.fill(0)
    complaints = []
    previous = qInstallMessageHandler(lambda _kind, _where, text: complaints.append(text))
    try:
        with QPainter(image) as painter:
            QSvgRenderer(svg.encode()).render(painter)
    finally:
        qInstallMessageHandler(previous)
    assert complaints == []
    return np.array(image.constBits()).reshape(height, width, 4).astype(np.int16)


def inked(pixels):
    return pixels[..., :3].sum(axis=-1) < 400


def hue(pixels):
    colour = np.median(pixels[inked(pixels)][:, :3], axis=0)
    return "black" if colour.max() < 60 else ("red", "green", "blue")[colour.argmax()]


def difference(one, other):
    """The share of pixels that plainly differ."""
    return (np.abs(one - other).max(axis=-1) > 60).mean()


def blots(mask):
    """The points of each connected patch of ink."""
    left = set(map(tuple, np.argwhere(mask).tolist()))
    while left:
        blot = [left.pop()]
        for y, x in blot:
            touching = left & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
            left -= touching
            blot.extend(touching)
        yield np.array(blot)


def test_every_card_is_opaque_with_clear_corners():
    for card in (*DECK, HIDDEN):
        alpha = render(card_svg(card))[..., 3]
        assert alpha[::349, ::249].max() == 0
        assert alpha[8:-8, 8:-8].min() == 255


@pytest.mark.parametrize(
    ("four_colour", "inks"),
    [(False, ["black", "red", "red", "black"]), (True, ["black", "red", "blue", "green"])],
)
def test_each_suit_is_printed_in_its_ink(four_colour, inks):
    for rank in RANKS:
        assert [hue(render(card_svg(rank + suit, four_colour=four_colour))[INDEX]) for suit in SUITS] == inks


def test_the_corner_alone_tells_all_cards_apart_at_fifty_pixels():
    corners = {card: render(card_svg(card), 50, 70)[:26, :14] for card in (*DECK, HIDDEN)}
    for one, other in combinations(corners, 2):
        assert difference(corners[one], corners[other]) > 0.02, (one, other)


def test_a_large_index_tells_all_cards_apart_at_24_pixels_and_leaves_the_right_side_free_to_cover():
    cards = {card: render(card_svg(card, large_index=True), 24, 34)[:28, :14] for card in DECK}
    for one, other in combinations(cards, 2):
        assert difference(cards[one], cards[other]) > 0.02, (one, other)
    for card in DECK:
        assert not inked(render(card_svg(card, large_index=True))[20:-20, 138:-8]).any(), card


def test_number_cards_show_as_many_separate_pips_as_their_rank():
    for count, rank in enumerate("23456789T", start=2):
        for suit in SUITS:
            pips = blots(inked(render(card_svg(rank + suit))[PIP_FIELD]))
            assert sum(len(pip) > 20 for pip in pips) == count, rank + suit


def test_pips_below_the_middle_are_upside_down():
    for rank in "23456789T":
        for heart in blots(inked(render(card_svg(rank + "h"))[PIP_FIELD])):
            rows = heart[:, 0]
            heavy_end_is_down = rows.mean() > (rows.min() + rows.max()) / 2
            assert heavy_end_is_down == (rows.min() > 155), rank


def test_the_courts_and_the_back_are_the_same_either_way_up():
    for card in (*COURTS, HIDDEN):
        pixels = render(card_svg(card)).copy()
        if card != HIDDEN:
            pixels[160:190, 110:140] = 0  # The one suit sign in the middle has a top.
        assert difference(pixels, pixels[::-1, ::-1]) < 0.005, card


def test_each_court_figure_has_its_own_head_and_emblem():
    for part in (np.s_[15:110, 85:165], np.s_[15:110, 180:235]):
        for one, other in combinations(COURTS, 2):
            assert difference(render(card_svg(one))[part], render(card_svg(other))[part]) > 0.1, (one, other)


def test_chips_differ_in_colour_and_leave_a_light_centre_for_the_number():
    chips = [render(chip_svg(value), 100, 100) for value in CHIP_VALUES]
    for chip in chips:
        assert chip[32:68, 32:68].min() > 230
        assert chip[0, 0, 3] == 0
    for one, other in combinations(chips, 2):
        assert difference(one, other) > 0.2


def test_the_icon_is_a_light_shape_on_green_at_sixteen_pixels():
    icon = render(icon_svg(), 16, 16)
    assert icon[7:10, 6:10].min() > 230
    assert hue(icon[3:5, 3:5]) == "green"

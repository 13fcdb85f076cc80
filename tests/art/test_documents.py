"""The pictures as text: sound XML, using only what every renderer and the server's policy allow."""

from xml.etree import ElementTree

import pytest

from feltwork.art import CARD_HEIGHT, CARD_WIDTH, card_svg, chip_svg, icon_svg
from feltwork.cards import DECK, HIDDEN
from feltwork.chips import CHIP_VALUES
from feltwork.errors import InputError

CARDS = [card_svg(card, four_colour=four) for card in (*DECK, HIDDEN) for four in (False, True)]
CARDS += [card_svg(card, large_index=True) for card in DECK]
PICTURES = [*CARDS, *map(chip_svg, CHIP_VALUES), icon_svg()]
PORTABLE_TAGS = {"svg", "g", "defs", "use", "path", "circle", "ellipse", "rect"}
LINK = "{http://www.w3.org/1999/xlink}href"


def test_pictures_use_only_plain_shapes_and_no_css():
    for picture in PICTURES:
        for node in ElementTree.fromstring(picture).iter():
            assert node.tag.removeprefix("{http://www.w3.org/2000/svg}") in PORTABLE_TAGS
            assert not {"style", "class", "filter", "mask", "clip-path"} & set(node.attrib)


def test_every_reference_names_exactly_one_drawing():
    for picture in PICTURES:
        nodes = list(ElementTree.fromstring(picture).iter())
        names = [f"#{node.get('id')}" for node in nodes if "id" in node.attrib]
        assert len(names) == len(set(names))
        assert {node.get(LINK) for node in nodes if LINK in node.attrib} <= set(names)


def test_cards_state_their_size():
    assert (CARD_WIDTH, CARD_HEIGHT) == (250, 350)
    for picture in CARDS:
        root = ElementTree.fromstring(picture)
        assert (root.get("width"), root.get("height"), root.get("viewBox")) == ("250", "350", "0 0 250 350")


def test_cards_are_light_to_send():
    for card in (*DECK, HIDDEN):
        assert len(card_svg(card).encode()) < (10_000 if card[0] in "JQK" else 6_000), card


@pytest.mark.parametrize("card", ["", "A", "1s", "Ax", "as", "Ass", "<svg>"])
def test_an_unknown_card_is_refused_with_an_example(card):
    with pytest.raises(InputError, match="such as As"):
        card_svg(card)


def test_an_unknown_chip_is_refused_with_the_choices():
    with pytest.raises(InputError, match="1, 5, 25, 100, 500"):
        chip_svg(7)

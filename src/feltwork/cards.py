"""Playing cards and their text forms. A card is its own notation: rank then suit, as in `Td`."""

from collections.abc import Iterable
from typing import TypeAlias

from feltwork.errors import UnreadableError, quoted

Card: TypeAlias = str

RANKS = "23456789TJQKA"
SUITS = "shdc"
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
HIDDEN: Card = "??"

SUIT_SIGNS = dict(zip(SUITS, "♠♥♦♣", strict=True))
SUIT_NAMES = dict(zip(SUITS, ("spades", "hearts", "diamonds", "clubs"), strict=True))
_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
RANK_NAMES = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))
_NAMES = {card: f"{RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}" for card in DECK} | {
    HIDDEN: "face-down card"
}

# Phones follow a suit sign with a variation selector, to draw it as an emoji.
_SIGNS_TO_LETTERS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0e\ufe0f")
_SPELLINGS = {
    spelling: card
    for card in DECK
    for rank in ({"t", "10"} if card[0] == "T" else {card[0].lower()})
    for spelling in (rank + card[1], card[1] + rank)
}


def with_suit_letters(text: str) -> str:
    """`A♠K♥` as `AsKh`."""
    return text.translate(_SIGNS_TO_LETTERS)


def parse_card(text: str) -> Card:
    """Read `Td`, `10d`, `♦10` or `10♦`, in any letter case."""
    card = _SPELLINGS.get(text.lower()) or _SPELLINGS.get(with_suit_letters(text.strip().lower()))
    if card is None:
        raise UnreadableError(f"{quoted(text)} is not a card. Write the rank, then the suit: As, 10d or 7h.")
    return card


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards parted by spaces or commas."""
    return tuple(map(parse_card, text.replace(",", " ").split()))


def rank_label(card: Card) -> str:
    """The rank as it is printed in a card's corner."""
    return "10" if card[0] == "T" else card[0]


def card_label(card: Card) -> str:
    """The short form for the eye: `10♦`."""
    return card if card == HIDDEN else rank_label(card) + SUIT_SIGNS[card[1]]


def card_name(card: Card) -> str:
    """The form for the ear: `ten of diamonds`."""
    return _NAMES[card]


def card_names(cards: Iterable[Card]) -> str:
    """Several cards in words: `ace of spades, two of clubs and ten of hearts`."""
    *others, last = [_NAMES[card] for card in cards] or ["no cards"]
    return f"{', '.join(others)} and {last}" if others else last

"""Reads what is asked, and names whatever makes the deal impossible. Loads neither NumPy nor Numba."""

from collections.abc import Sequence
from math import comb

from msgspec import Struct

from feltwork.cards import DECK
from feltwork.errors import InputError, quoted
from feltwork.games.catalog import BUILT_IN, GAMES, find_poker, is_poker
from feltwork.games.narration import counted, listed
from feltwork.games.poker import Variant
from feltwork.games.poker.state import Cards
from feltwork.odds.poker.notation import Range, is_random, names_best_hands, parse_range, parse_run
from feltwork.protocol.equity import EquityGame

MAX_HANDS = 10


class Question(Struct, frozen=True):
    variant: Variant
    hand_size: int  # once all cards are dealt, like the next
    board_size: int
    texts: tuple[str, ...]
    # Each hand's range, less what the known cards rule out. None is a random hand.
    ranges: tuple[Range | None, ...]
    board: Cards
    dead: Cards
    known: Cards  # the board, the dead cards, and the hands that are not in doubt

    @property
    def game(self) -> str:
        return self.variant.name

    @property
    def sizes(self) -> list[int]:
        """How many hands each player may hold."""
        unknown = len(self.variant.deck) - len(self.known)
        return [len(one) if one else comb(unknown, self.hand_size) for one in self.ranges]

    @property
    def boards(self) -> int:
        """How many ways there are to finish the board, once all hands are dealt."""
        left = len(self.variant.deck) - len(self.board) - len(self.dead) - self.hand_size * len(self.ranges)
        return comb(left, self.board_size - len(self.board))

    def impossible(self, players: Sequence[int]) -> InputError:
        names = listed([f"{player + 1} ({quoted(self.texts[player], 24)})" for player in sorted(players)])
        return InputError(f"Hands {names} cannot be dealt together: they need the same cards. Widen one.")


def equity_games() -> list[EquityGame]:
    return [
        EquityGame(name, one.title, one.hand_size, one.board_size, one.deck)
        for name, one in _variants().items()
    ]


def read_question(
    hands: Sequence[str],
    board: str | Sequence[str] = "",
    dead: str | Sequence[str] = "",
    game: str = "holdem",
) -> Question:
    variant = _variant(game)
    if isinstance(hands, str) or not 2 <= len(hands) <= MAX_HANDS:
        count = 1 if isinstance(hands, str) else len(hands)
        raise InputError(f"Give 2 to {MAX_HANDS} hands, not {count}. An unknown hand is 'random'.")
    shown, gone = _cards(variant, "The board", board), _cards(variant, "The dead cards", dead)
    size, board_size = _sizes(variant, len(hands), shown, gone)
    ranges = [_hand(variant, f"Hand {number}", text, size) for number, text in enumerate(hands, 1)]
    places = _places(shown, gone, ranges)
    for at, one in enumerate(ranges):
        if one and len(one) > 1:
            ranges[at] = _without(places, one, f"Hand {at + 1} ({quoted(hands[at], 24)})")
    return Question(variant, size, board_size, tuple(hands), tuple(ranges), shown, gone, tuple(places))


def _variants() -> dict[str, Variant]:
    """With a draw, a hand's share would depend on how each is played."""
    variants = [find_poker(name).variant for name in GAMES if name in BUILT_IN and is_poker(name)]
    return {one.name: one for one in variants if not one.has_draw}


def _variant(game: str) -> Variant:
    def plain(name: str) -> str:
        return "".join(filter(str.isalnum, name.lower()))

    for name, variant in _variants().items():
        if plain(game) in (plain(name), plain(variant.title)):
            return variant
    choices = listed(list(_variants()), "or")
    raise InputError(f"There is no equity for the game {quoted(game)}. Choose {choices}.")


def _sizes(variant: Variant, hands: int, board: Cards, dead: Cards) -> tuple[int, int]:
    """Of a whole hand and a whole board. In stud the last card is one for all, if the deck runs short."""
    size, board_size, deck = variant.hand_size, variant.board_size, len(variant.deck)
    if variant.is_stud and len(board) > board_size + 1:
        raise InputError(f"{variant.title} has no board. Give each player's cards as their hand.")
    if variant.is_stud and (len(board) > board_size or hands * size + board_size + len(dead) > deck):
        size, board_size = size - 1, board_size + 1
    if len(board) > board_size:
        raise InputError(f"The board has {len(board)} cards. Give {board_size} at most.")
    if (needed := hands * size + board_size + len(dead)) > deck:
        raise InputError(
            f"The hands, a whole board and the dead cards need {needed} cards, and the deck has {deck}. "
            "Give fewer hands or fewer dead cards."
        )
    return size, board_size


def _hand(variant: Variant, name: str, text: str, size: int) -> Range | None:
    if not text.strip():
        raise InputError(f"{name} is empty. Give cards, a range, or 'random'.")
    try:
        if is_random(text):
            return None
        hands = {parse_run(text): 1.0} if variant.is_stud else parse_range(text, size)
    except InputError as error:
        raise InputError(f"{name}: {error.message}", error.code) from None
    if len(first := next(iter(hands))) > size:
        raise InputError(f"{name} has {counted(len(first), 'card')}. Give {size} at most.")
    deck = set(variant.deck)
    dealt = {hand: weight for hand, weight in hands.items() if deck.issuperset(hand)}
    if not dealt:
        _check_in_deck(variant, name, first)
    if len(deck) < len(DECK) and names_best_hands(text):
        raise InputError(f"{name}: the best hands are listed for a full deck only. Name them, as in TT+,AK.")
    return dealt


def _cards(variant: Variant, name: str, given: str | Sequence[str]) -> Cards:
    try:
        cards = parse_run(given if isinstance(given, str) else " ".join(given))
    except InputError as error:
        raise InputError(f"{name}: {error.message}", error.code) from None
    _check_in_deck(variant, name, cards)
    return cards


def _check_in_deck(variant: Variant, name: str, cards: Cards) -> None:
    for card in cards:
        if card not in variant.deck:
            raise InputError(f"{name}: {variant.title} is played without {card}. Change that card.")


def _places(board: Cards, dead: Cards, ranges: Sequence[Range | None]) -> dict[str, str]:
    """Where each known card is."""
    groups = [("on the board", board), ("among the dead cards", dead)]
    groups += [
        (f"in hand {at}", next(iter(one))) for at, one in enumerate(ranges, 1) if one and len(one) == 1
    ]
    places: dict[str, str] = {}
    for place, cards in groups:
        for card in cards:
            if card in places:
                where = place if place == places[card] else f"{places[card]} and {place}"
                raise InputError(f"{card} is used twice: {where}. Change one of them.")
            places[card] = place
    return places


def _without(places: dict[str, str], hands: Range, name: str) -> Range:
    left = {hand: weight for hand, weight in hands.items() if places.keys().isdisjoint(hand)}
    if not left:
        needed = {card for hand in hands for card in hand}
        taken = [f"{card} is {place}" for card, place in places.items() if card in needed]
        raise InputError(f"{name} cannot be dealt: {listed(taken)}. Widen it, or free a card.")
    return left

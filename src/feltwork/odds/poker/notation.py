"""Reads hands and ranges as players type them: `AsKs`, `QQ+, AK`, `A2s+`, `T9s-65s`, `AQo:50%`, `15%`."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import combinations

from feltwork.cards import DECK, RANKS, SUITS, Card, with_suit_letters
from feltwork.errors import UnreadableError, quoted
from feltwork.odds.poker.hand_order import top_classes

Cards = tuple[Card, ...]
Range = dict[Cards, float]  # each hand, highest card first, and its weight above 0 and up to 1

MAX_LETTERS = 16_000  # all 1,326 hands, each with a weight
_MOST_NAMED = 20_000  # hands, counting repeats

_RANK, _CARD = "[2-9tjqka]", "[2-9tjqka][shdc]"
_CLASS = f"({_RANK})({_RANK}|x)([so]?)"
_ANY = ("random", "any", "anytwo", "any2", "atc", "all", "xx", "xxxx", "*", "**", "****", "100%")
_NAMES = {"pairs": "22+", "broadway": "tt+,at+,kt+,qt+,jt", "broadways": "broadway"}
_EXAMPLES = "Write cards such as AsKs, a range such as QQ+,AK or A2s+ or T9s-65s, or random."


def parse_run(text: str) -> Cards:
    """Cards with or without anything between them: `2cTh3s`, `2c 10h 3s`, `2♣,T♥,3♠`."""
    letters = re.sub(r"[\s,;]", "", _plain(text))
    if rest := re.sub(f"^({_CARD})*", "", letters):
        raise UnreadableError(
            f"{quoted(rest[:2].capitalize())} in {quoted(text)} is not a card. "
            "Write the rank, then the suit: As, 10d or 7h."
        )
    return tuple(card.capitalize() for card in re.findall(_CARD, letters))


def is_random(text: str) -> bool:
    return "".join(_plain(text).split()) in _ANY


def parse_range(text: str, size: int = 2) -> Range:
    """The hands of `size` cards that the text names. Of two weights for one hand, the later holds."""
    found: Range = {}
    connectors, named = [], 0
    for term in _terms(text, size):
        name, weighted, weight = term.partition(":")
        hands = _hands(name, size)
        if (named := named + len(hands)) > _MOST_NAMED:
            raise UnreadableError("That range names the same hands over and over. Name each once.")
        found |= dict.fromkeys(hands, _weight(weight, term) if weighted else 1.0)
        connectors += re.findall(f"^{_CLASS}\\+$", name)
    for high, low, kind in connectors:
        _check_connector(high.upper(), low.upper(), kind, found)
    if not any(found.values()):
        raise UnreadableError(f"{quoted(text)} names no hand. {_EXAMPLES}")
    return {hand: weight for hand, weight in found.items() if weight}


def class_of(hand: Cards) -> str:
    """`AKs`, `AKo` or `AA`."""
    (high, suit), (low, other) = [(card[0], card[1]) for card in _ordered(hand)]
    return high + low + ("" if high == low else "s" if suit == other else "o")


def _plain(text: str) -> str:
    if len(text) > MAX_LETTERS:
        raise UnreadableError(
            f"That is more than {MAX_LETTERS:,} letters. Shorten it with + and -, as in A2s+."
        )
    text = with_suit_letters(unicodedata.normalize("NFKC", text).lower())
    text = re.sub(r"[][{}()\"'\ufeff\u200b]", " ", re.sub("[\u2010-\u2015\u2212]", "-", text))
    # The 10 of a weight or of a percentage is no ten.
    return re.sub(r"(:\s*[\d.]+|[\d.]+\s*%)|10", lambda match: match[1] or "t", text)


def _terms(text: str, size: int) -> Iterator[str]:
    plain = re.sub(r"\b(any|top)\s+", lambda match: "any" * (match[1] == "any"), _plain(text))
    plain = re.sub(r"\s*(suited|offsuit)", lambda match: match[1][0], " ".join(plain.split()))
    plain = re.sub(r" ?([-:]) ?| ([+%])", lambda match: match[1] or match[2], plain)
    loose = ""  # cards typed apart, as in `As Ks`
    for term in re.findall(r"[^\s,;]+", plain):
        if re.fullmatch(_CARD, term) and len(loose) + 2 < 2 * size:
            loose += term
        elif loose and not re.fullmatch(f"{_CARD}(:.*)?", term):
            break
        else:
            yield loose + term
            loose = ""
    if loose:
        yield loose


def _weight(text: str, term: str) -> float:
    if re.fullmatch(r"([0-9]+\.?[0-9]*|\.[0-9]+)%?", text):
        weight = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        if weight <= 1:
            return round(weight, 6)
    raise UnreadableError(
        f"The weight in {quoted(_shown(term))} must be from 0 to 1, as in AK:0.5 or AK:50%."
    )


def _hands(term: str, size: int) -> list[Cards]:
    if re.fullmatch(f"({_CARD})+", term):
        cards = parse_run(term)
        if twice := [card for card in cards if cards.count(card) > 1]:
            raise UnreadableError(f"{twice[0]} is twice in {quoted(''.join(cards))}. Change one of them.")
        if len(cards) != size:
            cure = "For Omaha, choose that game." if len(cards) == 4 else "Give each of them with its suit."
            raise UnreadableError(
                f"A hand has {size} cards, and {quoted(''.join(cards))} has {len(cards)}. {cure}"
            )
        return [_ordered(cards)]
    if size != 2:
        raise UnreadableError(
            f"{quoted(_shown(term))} is not {size} cards. Write them as AsKsQdJd, or random."
        )
    if term in _NAMES:
        return [hand for part in _NAMES[term].split(",") for hand in _hands(part, size)]
    return [hand for name in _classes(term) for hand in hands_by_class()[name]]


def _classes(term: str) -> list[str]:
    if term in _ANY:
        return list(hands_by_class())
    if re.fullmatch(r"[0-9]{1,2}(\.[0-9]+)?%", term):
        return top_classes(float(term[:-1]) / 100)
    match = re.fullmatch(f"{_CLASS}(?:([-+])|-{_CLASS})?", term)
    if not match or ("x" in term and (match[4] or match[5])):
        raise UnreadableError(f"{quoted(_shown(term))} is not a hand or a range. {_EXAMPLES}")
    kind = match[3] or match[7] or ""
    if match[2] == "x":
        ranks = [(_rank(match[1]), low) for low in range(_rank(match[1]))]
    else:
        ranks = _span(term, _ranks(match[1], match[2]), match[4], match[5] and _ranks(match[5], match[6]))
    if (kind and any(high == low for high, low in ranks)) or match[7] not in (None, "", kind):
        raise UnreadableError(
            f"{quoted(_shown(term))} mixes kinds. A pair has no s or o, and the ends of a span must match."
        )
    return [name for high, low in ranks for name in _names(high, low, kind)]


def _span(
    term: str, first: tuple[int, int], sign: str | None, last: tuple[int, int] | str | None
) -> list[tuple[int, int]]:
    high, low = first
    if not isinstance(last, tuple):
        top, bottom = ((12, 12), (0, 0)) if high == low else ((high, high - 1), (high, 0))
        last = {"+": top, "-": bottom, None: first}[sign]
    (high, low), (top_high, top_low) = sorted([first, last])
    if high - low == top_high - top_low:
        return [(high + step, low + step) for step in range(top_high - high + 1)]
    if high == top_high != top_low:
        return [(high, kicker) for kicker in range(low, top_low + 1)]
    raise UnreadableError(
        f"The ends of {quoted(_shown(term))} are not in line. "
        "Keep the first rank, as in A5s-A2s, or the gap, as in T9s-65s."
    )


def _check_connector(high: str, low: str, kind: str, found: Range) -> None:
    """Programs read `76s+` as 76s alone, and many players as the suited connectors from there up."""
    top, bottom = _ranks(high, low)
    above = [name for rank in range(top + 1, 13) for name in _names(rank, rank - 1, kind)]
    if top - bottom == 1 and any(hands_by_class()[name][0] not in found for name in above):
        name = RANKS[top] + RANKS[bottom] + kind
        raise UnreadableError(
            f"{name}+ is read in two ways. Write {name} for that hand alone, "
            f"or AK{kind}-{name} for the connectors from there up."
        )


def _names(high: int, low: int, kind: str) -> list[str]:
    return [RANKS[high] + RANKS[low] + one for one in ([""] if high == low else kind or "so")]


def _rank(letter: str) -> int:
    return RANKS.index(letter.upper())


def _ranks(one: str, other: str) -> tuple[int, int]:
    return max(_rank(one), _rank(other)), min(_rank(one), _rank(other))


def _ordered(cards: Cards) -> Cards:
    return tuple(sorted(cards, key=lambda card: (-RANKS.index(card[0]), SUITS.index(card[1]))))


def _shown(term: str) -> str:
    return re.sub("[tjqka]", lambda match: match[0].upper(), term) if re.match(_RANK * 2, term) else term


@cache
def hands_by_class() -> dict[str, list[Cards]]:
    found: dict[str, list[Cards]] = {}
    for hand in combinations(_ordered(DECK), 2):
        found.setdefault(class_of(hand), []).append(hand)
    return found

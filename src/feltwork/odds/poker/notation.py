"""Reads hands and ranges as players type them: `AsKs`, `QQ+, AK`, `A2s+`, `T9s-65s`, `AQo:50%`, `15%`."""

import re
import unicodedata
from functools import cache
from itertools import combinations, pairwise

from feltwork.cards import DECK, RANKS, SUITS, with_suit_letters
from feltwork.errors import UnreadableError, quoted
from feltwork.games.poker.state import Cards
from feltwork.odds.poker.range_terms import CARD, PERCENTAGE, Term, read_terms, shown
from feltwork.strategy.poker.hand_order import top_classes
from feltwork.strategy.poker.starting import class_of

Range = dict[Cards, float]  # each hand, highest card first, and its weight above 0 and up to 1

MAX_LETTERS = 64_000  # all 1,326 hands, each with a weight in the longest notation
_MOST_NAMED = 20_000  # hands, counting repeats

_RANK = "[2-9tjqka]"
_CLASS = f"({_RANK})({_RANK}|x)([so]?)"
_SUITED = f"({_RANK})([shdc])({_RANK})([shdc])"
_BETWEEN = r"[][{}()\"'\s,;]"
_ANY = ("random", "any", "anytwo", "any2", "atc", "all", "xx", "xxxx", "*", "**", "****", "100%")
_NAMES = {"pairs": "22+", "broadway": "tt+,at+,kt+,qt+,jt", "broadways": "broadway"}
_EXAMPLES = "Write cards such as AsKs, a range such as QQ+,AK or A2s+ or T9s-65s, or random."


def parse_run(text: str) -> Cards:
    """Cards with or without anything between them: `2cTh3s`, `2c 10h 3s`, `2♣,T♥,3♠`."""
    letters = re.sub(_BETWEEN, "", _plain(text)).replace("10", "t")
    if rest := re.sub(f"^({CARD})*", "", letters):
        raise UnreadableError(
            f"{quoted(rest[:2].capitalize())} in {quoted(text)} is not a card. "
            "Write the rank, then the suit: As, 10d or 7h."
        )
    return tuple(card.capitalize() for card in re.findall(CARD, letters))


def is_random(text: str) -> bool:
    return re.sub(_BETWEEN, "", _plain(text)) in _ANY


def names_best_hands(text: str) -> bool:
    """Whether a term is such as `15%`, which goes by hold'em's order of hands."""
    return any("%" in term.name for term in read_terms(_plain(text), 2))


def parse_range(text: str, size: int = 2) -> Range:
    """The hands of `size` cards that the text names. Of two weights for one hand, the later holds."""
    found: Range = {}
    connectors, named = [], 0
    terms = list(read_terms(_plain(text), size))
    for name, weight, _ in terms:
        hands = _hands(name, size)
        if (named := named + len(hands)) > _MOST_NAMED:
            raise UnreadableError("That range names the same hands over and over. Name each once.")
        found |= dict.fromkeys(hands, 1.0 if weight is None else weight)
        connectors += re.findall(f"^{_CLASS}\\+$", name)
    for one, following in pairwise(terms):
        _check_percentage(one, following)
    for high, low, kind in connectors:
        _check_connector(high.upper(), low.upper(), kind, found)
    if not any(found.values()):
        raise UnreadableError(f"{quoted(text)} names no hand. {_EXAMPLES}")
    return {hand: weight for hand, weight in found.items() if weight}


def _plain(text: str) -> str:
    if len(text) > MAX_LETTERS:
        raise UnreadableError(
            f"That is more than {MAX_LETTERS:,} letters. Shorten it with + and -, as in A2s+."
        )
    text = with_suit_letters(unicodedata.normalize("NFKC", text).lower())
    return re.sub("[\ufeff\u200b]", " ", re.sub("[\u2010-\u2015\u2212]", "-", text))


def _check_percentage(one: Term, following: Term) -> None:
    """`50%` may be a weight if only a space parts it from a hand, or if it holds the hand before it."""
    share, hand = (following, one) if re.fullmatch(PERCENTAGE, following.name) else (one, following)
    if not re.fullmatch(PERCENTAGE, share.name) or "%" in hand.name or {share.weight, hand.weight} != {None}:
        return
    covers = share is following and set(_hands(hand.name, 2)) <= set(_hands(share.name, 2))
    if covers or following.follows_space:
        raise UnreadableError(
            f"{share.name} beside {shown(hand.name)} is read in two ways. Write "
            f"{shown(f'{hand.name}:{share.name}')} for a weight, or 'top {share.name}' for the best hands."
        )


def _hands(term: str, size: int) -> list[Cards]:
    if re.fullmatch(f"({CARD})+", term):
        cards = parse_run(term)
        if twice := [card for card in cards if cards.count(card) > 1]:
            raise UnreadableError(f"{twice[0]} is twice in {quoted(''.join(cards))}. Change one of them.")
        if len(cards) != size:
            cure = "Choose its game." if len(cards) > 3 else "Give each of them with its suit."
            raise UnreadableError(
                f"A hand has {size} cards, and {quoted(''.join(cards))} has {len(cards)}. {cure}"
            )
        return [_ordered(cards)]
    if size != 2:
        example = "AsKsQdJd9c"[: 2 * size]
        raise UnreadableError(f"{shown(term)} is not {size} cards. Write them as {example}, or random.")
    if term in _NAMES:
        return [hand for part in _NAMES[term].split(",") for hand in _hands(part, size)]
    if span := re.fullmatch(f"{_SUITED}(?:([-+])|-{_SUITED})", term):
        return _suited_span(term, span)
    return [hand for name in _classes(term) for hand in hands_by_class()[name]]


def _suited_span(term: str, span: re.Match[str]) -> list[Cards]:
    """`AhKh-AhTh` or `AhTh+`: the ranks run as in any span, and the suits stay."""
    ends = [_hands("".join(cards), 2)[0] for cards in (span.groups()[:4], span.groups()[5:]) if cards[0]]
    suits, *others = [[card[1] for card in end] for end in ends]
    first, *last = [_ranks(end[0][0], end[1][0]) for end in ends]
    if others not in ([], [suits]) or (span[5] == "+" and first[0] - first[1] == 1):
        raise UnreadableError(f"{shown(term)} is not clear. Give both ends in the same suits: AhKh-AhTh.")
    ranks = _span(term, first, span[5], last[0] if last else None)
    return [(RANKS[high] + suits[0], RANKS[low] + suits[1]) for high, low in ranks]


def _classes(term: str) -> list[str]:
    if term in _ANY:
        return list(hands_by_class())
    if best := re.fullmatch(f"(?:top)?(?:({PERCENTAGE})-)?({PERCENTAGE})", term):
        least, most = sorted(float(share[:-1]) / 100 for share in best.groups("0%"))
        if most <= 1:
            return top_classes(most)[len(top_classes(least)) :]
    match = re.fullmatch(f"{_CLASS}(?:([-+])|-{_CLASS})?", term)
    if not match or ("x" in term and (match[4] or match[5])):
        raise UnreadableError(f"{shown(term)} is not a hand or a range. {_EXAMPLES}")
    kind = match[3] or match[7] or ""
    if match[2] == "x":
        ranks = [(_rank(match[1]), low) for low in range(_rank(match[1]))]
    else:
        ranks = _span(term, _ranks(match[1], match[2]), match[4], match[5] and _ranks(match[5], match[6]))
    if (kind and any(high == low for high, low in ranks)) or match[7] not in (None, "", kind):
        raise UnreadableError(
            f"{shown(term)} mixes kinds. A pair has no s or o, and the ends of a span must match."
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
        f"The ends of {shown(term)} are not in line. "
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


@cache
def hands_by_class() -> dict[str, list[Cards]]:
    found: dict[str, list[Cards]] = {}
    for hand in combinations(_ordered(DECK), 2):
        found.setdefault(class_of(hand), []).append(hand)
    return found

"""What is exact about the viewer's hand at any game, in words: what it makes, its outs and its low draws."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import accumulate, combinations

from feltwork.cards import RANK_NAMES, card_label
from feltwork.games.narration import counted, listed
from feltwork.games.poker import Variant
from feltwork.games.poker.evaluate import Category, category
from feltwork.games.poker.lows import Low
from feltwork.games.poker.state import Cards
from feltwork.odds.poker.low_draws import discards, is_low_draw
from feltwork.odds.poker.outs import cards_to_come, chance_to_hit, outs
from feltwork.odds.poker.phrases import percent
from feltwork.protocol import View
from feltwork.strategy.poker.table import (
    boards_of,
    draws_left,
    own_cards,
    rivals,
    seen_cards,
    unseen_cards,
    variant_of,
)

_MOST_DRAWN = 3  # cards; more make too many ways to count
_BEST_LOWS_NAMED = 3


def holding_text(view: View) -> str:
    """For each board, and each way to win."""
    variant, own, told = variant_of(view), own_cards(view), []
    for where, board in _named_boards(view):
        made = {kind: kind.phrase(hand.strength) for kind, hand in variant.made(own, board).items()}
        parts = [made.get(kind, f"no {kind.name}") for kind in variant.hand_types]
        told.append(_sentence(where, f"you have {', and '.join(parts)}."))
    return " ".join(told)


def draws_text(view: View) -> str:
    variant = variant_of(view)
    lows = [kind for kind in variant.hand_types if isinstance(kind, Low)]
    if is_low_draw(variant):
        return _after_a_draw(view, lows[0]) if lows else ""
    told = []
    for where, board in _named_boards(view):
        parts = [
            "" if variant.lowball else _outs(view, board),
            *[_next_low(view, low, board) for low in lows],
        ]
        told += [_sentence(where, part) for part in parts if part]
    return " ".join(told)


def _outs(view: View, board: Cards) -> str:
    variant, own = variant_of(view), own_cards(view)
    if not (found := outs(variant, own, board, seen_cards(view))):
        return ""
    kinds = listed([f"{len(found[kind])} for {_named(kind)}" for kind in sorted(found, reverse=True)])
    count, unseen = sum(map(len, found.values())), len(unseen_cards(view))
    odds = f"{percent(chance_to_hit(count, unseen, 1))} on the next card"
    if (to_come := cards_to_come(variant, own, board)) > 1:
        last = "last card" if variant.is_stud else variant.streets[-1].name
        odds += f", and {percent(chance_to_hit(count, unseen, to_come))} by the {last}"
    made = f": {kinds}" if len(found) > 1 else f" to {_named(*found)}"
    return f"you have {counted(count, 'out')}{made}. The chance to hit one is {odds}."


def _next_low(view: View, low: Low, board: Cards) -> str:
    variant, own = variant_of(view), own_cards(view)
    if not cards_to_come(variant, own, board):
        return ""
    now = variant.made(own, board).get(low)
    held = now.strength if now and _is_whole(variant, low, now.strength) else None
    made = [variant.made(own, (*board, card)).get(low) for card in unseen_cards(view)]
    better = [one.strength for one in made if one and (held is None or one.strength > held)]
    chances = _low_chances(variant, low, better, len(made))
    return chances and f"the next card {'makes a' if held is None else 'improves your'} low: {chances}."


def _after_a_draw(view: View, low: Low) -> str:
    variant, own, unseen = variant_of(view), own_cards(view), unseen_cards(view)
    thrown = discards(low, own, unseen, left) if (left := draws_left(view)) else ()
    if not 0 < len(thrown) <= min(_MOST_DRAWN, int(view.rules["max_discards"])) or _may_come_back(view):
        return ""
    kept = [card for card in own if card not in thrown]
    ends = [low.strength((*kept, *drawn)) for drawn in combinations(unseen, len(thrown))]
    chances, cards = _low_chances(variant, low, ends, len(ends)), listed(list(map(card_label, thrown)))
    return chances and f"If you throw {cards}, one draw makes a low: {chances}."


def _may_come_back(view: View) -> bool:
    """Whether the deck can run out by the viewer's next draw, so that their earlier discards are dealt."""
    variant, taken = variant_of(view), [one for one in view.events if one.kind in ("deal", "discard")]
    at_most = sum([len(one.cards) for one in taken]) + len(rivals(view)) * variant.hand_size + _MOST_DRAWN
    return at_most > len(variant.deck) and len(seen_cards(view)) > variant.hand_size


def _low_chances(variant: Variant, low: Low, ends: Iterable[int], ways: int) -> str:
    """Of the best few and of any: `8.5% for seven-high and 17% for eight-high or better`."""
    tops = Counter([low.ranks(end)[0] for end in sorted(ends, reverse=True) if _is_whole(variant, low, end)])
    named = [
        f"{percent(Fraction(count, ways))} for {RANK_NAMES[top]}-high{' or better' * bool(at)}"
        for at, (top, count) in enumerate(zip(tops, accumulate(tops.values()), strict=True))
    ]
    return listed(named[:_BEST_LOWS_NAMED] + named[_BEST_LOWS_NAMED:][-1:]) if named else ""


def _is_whole(variant: Variant, low: Low, strength: int) -> bool:
    """With all its cards, and no pair or the like."""
    size = min(5, variant.hand_size + variant.board_size)
    return category(-strength) == Category.HIGH_CARD and len(low.ranks(strength)) == size


def _named_boards(view: View) -> Iterator[tuple[str, Cards]]:
    boards = boards_of(view)
    return zip(("on the first board ", "on the second board ") if boards[1:] else ("",), boards, strict=True)


def _sentence(where: str, rest: str) -> str:
    text = where + rest
    return text[0].upper() + text[1:]


def _named(kind: Category) -> str:
    return kind.text.lower() if kind == Category.FOUR_OF_A_KIND else f"a {kind.text.lower()}"

"""What there is to drill: each square of the chart with the hands that fall in it, and one's own mistakes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations_with_replacement, product
from typing import TypeAlias

from msgspec.structs import replace

from feltwork.cards import SUITS
from feltwork.chips import CHIP
from feltwork.coach.blackjack.chart import Grid, Square, grids
from feltwork.coach.blackjack.grading import chart_cell, chart_for, chart_move
from feltwork.coach.blackjack.spots import Spot
from feltwork.games.blackjack import Rules
from feltwork.games.blackjack.moves import EARLY_SURRENDER, INSURANCE
from feltwork.odds.blackjack.situation import may_surrender_first, natural_card, offered
from feltwork.strategy.blackjack.charts import Cell, kind_of
from feltwork.strategy.blackjack.ranks import ACE, TEN, rank_letter, read_points, total_of

_DRILL_BET = 100 * CHIP
# The things to learn, by their keys, each with the spots that ask it. Their suits mean nothing.
Topics: TypeAlias = dict[str, list[Spot]]


@lru_cache(maxsize=16)
def chart_topics(rules: Rules) -> dict[str, Topics]:
    """By the kind of drill."""
    by_cell: dict[Cell, list[Spot]] = defaultdict(list)
    for spot in _spots(rules):
        by_cell[chart_cell(spot)].append(spot)
    kinds: dict[str, Topics] = {"all": {}, "hard": {}, "soft": {}, "pairs": {}, "surrender": {}}
    for grid in grids(rules):
        near_surrender = _near_surrender(grid)
        for square in (square for row in grid.rows for square in row):
            cells = [Cell(square.section, total, square.column) for total in square.totals]
            if spots := [spot for cell in cells for spot in by_cell[cell]]:
                own_kind = "pairs" if square.section == "pair" else kind_of(square.section)
                for kind in ("all", own_kind, *(["surrender"] if square in near_surrender else [])):
                    kinds[kind][square.key] = spots
    return kinds


def mistake_topics(mistakes: Iterable[tuple[int, Spot]]) -> Topics:
    """From spots with their rounds' numbers, oldest first. Each keeps the rules that it was made under.

    To make a mistake again starts its learning afresh.
    """
    latest: dict[str, tuple[int, Spot]] = {}
    for number, made in mistakes:
        spot = _drilled(made.rules, read_points(made.hand), read_points(made.dealer), made.hands)
        if made.legal in (INSURANCE, EARLY_SURRENDER):
            spot = replace(spot, legal=made.legal)
        if spot.legal == INSURANCE:
            name = "insurance"
        else:
            cell = chart_cell(spot)
            name = f"{cell.section} {cell.row} {cell.column} {chart_move(spot)}"
        latest[name] = number, spot
    return {f"mistake {number} {name}": [spot] for name, (number, spot) in latest.items()}


def after_a_hit(rules: Rules) -> list[Spot]:
    """Hands of three cards against the up card, which can only hit or stand."""
    if rules.hole_card == "early":  # the hit has turned the dealer's other card
        return []
    deals = product(_hands(3), _hands(1))
    return [_drilled(rules, hand, dealer) for hand, dealer in deals if _in_play(rules, hand, dealer)]


def _near_surrender(grid: Grid) -> set[Square]:
    """The surrender squares and their neighbours, so that the answer is not always to surrender."""
    return {
        neighbour
        for down, row in enumerate(grid.rows)
        for across, square in enumerate(row)
        if square.code.startswith("R")
        for near_row in grid.rows[max(down - 1, 0) : down + 2]
        for neighbour in near_row[max(across - 1, 0) : across + 2]
    }


def _spots(rules: Rules) -> Iterator[Spot]:
    """Every first choice, under `early` every choice after one hit, and every hand that is near a Charlie."""
    first_hands = _hands(2) if rules.player_cards else _hands(1) + _hands(2)
    deals = list(product(first_hands, _hands(1)))
    if rules.hole_card == "early":
        turned = [cards for cards in _hands(2) if cards[1] != natural_card(rules, cards[:1])]
        deals += product(_hands(3), turned)
    for cards in {int(section[0]) for section in chart_for(rules).by_cards}:
        deals += product([hand for hand in _hands(cards) if sum(hand) < 21], _hands(1))
    for hand, dealer in deals:
        if _in_play(rules, hand, dealer):
            yield (spot := _drilled(rules, hand, dealer))
            if may_surrender_first(rules, hand, dealer[0]):
                yield replace(spot, legal=EARLY_SURRENDER)


def _in_play(rules: Rules, hand: tuple[int, ...], dealer: tuple[int, ...]) -> bool:
    """Whether the shoe has these cards, and the hand comes to them without stopping at 21."""
    in_shoe = max(Counter(hand + dealer).values()) <= len(SUITS) * rules.decks
    return in_shoe and total_of(hand)[0] < 21 and all(total_of(hand[:at])[0] < 21 for at in range(len(hand)))


def _hands(size: int) -> list[tuple[int, ...]]:
    return list(combinations_with_replacement(range(ACE, TEN + 1), size))


def _drilled(rules: Rules, hand: tuple[int, ...], dealer: tuple[int, ...], hands: int = 1) -> Spot:
    own, face_up = (tuple([rank_letter(points) + "s" for points in cards]) for cards in (hand, dealer))
    stake = _DRILL_BET if rules.betting else CHIP
    return Spot(rules, own, face_up, offered(rules, hand, dealer[0], hands), stake, hands)

"""The value of a round before it is dealt."""

from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np
from msgspec.structs import replace

from feltwork.games.blackjack import Rules
from feltwork.games.blackjack.moves import surrenders_early
from feltwork.odds.blackjack.exact import draws, futures
from feltwork.odds.blackjack.exact.draws import NOTHING, Flags, Floats
from feltwork.odds.blackjack.exact.splits import split_value
from feltwork.odds.blackjack.situation import first_offered, insurance_gain
from feltwork.strategy.blackjack.ranks import ACE, TEN

# The first two cards: as points, and as sets of `draws`.
DEALS = tuple(combinations_with_replacement(range(ACE, TEN + 1), 2))
DEAL_SETS = np.array([draws.index_of(deal) for deal in DEALS])
_FIRST, _SECOND = np.array(DEALS).T - 1
PAIRS: Flags = _FIRST == _SECOND


def deal_chances(shoe: Floats) -> Floats:
    size = shoe.sum()
    chances: Floats = shoe[_FIRST] * (shoe[_SECOND] - PAIRS) * (2 - PAIRS) / (size * (size - 1))
    return chances


@lru_cache(maxsize=2048)
def _deals_that_may(rules: Rules, up: int, verb: str) -> Flags:
    return np.array([verb in first_offered(rules, deal, up) for deal in DEALS])


def _as_for_a_split(rules: Rules) -> Rules:
    """With one setting for each rule that no split hand meets."""
    rules = replace(rules, penetration=0, min_bet=0, max_bet=None, natural_payout=0)
    return replace(rules, late_surrender=False, early_surrender="none", insurance=False)


@lru_cache(maxsize=512)
def splits(rules: Rules, cards: tuple[float, ...], up: int) -> Floats:
    """For each of `DEALS`. They are most of the work, and a chart, an edge and many rules share them."""
    shoe, values = np.array(cards), np.zeros(len(DEALS))
    for at in np.flatnonzero(_deals_that_may(rules, up, "split") & (deal_chances(shoe) > 0)).tolist():
        card = DEALS[at][0]
        values[at] = split_value(rules, draws.without(shoe, card, 2), card, (up,))
    return values


def first_moves(rules: Rules, shoe: Floats, up: int, values: futures.Values) -> dict[str, Floats]:
    """Each move's value for each of `DEALS`; minus infinity where it is not offered."""
    natural = futures.refunds(rules, shoe, (up,), DEAL_SETS)
    moves = {
        "stand": values.stand[DEAL_SETS],
        "hit": values.hit[DEAL_SETS],
        "double": 2 * values.one_card[DEAL_SETS] + natural,
        "split": splits(_as_for_a_split(rules), tuple(shoe.tolist()), up),
        "surrender": -0.5 - 0.5 * natural * (not surrenders_early(rules, up)),
    }
    return {verb: np.where(_deals_that_may(rules, up, verb), value, -np.inf) for verb, value in moves.items()}


@lru_cache(maxsize=1024)
def game_value(rules: Rules, unseen: tuple[int, ...]) -> float:
    shoe = np.array(unseen, float)
    ups = [up for up in range(ACE, TEN + 1) if shoe[up - 1]]
    return sum(unseen[up - 1] * _against(rules, draws.without(shoe, up), up) for up in ups) / sum(unseen)


def _against(rules: Rules, shoe: Floats, up: int) -> float:
    values = futures.best_values(rules, shoe, (), (up,))
    if not rules.player_cards:
        return float(max(values.stand[NOTHING], values.hit[NOTHING]))
    best = np.max(list(first_moves(rules, shoe, up, values).values()), axis=0)
    if rules.insurance and up == ACE:
        best += np.maximum(insurance_gain(draws.chance_of(shoe, TEN, DEAL_SETS)), 0)
    return float(deal_chances(shoe) @ best)

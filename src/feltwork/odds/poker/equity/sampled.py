"""Lays a question out for the dealing kernel, in batches whose luck depends on the seed alone."""

from functools import partial

import numpy as np

from feltwork.odds.poker.equity.dealing import DEALER, RANGE_HAND, sample_wins
from feltwork.odds.poker.equity.plan import Plan, masks_of, numbered, tables_for
from feltwork.odds.poker.equity.question import Question
from feltwork.odds.poker.equity.tables import Array

_TRIES_IN_A_BATCH = 2**19
_USUAL_BATCHES = 8
_TRIAL_DEALS, _TRIAL_TRIES = 128, 2**12  # ranges that give fewer deals in so many tries are crowded
_SEARCH_TRIES = 2**17
_CROWDED_COST = 16  # of a try, against an ordinary one


def sampled_plan(question: Question, deals: int | None, seed: int) -> Plan:
    dealers, hands = _lay_out(question)
    sample = partial(_sample, question, dealers, hands)
    # A trial with its own fixed luck says how many tries a deal takes.
    per_batch = _TRIES_IN_A_BATCH
    if dealers["ranges"]:
        found = sample(0, 0, _TRIAL_TRIES, _TRIAL_TRIES)[1]
        per_batch = found * _TRIES_IN_A_BATCH // _TRIAL_TRIES
        if found < _TRIAL_DEALS:
            dealers["crowded"] = True
            found = sample(0, 0, _TRIAL_TRIES, _TRIAL_TRIES)[1] * _SEARCH_TRIES // _TRIAL_TRIES
            found = found or sample(0, 0, _SEARCH_TRIES, _SEARCH_TRIES)[1]
            if not found:
                raise question.impossible(_ranged(question))
            per_batch = max(1, found * _TRIES_IN_A_BATCH // _SEARCH_TRIES // _CROWDED_COST)
    total = deals or _USUAL_BATCHES * per_batch
    starts = range(0, total, per_batch)

    def batch(start: int) -> Array:
        return sample(seed, start + 1, min(per_batch, total - start), 2**62)[0]

    return Plan((partial(batch, start) for start in starts), len(starts), total)


def _ranged(question: Question) -> list[int]:
    """The players whose hands are drawn from a range, narrowest first."""
    known = set(question.known)
    players = [at for at, one in enumerate(question.ranges) if one and known.isdisjoint(next(iter(one)))]
    return sorted(players, key=question.sizes.__getitem__)


def _lay_out(question: Question) -> tuple[Array, Array]:
    dealers, size, known, ranged = np.zeros(1, DEALER), question.hand_size, question.known, _ranged(question)
    dealer, randoms = dealers[0], [at for at, one in enumerate(question.ranges) if not one]
    dealer["cards"][: len(known)] = numbered([known]).T
    unknown = ranged + randoms
    for player, one in enumerate(question.ranges):
        fixed = one and player not in ranged
        row = known.index(next(iter(one))[0]) if one and fixed else len(known) + size * unknown.index(player)
        dealer["hand_rows"][player] = row
    board_from = len(known) + size * len(unknown)
    dealer["rows"] = rows = board_from + 5 - len(question.board)
    dealer["board_rows"] = [*range(len(question.board)), *range(board_from, rows)]
    dealer["players"], dealer["hand_size"] = len(question.ranges), size
    dealer["ranges"], dealer["known_rows"] = len(ranged), len(known)

    ranges = [question.ranges[player] or {} for player in ranged]
    dealer["range_starts"][1 : len(ranges) + 1] = np.cumsum([len(one) for one in ranges])
    cards = numbered([hand for one in ranges for hand in one]).reshape(-1, size)
    hands = np.zeros(len(cards), RANGE_HAND)
    hands["cards"][:, :size], hands["mask"] = cards, masks_of(cards)
    hands["weight"] = [weight for one in ranges for weight in one.values()]
    return dealers, hands


def _sample(
    question: Question, dealers: Array, hands: Array, seed: int, stream: int, wanted: int, tries: int
) -> tuple[Array, int]:
    dealers, wins = dealers.copy(), np.zeros((2 ** len(question.ranges), 2))
    dealers["luck"] = np.random.SeedSequence(seed, spawn_key=(stream,)).generate_state(1, np.uint64)
    return wins, sample_wins(tables_for(question), dealers, hands, wanted, tries, wins)

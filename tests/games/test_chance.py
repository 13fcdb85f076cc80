import itertools
from collections import Counter

from feltwork.games import RandomChance
from feltwork.games.chance import _SystemRandom


def test_the_systems_shuffle_gives_every_order_equally_often():
    chance, shuffles = RandomChance(), 24_000
    counts = Counter(tuple(chance.shuffled("abcd")) for _ in range(shuffles))
    expected = shuffles / 24
    assert set(counts) == set(itertools.permutations("abcd"))
    # With 23 degrees of freedom, a fair shuffle passes 100 about once in 10^11 runs.
    assert sum((count - expected) ** 2 / expected for count in counts.values()) < 100


def test_keys_that_tie_are_drawn_again():
    draws = iter([bytes(16), b"\2" * 8 + b"\1" * 8])
    source, order = _SystemRandom(), ["a", "b"]
    source.randbytes = lambda size: next(draws)
    source.shuffle(order)
    assert order == ["b", "a"]

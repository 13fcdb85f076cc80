"""Hold'em's 169 starting hands, in the order in which they become worth a raise."""

from collections.abc import Sequence

from feltwork.cards import RANKS, Card

# With deep stacks. Each line brings in the hands for one seat nearer the button.
_ORDER = """
AA KK QQ AKs JJ AKo AQs TT AJs KQs 99 ATs AQo KJs 88 KTs QJs QTs JTs A9s A5s 77 AJo
KQo A8s A4s K9s T9s 66
A7s A3s ATo Q9s J9s 55 A6s KJo A2s K8s 98s
QJo T8s 44 K7s KTo 87s K6s 76s 65s
A9o QTo JTo Q8s J8s K5s 33 97s 22 54s K4s A8o Q7s 86s
A5o T7s Q6s K3s A7o K9o T9o J7s Q5s K2s 75s Q9o J9o A4o A6o 96s Q4s T6s 64s J6s Q3s 98o J5s K8o A3o T8o
Q2s 85s 53s J4s A2o Q8o J8o 87o K7o 74s J3s T5s 43s 95s J2s 97o K6o T4s 76o 63s 84s K5o T7o Q7o T3s
J7o 65o 86o T2s 52s K4o Q6o 94s 93s 73s 54o 42s 92s K3o Q5o 96o 75o 62s 83s K2o 32s 82s T6o J6o Q4o 72s
64o J5o 85o Q3o Q2o 53o J4o 95o T5o 74o J3o 43o T4o J2o 84o 63o T3o T2o 94o 52o 93o 73o 92o 42o
83o 62o 82o 32o 72o
"""
ORDER = tuple(_ORDER.split())


def class_of(cards: Sequence[Card]) -> str:
    """`AKs`, `AKo` or `AA`."""
    high, low = sorted(cards, key=lambda card: -RANKS.index(card[0]))
    return high[0] + low[0] + ("" if high[0] == low[0] else "s" if high[1] == low[1] else "o")

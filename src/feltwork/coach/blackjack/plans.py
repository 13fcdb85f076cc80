"""What a counter's plan comes to under a table's rules. Indices take seconds to find, so they are cached."""

from functools import lru_cache
from itertools import groupby

from msgspec.structs import replace

from feltwork import odds
from feltwork.chips import Chips
from feltwork.coach.blackjack import count_words
from feltwork.coach.blackjack.grading import chart_for
from feltwork.coach.blackjack.spots import Spot
from feltwork.errors import InputError, quoted
from feltwork.games.blackjack import PRESETS, Rules
from feltwork.games.blackjack.moves import INSURANCE
from feltwork.games.narration import listed
from feltwork.protocol.calls import Guide
from feltwork.strategy.blackjack.charts import Chart
from feltwork.strategy.blackjack.counting import Counting
from feltwork.strategy.blackjack.index_csv import read_indices
from feltwork.strategy.blackjack.indices import INSURE, Index, IndexTable, chart_at
from feltwork.strategy.blackjack.practice import Plan, signed
from feltwork.strategy.blackjack.ranks import rank_letter
from feltwork.strategy.blackjack.systems import SYSTEMS, deck_sum, system_called

_USUAL = PRESETS["casino"]


def system_named(text: str) -> str:
    """Its key in `SYSTEMS`, however it was spelled."""
    if (system := system_called(text)) is None:
        raise InputError(f"There is no system called {quoted(text)}. Choose {listed(list(SYSTEMS), 'or')}.")
    return next(name for name, one in SYSTEMS.items() if one == system)


def index_table(rules: Rules, system: str) -> IndexTable:
    """The bet limits change no index. The depth of the deal ranks them, and with none they would all tie."""
    depth = rules.penetration or _USUAL.penetration
    return _index_table(replace(rules, min_bet=_USUAL.min_bet, max_bet=None, penetration=depth), system)


@lru_cache(maxsize=64)
def _index_table(rules: Rules, system: str) -> IndexTable:
    return odds.indices(rules, SYSTEMS[system].tags)


@lru_cache(maxsize=128)
def indices_of(rules: Rules, plan: Plan) -> tuple[Index, ...]:
    if not plan.indices.isdecimal():
        return read_indices(plan.indices)
    return index_table(rules, plan.system).indices[: int(plan.indices)] if int(plan.indices) else ()


def planned_move(spot: Spot, indices: tuple[Index, ...], true_count: int) -> str:
    if spot.legal == INSURANCE:
        insures = any(one.move == INSURE and one.holds_at(true_count) for one in indices)
        return INSURE if insures else "decline"
    return _chart_at(spot.rules, indices, true_count).move(spot.hand, spot.dealer, spot.legal)


@lru_cache(maxsize=512)
def _chart_at(rules: Rules, indices: tuple[Index, ...], true_count: int) -> Chart:
    return chart_at(chart_for(rules), indices, true_count)


def planned_bet(rules: Rules, plan: Plan, true_count: int, most: Chips | None = None) -> Chips:
    """The ramp's bet, as near as the table's limits and the stack allow."""
    return max(rules.min_bet, min(filter(None, (plan.bet(true_count), rules.max_bet, most)), default=0))


def tags_text(system: str, decks: int | None = None) -> str:
    """`Count +1 for 2, 3; -1 for 10, A.` With `decks`, also where an unbalanced count starts."""
    tags = SYSTEMS[system].tags
    ranked = sorted((*range(2, 11), 1), key=lambda points: -tags[points - 1])
    groups = [
        f"{signed(tag)} for {', '.join(rank_letter(points).replace('T', '10') for points in ranks)}"
        for tag, ranks in groupby(ranked, key=lambda points: tags[points - 1])
    ]
    start = -(decks or 0) * deck_sum(tags)
    text = f"Count {'; '.join(groups)}. Pictures are 10s."
    return f"{text} Start the shoe at {signed(start)}." if start else text


def card(rules: Rules, plan: Plan) -> Guide:
    """The plan as a card to learn from."""
    ramp = {count: planned_bet(rules, plan, count) / plan.unit for count in plan.units}
    bets = [
        f"{counts}: bet {chips} ({units} {'unit' if units == '1' else 'units'})"
        for counts, units, chips in count_words.steps(ramp, None, plan.unit)
    ]
    plays = [
        f"{count_words.play_name(one)}: {count_words.advice(one).lower()}" for one in indices_of(rules, plan)
    ]
    counting = (tags_text(plan.system), count_words.true_count_note(rules, Counting(tags=plan.tags)))
    return (
        (SYSTEMS[plan.system].title, counting),
        ("Bets, by true count", tuple(bets)),
        ("Indices", tuple(plays) or ("None: the chart alone, and no insurance.",)),
    )

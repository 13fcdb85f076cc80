"""The questions that can be asked of the solver. Each loads it only when it is called.

`rules` is a `Rules` or a preset's name. `dealer` is the dealer's face-up cards, and `removed` every
other card that is known to be out of the shoe. Impossible cards raise `InputError`.
"""

from collections.abc import Callable, Collection, Mapping, Sequence

from feltwork.errors import InputError
from feltwork.games.blackjack import Rules
from feltwork.odds.blackjack.situation import (
    Situation,
    check_dealer,
    check_hand,
    first_offered,
    insurance_gain,
    may_surrender_first,
    offered,
    peeked_for,
    read_situation,
    too_few_cards,
)
from feltwork.strategy.blackjack.charts import Chart
from feltwork.strategy.blackjack.counting import HI_LO, Counting
from feltwork.strategy.blackjack.indices import IndexTable
from feltwork.strategy.blackjack.ranks import ACE, TEN, Cards


def move_values(
    rules: Rules | str,
    hand: Cards,
    dealer: Cards,
    removed: Cards = (),
    *,
    hands: int = 1,
    legal: Collection[str] | None = None,
) -> dict[str, float]:
    """Each legal move's expected win per unit of this hand's bet, given that a peek found no natural.

    `hands` is how many the seat has, so above 1 this one came from a split. `legal` leaves out the
    moves that a short stack cannot pay for. A hand that stands by itself has the one move `stand`.

    A hand that may still surrender early is valued before the peek, unless `legal` lists moves of play.
    With `legal` as `surrender` and `decline`, to decline is worth the best of the other moves.
    """
    situation = read_situation(rules, hand, dealer, removed)
    check_dealer(situation)
    check_hand(situation, hands)
    rules, own = situation.rules, situation.hand
    up, asked = situation.dealer[0], legal is not None and "decline" in legal
    early = hands == 1 and may_surrender_first(rules, own, up) and (legal is None or asked)
    verbs = [verb for verb in offered(rules, own, up, hands) if legal is None or verb in legal]
    if early:
        verbs = list(first_offered(rules, own, up))
    situation.check_enough_cards()
    if "split" in verbs:
        situation.check_enough_cards(min(rules.max_split_hands - hands + 1, 2 + situation.unseen[own[0] - 1]))

    from feltwork.odds.blackjack.exact import decisions

    values = decisions.move_values(situation, verbs, hands, peeked=not early)
    if early and asked:
        return {"surrender": values.pop("surrender"), "decline": max(values.values())}
    return values


def dealer_odds(
    rules: Rules | str, dealer: Cards, removed: Cards = (), *, hand: Cards = (), before_peek: bool = False
) -> dict[str, float]:
    """The chance of each way in which the dealer ends, if the player stands on `hand`.

    The keys are the totals, `"blackjack"` and `"bust"`. A `chase` dealer plays against `hand`.
    """
    situation = read_situation(rules, hand, dealer, removed)
    check_dealer(situation)
    situation.check_enough_cards(0)
    ruled_out = 0.0 if before_peek else situation.chance_ruled_out()

    from feltwork.odds.blackjack.exact import decisions

    endings = decisions.dealer_endings(situation)
    if ruled_out:
        endings["blackjack"] = 0.0
    return {ending: chance / (1 - ruled_out) for ending, chance in endings.items()}


def bust_chance(rules: Rules | str, hand: Cards, dealer: Cards, removed: Cards = ()) -> float:
    """The chance that one more card busts the hand, given that a peek found no natural."""
    situation = read_situation(rules, hand, dealer, removed)
    check_dealer(situation)
    unseen, size = situation.unseen, sum(situation.unseen)
    if size < 2:
        raise too_few_cards(size)
    no_natural = 1 - situation.chance_ruled_out()
    peeked = peeked_for(situation.rules, situation.dealer)
    chance = 0.0
    for points in range(22 - sum(situation.hand), TEN + 1):
        naturals_left = unseen[peeked - 1] - (points == peeked) if peeked else 0
        chance += unseen[points - 1] / size * (1 - naturals_left / (size - 1))
    return chance / no_natural


def insurance_value(rules: Rules | str, hand: Cards, removed: Cards = ()) -> float:
    """What insuring against the dealer's ace adds, per unit of the main bet. Declining adds 0."""
    unseen = read_situation(rules, hand, (ACE,), removed).unseen
    if not any(unseen):
        raise too_few_cards(0)
    return insurance_gain(unseen[TEN - 1] / sum(unseen))


def edge(rules: Rules | str, removed: Cards = ()) -> float:
    """The player's expected win per unit bet in the next round, with the best play by exact cards."""
    situation = _before_the_deal(rules, removed)

    from feltwork.odds.blackjack.exact.whole_game import game_value

    return game_value(situation.rules, situation.unseen)


def chart(rules: Rules | str, removed: Cards = ()) -> Chart:
    """The best play by totals. Callers share the answer, so they must not change it."""
    situation = _before_the_deal(rules, removed)

    from feltwork.odds.blackjack.exact.charting import make_chart

    return make_chart(situation.rules, situation.unseen)


def indices(
    rules: Rules | str,
    tags: Sequence[float] = HI_LO,
    *,
    ramp: Mapping[int, float] | None = None,
    progress: Callable[[float], object] = lambda share: None,
) -> IndexTable:
    """The true counts at which the best move changes. It takes a second or two.

    `ramp` changes only what each is worth. `progress` is told what share of the work is done.
    """
    rules, counting = read_situation(rules).rules, Counting(tags=tags, ramp=ramp or {})
    counting.check_against(rules)
    if len(set(tags)) == 1:
        raise InputError("Every card has the same tag, so the true count never moves. Give other tags.")

    from feltwork.odds.blackjack.exact.indexing import index_table

    return index_table(rules, counting, progress)


def _before_the_deal(rules: Rules | str, removed: Cards) -> Situation:
    situation = read_situation(rules, removed=removed)
    situation.check_enough_cards()
    situation.check_enough_cards(min(situation.rules.max_split_hands, max(situation.unseen)))
    return situation

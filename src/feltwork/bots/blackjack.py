"""The computer's blackjack player: modest bets, no insurance, and the table's own chart."""

from feltwork.coach.blackjack.at_table import chart_if_ready
from feltwork.coach.blackjack.spots import Spot, spot_in
from feltwork.games import Chance
from feltwork.games.blackjack.hands import POINTS, count
from feltwork.protocol import View

_USUAL_BET = 10


def choose(view: View, level: str, chance: Chance) -> str:
    chart = chart_if_ready(view)  # asked for at the bet already, so that it is there in time
    if view.phase == "bet":
        bet = view.option("bet")
        if bet is None or bet.min is None or bet.max is None:
            return "skip"
        return f"bet {max(bet.min, min(bet.max, _USUAL_BET))}"
    spot = spot_in(view)
    if chart:
        return chart.move(spot.hand, spot.dealer, spot.legal)
    return next(verb for verb in ("decline", *_simple_wishes(spot), "stand") if verb in spot.legal)


def _simple_wishes(spot: Spot) -> list[str]:
    """The main nodes of basic strategy, for the moments before the chart is ready."""
    (total, soft), up = count(spot.hand), count(spot.dealer)[0]
    wishes = ["split"] if spot.hand and POINTS[spot.hand[0]] in (1, 8) else []
    if not soft and total in (10, 11) and up < total:
        wishes.append("double")
    stands_on = 18 if soft else 17 if up >= 7 else 12 if up >= 4 else 13
    return [*wishes, "hit"] if total < stands_on else wishes

"""The coach's words for hands, moves, chances and amounts."""

from collections.abc import Collection

from feltwork.cards import Card
from feltwork.chips import CHIP
from feltwork.coach.blackjack.grading import Grade
from feltwork.coach.blackjack.spots import NO_RULES_OF_PLAY, Spot
from feltwork.games.blackjack import BLACKJACK, Rules
from feltwork.games.blackjack.fields import FIELDS
from feltwork.games.blackjack.moves import EARLY_SURRENDER, INSURANCE
from feltwork.games.blackjack.settings import nearest_preset
from feltwork.games.narration import listed
from feltwork.strategy.blackjack.charts import plays_as_a_pair
from feltwork.strategy.blackjack.ranks import ACE, read_points, total_of

_DOING = {
    "hit": "hitting",
    "stand": "standing",
    "double": "doubling",
    "split": "splitting",
    "surrender": "surrendering",
    "insure": "insuring",
    "decline": "declining insurance",
}
_TITLES = {one.name: one.title for one in BLACKJACK.info.presets}
WITHOUT_CHIPS = "A win counts +1 and a loss -1."
_GROUNDS = {"hand": "these exact cards", "seen": "the cards seen since the shuffle"}


def move_name(verb: str, spot: Spot) -> str:
    if verb == "decline":
        return "Play on" if spot.legal == EARLY_SURRENDER else "No insurance"
    return verb.capitalize()


def doing(verb: str, spot: Spot) -> str:
    return "playing on" if verb == "decline" and spot.legal == EARLY_SURRENDER else _DOING[verb]


def unit_of(rules: Rules) -> str:
    return "chips" if rules.betting else "wins"


def preset_title(rules: Rules) -> str:
    """Of the preset that plays like these rules, if there is one."""
    name, changes = nearest_preset(rules, NO_RULES_OF_PLAY)
    return "" if changes else _TITLES[name]


def rules_name(rules: Rules) -> str:
    """To follow "under": the nearest preset, and the rules that differ from it."""
    name, changes = nearest_preset(rules, NO_RULES_OF_PLAY)
    fields = [field.as_field(changes[rule]) for rule, field in FIELDS.items() if rule in changes]
    changed = f", with {listed([f'“{one.label}: {one.choice}”' for one in fields])}" if fields else ""
    return f"the rules “{_TITLES[name]}”{changed}"


def total_name(total: int | str, soft: bool) -> str:
    return f"{'soft' if soft else 'hard'} {total}"


def pair_name(points: int) -> str:
    return f"a pair of {'ace' if points == ACE else points}s"


def up_card_name(points: int) -> str:
    return {ACE: "an ace", 8: "an 8"}.get(points, f"a {points}")


def _dealer_name(cards: tuple[Card, ...]) -> str:
    points = read_points(cards)
    return up_card_name(points[0]) if len(points) == 1 else f"the dealer's {total_name(*total_of(points))}"


def spot_name(spot: Spot) -> str:
    """`hard 16 against a 10`"""
    points = read_points(spot.hand)
    hand = pair_name(points[0]) if plays_as_a_pair(points, spot.legal) else total_name(*total_of(points))
    if spot.rules.charlie and len(points) > 2:
        hand += f" in {len(points)} cards"
    return f"{hand if points else 'no cards'} against {_dealer_name(spot.dealer)}"


def percent(chance: float) -> str:
    """What can happen never reads as 0%, nor what can fail as 100%."""
    return "under 1%" if 0 < chance < 0.01 else "over 99%" if 0.99 < chance < 1 - 1e-9 else f"{chance:.0%}"


def amount(hundredths: float, rules: Rules) -> str:
    size = abs(hundredths) / CHIP
    return f"{size:,.2f} {unit_of(rules)}" if size >= 0.005 else f"under 0.01 {unit_of(rules)}"


def decimals_for(hundredths: Collection[float]) -> int:
    """Enough to tell the values apart, within reason."""
    for decimals in (2, 3):
        if len({round(value / CHIP, decimals) for value in hundredths}) == len(set(hundredths)):
            return decimals
    return 4


def grade_text(spot: Spot, grade: Grade) -> str:
    """For a move that was not the chart's."""
    where = "" if spot.legal == INSURANCE else f" with {spot_name(spot)}"
    move = f"{doing(grade.played, spot).capitalize()}{where}"
    says = f"The chart says {move_name(grade.by_chart, spot).lower()}"
    if grade.thanks_to is None:
        return f"{move} costs {amount(grade.gain, spot.rules)} on average. {says}."
    merit = f"gains {amount(grade.gain, spot.rules)}" if grade.gain else "is just as good"
    return f"{move} is no mistake. {says}, but with {_GROUNDS[grade.thanks_to]} your move {merit}."


def exception_text(spot: Spot, best: str, by_chart: str, counted: bool) -> str:
    """For when the best move is not the chart's."""
    return (
        f"The chart says {move_name(by_chart, spot).lower()}, "
        f"but with {_GROUNDS['seen' if counted else 'hand']} "
        f"{doing(best, spot)} is better. Neither counts as a mistake."
    )

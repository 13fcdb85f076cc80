"""The rules that a draw table may change, to and from the words that people write."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from feltwork.cards import DECK
from feltwork.chips import CHIP, Chips, format_chips, to_amount
from feltwork.errors import RulesError
from feltwork.games import settings
from feltwork.games.narration import counted
from feltwork.protocol import RuleValue

HAND_SIZE = 5
MIN_SEATS, MAX_SEATS = 2, 6
PRESET = "standard"


class Rules(Struct, frozen=True, kw_only=True, cache_hash=True):
    """The defaults are the `standard` preset. Build others with `read_rules`, which checks them."""

    ante: Chips = 5 * CHIP
    min_bet: Chips = 10 * CHIP
    max_discards: int = 3

    @property
    def max_seats(self) -> int:
        return min(MAX_SEATS, len(DECK) // (HAND_SIZE + self.max_discards))


_STANDARD = Rules()
_READERS: dict[str, settings.Reader] = {
    "preset": settings.one_of(PRESET),
    "ante": settings.amount(0, whole=True),
    "min_bet": settings.amount(CHIP, whole=True),
    "max_discards": settings.whole_number(0, HAND_SIZE),
}


def read_rules(given: Mapping[str, RuleValue], seats: int = MIN_SEATS) -> Rules:
    """Changes to the standard rules, such as `{"ante": 1}`. Raises `RulesError`."""
    values = settings.read_settings(given, _READERS)
    values.pop("preset", None)
    rules = Rules(**values)
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise RulesError(
            f"Five-card draw cannot be dealt to {counted(seats, 'seat')}. Use {MIN_SEATS} to {MAX_SEATS}."
        )
    most = len(DECK) // (HAND_SIZE + rules.max_discards)
    if seats > most:
        raise RulesError(
            f"One deck cannot serve {seats} seats that may each draw {rules.max_discards} cards. "
            f"Use {most} seats at most, or set max_discards={len(DECK) // seats - HAND_SIZE}."
        )
    return rules


def spell_rules(rules: Rules) -> dict[str, RuleValue]:
    """Every rule by the name that people write, and `preset` too if the rules are exactly that."""
    spelled = {
        "ante": to_amount(rules.ante),
        "min_bet": to_amount(rules.min_bet),
        "max_discards": rules.max_discards,
    }
    return {"preset": PRESET, **spelled} if rules == _STANDARD else spelled


@lru_cache(maxsize=256)
def house_rules(rules: Rules) -> tuple[str, ...]:
    cards = counted(rules.max_discards, "card")
    return (
        "One deck, shuffled every hand. The highest hand wins, and suits never break a tie.",
        f"Everyone antes {format_chips(rules.ante)}." if rules.ante else "There is no ante.",
        f"Bet from {format_chips(rules.min_bet)} to all that you have.",
        "A raise adds at least as much as the last bet or raise.",
        f"You may change up to {cards} in the draw." if rules.max_discards else "No cards may be changed.",
        "From each opponent you can win at most what you put in yourself.",
    )


@lru_cache(maxsize=256)
def felt(rules: Rules) -> tuple[str, ...]:
    ante = f"Ante {format_chips(rules.ante)}" if rules.ante else "No ante"
    return ("Five-card draw", f"{ante} · No limit")

"""A seat's legal moves as options that a face can draw."""

from functools import lru_cache

from feltwork.chips import CHIP, CHIP_VALUES, Chips, format_chips, to_amount
from feltwork.games.blackjack.hands import insurance_price
from feltwork.games.blackjack.moves import largest_bet, legal_verbs
from feltwork.games.blackjack.rules import Rules
from feltwork.games.blackjack.state import Round
from feltwork.protocol import Option, Size

_PLAIN = {
    option.verb: option
    for option in (
        Option("skip", "Skip this round", "k", role="aside"),
        Option("decline", "No insurance", "n", primary=True),
        # To light up one of these two alone would be advice.
        Option("hit", "Hit", "h", primary=True),
        Option("stand", "Stand", "s", primary=True),
        Option("double", "Double", "d", role="extra"),
        Option("split", "Split", "p", role="extra"),
        Option("surrender", "Surrender", "r", role="extra"),
    )
}
KEYS = (("b", "Bet"), ("i", "Insure"), *((option.key, option.text) for option in _PLAIN.values()))
_EARLY_SURRENDER = (Option("surrender", "Surrender", "r"), Option("decline", "Play on", "n", primary=True))


def keys(rules: Rules) -> tuple[tuple[str, str], ...]:
    allowed = {
        "b": rules.betting,
        "i": rules.insurance,
        "n": rules.insurance,
        "d": rules.double_on != "none",
        "p": rules.max_split_hands > 1,
        "r": rules.late_surrender or rules.early_surrender != "none",
    }
    return tuple((key, name) for key, name in KEYS if allowed.get(key, True))


def options(round: Round, seat: int) -> tuple[Option, ...]:
    if round.phase == "surrender" and seat in round.to_act:
        return _EARLY_SURRENDER
    return tuple([_PLAIN.get(verb) or _priced(round, seat, verb) for verb in legal_verbs(round, seat)])


def _priced(round: Round, seat: int, verb: str) -> Option:
    if verb == "bet":
        return bet_option(round.rules, round.stacks[seat], round.spots_of(seat))
    price = insurance_price(round.hands[seat])
    return Option("insure", f"Insure for {format_chips(price)}", "i")


@lru_cache(maxsize=4096)
def bet_option(rules: Rules, stack: Chips, spots: int = 1) -> Option:
    """Its `sizes` are the chips that can be tapped to build a bet."""
    most = largest_bet(rules, stack, spots)
    sizes = tuple(Size(str(value), to_amount(value * CHIP)) for value in CHIP_VALUES if value * CHIP <= most)
    return Option(
        "bet",
        "Bet",
        "b",
        min=to_amount(rules.min_bet),
        max=to_amount(most),
        sizes=sizes,
        role="stake",
        primary=True,
        before_amount="Bet",
    )

"""A seat's legal moves as options that a face can draw, with the bet sizes that players think in."""

from decimal import Decimal
from functools import lru_cache

from feltwork.chips import Chips, format_chips, to_amount
from feltwork.games.poker.betting import limits
from feltwork.games.poker.moves import KEYS, unshown_cards
from feltwork.games.poker.rules import Rules
from feltwork.games.poker.state import NOT_ACTED, Limits, Round
from feltwork.protocol import Option, Size

NAMES = {verb: verb.capitalize() for verb in KEYS} | {
    "allin": "All-in",
    "bringin": "Bring in",
    "rabbit": "See the rest",
    "pat": "Stand pat",
    "show": "Show cards",
    "twice": "Run it twice",
    "once": "Run it once",
}
_CHECK_AHEAD = (
    Option("ahead check/fold", "Check or fold", "f", role="give_up"),
    Option("ahead check", "Check", "k"),
)
_ALL_IN = "Go all-in, with every chip that you have?"
_FREE_FOLD = "You can check for free. Fold anyway?"
_MULTIPLES = ("2.5", "3", "4")
_SHARES = {"⅓ pot": (1, 3), "½ pot": (1, 2), "¾ pot": (3, 4), "Pot": (1, 1)}
_SHARES_WITHOUT_BLINDS = {"Half pot": (1, 2), "Pot": (1, 1)}


def options(round: Round, seat: int) -> tuple[Option, ...]:
    if seat != round.actor:
        return tuple([_afterwards(round, seat, verb) for verb in limits(round, seat).verbs])
    legal, rules = round.legal, round.rules
    if legal.least == legal.most:  # there are no sizes to work out
        return _options(legal, rules, 0, None)
    by_the_pot = round.street or not rules.big_blind
    return _options(legal, rules, round.betting.high, round.pot if by_the_pot else None)


def _afterwards(round: Round, seat: int, verb: str) -> Option:
    if verb == "show":
        return Option(verb, NAMES[verb], KEYS[verb], before_amount="Show", cards=unshown_cards(round, seat))
    return Option(verb, NAMES[verb], KEYS[verb])


def ahead(round: Round, seat: int) -> tuple[Option, ...]:
    """What a seat may choose now, to be played when its turn comes. `/` parts a move from its fallback."""
    player = round.players.get(seat)
    if player is None or player.folded or not player.behind or round.actor in (None, seat):
        return ()
    if round.phase in ("draw", "runs") or (round.rules.bring_in and round.bringing_in):
        return ()
    owed = round.owed(seat) if round.betting.high else 0
    if not owed:
        return _CHECK_AHEAD if player.acted_at == NOT_ACTED else ()
    cost, confirm = to_amount(owed), _ALL_IN if owed == player.behind else ""
    call = Option(f"ahead call {cost}", f"Call {format_chips(owed)}", "c", cost, confirm=confirm)
    return (Option("ahead fold", "Fold", "f", role="give_up"), call)


@lru_cache(maxsize=4096)
def _options(legal: Limits, rules: Rules, high: Chips, pot: Chips | None) -> tuple[Option, ...]:
    return tuple([_option(verb, legal, rules, high, pot) for verb in legal.verbs])


def _option(verb: str, legal: Limits, rules: Rules, high: Chips, pot: Chips | None) -> Option:
    text, key = NAMES[verb], KEYS[verb]
    # Whether a call, or the only wager on offer, takes every chip.
    all_in = _ALL_IN if "allin" in legal.verbs and legal.least == legal.most else ""
    match verb:
        case "call" | "bringin":
            text, confirm = f"{text} {format_chips(legal.call)}", "" if legal.most else all_in
            return Option(verb, text, key, to_amount(legal.call), confirm=confirm, primary=True)
        case "bet" | "raise":
            least, most, sizes = (
                to_amount(legal.least),
                to_amount(legal.most),
                _sizes(legal, rules, high, pot),
            )
            text = "Complete" if legal.completes else text
            words = text if text == "Bet" else f"{text} to"
            return Option(verb, text, key, None, least, most, sizes, all_in, "wager", False, words)
        case "allin":
            return Option(verb, text, key, confirm=_ALL_IN, role="all_in")
        case "fold":
            return Option(verb, text, key, confirm="" if legal.call else _FREE_FOLD, role="give_up")
        case "discard":
            return Option(verb, text, key, max=Decimal(rules.max_discards), role="cards", primary=True)
        case _:
            return Option(verb, text, key, role="keep" if verb == "pat" else "", primary=True)


def _sizes(legal: Limits, rules: Rules, high: Chips, pot: Chips | None) -> tuple[Size, ...]:
    """Five at most, so that they fit one row on a phone. Without a pot, they are multiples of the bet."""
    if rules.limit == "fixed":
        return ()
    if legal.least == legal.most:
        return (Size("All-in" if "allin" in legal.verbs else "Pot", to_amount(legal.most)),)
    chip = rules.unit
    # Of two sizes that come to the same total, the later keeps its name.
    if pot is None:
        unit = " BB" if high == rules.big_blind else "×"
        names = {int(Decimal(times) * high) // chip * chip: times + unit for times in _MULTIPLES}
        names[legal.least] = "Min"
    else:
        shares, called = _SHARES if rules.big_blind else _SHARES_WITHOUT_BLINDS, pot + legal.call
        names = {high + called * parts // (of * chip) * chip: name for name, (parts, of) in shares.items()}
        if not rules.big_blind or legal.least >= min(names):
            names[legal.least] = "Min"
    names[legal.most] = "All-in" if "allin" in legal.verbs else "Pot"
    totals = [total for total in sorted(names) if legal.least <= total <= legal.most]
    return tuple([Size(names[total], to_amount(total)) for total in totals])

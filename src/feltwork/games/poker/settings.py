"""A poker game's rules to and from the names and values that people write."""

from collections.abc import Mapping
from functools import cache, lru_cache

from msgspec.structs import asdict, replace

from feltwork.chips import to_amount
from feltwork.errors import RulesError
from feltwork.games import settings
from feltwork.games.narration import counted
from feltwork.games.poker.rules import AMOUNTS, Rules
from feltwork.games.poker.variant import MIN_SEATS, Variant
from feltwork.protocol import RuleInfo, RuleValue

PRESET = "standard"
LIMITS = {"no": "No limit", "pot": "Pot limit", "fixed": "Fixed limit"}
_LABELS = {
    "small_blind": "Small blind",
    "big_blind": "Big blind",
    "ante": "Ante",
    "big_blind_ante": "Big-blind ante",
    "bring_in": "Bring-in",
    "min_bet": "Smallest bet, if no blinds",
    "limit": "Limit",
    "max_discards": "Cards to draw",
    "straddle": "Straddle",
    "may_straddle": "May choose to straddle",
    "run_twice": "May run it twice",
    "rabbit": "May see the rest",
    "seven_deuce": "Seven-deuce bounty",
}
_NEED_BLINDS = ("small_blind", "big_blind", "big_blind_ante", "straddle", "may_straddle")
# These describe one hand, so no form offers them, and they are spelled only when they are set.
_OF_A_HAND = ("bomb_pot", "boards", "hundredths")


@cache
def _names(variant: Variant) -> tuple[str, ...]:
    """Of the rules that the game has a use for."""
    has_board = bool(variant.board_size) and not variant.has_draw
    used = dict.fromkeys(_NEED_BLINDS, not variant.is_stud)
    used |= dict.fromkeys(("run_twice", "rabbit", "bomb_pot", "boards"), has_board)
    used |= {"bring_in": variant.is_stud, "max_discards": variant.has_draw}
    used["seven_deuce"] = has_board and variant.hand_size == 2 and "2s" in variant.deck
    return tuple(name for name in (*_LABELS, *_OF_A_HAND) if used.get(name, True))


def has_rule(variant: Variant, name: str) -> bool:
    return name in _names(variant)


@cache
def fields(variant: Variant) -> tuple[RuleInfo, ...]:
    return tuple(_field(variant, name) for name in _names(variant) if name in _LABELS)


def _field(variant: Variant, name: str) -> RuleInfo:
    label = "Small bet" if name == "min_bet" and variant.is_stud else _LABELS[name]
    if name == "limit":
        return RuleInfo(name, label, tuple(LIMITS.items()))
    if name == "max_discards":
        most = ((cards, f"Up to {cards}") for cards in range(1, variant.cards + 1))
        return RuleInfo(name, label, ((0, "None"), *most))
    return RuleInfo(name, label) if name in AMOUNTS else RuleInfo(name, label, settings.YES_NO)


@cache
def _readers(variant: Variant) -> dict[str, settings.Reader]:
    readers = dict.fromkeys(AMOUNTS, settings.amount(0)) | {
        "min_bet": settings.amount(1),
        "limit": settings.one_of(*LIMITS),
        "max_discards": settings.whole_number(0, variant.cards),
        "boards": settings.whole_number(1, 2),
    }
    own = {name: readers.get(name, settings.flag) for name in _names(variant)}
    return {"preset": settings.one_of(PRESET), **own}


def read_rules(variant: Variant, given: Mapping[str, RuleValue], seats: int) -> Rules:
    return _read(variant, tuple([(name, str(value)) for name, value in given.items()]), seats)


@lru_cache(maxsize=256)  # every replay of a stored hand reads them
def _read(variant: Variant, given: tuple[tuple[str, str], ...], seats: int) -> Rules:
    form = {field.name: field for field in fields(variant)}
    values = settings.read_settings(dict(given), _readers(variant), form)
    values.pop("preset", None)
    rules = replace(variant.rules, **values)
    if variant.is_stud:
        _check_bring_in(rules, form)
    else:
        _check_blinds(rules, form)
    _check_seats(variant, rules, seats, form)
    return rules


def _check_bring_in(rules: Rules, form: Mapping[str, RuleInfo]) -> None:
    if rules.bring_in >= rules.min_bet:
        raise RulesError.naming(
            "The bring-in must be less than the small bet. Lower {}, or raise {}.",
            form["bring_in"].as_field(),
            form["min_bet"].as_field(),
        )


def _check_blinds(rules: Rules, form: Mapping[str, RuleInfo]) -> None:
    small_blind, big_blind = form["small_blind"].as_field(), form["big_blind"].as_field()
    if rules.small_blind > rules.big_blind:
        raise RulesError.naming(
            "The small blind is above the big one. Lower {}, or raise {}.", small_blind, big_blind
        )
    if (rules.straddle or rules.may_straddle) and not rules.big_blind:
        raise RulesError.naming(
            "A straddle is twice the big blind, and there is none. Set {}, or {}.",
            big_blind,
            form["straddle" if rules.straddle else "may_straddle"].as_field(False),
        )
    if rules.big_blind_ante and not rules.big_blind:
        raise RulesError.naming(
            "A big-blind ante needs a big blind. Set {}, or {}.",
            big_blind,
            form["big_blind_ante"].as_field(0),
        )


def _check_seats(variant: Variant, rules: Rules, seats: int, form: Mapping[str, RuleInfo]) -> None:
    if not MIN_SEATS <= seats <= variant.max_seats:
        raise RulesError(
            f"{variant.title} cannot be dealt to {counted(seats, 'seat')}. "
            f"Use {MIN_SEATS} to {variant.max_seats}."
        )
    if seats <= (most := variant.most_seats(rules)):
        return
    if not variant.has_draw:
        boards = counted(rules.boards, "board")
        raise RulesError(f"One deck cannot serve {seats} seats and {boards}. Use {most} seats at most.")
    fewer = ((len(variant.deck) - variant.board_size) // seats - variant.cards) // variant.draws
    raise RulesError.naming(
        f"One deck cannot serve {seats} seats that may each draw {rules.max_discards} cards. "
        f"Use {most} seats at most, or set {{}}.",
        form["max_discards"].as_field(fewer),
    )


def spell_rules(variant: Variant, rules: Rules) -> dict[str, RuleValue]:
    """Every rule of the game, and `preset` too if they are exactly that."""
    return _spelled(variant, rules).copy()


@lru_cache(maxsize=256)  # every move stores them
def _spelled(variant: Variant, rules: Rules) -> dict[str, RuleValue]:
    known = _readers(variant)
    values = {
        name: to_amount(value) if name in AMOUNTS else value
        for name, value in asdict(rules).items()
        if name in known and not (name in _OF_A_HAND and value == getattr(variant.rules, name))
    }
    return {"preset": PRESET, **values} if rules == variant.rules else values

"""Blackjack rules to and from the names and values that people write."""

import re
from collections.abc import Collection, Mapping
from decimal import Decimal
from functools import lru_cache
from types import MappingProxyType

from msgspec.structs import asdict, replace

from feltwork.chips import CHIP, Chips, to_amount
from feltwork.errors import RulesError
from feltwork.games import settings
from feltwork.games.blackjack.fields import FIELDS
from feltwork.games.blackjack.rules import MAX_SEATS, PRESETS, Rules
from feltwork.games.narration import listed
from feltwork.protocol import RuleValue


def _penetration(text: str) -> float:
    if not re.fullmatch(r"[0-9]?\.[0-9]{1,17}|0", text) or float(text) > 0.9:
        raise ValueError("a share of the shoe from 0 to 0.9, such as 0.75")
    return round(float(text), 4)  # finer than one card in eight decks


def _payout(text: str) -> Chips:
    match = re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]{1,6})?)(?: *(?::|/|to) *([1-9][0-9]{0,2}))?", text)
    payout = Decimal(match[1]) * CHIP / Decimal(match[2] or 1) if match else Decimal(0)
    if payout % 1 or not CHIP <= payout <= 2 * CHIP:
        raise ValueError("a payout from 1 to 2 with at most two decimals, such as 1.5, 3:2 or 6:5")
    return int(payout)


# What turns each move beyond hit and stand off.
_MOVES_OFF: dict[str, RuleValue] = {
    "double_on": "none",
    "max_split_hands": 1,
    "late_surrender": False,
    "early_surrender": "none",
    "insurance": False,
}
_PRESET_NAMES = {rules: name for name, rules in PRESETS.items()}
_READERS: dict[str, settings.Reader] = {
    "preset": settings.one_of(*PRESETS),
    **{name: settings.choice_in(field) for name, field in FIELDS.items()},
    # These take values that the form does not list, or tell of their range.
    "decks": settings.whole_number(1, 8),
    "penetration": _penetration,
    "min_bet": settings.amount(1),
    "max_bet": settings.optional(settings.amount(1)),
    "blackjack_pays": _payout,
    "max_split_hands": settings.whole_number(1, 4),
}


def read_rules(given: Mapping[str, RuleValue] | str = "casino", seats: int = 1) -> Rules:
    """A preset by name, or `{"preset": "casino", "decks": 2}`. Raises `RulesError`."""
    values = settings.read_settings({"preset": given} if isinstance(given, str) else given, _READERS, FIELDS)
    preset = PRESETS[values.pop("preset", "casino")]
    if "blackjack_pays" in values:
        values["natural_payout"] = values.pop("blackjack_pays")
    rules = replace(preset, **values)
    _check_extra_moves(rules)
    _check_deal(rules, seats)
    return rules


def _check_extra_moves(rules: Rules) -> None:
    all_moves = "Doubling, splitting, surrender and insurance"
    conflicts = (
        (not rules.betting, f"{all_moves} need betting", _MOVES_OFF),
        (rules.player_cards == 0, f"{all_moves} need two cards dealt to the player", _MOVES_OFF),
        (rules.hole_card == "early", f"{all_moves} cannot go with an early hole card", _MOVES_OFF),
        (rules.dealer == "chase", f"{all_moves} cannot go with the chase dealer", _MOVES_OFF),
        (rules.hole_card == "none", "Surrender needs a hole card", ["late_surrender"]),
        (
            not rules.naturals,
            "Surrender and insurance need naturals",
            ["late_surrender", "early_surrender", "insurance"],
        ),
    )
    for applies, cause, candidates in conflicts:
        in_use = [name for name in candidates if applies and getattr(rules, name) != _MOVES_OFF[name]]
        if cures := [FIELDS[name].as_field(_MOVES_OFF[name]) for name in in_use]:
            raise RulesError.naming(f"{cause}. Set {listed(['{}'] * len(cures))} as well.", *cures)


def _check_deal(rules: Rules, seats: int) -> None:
    if not 1 <= seats <= MAX_SEATS:
        raise RulesError(f"Blackjack cannot be dealt to {seats} seats. Use 1 to {MAX_SEATS}.")
    if rules.player_cards == 0 and rules.hole_card != "none":
        raise RulesError.naming(
            "When the player hits for every card there is no hole card. Set {} as well.",
            FIELDS["hole_card"].as_field("none"),
        )
    if seats > 1 and rules.dealer == "chase":
        raise RulesError.naming(
            "The chase dealer plays against one seat only. Use one seat, or set {}.",
            FIELDS["dealer"].as_field("house"),
        )
    if seats > 1 and rules.hole_card == "early":
        raise RulesError.naming(
            "An early hole card is for one seat only. Use one seat, or set {}.",
            FIELDS["hole_card"].as_field("peek"),
        )
    if rules.max_bet is not None and rules.max_bet < rules.min_bet:
        raise RulesError.naming(
            "The largest bet is below the smallest. Raise {}, or lower {}.",
            FIELDS["max_bet"].as_field(),
            FIELDS["min_bet"].as_field(),
        )


def spell_rules(rules: Rules) -> dict[str, RuleValue]:
    """Every rule by the name that people write, and `preset` too if the rules are exactly one."""
    return _spelled(rules).copy()


def nearest_preset(rules: Rules, apart: Collection[str] = ()) -> tuple[str, dict[str, RuleValue]]:
    """Its name, and the rules that differ from it, leaving out those that are kept `apart`."""
    own = {name: value for name, value in _spelled(rules).items() if name not in ("preset", *apart)}
    changes = {
        name: {rule: value for rule, value in own.items() if value != _spelled(preset)[rule]}
        for name, preset in PRESETS.items()
    }
    return min(changes.items(), key=lambda named: len(named[1]))


@lru_cache(maxsize=256)
def _spelled(rules: Rules) -> MappingProxyType[str, RuleValue]:
    spelled: dict[str, RuleValue] = {"preset": _PRESET_NAMES[rules]} if rules in _PRESET_NAMES else {}
    for name, value in asdict(rules).items():
        if name == "natural_payout":
            spelled["blackjack_pays"] = to_amount(value).normalize()
        elif name in ("min_bet", "max_bet") and value is not None:
            spelled[name] = to_amount(value)
        else:
            spelled[name] = Decimal(str(value)) if name == "penetration" else value
    return MappingProxyType(spelled)

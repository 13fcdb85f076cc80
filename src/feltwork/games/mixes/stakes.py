"""The rules with which a game comes on, given those of the games that the table has had.

Fixed-limit games share one smallest bet, and big-bet games another. Among them, games that start the pot in
the same way share their blinds, antes and bring-in. The house's options hold for every game that has them.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec.structs import replace

from feltwork.chips import CHIP, Chips, to_amount
from feltwork.games.mixes.entries import game_of, usual_rules
from feltwork.games.poker import Poker, Rules
from feltwork.protocol import RuleValue
from feltwork.protocol.night import Level

# Fixed-limit pots grow slowly, so mixed games play them for a small bet of two big blinds.
FIXED_LIMIT_SCALE = 2
_STAKES = ("small_blind", "big_blind", "ante", "big_blind_ante", "bring_in", "min_bet")
_OPTIONS = ("run_twice", "seven_deuce", "rabbit")
_OPTIONS_WITH_BLINDS = ("straddle", "may_straddle")


class GameRules(NamedTuple):
    entry: str
    rules: Rules


class Kind(NamedTuple):
    """Games of one kind are played for the same stakes."""

    fixed: bool
    opening: Literal["blinds", "antes", "bring_in"]


def kind_of(game: Poker, rules: Rules) -> Kind:
    fixed = rules.limit == "fixed"
    if game.variant.is_stud:
        return Kind(fixed, "bring_in")
    return Kind(fixed, "blinds" if rules.big_blind else "antes")


@lru_cache(maxsize=4096)  # a host's view tries every game
def rules_for(entry: str, known: tuple[GameRules, ...]) -> Rules:
    """`known` has one at least, and the newest first."""
    game, own = game_of(entry), dict(reversed(known)).get(entry) or usual_rules(entry)
    kind = kind_of(game, own)
    rules = _changed(game, own, _options(kind, known) | _amounts(_stakes(kind, known)))
    # Stacks keep their hundredths in a game whose own stakes have none.
    is_coarser = any(one.rules.unit < rules.unit for one in known)
    return replace(rules, hundredths=True) if is_coarser else rules


@lru_cache(maxsize=4096)
def at_level(entry: str, rules: Rules, level: Level, beside_big_bet: bool) -> Rules:
    """A game's rules in a tournament. The level's blinds are the big-bet games', if there are any."""
    game = game_of(entry)
    return _changed(game, rules, _level_stakes(kind_of(game, rules), level, beside_big_bet))


def _level_stakes(kind: Kind, level: Level, beside_big_bet: bool) -> dict[str, RuleValue]:
    bet = (level.big_blind or 2 * level.ante) * CHIP
    if kind.fixed and beside_big_bet:
        kind = kind._replace(opening="blinds") if kind.opening == "antes" else kind
        return _amounts(_usual_stakes(kind, FIXED_LIMIT_SCALE * bet, CHIP))
    if kind.opening == "bring_in":
        return _amounts(_usual_stakes(kind, bet, CHIP))
    stakes = {name: getattr(level, name) for name in _STAKES if hasattr(level, name)}
    return stakes if level.big_blind else stakes | {"min_bet": to_amount(bet)}


def has_same_stakes(one: Mapping[str, RuleValue], other: Mapping[str, RuleValue]) -> bool:
    return all(one.get(name) == other.get(name) for name in _STAKES)


def _changed(game: Poker, rules: Rules, changes: Mapping[str, RuleValue]) -> Rules:
    """With those of the changes for which the game has a rule."""
    spelled = game.spell_rules(rules)
    return game.read_rules(spelled | {name: value for name, value in changes.items() if name in spelled})


def _options(kind: Kind, known: Sequence[GameRules]) -> dict[str, RuleValue]:
    options: dict[str, RuleValue] = {}
    for entry, rules in reversed(known):
        names = _OPTIONS + _OPTIONS_WITH_BLINDS * bool(rules.big_blind and kind.opening == "blinds")
        options |= {name: value for name, value in game_of(entry).spell_rules(rules).items() if name in names}
    return options


def _stakes(kind: Kind, known: Sequence[GameRules]) -> dict[str, Chips]:
    newest = known[0]
    unit, bet = newest.rules.unit, newest.rules.smallest_bet
    family = [one for one in known if (one.rules.limit == "fixed") == kind.fixed]
    if family:
        bet = family[0].rules.smallest_bet
    else:
        bet = bet * FIXED_LIMIT_SCALE if kind.fixed else _part(bet, FIXED_LIMIT_SCALE, unit)
    for entry, rules in family:
        if kind_of(game_of(entry), rules) == kind and rules.smallest_bet == bet:
            return {name: getattr(rules, name) for name in _STAKES}
    return _usual_stakes(kind, bet, unit)


def _usual_stakes(kind: Kind, bet: Chips, unit: Chips) -> dict[str, Chips]:
    bring_in = min(_part(3 * bet, 10, unit), bet - unit)
    stakes = {
        "blinds": {"small_blind": _part(bet, 2, unit), "big_blind": bet},
        "antes": {"ante": _part(bet, 2, unit), "min_bet": bet},
        "bring_in": {"ante": _part(bet, 5, unit), "bring_in": bring_in, "min_bet": bet},
    }
    return {name: 0 for name in _STAKES if name != "min_bet"} | stakes[kind.opening]


def _part(bet: Chips, parts: int, unit: Chips) -> Chips:
    """Rounded down, but never to nothing."""
    return max(1, bet // parts // unit) * unit


def _amounts(stakes: Mapping[str, Chips]) -> dict[str, RuleValue]:
    return {name: to_amount(chips) for name, chips in stakes.items()}

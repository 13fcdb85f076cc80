"""The rules in a link, among whatever other sites have added to it."""

from collections.abc import Mapping
from difflib import get_close_matches

from feltwork.games.blackjack import BLACKJACK, PRESETS
from feltwork.protocol import RuleValue

_RULE_NAMES = ("preset", *BLACKJACK.spell_rules(PRESETS["casino"]))
_ALIKE = 0.7  # `soft17` is this near to `hit_soft_17`; `source` is not to `insurance`
_FLAGS = ("true", "false", "yes", "no")


def rules_in_link(query: Mapping[str, str]) -> dict[str, RuleValue]:
    """Drops `fbclid=x`. It keeps `dekcs=2` and `h17=true`, so that these are refused by name."""
    return {
        name: value
        for name, value in query.items()
        if value.lower() in _FLAGS or get_close_matches(name.lower(), _RULE_NAMES, 1, _ALIKE)
    }

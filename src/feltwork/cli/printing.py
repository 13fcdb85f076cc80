"""What the commands that print figures share."""

from rich.console import Console
from rich.table import Table

from feltwork.games.blackjack import BLACKJACK, PRESETS, Rules
from feltwork.games.narration import listed


def plain_console() -> Console:
    return Console(markup=False, highlight=False, emoji=False)


def plain_table(*heads: str) -> Table:
    return Table(*heads, box=None, pad_edge=False)


def rules_in_short(rules: Rules) -> str:
    """The nearest preset, and how the rules differ from it: `The casino rules with decks=2`."""
    spelled = BLACKJACK.spell_rules(rules)
    differences = {
        name: [
            f"{rule}={str(spelled[rule]).lower()}"
            for rule, value in BLACKJACK.spell_rules(preset).items()
            if rule != "preset" and value != spelled[rule]
        ]
        for name, preset in PRESETS.items()
    }
    nearest = min(differences, key=lambda name: len(differences[name]))
    changed = f" with {listed(differences[nearest])}" if differences[nearest] else ""
    return f"The {nearest} rules{changed}"

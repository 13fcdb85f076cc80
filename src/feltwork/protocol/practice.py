"""Setting up one's own blackjack table: spots, company, speed and counting, and rules kept by name."""

from msgspec import Struct


class Setting(Struct, frozen=True):
    """Enough to draw one field of a form. Its value is sent back as text, under its name."""

    name: str
    label: str
    value: str
    choices: tuple[tuple[str, str], ...] = ()  # value and label; none: it is typed
    about: str = ""
    needs: str = ""  # another setting: this one matters only while that has not its first choice
    lines: bool = False  # it may hold several, as from a file

"""The bodies of the calls around a table: who am I, which games are there, make me a table."""

from decimal import Decimal

from msgspec import Struct

from feltwork.chips import Amount
from feltwork.errors import InputError, quoted
from feltwork.protocol.views import RuleValue

BOT_LEVELS = ("easy", "solid", "expert")


def checked_level(text: str) -> str:
    if text.lower() not in BOT_LEVELS:
        choices = f"{', '.join(BOT_LEVELS[:-1])} or {BOT_LEVELS[-1]}"
        raise InputError(f"There is no level called {quoted(text)}. Choose {choices}.")
    return text.lower()


class ServerInfo(Struct, frozen=True):
    store: str  # tells apart servers that share a host name
    url: str  # where invites point
    loopback_only: bool  # friends on other machines cannot reach it


class Me(Struct, frozen=True):
    id: str
    name: str
    own_table: str
    named: bool  # False until the player has chosen a name


class TableRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """A table for friends."""

    game: str
    rules: dict[str, RuleValue] | str | None = None  # a word is a preset
    seats: int | None = None
    stack: Amount = Decimal(1000)
    clock: int | None = 30
    coach: bool = True


class PrivateTableRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """The player's lasting table for a game, made at first need. What is left out stays as it was."""

    game: str
    rules: dict[str, RuleValue] | str | None = None
    level: str | None = None  # of the computer opponent, in a game that needs one


class TableLink(Struct, frozen=True):
    id: str
    url: str


class TableSummary(Struct, frozen=True):
    id: str
    game: str
    title: str
    names: tuple[str, ...]
    seats: int
    stack: Amount | None  # the player's own, if they have sat
    private: bool


class DeviceLink(Struct, frozen=True):
    url: str
    seconds: int  # until it expires


class RuleInfo(Struct, frozen=True):
    """Enough to draw one rule's field in a form."""

    name: str
    label: str
    choices: tuple[tuple[RuleValue, str], ...] = ()  # value and label; none: an amount is typed
    optional: bool = False  # the amount may be left empty


class Preset(Struct, frozen=True):
    name: str
    text: str
    rules: dict[str, RuleValue]


class GameInfo(Struct, frozen=True):
    name: str
    title: str
    min_seats: int
    max_seats: int
    default_seats: int
    presets: tuple[Preset, ...]  # the first is the default
    rules: tuple[RuleInfo, ...]
    guide: tuple[tuple[str, tuple[str, ...]], ...]  # how to play: headings, each with its paragraphs
    levels: tuple[str, ...] = ()  # of its computer players; none if they all play alike

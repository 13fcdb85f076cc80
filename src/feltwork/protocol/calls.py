"""The bodies of the calls around a table: who am I, which games are there, make me a table."""

from decimal import Decimal
from typing import TypeAlias

from msgspec import Struct

from feltwork.chips import Amount
from feltwork.errors import Field, InputError, quoted
from feltwork.protocol.night import TournamentRequest
from feltwork.protocol.views import Layout, LedgerLine, RuleValue

# How to play: headings, each with its paragraphs.
Guide: TypeAlias = tuple[tuple[str, tuple[str, ...]], ...]

BOT_LEVELS = ("easy", "solid", "expert")
PRACTICE_FIELD = 27
OWN_RULES = "own"  # in place of a preset: the last rules that the player made up


def checked_level(text: str) -> str:
    if text.lower() not in BOT_LEVELS:
        choices = f"{', '.join(BOT_LEVELS[:-1])} or {BOT_LEVELS[-1]}"
        raise InputError(f"There is no level called {quoted(text)}. Choose {choices}.")
    return text.lower()


WOULD_REPLACE = "would_replace"  # the code of a refusal that is a question; `replace` answers it


class ServerInfo(Struct, frozen=True):
    store: str  # tells apart servers that share a host name
    url: str  # where invites point
    loopback_only: bool  # friends on other machines cannot reach it


class Me(Struct, frozen=True):
    id: str
    name: str
    own_table: str
    named: bool  # False until the player has chosen a name
    notice: str = ""  # after a change of name: where the old one stays, and why


class SignedIn(Me, frozen=True, kw_only=True):
    token: str


class TableRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """A table for friends."""

    game: str
    rules: dict[str, RuleValue] | str | None = None  # a word is a preset
    seats: int | None = None
    stack: Amount = Decimal(1000)
    clock: int | None = 30
    coach: bool | None = None  # None: as the game's `coach` says
    min_stack: Amount | None = None  # a cash game's limits on a buy-in; each is `stack` if left out
    max_stack: Amount | None = None
    time_bank: int = 0  # seconds
    tournament: TournamentRequest | None = None
    club: str | None = None  # the id of the club for which the night counts
    approval: bool = False  # seats and top-ups need the host's
    chip_worth: str = ""  # "€0.05", or "1,000 = 20 matches"
    games: tuple[str, ...] | str | None = None  # an orbit each, starting with `game`; a word names a rotation
    dealers_choice: bool = False  # the button names each hand's game, among `games` if they are given


class PrivateTableRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """The player's lasting table for a game, made at first need. What is left out stays as it was."""

    game: str
    rules: dict[str, RuleValue] | str | None = None  # a word is a preset, or OWN_RULES
    level: str | None = None  # of the computer opponent, in a game that needs one
    tournament: bool = False  # a table of its own; a new tournament starts once the last is over
    many_tables: bool = False  # likewise, a tournament of `PRACTICE_FIELD` players


class TableLink(Struct, frozen=True):
    id: str
    url: str


class TableSummary(Struct, frozen=True):
    id: str
    game: str
    title: str
    names: tuple[str, ...]
    seats: int
    stack: Amount | None  # the player's own, if they have sat, less what is now staked
    private: bool
    staked: Amount = Decimal(0)  # by the player, in a round that is not over
    closed: bool = False
    ledger: tuple[LedgerLine, ...] = ()  # of a closed table
    own_rules: dict[str, RuleValue] | None = None  # a private table's last rules that were no preset
    tournament: str | None = None  # its state
    night: int = 1  # of its club
    next_table: str | None = None
    can_play_again: bool = False
    ended_at: int | None = None  # when its night was over, in seconds since 1970


class DeviceLink(Struct, frozen=True):
    url: str
    seconds: int  # until it expires


class RuleInfo(Struct, frozen=True):
    """Enough to draw one rule's field in a form."""

    name: str
    label: str
    choices: tuple[tuple[RuleValue, str], ...] = ()  # value and label; none: an amount is typed
    optional: bool = False  # the amount may be left empty

    def as_field(self, value: RuleValue = None) -> Field:
        """For an error that names the rule, or a value to set it to."""
        if value is None:
            return Field(self.name, self.label)
        return Field(self.name, self.label, str(value).lower(), dict(self.choices).get(value, str(value)))


class Preset(Struct, frozen=True):
    name: str
    text: str
    rules: dict[str, RuleValue]
    title: str = ""  # a name that says what it is: "Quick: no betting"
    max_seats: int | None = None  # if these rules allow fewer than the game does


class GameInfo(Struct, frozen=True):
    name: str
    title: str
    min_seats: int
    max_seats: int
    default_seats: int
    presets: tuple[Preset, ...]  # the first is the default
    rules: tuple[RuleInfo, ...]
    guide: Guide  # for the first preset
    levels: tuple[str, ...] = ()  # of its computer players; none if they all play alike
    about: str = ""  # in a sentence, for the lobby
    layout: Layout = "ring"
    hand_size: int = 0  # as in a view
    board_size: int = 0
    keys: tuple[tuple[str, str], ...] = ()  # each move's shortcut, and its name
    private_seats: int = 1  # at a player's own table, where computer players fill the rest
    wallet: bool = False  # one's own table of this game holds the wallet
    nights: bool = False  # it has tournaments, buy-ins and payments
    featured: str = ""  # a lobby offers it before the others, by this short name
    coach: bool = True  # a new shared table allows hints, unless its host says otherwise
    more: bool = False  # a lobby keeps it behind one choice, with the others that are less known
    primer: tuple[str, ...] = ()  # a few lines of help, for when it first comes round


class RulesInWords(Struct, frozen=True):
    """Rules that were checked, and what they come to."""

    rules: dict[str, RuleValue]
    house_rules: tuple[str, ...]
    guide: Guide = ()
    max_seats: int | None = None
    keys: tuple[tuple[str, str], ...] = ()  # those of the game's that these rules have a use for

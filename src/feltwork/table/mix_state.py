"""What a table remembers of its poker games, and of its bomb pots."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from feltwork.games.mixes.entries import game_of, name_of, rotation_title, usual_rules
from feltwork.games.mixes.stakes import GameRules
from feltwork.games.poker import Rules
from feltwork.games.settings import parse_settings


class KeptRules(Struct, frozen=True, cache_hash=True, gc=False):
    """A game's rules while it is not on, as the command `rules` takes them."""

    entry: str
    settings: str

    @classmethod
    def of(cls, entry: str, rules: Rules) -> "KeptRules":
        spelled = game_of(entry).spell_rules(rules)
        return cls(entry, " ".join(f"{name}={value}" for name, value in spelled.items()))


@lru_cache(maxsize=1024)
def read_kept(kept: KeptRules) -> GameRules:
    return GameRules(kept.entry, game_of(kept.entry).read_rules(parse_settings(kept.settings.split())))


class Mix(Struct, frozen=True, gc=False):
    """Games are named by entries, as `games/mixes/entries.py` has them."""

    games: tuple[str, ...] = ()  # the rotation, or what the button may choose from
    by_button: bool = False
    place: int = 0  # that the rotation has reached
    on: str = ""  # the table's game; empty until that first changes
    since: int = 0  # the last hand before this game came on, plus one for each bomb pot since
    named: str = ""  # for the next hand
    kept: tuple[KeptRules, ...] = ()  # the newest first
    met: tuple[str, ...] = ()  # names of the games that were dealt before this one came on
    chose: int | None = None  # the seat whose choice the last hand was, unless the blinds' button had it

    @property
    def title(self) -> str:
        """Of the whole night. Empty if it has one game alone."""
        if self.by_button:
            return "Dealer's choice"
        is_mixed = self.games or set(self.met) - {name_of(self.on)}
        return rotation_title(self.games) or ("Mixed games" if is_mixed else "")

    @property
    def has_big_bet_game(self) -> bool:
        """Whether another game that is listed, or that the table has had, is no-limit or pot-limit."""
        rules = {entry: usual_rules(entry) for entry in self.games} | dict(map(read_kept, self.kept))
        return any(one.limit != "fixed" for entry, one in rules.items() if entry != self.on)

    def afresh(self) -> "Mix":
        """For another table, which starts with the game that is on."""
        return replace(self, since=0, named="", met=(), chose=None)


class Bombs(Struct, frozen=True, gc=False):
    every: int = 0  # hands; 0: only when called
    big_blinds: int = 2  # that each player antes
    boards: int = 1
    called: int = 0  # the boards of one that is called for the next hand
    last: int = 0  # the number of the hand from which `every` counts
    button: int | None = None  # of the last one

    def afresh(self) -> "Bombs":
        return Bombs(self.every, self.big_blinds, self.boards)

"""Which game comes next, and who has the say in it."""

from collections.abc import Sequence
from functools import lru_cache

from feltwork.errors import InputError
from feltwork.games import GAMES
from feltwork.games.catalog import is_poker
from feltwork.games.mixes.entries import every_game, game_of, name_of
from feltwork.games.mixes.stakes import GameRules, rules_for
from feltwork.games.poker import Rules
from feltwork.games.poker.positions import in_turn
from feltwork.table import blinds
from feltwork.table.mix_state import read_kept
from feltwork.table.policies import policy_of
from feltwork.table.state import Member, Table


def require_poker(table: Table) -> None:
    if not table.game.info.nights:
        raise InputError(f"This table is for {table.game.info.title.lower()}. Make another one for poker.")
    if table.night_is_over:
        raise InputError("The tournament is over, so no hand is to come.")


def entry_on(table: Table) -> str:
    return table.mix.on or table.game_name


def known(table: Table) -> tuple[GameRules, ...]:
    """The rules of every game that the table has had, the newest first."""
    return (GameRules(entry_on(table), table.coming_rules), *map(read_kept, table.mix.kept))


def rules_of(table: Table, entry: str) -> Rules:
    return table.coming_rules if entry == entry_on(table) else rules_for(entry, known(table))


def head_count(table: Table) -> int:
    """Whoever sits out may be back for any hand, so they count. A roster stands for a full table."""
    if table.tournament and table.is_roster:
        return table.tournament.table_size
    policy = policy_of(table)
    return sum(not policy.is_out(member) for _, member in table.seated)


def seats_everyone(table: Table, entry: str) -> bool:
    return head_count(table) <= game_of(entry).max_seats(rules_of(table, entry))


def on_offer(table: Table, *, to_host: bool) -> tuple[GameRules, ...]:
    """The games that may be named. The host is not held to the list."""
    return _on_offer(table.mix.games, known(table), head_count(table), tuple(GAMES) if to_host else ())


@lru_cache(maxsize=1024)  # the host's view asks twice a hand
def _on_offer(
    listed: tuple[str, ...], had: tuple[GameRules, ...], heads: int, others: tuple[str, ...]
) -> tuple[GameRules, ...]:
    listed = listed or (had[0].entry,)
    unlisted = [name for name in others if is_poker(name) and name not in map(name_of, listed)]
    games = [
        had[0] if entry == had[0].entry else GameRules(entry, rules_for(entry, had))
        for entry in dict.fromkeys([*listed, *unlisted])
    ]
    return tuple([one for one in games if heads <= game_of(one.entry).max_seats(one.rules)])


def hands_left(table: Table) -> int | None:
    """How many more hands a rotation deals of this game. An orbit has one for each player dealt in."""
    if not table.mix.games or table.mix.by_button:
        return None
    played = table.number - table.mix.since
    players = table.round.opening_stacks if played and table.round else table.ready
    return max(0, max(2, sum(one is not None for one in players)) - played)


def chooser(table: Table) -> Member | None:
    """At dealer's choice: whose choice the next hand is, if they are there to make it."""
    if not table.mix.by_button:
        return None
    players = policy_of(table).players(table)
    member = None if (seat := choosing_seat(table, players)) is None else players[seat]
    return member if member and not member.sitting_out else None


def choosing_seat(table: Table, players: Sequence[Member | None]) -> int | None:
    """Where the button comes next. The choice moves on even while the blinds wait, so that all get a turn."""
    seats, last = [seat for seat, member in enumerate(players) if member], table.mix.chose
    if table.round is None or len(seats) < 2:
        return None
    if last is None and table.blinds:
        return blinds.next_positions(table.blinds, players).button
    return in_turn(seats, (table.round.positions.button if last is None else last) + 1)[0]


def is_to_choose(table: Table) -> bool:
    """Whether a person may yet name the next hand's game."""
    member = chooser(table)
    return not (member is None or member.bot or table.mix.named)


def next_place(table: Table) -> int | None:
    """The place in the list of the next game that can seat everyone."""
    games = table.mix.games
    places = in_turn(range(len(games)), table.mix.place + 1)
    return next((place for place in places if seats_everyone(table, games[place])), None)


def coming(table: Table) -> tuple[str, int]:
    """The next hand's game, and the place in the list that it brings the table to."""
    mix, on = table.mix, entry_on(table)
    if not (mix.on or mix.named or mix.games):  # it has only ever had this one
        return on, mix.place
    if mix.named and seats_everyone(table, mix.named):
        return mix.named, place_of(table, mix.named)
    member, fits = chooser(table), seats_everyone(table, on)
    # A computer player always takes the next on the list, so everyone knows what is coming.
    computer_chooses = member is not None and member.bot and table.number > mix.since
    if (hands_left(table) == 0 or computer_chooses or not fits) and (place := next_place(table)) is not None:
        return mix.games[place], place
    if fits:
        return on, mix.place
    earlier = [one.entry for one in mix.kept if seats_everyone(table, one.entry)]
    return (earlier or [max(every_game(), key=lambda name: game_of(name).info.max_seats)])[0], mix.place


def place_of(table: Table, entry: str) -> int:
    """After a game that is not in the list, the rotation goes on from where it was."""
    games, place = table.mix.games, table.mix.place
    return next((at for at in in_turn(range(len(games)), place) if games[at] == entry), place)

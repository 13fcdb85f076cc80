"""Brings a game on. The table keeps its seats, stacks and ledger, and the rules of the game that goes."""

from msgspec.structs import replace

from feltwork.games.mixes.entries import game_of, name_of, title_of
from feltwork.table.choice import order
from feltwork.table.mix_state import KeptRules
from feltwork.table.night.levels import rules_at
from feltwork.table.state import Table, with_line


def before_deal(table: Table) -> Table:
    """The table with the next hand's game on."""
    if not (table.mix.on or table.mix.named):
        return table
    entry, place = order.coming(table)
    if entry == order.entry_on(table) and order.hands_left(table) != 0:
        return _at_level(replace(table, mix=replace(table.mix, named="", place=place)))
    return with_game(_with_news_of_misfit(table), entry, place)


def with_game(table: Table, entry: str, place: int) -> Table:
    """Between hands. It clears the last one away."""
    mix, before = table.mix, order.entry_on(table)
    kept = with_kept(mix.kept, KeptRules.of(before, table.rules))
    met = dict.fromkeys([*mix.met, *[table.game_name] * (table.number > mix.since)])
    mix = replace(mix, on=entry, place=place, since=table.number, named="", kept=kept, met=tuple(met))
    table = replace(table, game_name=name_of(entry), rules=order.rules_of(table, entry), mix=mix, dealt=())
    table = _at_level(table)
    if entry == before:
        return table
    return with_line(table, f"The game is {table.game.info.title}: {table.game.felt(table.rules)[1]}.")


def with_kept(kept: tuple[KeptRules, ...], newest: KeptRules) -> tuple[KeptRules, ...]:
    return (newest, *(one for one in kept if one.entry != newest.entry))


def why_not(table: Table, entry: str) -> str:
    """For a game that cannot seat everyone."""
    rules = order.rules_of(table, entry)
    most, count = game_of(entry).max_seats(rules), order.head_count(table)
    return f"{title_of(entry, rules)} seats {most} at most, and {count} are playing."


def _at_level(table: Table) -> Table:
    """What a tournament's level comes to depends on the game, and on the others in the list."""
    tournament = table.home.tournament
    return replace(table, rules=rules_at(table, tournament.stakes)) if tournament else table


def _with_news_of_misfit(table: Table) -> Table:
    mix = table.mix
    is_due = order.hands_left(table) == 0
    wanted = mix.named or (mix.games[(mix.place + 1) % len(mix.games)] if is_due else mix.on)
    return table if order.seats_everyone(table, wanted) else with_line(table, why_not(table, wanted))

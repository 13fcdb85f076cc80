"""The commands that name a game, list several, and set the stakes of one that is not on."""

from msgspec.structs import replace

from feltwork.errors import InputError, RulesError
from feltwork.games.mixes import entries
from feltwork.games.mixes.stakes import GameRules, rules_for
from feltwork.games.narration import listed
from feltwork.games.settings import parse_settings
from feltwork.table.choice import bombs, changing, order, straddles
from feltwork.table.mix_state import KeptRules
from feltwork.table.policies import policy_of
from feltwork.table.state import Actor, Handler, Table, with_line

CHOICE, OFF = "choice", "off"


def is_chooser(table: Table, actor: Actor) -> bool:
    member = order.chooser(table)
    return member is not None and member.id == actor.id


def name_game(table: Table, actor: Actor, argument: str) -> Table:
    order.require_poker(table)
    offered = [one.entry for one in order.on_offer(table, to_host=actor.id == table.host)]
    if not argument:
        raise InputError(f"The game is missing. Say game, and then {listed(offered, 'or')}.")
    entry = entries.read_entry(argument)
    if entry not in offered:  # a bare name means the game as the table plays it
        entry = next((one for one in offered if entries.name_of(one) == entry), entry)
    if not order.seats_everyone(table, entry):
        raise InputError(f"{changing.why_not(table, entry)} Choose another game.")
    if entry not in offered and actor.id != table.host:
        raise InputError(f"That game is not on this table's list. Choose {listed(offered, 'or')}.")
    return _with_next(table, actor, entry)


def _with_next(table: Table, actor: Actor, entry: str) -> Table:
    """At dealer's choice the last hand stays on the felt until the next is dealt."""
    table = replace(table, mix=replace(table.mix, named=entry))
    if not (table.running or entry == order.entry_on(table) or (table.mix.by_button and table.dealt)):
        return changing.with_game(table, entry, order.place_of(table, entry))
    title, member = entries.title_of(entry, order.rules_of(table, entry)), table.member(actor.id)
    return with_line(table, f"{member.name if member else 'The host'} chooses {title} for the next hand.")


def set_games(table: Table, actor: Actor, argument: str) -> Table:
    """`games horse`, `games holdem omaha`, `games choice`, `games choice holdem omaha` or `games off`."""
    order.require_poker(table)
    word, _, rest = argument.lower().partition(" ")
    by_button, on = word == CHOICE, order.entry_on(table)
    mix = replace(table.mix, games=(), by_button=by_button, place=0, on=on, named="", chose=None)
    if argument.lower() == OFF:
        return with_line(replace(table, mix=mix), f"The table stays with {table.game.info.title}.")
    if not mix.by_button:
        return _with_rotation(replace(table, mix=replace(mix, games=entries.read_entries(argument))))
    games = entries.read_entries(rest or entries.every_game())
    table = replace(table, mix=replace(mix, games=games))
    return with_line(table, "Dealer's choice: whoever has the button next names the game.")


def _with_rotation(table: Table) -> Table:
    games = table.mix.games
    fitting = [entry for entry in games if order.seats_everyone(table, entry)]
    if not fitting:
        raise InputError(f"{changing.why_not(table, games[0])} No other game of the list seats them either.")
    titles = [entries.title_of(entry, order.rules_of(table, entry)) for entry in games]
    table = with_line(
        table, f"The table plays {entries.rotation_title(games) or listed(titles)}, an orbit each."
    )
    if not table.running:
        return changing.with_game(table, fitting[0], games.index(fitting[0]))
    # Its first orbit starts with the next hand, also if that game is on already.
    since = table.number if fitting[0] == table.mix.on else table.mix.since
    met = tuple(dict.fromkeys([*table.mix.met, table.game_name]))
    return replace(table, mix=replace(table.mix, named=fitting[0], since=since, met=met))


def set_stakes(table: Table, actor: Actor, argument: str) -> Table:
    """`stakes stud ante=2`. Other games of its kind follow, and so may the one that is on."""
    order.require_poker(table)
    if policy_of(table).sets_the_rules:
        raise RulesError("A tournament's levels set the stakes of every game.")
    written, *settings = argument.split() or [""]
    if not settings:
        raise InputError("Give a game and its stakes, such as: stakes stud ante=2 bring_in=5 min_bet=20")
    entry, on = entries.read_entry(written), order.entry_on(table)
    game = entries.game_of(entry)
    rules = game.read_rules(game.spell_rules(order.rules_of(table, entry)) | parse_settings(settings))
    following = rules if entry == on else rules_for(on, (GameRules(entry, rules), *order.known(table)))
    kept = changing.with_kept(table.mix.kept, KeptRules.of(entry, rules))
    table = replace(table, mix=replace(table.mix, on=on, kept=kept))
    if table.running:
        table = replace(table, next_rules=None if following == table.rules else following)
    else:
        table = replace(table, rules=following, dealt=table.dealt if following == table.rules else ())
    return with_line(table, f"The stakes of {game.info.title}: {game.felt(rules)[1]}.")


FOR_ANYONE: dict[str, Handler] = {"straddle": straddles.choose}
FOR_THE_HOST: dict[str, Handler] = {
    "game": name_game,
    "games": set_games,
    "stakes": set_stakes,
    "bomb": bombs.call,
    "bombs": bombs.set_up,
}

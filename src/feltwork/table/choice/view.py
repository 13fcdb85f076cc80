"""What viewers see of the games: which is on, which is next, and the controls that name one."""

from functools import lru_cache

from feltwork.games.mixes.entries import rotation_title, title_of
from feltwork.games.mixes.stakes import GameRules
from feltwork.games.narration import counted
from feltwork.protocol import Option
from feltwork.protocol.mixes import MixView
from feltwork.protocol.views import Role
from feltwork.table.choice import bombs, order, straddles
from feltwork.table.state import Table


def mix_view(table: Table) -> MixView | None:
    """None at a table that has nothing to tell but its game."""
    if not table.game.info.nights or table.night_is_over:
        return None
    mix, primer = table.mix, _primer(table)
    if not (mix.on or mix.named or primer or _bomb_line(table)):
        return None
    member = order.chooser(table)
    return MixView(
        games=mix.games,
        dealers_choice=mix.by_button,
        next_game=order.coming(table)[0],
        hands_left=order.hands_left(table),
        chooser=table.seat_of(member.id) if member else None,
        lines=_lines(table),
        primer=primer,
    )


def _primer(table: Table) -> tuple[str, ...]:
    """A game's rules in brief, which are shown until its first hand here is over."""
    info, mix = table.game.info, table.mix
    is_first = table.number - mix.since <= table.running and table.game_name not in mix.met
    return info.primer if is_first and (info.more or mix.on) else ()


def _lines(table: Table) -> tuple[str, ...]:
    mix = table.mix
    name = mix.title if mix.by_button else rotation_title(mix.games)
    what_follows = [_what_follows(table), _bomb_line(table)]
    if not (mix.games or any(what_follows)):
        return ()
    on = _title(table, order.entry_on(table))
    return tuple(filter(None, (f"{name}: {on}" if name else on, *what_follows)))


def _what_follows(table: Table) -> str:
    entry, left, place = order.coming(table)[0], order.hands_left(table), order.next_place(table)
    if order.is_to_choose(table) and (member := order.chooser(table)):
        return f"{member.name} chooses next"
    if entry != order.entry_on(table) or table.mix.by_button:
        return f"Next hand: {_title(table, entry)}"
    if left and place is not None:
        return f"In {counted(left + table.running, 'hand')}: {_title(table, table.mix.games[place])}"
    return ""


def _bomb_line(table: Table) -> str:
    before = bombs.hands_before(table)
    if table.running and table.round and table.round.rules.bomb_pot:
        return "Bomb pot!"
    if before is None or not bombs.most_boards(table, order.coming(table)[0]):
        return ""
    return f"Bomb pot in {counted(before + table.running, 'hand')}" if before else "Bomb pot next"


def _title(table: Table, entry: str) -> str:
    return title_of(entry, order.rules_of(table, entry))


def controls(table: Table, viewer: str | None) -> list[Option]:
    choosers = _choosers_controls(table, viewer) if table.mix.by_button else ()
    return [*choosers, *straddles.controls(table, viewer)]


def _choosers_controls(table: Table, viewer: str | None) -> tuple[Option, ...]:
    """For the button at dealer's choice. Between hands they stand beside the moves, until one is used."""
    member = order.chooser(table)
    if member is None or member.id != viewer or table.night_is_over:
        return ()
    role: Role = "" if table.running or table.mix.named else "seat"
    return _naming(order.on_offer(table, to_host=False), "Choose the game", role)


@lru_cache(maxsize=1024)
def _naming(games: tuple[GameRules, ...], group: str, role: Role = "", but: str = "") -> tuple[Option, ...]:
    named = [one for one in games if one.entry != but]
    return tuple([Option(f"game {one.entry}", title_of(*one), role=role, group=group) for one in named])


def host_controls(table: Table) -> list[Option]:
    if not table.game.info.nights or table.night_is_over:
        return []
    coming = order.coming(table)[0]
    games = _naming(order.on_offer(table, to_host=True), "Change the game", but=coming)
    if table.bombs.called:
        return [*games, Option("bomb off", "Call off the bomb pot")]
    boards = range(1, bombs.most_boards(table, coming) + 1)
    return [
        *games,
        *(Option(f"bomb {one}", f"With {bombs.BOARDS[one]}", group="Call a bomb pot") for one in boards),
    ]


def prompt(table: Table, viewer: str | None) -> str:
    """Between hands."""
    member = order.chooser(table) if order.is_to_choose(table) and not table.night_is_over else None
    return "It is your turn to choose the next game." if member and member.id == viewer else ""

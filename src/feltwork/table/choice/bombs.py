"""Bomb pots. Each is an extra hand: the blinds and a rotation wait for it, and it has a button of its own."""

from msgspec.structs import replace

from feltwork.errors import InputError, RulesError, quoted
from feltwork.games import settings
from feltwork.games.mixes.entries import game_of
from feltwork.games.narration import counted
from feltwork.games.poker import Rules
from feltwork.games.poker.positions import Positions, in_turn, starting_at
from feltwork.games.poker.settings import has_rule
from feltwork.table.choice import order
from feltwork.table.state import Actor, Table, with_line

_MOST = 100  # hands between two, and big blinds in an ante
BOARDS = {1: "one board", 2: "two boards"}


def _every(text: str) -> int:
    # With a bomb pot every hand, a rotation would never move on.
    return 0 if text in ("0", "off", *settings.NO_VALUE) else int(settings.whole_number(2, _MOST)(text))


_READERS = {
    "every": _every,
    "big_blinds": settings.whole_number(1, _MOST),
    "boards": settings.whole_number(1, 2),
}


def most_boards(table: Table, entry: str) -> int:
    """How many boards the deck allows a bomb pot of this game here. 0 if the game has no flop."""
    game = game_of(entry)
    if not has_rule(game.variant, "bomb_pot"):
        return 0
    double = replace(order.rules_of(table, entry), boards=2)
    return 2 if order.head_count(table) <= game.max_seats(double) else 1


def hands_before(table: Table) -> int | None:
    """How many more hands are dealt before a bomb pot. None if none is coming."""
    bombs = table.bombs
    if bombs.called:
        return 0
    return max(0, bombs.last + bombs.every - table.number - 1) if bombs.every else None


def next_boards(table: Table, entry: str) -> int:
    """How many boards the next hand has as a bomb pot, or else 0. A bomb pot waits for a game with a flop."""
    if hands_before(table) != 0:
        return 0
    return min(table.bombs.called or table.bombs.boards, most_boards(table, entry))


def rules_with(table: Table, boards: int) -> Rules:
    rules: Rules = table.rules
    return replace(rules, bomb_pot=table.bombs.big_blinds * rules.smallest_bet, boards=boards)


def positions(table: Table, seats: list[int], usual: Positions) -> Positions:
    """Its button moves on from the last bomb pot's. With the table's, one seat could have it every time."""
    if table.bombs.button is None:
        return usual
    return starting_at(in_turn(seats, table.bombs.button + 1)[0] + 1, seats)


def after_deal(table: Table, button: int) -> Table:
    """The hand has not been counted yet."""
    bombs = replace(table.bombs, called=0, last=table.number + 1, button=button)
    return replace(table, bombs=bombs, mix=replace(table.mix, since=table.mix.since + 1))


def call(table: Table, actor: Actor, argument: str) -> Table:
    """`bomb`, `bomb 2` for two boards, or `bomb off`."""
    order.require_poker(table)
    if argument.lower() == "off":
        if not table.bombs.called:
            raise InputError(
                "No bomb pot is called. To stop those that come by themselves, say: bombs every=0"
            )
        return with_line(replace(table, bombs=replace(table.bombs, called=0)), "The bomb pot is called off.")
    if argument not in ("", *map(str, BOARDS)):
        raise InputError(f"{quoted(argument)} is no number of boards. Say bomb 1, bomb 2 or bomb off.")
    entry = order.coming(table)[0]
    title, most = game_of(entry).info.title, most_boards(table, entry)
    if not most:
        raise InputError(f"A bomb pot starts on the flop, and {title} has none. Change the game first.")
    if (boards := int(argument or min(most, table.bombs.boards))) > most:
        raise InputError(f"One deck cannot serve two boards and so many hands of {title}. Say: bomb 1")
    table = replace(table, bombs=replace(table.bombs, called=boards))
    return with_line(table, f"The next hand is a bomb pot, {_terms(table, boards)}.")


def set_up(table: Table, actor: Actor, argument: str) -> Table:
    """`bombs every=10 big_blinds=2 boards=1`, or some of that."""
    order.require_poker(table)
    given = settings.parse_settings(("every=0" if argument.lower() == "off" else argument).split())
    if not given or "preset" in given:
        raise RulesError("Say how bomb pots are played, such as: bombs every=10 big_blinds=2 boards=1")
    bombs = replace(table.bombs, **settings.read_settings(given, _READERS, {}))
    table = replace(
        table, bombs=bombs if bombs.every == table.bombs.every else replace(bombs, last=table.number)
    )
    when = f"every {bombs.every} hands" if bombs.every else "when the host calls one"
    return with_line(table, f"A bomb pot comes {when}, {_terms(table, bombs.boards)}.")


def _terms(table: Table, boards: int) -> str:
    return f"with {BOARDS[boards]} and an ante of {counted(table.bombs.big_blinds, 'big blind')}"

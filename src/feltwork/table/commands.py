"""The one door to a table: people, computer players and clocks all send a line of text."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from feltwork.errors import InputError, UnreadableError
from feltwork.games import Chance
from feltwork.table import host_role, hosting, removing, rounds, seating, settings, waiting
from feltwork.table.state import Actor, Change, Table, own_seat

_Handler: TypeAlias = Callable[[Table, Actor, str], Table]

_FOR_ANYONE: dict[str, _Handler] = {
    "sit": seating.sit,
    "wait": waiting.wait,
    "unwait": waiting.stop_waiting,
    "leave": seating.leave,
    "sitout": seating.sit_out,
    "back": seating.come_back,
    "name": seating.rename,
    "say": seating.say,
    "countdown": rounds.count_down,
    "claim": host_role.claim,
}
_FOR_THE_HOST: dict[str, _Handler] = {
    "seats": settings.set_seats,
    "clock": settings.set_clock,
    "rules": settings.set_rules,
    "lower": settings.lower_smallest_bet,
    "auto": hosting.set_auto_deal,
    "coach": hosting.set_coach,
    "pause": hosting.pause,
    "resume": hosting.resume,
    "close": hosting.close,
    "bot": hosting.add_bot,
    "level": hosting.set_level,
    "remove": removing.remove,
    "admit": removing.admit,
}
_AT_PRIVATE_TABLES = ("rules", "lower", "name", "bot", "level")


def run(
    table: Table, actor: Actor, text: str, turn: int | None, chance: Chance, connected: Sequence[Actor] = ()
) -> Change:
    """The table's next version. Raises `InputError`, with a code, if the command is refused."""
    if table.closed:
        raise InputError("This table is closed. Make a new one to play on.", "closed")
    text = text.strip()
    if not text:
        raise UnreadableError("The command is empty. Send a move, or a command such as sit.")
    word, *rest = text.split(maxsplit=1)
    verb = word.lower()
    after = replace(table, version=table.version + 1)
    if verb in _FOR_ANYONE or verb in _FOR_THE_HOST:
        after, mover = _manage(after, actor, verb, "".join(rest), connected), None
    else:
        # An automatic deal goes out in a player's name, but is no move of theirs.
        after, mover = _play(after, actor, text, turn, chance), None if actor.timer == "deal" else actor.id
    after = rounds.play_for_the_absent(host_role.review_claim(table, after, actor), chance)
    if after.running or after.closed:
        change = Change(_with_new_turns(table, after, mover))
    elif table.running or after.number > table.number:
        change = rounds.settle(after)
    else:
        change = Change(_with_new_turns(table, after, mover), amendments=rounds.amendments(table, after))
    return replace(change, table=waiting.announce_kept_seats(table, change.table))


def _manage(table: Table, actor: Actor, verb: str, argument: str, connected: Sequence[Actor]) -> Table:
    if table.private and verb not in _AT_PRIVATE_TABLES:
        raise InputError(f"This table is yours alone. '{verb}' is for tables shared with friends.", "private")
    if verb in _FOR_ANYONE:
        return _FOR_ANYONE[verb](table, actor, argument)
    if actor.id != table.host:
        raise InputError("Only the host can do that. Ask them in the chat.", "not_host")
    if verb == "remove":  # the one command that concerns watchers, whom the table does not store
        return removing.remove(table, actor, argument, connected)
    return _FOR_THE_HOST[verb](table, actor, argument)


def _play(table: Table, actor: Actor, text: str, turn: int | None, chance: Chance) -> Table:
    if turn != own_seat(table, actor)[1].turn:
        cause = "The move came without its turn" if turn is None else "The table has moved on"
        raise InputError(f"{cause}, so nothing was done. Look at the table, and choose again.", "stale")
    if table.paused:
        raise InputError("The game is paused. Wait for the host to resume it.", "paused")
    if text.lower() == "deal":
        return rounds.deal(table, actor, chance)
    if text.lower() == "rebuy":
        return rounds.rebuy(table, actor)
    return rounds.move(table, actor, text, chance)


def _with_new_turns(before: Table, after: Table, mover: str | None) -> Table:
    """Move `turn` on for whoever acted or is newly asked to, so that their older commands go stale."""
    asked = set(after.game.to_act(after.round)) if after.running else set()
    if before.running:
        asked -= set(before.game.to_act(before.round))
    elif after.game.opener(after.rules, after.buy_in):
        asked = set()  # they could all open the round already, and may be doing so this moment
    seats = [
        replace(member, turn=after.version) if member and (seat in asked or member.id == mover) else member
        for seat, member in enumerate(after.seats)
    ]
    return replace(after, seats=tuple(seats))

"""Runs a command at a table. People, computer players and clocks all act by sending a line of text."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from feltwork.errors import InputError, UnreadableError
from feltwork.games import Chance
from feltwork.games.game import Told
from feltwork.table import closing, host_commands, practice, rounds, settings, time_bank
from feltwork.table.change import Change
from feltwork.table.choice import commands as choice
from feltwork.table.people import (
    approval,
    host_role,
    removing,
    returning,
    seating,
    strangers,
    waiting,
)
from feltwork.table.policies import CASH, TOURNAMENT, policy_of
from feltwork.table.state import Actor, Handler, Table, own_seat, require_welcome

_FOR_ANYONE: dict[str, Handler] = {
    "sit": seating.sit,
    "buyin": seating.buy_in,
    "wait": waiting.wait,
    "unwait": waiting.stop_waiting,
    "leave": seating.leave,
    "sitout": seating.sit_out,
    "back": seating.come_back,
    "name": seating.rename,
    "say": seating.say,
    "countdown": rounds.count_down,
    "claim": host_role.claim,
    "withdraw": approval.withdraw,
    **choice.FOR_ANYONE,
}
_FOR_THE_HOST: dict[str, Handler] = {
    "seats": settings.set_seats,
    "entrants": settings.set_entrants,
    "clock": settings.set_clock,
    "timebank": settings.set_time_bank,
    "rules": settings.set_rules,
    "lower": settings.lower_smallest_bet,
    "auto": host_commands.set_auto_deal,
    "coach": host_commands.set_coach,
    "approval": host_commands.set_approval,
    "approve": lambda table, actor, name: approval.approve(table, name, _buy),
    "refuse": approval.refuse,
    "worth": host_commands.set_worth,
    "pause": host_commands.pause,
    "resume": host_commands.resume,
    "close": closing.close,
    "bot": host_commands.add_bot,
    "level": host_commands.set_level,
    "remove": removing.remove,
    "admit": removing.admit,
    "practice": practice.set_up,
    "spots": practice.set_spots,
    "count": practice.answer,
    **choice.FOR_THE_HOST,
}
_RETURNING = {"reclaim": returning.reclaim, "confirm": returning.confirm, "deny": returning.deny}
_AT_PRIVATE_TABLES = (
    "rules",
    "lower",
    "name",
    "bot",
    "level",
    "start",
    "practice",
    "spots",
    "count",
    *choice.FOR_ANYONE,
)
_CASH_VERBS, _TOURNAMENT_VERBS = ({*one.for_anyone, *one.for_the_host} for one in (CASH, TOURNAMENT))
TABLE_VERBS = {*_FOR_ANYONE, *_FOR_THE_HOST, *_RETURNING, *_CASH_VERBS, *_TOURNAMENT_VERBS}
TABLE_VERBS.remove("split")  # outside a tournament it is a move in blackjack


def run(
    table: Table,
    actor: Actor,
    text: str,
    turn: int | None,
    chance: Chance,
    connected: Sequence[Actor] = (),
    told: Told[Any] | None = None,
    seconds_left: Mapping[int | None, float] | None = None,
) -> Change:
    """The table's next version. Raises `InputError`, with a code, if the command is refused.

    `told` is the round as it was last shown, which is most of what a history needs if it ends.
    `seconds_left` is what each seat has on its clock.
    """
    if table.closed:
        raise InputError("This table is closed. Make a new one to play on.", "closed")
    text = text.strip()
    if not text:
        raise UnreadableError("The command is empty. Send a move, or a command such as sit.")
    word, *rest = text.split(maxsplit=1)
    verb = word.lower()
    after = replace(table, version=table.version + 1)
    if actor.timer == "tick":
        after, mover = policy_of(table).tick(after, turn), None
    elif table.approval and approval.is_needed(table, actor, text):
        after, mover = approval.apply(after, actor, text, _buy), None
    elif verb in TABLE_VERBS or verb in policy_of(table).for_anyone:
        after, mover = _manage(after, actor, verb, "".join(rest), connected), None
        after = rounds.start_round(after, chance) if verb == "start" and not table.is_roster else after
    else:
        # A timer's deal or use of the time bank is sent in a player's name, but they did not act.
        after, mover = (
            _play(after, actor, text, turn, chance),
            None if actor.timer in ("deal", "bank") else actor.id,
        )
    if after.claimant or after.club:
        after = host_role.review_claim(table, after, actor)
    after = strangers.note_command(table, after, actor)
    return concluded(table, after, chance, mover, told, seconds_left)


def concluded(
    table: Table,
    after: Table,
    chance: Chance,
    mover: str | None = None,
    told: Told[Any] | None = None,
    seconds_left: Mapping[int | None, float] | None = None,
) -> Change:
    """What follows any change: the absent move, a round that is over is settled, and turns move on."""
    after = rounds.play_for_the_absent(after, chance)
    if seconds_left:
        after = time_bank.give_back(after, mover, seconds_left)
    if after.running or after.closed:
        change = Change(_with_new_turns(table, after, mover))
    elif table.running or after.number > table.number:
        change = rounds.settle(after, told)
        change = replace(change, table=practice.after_round(change.table, chance))
    else:
        change = Change(
            _with_new_turns(table, after, mover), amendments=rounds.amendments(table, after, told)
        )
    if not (change.table.waiting or change.table.returns):
        return change
    return replace(change, table=waiting.review(table, returning.hand_over(change.table)))


def _manage(table: Table, actor: Actor, verb: str, argument: str, connected: Sequence[Actor]) -> Table:
    if table.private and verb not in _AT_PRIVATE_TABLES:
        raise InputError(f"This table is yours alone. '{verb}' is for tables shared with friends.", "private")
    if verb in _RETURNING:
        return _RETURNING[verb](table, actor, argument, connected)
    if verb in ("sit", "buyin"):
        returning.require_no_other_account(table, actor, connected)
    if not actor.timer:
        require_welcome(table, actor)
    if verb in ("sit", "buyin", "name") and table.regulars:
        return returning.ask_about_name(_FOR_ANYONE[verb](table, actor, argument), actor, connected)
    policy = policy_of(table)
    if handler := _FOR_ANYONE.get(verb) or policy.for_anyone.get(verb):
        return handler(table, actor, argument)
    if (handler := _FOR_THE_HOST.get(verb) or policy.for_the_host.get(verb)) is None:
        raise InputError(f"{policy.why_no_command}, so '{verb}' does nothing here.")
    if not (verb == "game" and choice.is_chooser(table, actor)):
        require_host(table, actor, verb)
    if verb == "remove":  # the one command that concerns watchers, whom the table does not store
        return removing.remove(table, actor, argument, connected)
    return handler(table, actor, argument)


def _buy(table: Table, actor: Actor, command: str) -> Table:
    """A seat or more chips, once the host has approved."""
    verb, _, argument = " ".join(command.lower().split()).partition(" ")
    if verb == "rebuy":
        return rounds.rebuy(table, actor)
    if verb == "topup" and argument and not argument.startswith("next"):
        argument = f"next {argument}"  # a hand may have begun since it was asked for
    return strangers.note_command(table, _manage(table, actor, verb, argument, ()), actor)


def require_host(table: Table, actor: Actor, verb: str) -> None:
    if actor.id != table.host:
        raise InputError("Only the host can do that. Ask them in the chat.", "not_host")
    if not strangers.is_in_hosts_power(table, verb):
        raise InputError(
            "You are new to this table, so you can do that only once you have played a round with its "
            "players. Or make a table of your own.",
            "not_host",
        )


def _play(table: Table, actor: Actor, text: str, turn: int | None, chance: Chance) -> Table:
    seat, member = own_seat(table, actor)
    if turn != member.turn:
        cause = "The move came without its turn" if turn is None else "The table has moved on"
        raise InputError(f"{cause}, so nothing was done. Look at the table, and choose again.", "stale")
    if table.paused:
        raise InputError("The game is paused. Wait for the host to resume it.", "paused")
    if actor.timer == "bank":
        return time_bank.draw(table, actor)
    if text.lower() == "deal":
        return rounds.deal(table, actor, chance)
    if text.lower() == "rebuy":
        return rounds.rebuy(table, actor)
    table = rounds.move(table, seat, member, actor, text, chance)
    return strangers.note_move(table, actor) if member.looking_in else table


def _with_new_turns(before: Table, after: Table, mover: str | None) -> Table:
    """Move `turn` on for whoever acted or is newly asked to, so that their older commands go stale."""
    game, seats = after.game, list(after.seats)
    asked = set(game.to_act(after.round)) if after.running else set()
    if before.number == after.number and before.running:
        asked.difference_update(game.to_act(before.round))
    elif game.opener(after.rules, after.buy_in):
        asked = set()  # a bet that is on its way to open the round must not go stale
    for seat, member in enumerate(seats):
        if member and (seat in asked or member.id == mover):
            seats[seat] = replace(member, turn=after.version)
    return replace(after, seats=tuple(seats))

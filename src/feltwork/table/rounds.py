"""Rounds at a table: opening one, moving in it, and closing the books when it ends."""

from typing import Any

from msgspec.structs import replace

from feltwork.chips import format_chips
from feltwork.errors import IllegalMoveError, InputError, UnreadableError, quoted
from feltwork.games import Chance
from feltwork.protocol import Option
from feltwork.table.seating import pass_host_role, vacate
from feltwork.table.state import (
    Actor,
    Change,
    Finish,
    Member,
    Table,
    own_seat,
    require_between_rounds,
    with_line,
    with_seat,
)

TIMEOUTS_TO_SIT_OUT = 2


def enough_ready(table: Table) -> bool:
    return sum([table.is_ready(member) for _, member in table.seated]) >= table.game.info.min_seats


def opener(table: Table, member: Member) -> Option | None:
    return table.game.opener(table.rules, member.stack)


def can_rebuy(table: Table, seat: int, member: Member) -> bool:
    broke = member.stack < min(table.game.least_stack(table.rules), table.buy_in)
    return broke and not (table.running and table.holds_cards(seat))


def can_count_down(table: Table, seat: int) -> bool:
    """Once a seat has answered the round's opening question, it may hurry those who have not."""
    if not (table.running and table.holds_cards(seat)) or table.countdown:
        return False
    return seat not in table.game.to_act(table.round) and _still_opening(table)


def _still_opening(table: Table) -> bool:
    move = table.game.opener(table.rules, table.buy_in)
    if move is None:
        return False
    asked = table.game.to_act(table.round)
    return any(option.verb == move.verb for seat in asked for option in table.game.options(table.round, seat))


def count_down(table: Table, actor: Actor, argument: str) -> Table:
    seat, member = own_seat(table, actor)
    if not can_count_down(table, seat):
        raise InputError("A countdown hurries those who have not bet. Start one after your own bet.")
    return with_line(replace(table, countdown=True), f"{member.name} starts a ten-second countdown.")


def rebuy(table: Table, actor: Actor) -> Table:
    seat, member = own_seat(table, actor)
    if not can_rebuy(table, seat, member):
        raise IllegalMoveError("You still have chips to play with. Rebuy when you cannot cover a bet.")
    added = table.buy_in - member.stack
    member = replace(member, stack=table.buy_in, bought=member.bought + added)
    return with_line(with_seat(table, seat, member), f"{member.name} rebuys for {format_chips(added)}.")


def deal(table: Table, actor: Actor, chance: Chance) -> Table:
    require_between_rounds(table)
    move = opener(table, own_seat(table, actor)[1])
    if move and not actor.timer:
        raise IllegalMoveError(f"The cards come once the bets are in. Say: {move.verb} {move.min}")
    return _started(table, chance)


def _started(table: Table, chance: Chance) -> Table:
    if not enough_ready(table):
        needed = table.game.info.min_seats
        raise IllegalMoveError(
            f"It takes {needed} players with chips to deal. Invite a friend, or add a computer player.",
            "too_few_players",
        )
    players = [member if member and table.is_ready(member) else None for member in table.seats]
    round = table.game.start(
        table.rules, [member.stack if member else None for member in players], chance, table.round
    )
    dealt = tuple([member and Actor(member.id, member.name) for member in players])
    return replace(table, round=round, dealt=dealt, number=table.number + 1)


def move(table: Table, actor: Actor, action: str, chance: Chance) -> Table:
    """A game's own action. Between rounds it may be the one that opens the next."""
    seat, member = own_seat(table, actor)
    if not table.running and not _offered_after_round(table, seat, action):
        _require_can_open(table, member, action)
        table = _started(table, chance)
        if action.lower() == table.game.harmless(table.round, seat):
            raise IllegalMoveError("No round is being played, so there is none to miss. Bet to open one.")
    if not table.holds_cards(seat):
        raise IllegalMoveError("You are not in this round. You will be dealt into the next.")
    table = replace(table, round=table.game.apply(table.round, seat, action, chance))
    if actor.timer == "clock":
        return _timed_out(table, seat, member)
    return (
        with_seat(table, seat, replace(member, timeouts=0)) if member.timeouts and not actor.timer else table
    )


def _offered_after_round(table: Table, seat: int, action: str) -> bool:
    offered = table.game.options(table.round, seat) if table.holds_cards(seat) else ()
    return any(option.verb == action.lower() for option in offered)


def _require_can_open(table: Table, member: Member, action: str) -> None:
    if member.sitting_out:
        raise IllegalMoveError("You are sitting out. To play again, say: back")
    if not table.is_ready(member):
        cure = "Rebuy to play on." if member.stack < table.buy_in else "Lower the smallest bet in the rules."
        raise IllegalMoveError(f"You cannot cover a bet. {cure}")
    if opener(table, member) is None:
        raise UnreadableError(f"No round is being played, so {quoted(action)} does nothing. Say: deal")


def _timed_out(table: Table, seat: int, member: Member) -> Table:
    timeouts = member.timeouts + 1
    if timeouts < TIMEOUTS_TO_SIT_OUT or member.sitting_out:
        table = with_seat(table, seat, replace(member, timeouts=timeouts))
        return with_line(table, f"{member.name} runs out of time.")
    table = with_seat(table, seat, replace(member, timeouts=timeouts, sitting_out=True))
    table = with_line(table, f"{member.name} runs out of time again, and sits out.")
    # A host who has walked off must not leave the others without one.
    others_playing = any(table.is_ready(other) and not other.bot for _, other in table.seated)
    return pass_host_role(table) if table.host == member.id and others_playing else table


def play_for_the_absent(table: Table, chance: Chance) -> Table:
    """Walking away never undoes a bet: a seat that was left, or a table that was closed, is played out."""
    game = table.game
    while table.running and not table.paused:
        absent = [seat for seat in game.to_act(table.round) if table.closed or _has_left(table, seat)]
        if not absent:
            break
        round = game.apply(table.round, absent[0], game.harmless(table.round, absent[0]), chance)
        table = replace(table, round=round)
    return replace(table, countdown=False) if table.countdown and not _still_opening(table) else table


def _has_left(table: Table, seat: int) -> bool:
    member = table.seats[seat]
    return member is None or member.leaving


def settle(table: Table) -> Change:
    """Bring a round that has just ended into the accounts and the histories."""
    game = table.game
    round: Any = table.round
    names = [holder.name if holder else "" for holder in table.dealt]
    record = game.public_record(round)
    finishes = []
    seats = list(table.seats)
    for seat, member in enumerate(table.seats):
        if member is None:
            continue
        stack = member.stack
        if table.holds_cards(seat):
            stack = round.stacks[seat]
            view = None if member.bot else game.view(round, seat, names)
            if view and view.mine and view.mine.outcome:
                finishes.append(Finish(member.id, replace(view, number=table.number), record, member.seen))
        seats[seat] = replace(member, stack=stack, turn=table.version, seen=game.recall(round, member.seen))
    table = replace(table, seats=tuple(seats))
    for seat, member in enumerate(seats):
        if member and member.leaving:
            table = vacate(table, seat, member)
    return Change(table, tuple(finishes))
